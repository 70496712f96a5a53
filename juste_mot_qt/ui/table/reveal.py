"""The reveal: tiles fly into the word, their points add up and multiply, and the score lands."""

from collections.abc import Callable
from math import pi, sin

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.animation_timing import TILE_FLIGHT, Act
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import band, fill_round, inset
from juste_mot_qt.ui.look.motion import between, eased, popped, scaled, share
from juste_mot_qt.ui.look.text import RIGHT, draw_text
from juste_mot_qt.ui.look.theme import Weight, faded, px, theme
from juste_mot_qt.ui.look.tiles import draw_loose_tile, tile_row
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.wording import category_name, reason_text

# How long the points of a tile take to pop up under it, in seconds.
_POP = 0.2


class Reveal(Picture):
    """The picture of the reveal, laid over the whole page.

    The two functions say where a tile and a cell are on it.
    """

    def __init__(
        self,
        controller: Controller,
        tile_box: Callable[[int], QRectF],
        cell_box: Callable[[int, Category], QRectF],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.area = QRectF()
        self._controller, self._tile_box, self._cell_box = controller, tile_box, cell_box
        self._dirty, self._exposed = QRegion(), QRegion()
        self._staged: object = None
        self._settled = 0
        self._counted: tuple[Act | None, list[int]] = None, []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def _now(self) -> tuple[Act | None, float]:
        animation = self._controller.time.animation
        return (animation.act, animation.pictured) if animation else (None, 0.0)

    def _entry(self, act: Act) -> Entry:
        return dict(self._controller.game.round_entries)[act.seat]

    def places(self) -> list[int]:
        """The tiles of the word being counted."""
        act, _ = self._now
        game = self._controller.game
        if act is None or not act.tiles:
            return []
        if self._counted[0] is not act:
            self._counted = act, game.tiles(act.seat, game.round_index)
        return self._counted[1]

    def advance(self) -> None:
        """Repaint what moves: the whole area is too large to paint at every frame."""
        act, now = self._now
        dirty = QRegion()
        if (act, self.area) != self._staged:
            self._staged, self._settled = (act, self.area), 0
            self.update(inset(self.area, -px(10)).toAlignedRect())
        if act:
            moving = [self._score_box(act, now)]
            if act.multiplied and now >= act.counted:
                moving.append(self._sum_box)
            # A tile is painted once more when it has settled, however late that frame comes.
            tiles = self._tiles(act, now)
            for _, box, since in tiles[self._settled :]:
                moving += [box] if since < 0 else [box, self._chip_box(box)]
            self._settled = sum(since >= _POP for _, _, since in tiles)
            for box in moving:
                dirty += inset(box, -box.height() * 0.12 - px(3)).toAlignedRect()
        self.update(dirty.united(self._dirty))
        self._dirty = dirty

    def _tiles(self, act: Act, now: float) -> list[tuple[int, QRectF, float]]:
        """Each tile that has left its die: its place, where it is, and how long since it landed."""
        places = self.places()
        slots = tile_row(band(self.area, 0.17, 0.56), len(places), px(104))
        tiles = []
        for index, (place, slot) in enumerate(zip(places, slots, strict=True)):
            if now >= (leaves := act.tile_leaves(index)):
                flown = share(now, leaves, TILE_FLIGHT)
                box = between(self._tile_box(place), slot, eased(flown))
                box = scaled(box, 1 + 0.22 * sin(pi * flown))
                tiles.append((place, box, now - leaves - TILE_FLIGHT))
        return tiles

    @property
    def _total_box(self) -> QRectF:
        row = band(self.area, 0.72, 0.98)
        return inset(row, row.width() / 2 - row.height() * 0.85, 0)

    @property
    def _sum_box(self) -> QRectF:
        box = self._total_box
        box.moveRight(box.left() - px(12))
        box.setLeft(max(self.area.left(), box.right() - px(210)))
        return box

    def _chip_box(self, tile: QRectF) -> QRectF:
        row = band(self.area, 0.585, 0.685)
        width = min(row.height() * 1.7, tile.width())
        return QRectF(tile.center().x() - width / 2, row.top(), width, row.height())

    def _score_box(self, act: Act, now: float) -> QRectF:
        flown = share(now, act.flies, act.end - act.flies)
        cell = self._cell_box(act.seat, self._entry(act).category)
        landing = scaled(self._total_box, 0.4)
        landing.moveCenter(cell.center())
        box = between(self._total_box, landing, eased(flown))
        pop = share(now, act.multiplied_at - 0.25, 0.3) if act.multiplied else 0
        return scaled(box.translated(0, -px(50) * sin(pi * flown)), 1 + 0.14 * sin(pi * pop))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = event.region()
        if self._now[0]:
            super().paintEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        act, now = self._now
        if act is None:
            return
        game, felt = self._controller.game, theme.look.felt
        throw, entry = game.throws[-1], self._entry(act)
        name = game.players[act.seat].name
        heading = f"{name} · {category_name(entry.category)}"
        if self._exposed.intersects((top := band(self.area, 0, 0.16)).toAlignedRect()):
            draw_text(painter, top, heading, 34, felt.ink, Weight.BOLD)
        if not act.tiles:
            word = entry.word or tr("No word")
            draw_text(painter, band(self.area, 0.2, 0.5), word, 64, felt.soft, Weight.BOLD)
            reason = reason_text(entry.reason) if entry.reason else ""
            draw_text(painter, band(self.area, 0.5, 0.7), reason, 22, felt.error, lines=2)
        counted = 0
        for place, square, since in self._tiles(act, now):
            tile = throw.letters[place]
            value = throw.value(tile.colour)
            if self._exposed.intersects(inset(square, -square.height() * 0.12).toAlignedRect()):
                draw_loose_tile(painter, square, tile, value)
            if since >= 0:
                counted += value
                ink, wash = theme.look.pens[tile.colour]
                chip = self._chip_box(square)
                fill_round(painter, scaled(chip, popped(share(since, 0, _POP))), 20, wash)
                if since > 0.05:
                    draw_text(painter, chip, f"+{value}", 24, ink, Weight.BLACK)
        self._draw_score(painter, act, now, counted)

    def _draw_score(self, painter: QPainter, act: Act, now: float, counted: int) -> None:
        felt, entry = theme.look.felt, self._entry(act)
        shown = counted
        if act.multiplied and now >= act.counted:
            game = self._controller.game
            multiplier = game.scoring_of(act.seat, game.round_index).multiplier(entry.category)
            ink = faded(felt.accent, share(now, act.counted, 0.2))
            draw_text(
                painter, self._sum_box, f"{counted} × {multiplier} =", 44, ink, Weight.BOLD, RIGHT
            )
            shown = entry.claim
        if now >= act.multiplied_at:
            shown = entry.claim
        box = self._score_box(act, now)
        fill_round(painter, box.translated(0, px(3)), 14, faded("black", 0.25))
        fill_round(painter, box, 14, felt.primary)
        doubt = "?" if entry.mark is Mark.DISPUTED and now >= act.multiplied_at else ""
        size = round(box.height() / theme.unit * 0.74)
        draw_text(painter, box, f"{shown}{doubt}", size, felt.on_primary, Weight.BLACK)
