"""The four dice on the felt: at rest, in flight, and touched to spell a word."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import (
    LETTER_DICE,
    NUMBER_DIE,
    TILES,
    TILES_PER_FACE,
    DiceSet,
    Die,
    Face,
    Throw,
)
from juste_mot_qt.ui.dice.cube import Cube, Finish, Showing
from juste_mot_qt.ui.dice.tumble import PITCH, ROCKING, Flight
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import inset, smooth_painter
from juste_mot_qt.ui.look.pixmap_cache import Paint, PixmapCache
from juste_mot_qt.wording import colour_name

# A die at rest, with the sides that show, in edges.
_WIDE, _TALL = 1.1, 1.17
_SWEEP_SECONDS = 0.15
_LARGE_PIXELS = 360
# In seconds: not in the frame that answers the key.
_FIRST_STILL = 0.03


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
    result, lanes = [], (-1, 0, 1, int(number.left() >= letters.right()))
    for die, (box, shift, size) in enumerate(places):
        x = box.center().x() + shift - size * (_WIDE - 1) / 2
        y = box.center().y() - size * (_TALL - 1) / 2
        result.append(Flight.of(die, lanes[die], x, y, size, floor - y + 1.3 * size, chance))
    return result


def _showing(faces: Die, top: Face) -> Showing:
    """A real die may show a face that the set lacks. It then takes the place of the first."""
    if not top:
        return Showing(faces, 0, hidden=True)
    return Showing(faces, faces.index(top)) if top in faces else Showing((top, *faces[1:]), 0)


def _still(cube: Cube, showing: Showing) -> tuple[object, QRectF, Paint]:
    """A die at rest, as the subject, the area and the painting of a still picture."""

    def paint(painter: QPainter) -> None:
        cube.draw_shadow(painter)
        cube.draw(painter, showing)

    return (cube.pose.axes, showing), cube.extent, paint


class DiceArea(Picture):
    """The widget that draws the four dice, at rest or rolling.

    It covers the felt and takes no click: its parent asks it which tile is where.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._boxes = (QRectF(0, 0, 9, 9), QRectF(0, 0, 9, 9))
        self._seed = 0
        self._moved = False
        self._flights: list[Flight] = []
        self._resting: list[Cube] = []
        self._moving: dict[int, Cube] = {}
        self._showing: list[Showing] = []
        self._swept: dict[int, tuple[Cube, Showing]] = {}
        self._throw: Throw | None = None
        self._lit: list[int] = []
        self._rolling: tuple[int, ...] = ()
        self._unpainted: list[int] = []
        self._seconds = 0.0
        self._letters_opacity = 1.0
        self._pictures = PixmapCache(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plan()

    def place(self, letters: QRectF, number: QRectF) -> None:
        if (letters, number) != self._boxes and not (letters.isEmpty() or number.isEmpty()):
            self._boxes, self._moved = (letters, number), True
            self._plan()

    def show_throw(
        self, dice: DiceSet, throw: Throw | None, rolling: tuple[int, ...], seed: int
    ) -> None:
        """No throw hides every face. ``rolling`` are the dice in flight, and ``seed`` their way."""
        before = self._showing
        self._showing = [
            _showing(faces, throw.face(die) if throw else ()) for die, faces in enumerate(dice.dice)
        ]
        if (before, self._throw, self._rolling, self._seed) == (
            self._showing,
            throw,
            rolling,
            seed,
        ):
            return
        # Dice that have just changed place were never seen there, and need not fade from it.
        swept = rolling if before and not self._moved else ()
        self._swept = {die: (self._resting[die], before[die]) for die in swept}
        self._throw, self._rolling, self._seed, self._seconds = throw, rolling, seed, 0.0
        self._unpainted = list(rolling)
        self._plan()
        self.describe(tr("The dice are rolling.") if rolling else spoken(throw))

    def light(self, lit: list[int]) -> None:
        for place in set(lit) ^ set(self._lit):
            self.update(self.tile_box(place).toAlignedRect().adjusted(-1, -1, 1, 1))
        self._lit = lit

    def roll_to(self, seconds: float) -> None:
        self._redraw([*self._moving.values(), *(cube for cube, _ in self._swept.values())])
        self._seconds = seconds
        if seconds >= _SWEEP_SECONDS:
            self._swept = {}
        if self._unpainted and seconds >= _FIRST_STILL and not self._swept:
            # The first frames have little to draw, and those in which a die lands have most.
            die = self._unpainted.pop()
            still = _still(self._resting[die], self._showing[die])
            self._pictures.picture(self.devicePixelRatioF(), die, *still)
        flying = list(self._moving)
        self._fly()
        self._redraw(self._moving.get(die) or self._resting[die] for die in flying)

    def fade_letters(self, opacity: float) -> None:
        if opacity != self._letters_opacity:
            self._letters_opacity = opacity
            self._redraw(self._resting[:LETTER_DICE])

    def tile_box(self, place: int) -> QRectF:
        die, on_face = divmod(place, TILES_PER_FACE)
        return self._resting[die].tile_box(on_face)

    def tile_at(self, point: QPointF) -> int | None:
        """The place of the tile under a point; the number die's come after the twelve letters."""
        places = range(0 if self._letters_opacity else TILES, TILES + TILES_PER_FACE)
        hits = (place for place in places if inset(self.tile_box(place), -2).contains(point))
        return next(hits, None) if self.isVisible() else None

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        exposed, self._moved = event.region(), False
        resting = [
            die
            for die in range(len(self._showing))
            if die not in self._moving and exposed.intersects(self._resting[die].bounds)
        ]
        moving = {
            die: cube for die, cube in self._moving.items() if exposed.intersects(cube.bounds)
        }
        if not (resting or moving or self._swept):
            return
        with smooth_painter(self) as painter:
            painter.setOpacity(1 - self._seconds / _SWEEP_SECONDS)
            for die, (cube, showing) in self._swept.items():
                self._draw_still(painter, die, cube, showing)
            for die in resting:
                painter.setOpacity(1 if die == NUMBER_DIE else self._letters_opacity)
                self._draw_resting(painter, die, exposed)
            painter.setOpacity(1)
            for cube in moving.values():
                cube.draw_shadow(painter)
            for die, cube in moving.items():
                cube.draw(painter, self._showing[die])

    def _plan(self) -> None:
        self._redraw([*self._resting, *self._moving.values()])
        self._flights = flights(*self._boxes, self.height(), Chance(self._seed))
        finish = Finish.BOLD_ONLY if self.devicePixelRatioF() >= 2 else Finish.FINE
        self._resting = [Cube(flight.rest, finish) for flight in self._flights]
        self._fly()
        self._redraw(self._resting)

    def _fly(self) -> None:
        # Stepped outlines do not show on a fast die, nor on a moving one of many pixels.
        pixels = self._flights[0].rest.edge * self.devicePixelRatioF()
        dense, seconds = self.devicePixelRatioF() >= 2 or pixels > _LARGE_PIXELS, self._seconds
        self._moving = {
            die: Cube(
                flight.pose(seconds),
                Finish.ROUGH if dense or flight.fast(seconds) else Finish.BOLD_ONLY,
            )
            for die, flight in enumerate(self._flights)
            if die in self._rolling and seconds < flight.lands + ROCKING
        }

    def _redraw(self, cubes: Iterable[Cube]) -> None:
        for cube in cubes:
            self.update(cube.bounds)

    def _draw_resting(self, painter: QPainter, die: int, exposed: QRegion) -> None:
        cube, throw = self._resting[die], self._throw
        self._draw_still(painter, die, cube, self._showing[die])
        if throw and die != NUMBER_DIE and NUMBER_DIE not in self._rolling:
            for place in range(die * TILES_PER_FACE, (die + 1) * TILES_PER_FACE):
                if exposed.intersects(self.tile_box(place).toAlignedRect()):
                    cube.draw_mark(painter, throw, place, place in self._lit)

    def _draw_still(self, painter: QPainter, die: int, cube: Cube, showing: Showing) -> None:
        self._pictures.draw(painter, die, *_still(cube, showing))
