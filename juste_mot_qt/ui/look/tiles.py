"""A tile's picture: its letter or digit, its colour, the shape of that colour and its value."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF, QTransform

from juste_mot_qt.rules.dice import Colour, Throw, Tile
from juste_mot_qt.ui.look.colours import Look, Pen
from juste_mot_qt.ui.look.theme import Weight, faded, pixel_font, theme

# Tiles are drawn in a square of this side, and scaled.
SIDE = 100
HIDDEN = "?"
HIDDEN_PEN = Pen("#676152", "#ebe5d6")

Art = tuple[tuple[QPainterPath, QColor], ...]


@lru_cache(maxsize=256)
def _glyph(symbol: str, size: int) -> QPainterPath:
    """The outline of a symbol, centred on the origin: outlines stay sharp under any transform."""
    chosen = pixel_font(size * 4, Weight.BOLD)
    path = QPainterPath()
    path.addText(0, 0, chosen, symbol)
    path.translate(-path.boundingRect().center().x(), QFontMetricsF(chosen).capHeight() / 2)
    return path


@cache
def shape(colour: Colour) -> QPainterPath:
    """The circle, square, triangle or diamond of a colour, within a unit of the origin."""
    path = QPainterPath()
    corners = {
        Colour.BLUE: ((-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)),
        Colour.GREEN: ((0, -1), (1.1, 0.88), (-1.1, 0.88)),
        Colour.BLACK: ((0, -1.15), (0.92, 0), (0, 1.15), (-0.92, 0)),
    }.get(colour)
    if corners is None:
        path.addEllipse(QPointF(), 0.92, 0.92)
    else:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    return path


def _placed(path: QPainterPath, x: float, y: float, scale: float) -> QPainterPath:
    return QTransform(scale, 0, 0, scale, x, y).map(path)


@cache
def value_mark(value: int) -> QPainterPath:
    return _placed(_glyph(str(value), 28), 87, 84, 0.25)


def _square(margin: float) -> QPainterPath:
    path = QPainterPath()
    side, radius = SIDE - 2 * margin, 17 - margin
    path.addRoundedRect(QRectF(margin, margin, side, side), radius, radius)
    return path


@lru_cache(maxsize=64)
def tile_art(look: Look, tile: Tile | None, value: int | None, lit: bool) -> Art:
    """A tile that is None is hidden. A lit one is inverted, so it differs in grey as well."""
    ink, wash = look.pens[tile.colour] if tile else HIDDEN_PEN
    if lit:
        ink, wash = "#ffffff", ink
    marks = _placed(_glyph(tile.symbol if tile else HIDDEN, 86), 50, 50, 0.25)
    marks.setFillRule(Qt.FillRule.WindingFill)
    if tile:
        marks.addPath(_placed(shape(tile.colour), 14.5, 14.5, 7.5))
    if value is not None:
        marks.addPath(value_mark(value))
    if look.outlined:
        return (_square(0), QColor(ink)), (_square(2), QColor(wash)), (marks, QColor(ink))
    return (_square(0), QColor(wash)), (marks, QColor(ink))


def draw_tile(
    painter: QPainter, box: QRectF, tile: Tile | None, value: int | None = None, lit: bool = False
) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / SIDE, box.height() / SIDE)
    for path, colour in tile_art(theme.look, tile, value, lit):
        painter.fillPath(path, colour)
    painter.restore()


def draw_loose_tile(
    painter: QPainter, box: QRectF, tile: Tile | None, value: int | None = None, lit: bool = False
) -> None:
    """A tile off its die, with an ivory rim and some thickness."""
    side = box.width()
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, fill in (
        (0.11, faded("black", 0.22)),
        (0.055, QColor(theme.look.ivory).darker(135)),
        (0, QColor(theme.look.ivory)),
    ):
        painter.setBrush(fill)
        painter.drawRoundedRect(box.translated(0, side * drop), side * 0.19, side * 0.19)
    rim = side * 0.045
    draw_tile(painter, box.adjusted(rim, rim, -rim, -rim), tile, value, lit)


def tile_row(box: QRectF, count: int, largest: float = 1e9) -> list[QRectF]:
    """Squares in a row, as large as fit, in the middle of the box."""
    pitch = min(box.width() / max(1, count), box.height(), largest)
    left = box.center().x() - pitch * count / 2 + pitch * 0.03
    side = pitch * 0.94
    top = box.center().y() - side * 0.54
    return [QRectF(left + index * pitch, top, side, side) for index in range(count)]


def value_of(throw: Throw, tile: Tile) -> int | None:
    return throw.value(tile.colour) if throw.numbers else None


def draw_tiles(
    painter: QPainter, box: QRectF, throw: Throw, places: Sequence[int], lit: Sequence[int] = ()
) -> list[QRectF]:
    """Some of a throw's twelve tiles in a row; gives where each went."""
    boxes = tile_row(box, len(places))
    for square, place in zip(boxes, places, strict=True):
        tile = throw.letters[place]
        draw_loose_tile(painter, square, tile, value_of(throw, tile), place in lit)
    return boxes
