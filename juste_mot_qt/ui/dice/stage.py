"""The four dice on the felt: at rest, in flight, and touched to spell a word."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import LETTER_DICE, TILES, TILES_PER_FACE, DiceSet, Throw
from juste_mot_qt.ui.dice.cube import Cube, Showing
from juste_mot_qt.ui.dice.geometry import Pose
from juste_mot_qt.ui.dice.tumble import PITCH, ROCKING, Flight
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import smooth_painter
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.wording import colour_name

NUMBER_DIE = LETTER_DICE
# A die at rest, with the sides that show, in edges.
_WIDE, _TALL = 1.1, 1.2
_SWEEP_SECONDS = 0.15


def spoken(throw: Throw | None) -> str:
    """A throw in words, for a screen reader."""
    if throw is None:
        return tr("The letters are hidden.")
    letters = ", ".join(f"{tile.symbol} {colour_name(tile.colour)}" for tile in throw.letters)
    values = ", ".join(f"{colour_name(tile.colour)} {tile.symbol}" for tile in throw.numbers)
    if not values:
        return tr("Letters: {letters}. The values are not known yet.").format(letters=letters)
    return tr("Letters: {letters}. Values: {values}.").format(letters=letters, values=values)


def flights(letters: QRectF, number: QRectF, floor: float, chance: Chance) -> list[Flight]:
    """The four dice, coming from below ``floor`` to rest in their boxes."""
    edge = min(letters.width() / (2 * PITCH + _WIDE), letters.height() / _TALL)
    places = [(letters, (die - 1) * PITCH * edge, edge) for die in range(LETTER_DICE)]
    places.append((number, 0, min(number.width() / _WIDE, number.height() / _TALL)))
    result = []
    for die, (box, shift, size) in enumerate(places):
        x = box.center().x() + shift - size * (_WIDE - 1) / 2
        y = box.center().y() - size * (_TALL - 1) / 2
        result.append(Flight.of(die, x, y, size, floor - y + 1.3 * size, chance))
    return result


class DiceStage(Picture):
    tapped = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._boxes = (QRectF(0, 0, 9, 9), QRectF(0, 0, 9, 9))
        self._seed = 0
        self._flights: list[Flight] = []
        self._showing: list[Showing] = []
        self._swept: list[tuple[Pose, Showing]] = []
        self._rolling: tuple[int, ...] = ()
        self._seconds = 0.0
        self._letters_opacity = 1.0
        self._stills: dict[int, tuple[object, QPixmap]] = {}
        self._plan()

    def place(self, letters: QRectF, number: QRectF) -> None:
        self._boxes = letters, number
        self._plan()

    def show_throw(
        self,
        dice: DiceSet,
        throw: Throw | None,
        lit: list[int],
        rolling: tuple[int, ...],
        seed: int,
    ) -> None:
        """No throw hides every face. ``rolling`` are the dice in flight, and ``seed`` their way."""
        if rolling != self._rolling or seed != self._seed:
            self._swept = [
                (self._flights[die].rest, self._showing[die]) for die in rolling if self._showing
            ]
            self._rolling, self._seed, self._seconds = rolling, seed, 0.0
            self._plan()
        showing = []
        for die, faces in enumerate(dice.dice):
            face = throw.face(die) if throw else ()
            values = throw if die != NUMBER_DIE and NUMBER_DIE not in rolling else None
            on_die = tuple(
                place % TILES_PER_FACE for place in lit if place // TILES_PER_FACE == die
            )
            showing.append(
                Showing(faces, faces.index(face) if face else 0, not face, values, on_die)
            )
        for die, each in enumerate(showing):
            if self._showing[die : die + 1] != [each]:
                self.update(self._area(die))
        self._showing = showing
        self.describe(tr("The dice are rolling.") if rolling else spoken(throw))

    def roll_to(self, seconds: float) -> None:
        dirty = self._moving_area()
        self._seconds = seconds
        self.update(dirty.united(self._moving_area()))

    def fade_letters(self, opacity: float) -> None:
        if opacity != self._letters_opacity:
            self._letters_opacity = opacity
            for die in range(LETTER_DICE):
                self.update(self._area(die))

    def tile_box(self, place: int) -> QRectF:
        die, on_face = divmod(place, TILES_PER_FACE)
        return Cube(self._flights[die].rest).tile_box(on_face)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = (place for place in range(TILES) if self.tile_box(place).contains(event.position()))
        if event.button() is Qt.MouseButton.LeftButton:
            self.tapped.emit(next(hit, -1) if self._letters_opacity else -1)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._rolling and self._seconds < _SWEEP_SECONDS:
            painter.setOpacity(1 - self._seconds / _SWEEP_SECONDS)
            for die, (pose, showing) in zip(self._rolling, self._swept, strict=False):
                self._draw_still(painter, die, pose, showing)
        moving = []
        for die, showing in enumerate(self._showing):
            painter.setOpacity(1 if die == NUMBER_DIE else self._letters_opacity)
            if self._in_flight(die):
                moving.append((Cube(self._flights[die].pose(self._seconds)), showing))
            elif painter.opacity():
                self._draw_still(painter, die, self._flights[die].rest, showing)
        painter.setOpacity(1)
        moving = [(cube, showing) for cube, showing in moving if cube.bounds.intersects(box)]
        for cube, _ in moving:
            cube.draw_shadow(painter)
        for cube, showing in moving:
            cube.draw(painter, showing)

    def _plan(self) -> None:
        self._flights = flights(*self._boxes, self.height(), Chance(self._seed))
        self.update()

    def _in_flight(self, die: int) -> bool:
        return die in self._rolling and self._seconds < self._flights[die].lands + ROCKING

    def _area(self, die: int) -> QRect:
        return Cube(self._flights[die].rest).bounds.toAlignedRect()

    def _moving_area(self) -> QRegion:
        area = QRegion()
        for die in filter(self._in_flight, self._rolling):
            area += Cube(self._flights[die].pose(self._seconds)).bounds.toAlignedRect()
        if self._seconds < _SWEEP_SECONDS:
            for pose, _ in self._swept:
                area += Cube(pose).bounds.toAlignedRect()
        return area

    def _draw_still(self, painter: QPainter, die: int, pose: Pose, showing: Showing) -> None:
        """A die at rest is painted once, and copied after that."""
        cube, ratio = Cube(pose), self.devicePixelRatioF()
        area = cube.bounds.toAlignedRect()
        # On a whole device pixel, or a fractional scale would blur the copy.
        corner = QPointF(QPoint(int(area.x() * ratio), int(area.y() * ratio))) / ratio
        key = (pose, showing, ratio, theme.look)
        if self._stills.get(die, (None,))[0] != key:
            pixmap = QPixmap(area.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(pixmap) as still:
                still.translate(-corner)
                cube.draw_shadow(still)
                cube.draw(still, showing)
            self._stills[die] = key, pixmap
        painter.drawPixmap(corner, self._stills[die][1])
