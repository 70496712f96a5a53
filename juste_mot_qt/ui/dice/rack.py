"""The twelve tiles spread out, to be shuffled, sorted or slid about as on a rack."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import TILES, Colour, Throw
from juste_mot_qt.ui.dice.dice_area import DiceArea, spoken
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import band, fill_round, inset
from juste_mot_qt.ui.look.motion import between, eased
from juste_mot_qt.ui.look.theme import faded, px
from juste_mot_qt.ui.look.tiles import draw_loose_tile, tile_row, value_of
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween

_SLIDE_SECONDS = 0.35
# The share of a shelf's height that its tiles take. The wood has the rest.
_TILE_SHARE = 0.8


def _draw_shelf(painter: QPainter, tiles: QRectF) -> None:
    side = tiles.height()
    board = tiles.adjusted(-px(10), side * 0.3, px(10), side * 0.12)
    lip = QRectF(board.left(), tiles.bottom() + side * 0.05, board.width(), side * 0.18)
    fill_round(painter, lip.translated(0, side * 0.06), 8, faded("black", 0.25))
    fill_round(painter, board, 8, "#6b4222")
    wood = QLinearGradient(lip.topLeft(), lip.bottomLeft())
    wood.setStops([(0, QColor("#c98f52")), (0.4, QColor("#a96e37")), (1, QColor("#7c4c24"))])
    painter.setBrush(wood)
    painter.drawRoundedRect(lip, side * 0.08, side * 0.08)


class Rack(Picture):
    """The twelve tiles laid on a rack, where a player can rearrange them.

    The rack has two shelves wherever that makes the tiles larger.

    It lies over the dice, in their coordinates. ``order`` lists the tiles' places.
    """

    tapped = Signal(int)
    toggled = Signal()

    def __init__(self, services: Services, dice: DiceArea, parent: QWidget) -> None:
        super().__init__(parent)
        self.spread = False
        self.order = list(range(TILES))
        self.area = QRectF()
        self._services, self._dice = services, dice
        self._throw: Throw | None = None
        self._number = 0
        self._lit: list[int] = []
        self._from: list[QRectF] = []
        self._was_spread = False
        self._held: tuple[int, QPointF] | None = None
        self._slid = False
        self._chance = Chance(TILES)
        self._tween = Tween(services.ticker, "rack", self)
        self._tween.moved.connect(self._slide)
        self.hide()

    def show_throw(self, throw: Throw | None, lit: list[int], number: int) -> None:
        """``number`` tells one throw from another: a new one starts on the dice."""
        if number != self._number:
            self._number = number
            self.put_away()
        if (throw, lit) != (self._throw, self._lit):
            self._throw, self._lit = throw, lit
            if not self.isHidden():
                self._redraw()

    def put_away(self) -> None:
        self.order = list(range(TILES))
        if not self.isHidden():
            self._rearrange(False, self.order, seconds=0)

    def toggle(self) -> None:
        self._rearrange(not self.spread, self.order)

    def shuffle(self) -> None:
        self._rearrange(True, self._chance.shuffled(self.order))

    def sort(self) -> None:
        """By colour, the most valuable first, and then by letter."""
        if throw := self._throw:
            colours = sorted(Colour, key=throw.value, reverse=True)
            keys = [(colours.index(tile.colour), tile.symbol) for tile in throw.letters]
            self._rearrange(True, sorted(range(TILES), key=keys.__getitem__))

    def tile_box(self, place: int) -> QRectF:
        """Where a tile is now, on the rack or on its die."""
        goal = self._slots[self.order.index(place)] if self.spread else self._dice.tile_box(place)
        if self._tween.progress == 1:
            return goal
        return between(self._from[place], goal, eased(self._tween.progress))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._slid = False
        hits = [place for place in self.order if self.tile_box(place).contains(event.position())]
        if hits and event.button() is Qt.MouseButton.LeftButton:
            self._held = hits[0], event.position()
        else:
            event.ignore()

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if (
            self._held
            and (point - self._held[1]).manhattanLength() > QApplication.startDragDistance()
        ):
            slots = self._slots
            slot = min(
                range(TILES), key=lambda slot: (slots[slot].center() - point).manhattanLength()
            )
            order = [place for place in self.order if place != self._held[0]]
            order.insert(slot, self._held[0])
            if order != self.order:
                self._slid = True
                self._rearrange(True, order, _SLIDE_SECONDS / 3)

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if held and not self._slid:
            self.tapped.emit(held[0])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(self._presence)
        for shelf in self._shelves:
            _draw_shelf(painter, shelf[0].united(shelf[-1]))
        painter.setOpacity(1)
        throw = self._throw
        for place in self.order:
            tile = throw.letters[place] if throw else None
            value = value_of(throw, tile) if throw and tile else None
            draw_loose_tile(painter, self.tile_box(place), tile, value, place in self._lit)

    @property
    def _slots(self) -> list[QRectF]:
        return [slot for shelf in self._shelves for slot in shelf]

    @property
    def _shelves(self) -> list[list[QRectF]]:
        area = inset(self.area, px(14), 0)
        pitch = area.height() / 2 * _TILE_SHARE
        if pitch <= area.width() / TILES:
            return [tile_row(area, TILES)]
        halves = (band(area, 0, 0.5), band(area, 0.5, 1))
        return [tile_row(band(half, 0.04, 0.04 + _TILE_SHARE), TILES // 2) for half in halves]

    @property
    def _presence(self) -> float:
        return self._was_spread + (self.spread - self._was_spread) * self._tween.progress

    def _rearrange(self, spread: bool, order: list[int], seconds: float = _SLIDE_SECONDS) -> None:
        self._from = [self.tile_box(place) for place in range(TILES)]
        self._was_spread, self.spread, self.order = self.spread, spread, order
        self._tween.start(self._services.motion(seconds))
        self.toggled.emit()

    def _slide(self) -> None:
        self._dice.fade_letters(1 - self._presence)
        self.setVisible(self.spread or self._tween.progress < 1)
        self._redraw()

    def _redraw(self) -> None:
        throw = self._throw
        shown = throw and Throw(tuple(throw.letters[place] for place in self.order), throw.numbers)
        self.describe(spoken(shown))
        self.update(inset(self.area, -px(8)).toAlignedRect())
