"""Draws every player's place: on steps while there is room, and otherwise in rows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from juste_mot_qt.ui.look.drawing import band, draw_plate, inset
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_listed
from juste_mot_qt.ui.look.motion import eased, share
from juste_mot_qt.ui.look.text import CENTRE, RIGHT, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.table.podium.captions import Praise
from juste_mot_qt.wording import points_text

# 3% of the window's height.
SMALLEST_TEXT = 18
_METALS = {1: ("#ffe08a", "#e9ae35"), 2: ("#f0f3f6", "#b4bdc7"), 3: ("#f0bf94", "#cf8d57")}
_ENAMEL = ("#c4ecd9", "#86c9ab")
_HEIGHTS = {1: 1.0, 2: 0.8, 3: 0.66}
_LOWEST = 0.54
_NARROWEST_STEP, _WIDEST_STEP = 176, 300
_NAME_SIZES = (34, 28, 22)


class Place(NamedTuple):
    """One player on the podium."""

    rank: int
    name: str
    total: int
    praise: Praise


def draw_places(painter: QPainter, box: QRectF, places: Sequence[Place], progress: float) -> None:
    """``places`` are in order of rank, and ``progress`` is that of their rise."""
    if box.width() / len(places) >= px(_NARROWEST_STEP):
        _draw_steps(painter, box, places, progress)
    else:
        _draw_rows(painter, box, places, progress)


def _widest_name(places: Sequence[Place], size: int) -> float:
    return max(text_width(place.name, size, Weight.BOLD) for place in places)


def _fill_metal(painter: QPainter, box: QRectF, rank: int, radius: float) -> None:
    metal = QLinearGradient(box.topLeft(), box.bottomLeft())
    metal.setStops([(end, QColor(_METALS.get(rank, _ENAMEL)[end])) for end in (0, 1)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(metal)
    painter.drawRoundedRect(box, radius, radius)


def _draw_steps(painter: QPainter, box: QRectF, places: Sequence[Place], progress: float) -> None:
    order: list[Place] = []
    for turn, place in enumerate(places):
        order.insert(0 if turn % 2 else len(order), place)
    width = min(px(_WIDEST_STEP), box.width() / len(order))
    roomy = width >= px(230)
    fitting = (size for size in _NAME_SIZES if _widest_name(places, size) < width - px(10))
    name_size = next(fitting, _NAME_SIZES[-1])
    for slot, place in enumerate(order):
        left = box.center().x() + (slot - len(order) / 2) * width
        column = inset(QRectF(left, box.top(), width, box.height()), px(3), 0)
        risen = eased(share(progress, max(0, 3 - place.rank) * 0.15, 0.55))
        _draw_step(painter, band(column, 0, 0.69), place, risen, name_size)
        _draw_praise(painter, band(column, 0.705, 1), place.praise, 23 if roomy else 20)
        painter.setOpacity(1)


def _draw_step(painter: QPainter, box: QRectF, place: Place, risen: float, size: int) -> None:
    felt = theme.look.felt
    height = (box.height() - px(116)) * _HEIGHTS.get(place.rank, _LOWEST) * risen
    step = box.adjusted(0, box.height() - height, 0, 0)
    _fill_metal(painter, step, place.rank, px(10))
    painter.setOpacity(share(risen, 0.6, 0.4))
    if not painter.opacity():
        return
    figure, total = step.adjusted(0, px(4), 0, -px(34)), step.adjusted(0, height - px(44), 0, 0)
    figure_size = 120 - 17 * min(place.rank, 4)
    draw_listed(
        painter, figure, str(place.rank), figure_size, felt.on_primary, Weight.BLACK, CENTRE
    )
    draw_listed(painter, total, points_text(place.total), 24, felt.on_primary, Weight.BOLD, CENTRE)
    name = QRectF(step.left(), step.top() - px(56), step.width(), px(54))
    draw_listed(painter, name, place.name, size, felt.ink, Weight.BOLD, CENTRE, 2)
    if place.rank == 1:
        draw_icon(painter, name.translated(0, -px(54)), "trophy", felt.accent)


def _draw_praise(painter: QPainter, box: QRectF, praise: Praise, size: int) -> None:
    felt, inner = theme.look.felt, inset(box, px(8), px(3))
    draw_plate(painter, box, 10, felt.raised)
    title = band(inner, 0, 0.58) if praise.proof else inner
    draw_listed(painter, title, praise.title, size, felt.accent, Weight.BOLD, CENTRE, 4)
    draw_listed(painter, band(inner, 0.56, 1), praise.proof, size, felt.ink, align=CENTRE, lines=2)


def _draw_rows(painter: QPainter, box: QRectF, places: Sequence[Place], progress: float) -> None:
    felt, count = theme.look.felt, len(places)
    height = box.height() / count
    # The largest size at which two lines fit in a row.
    size = max(SMALLEST_TEXT, min(24, int((height / theme.unit - 3) / 2.3)))
    names = min(_widest_name(places, size) + px(4), box.width() * 0.3)
    for index, place in enumerate(places):
        painter.setOpacity(share(progress, 0.6 * (count - 1 - index) / count, 0.3))
        whole = QRectF(box.left(), box.top() + index * height, box.width(), height)
        row, won = inset(whole, 0, px(1.5)), place.rank == 1
        medal = QRectF(0, 0, px(size * 1.8), px(size * 1.8))
        medal.moveCenter(row.center())
        medal.moveLeft(row.left() + px(8))
        if won:
            _fill_metal(painter, row, 1, px(10))
            draw_icon(painter, inset(medal, px(2)), "trophy", felt.on_primary)
        else:
            draw_plate(painter, row, 10, felt.raised)
            _fill_metal(painter, medal, place.rank, medal.width() / 2)
            draw_listed(
                painter, medal, str(place.rank), size + 2, felt.on_primary, Weight.BLACK, CENTRE
            )
        ink, accent = (felt.on_primary,) * 2 if won else (felt.ink, felt.accent)
        words = whole.adjusted(medal.width() + px(18), 0, -px(80), 0)
        name = QRectF(words.left(), words.top(), names, height)
        words.setLeft(name.right() + px(14))
        draw_listed(painter, name, place.name, size, ink, Weight.BOLD, lines=2)
        draw_listed(painter, words, str(place.praise), size, accent, Weight.MEDIUM, lines=2)
        total = whole.adjusted(whole.width() - px(80), 0, -px(12), 0)
        draw_listed(painter, total, str(place.total), size + 6, ink, Weight.BLACK, RIGHT)
    painter.setOpacity(1)
