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
from juste_mot_qt.ui.look.drawing import RIGHT, band, draw_text, fill_round, inset
from juste_mot_qt.ui.look.motion import between, eased, popped, scaled, share
from juste_mot_qt.ui.look.theme import Weight, faded, px, theme
from juste_mot_qt.ui.look.tiles import draw_loose_tile, tile_row
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.wording import category_name, reason_text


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
        self._dirty = QRegion()
        self._counted: tuple[Act | None, list[int]] = None, []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def _now(self) -> tuple[Act | None, float]:
        animation = self._controller.table.animation
        return (animation.act, animation.elapsed) if animation else (None, 0.0)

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
        act, now = self._now
        dirty = QRegion()
        if act:
            dirty += self.area.toAlignedRect()
            for box in (*(box for _, box, _ in self._tiles(act, now)), self._score_box(act, now)):
                dirty += inset(box, -px(10)).toAlignedRect()
        self.update(dirty.united(self._dirty))
        self._dirty = dirty

    def _tiles(self, act: Act, now: float) -> list[tuple[int, QRectF, float]]:
        """Each tile that has left its die: its place, where it is, and how long since it landed."""
        places = self.places()
        slots = tile_row(band(self.area, 0.17, 0.53), len(places))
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
        return inset(row, row.width() / 2 - px(44), 0)

    def _score_box(self, act: Act, now: float) -> QRectF:
        flown = share(now, act.flies, act.end - act.flies)
        cell = self._cell_box(act.seat, self._entry(act).category)
        landing = scaled(self._total_box, 0.5)
        landing.moveCenter(cell.center())
        box = between(self._total_box, landing, eased(flown))
        pop = share(now, act.multiplied_at - 0.25, 0.3) if act.multiplied else 0
        return scaled(box.translated(0, -px(50) * sin(pi * flown)), 1 + 0.14 * sin(pi * pop))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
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
        draw_text(painter, band(self.area, 0, 0.16), heading, 22, felt.ink, Weight.BOLD)
        if not act.tiles:
            word = entry.word or tr("No word")
            draw_text(painter, band(self.area, 0.2, 0.5), word, 40, felt.soft, Weight.BOLD)
            reason = reason_text(entry.reason) if entry.reason else ""
            draw_text(painter, band(self.area, 0.5, 0.7), reason, 16, felt.error, lines=2)
        counted = 0
        for place, square, since in self._tiles(act, now):
            tile = throw.letters[place]
            value = throw.value(tile.colour)
            draw_loose_tile(painter, square, tile, value)
            if since >= 0:
                counted += value
                ink, wash = theme.look.pens[tile.colour]
                chip = QRectF(0, 0, min(px(40), square.width()), px(24))
                chip.moveCenter(band(self.area, 0.56, 0.68).center())
                chip.moveLeft(square.center().x() - chip.width() / 2)
                chip = scaled(chip, popped(share(since, 0, 0.2)))
                fill_round(painter, chip, 12, wash)
                if since > 0.05:
                    draw_text(painter, chip, f"+{value}", 17, ink, Weight.BLACK)
        self._draw_score(painter, act, now, counted)

    def _draw_score(self, painter: QPainter, act: Act, now: float, counted: int) -> None:
        felt, entry = theme.look.felt, self._entry(act)
        shown = counted
        if act.multiplied and now >= act.counted:
            game = self._controller.game
            multiplier = game.scoring_of(act.seat, game.round_index).multiplier(entry.category)
            sum_box = QRectF(self._total_box)
            sum_box.setLeft(self.area.left())
            sum_box.setRight(self._total_box.left() - px(12))
            ink = faded(felt.accent, share(now, act.counted, 0.2))
            draw_text(painter, sum_box, f"{counted} × {multiplier} =", 30, ink, Weight.BOLD, RIGHT)
            shown += round((entry.claim - counted) * share(now, act.counted + 0.15, 0.35))
        if now >= act.multiplied_at:
            shown = entry.claim
        box = self._score_box(act, now)
        fill_round(painter, box.translated(0, px(3)), 14, faded("black", 0.25))
        fill_round(painter, box, 14, felt.primary)
        doubt = "?" if entry.mark is Mark.DISPUTED and now >= act.multiplied_at else ""
        size = round(box.height() / theme.unit * 0.74)
        draw_text(painter, box, f"{shown}{doubt}", size, felt.on_primary, Weight.BLACK)
