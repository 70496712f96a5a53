"""The page of the review that sets every round beside a perfect player's."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.ui.dialogs.review.content import Comparison, ShownPlay, play_text
from juste_mot_qt.ui.dialogs.review.parts import SMALLEST_TEXT, Paragraph, TileRow
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.old_list import PaintedList
from juste_mot_qt.ui.look.drawing import inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import cut_to, draw_listed
from juste_mot_qt.ui.look.text import LEFT, RIGHT
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.wording import category_name

# Where each column starts and ends, as fractions of a row.
_PLAYED, _PERFECT, _COST = (0.03, 0.42), (0.46, 0.85), (0.86, 1.0)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    ink: str,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One size for the whole table: a text that is too long is cut short, and its tip has it."""
    shown = cut_to(text, box.width(), SMALLEST_TEXT + 1, weight)
    draw_listed(painter, box, shown, SMALLEST_TEXT + 1, ink, weight, align)


def _draw_play(painter: QPainter, box: QRectF, play: ShownPlay) -> None:
    paper = theme.look.paper
    _write(painter, strip(box, 0, 0.46), play.word or "—", paper.ink, Weight.BOLD)
    _write(painter, strip(box, 0.47, 0.87), category_name(play.category), paper.soft)
    _write(painter, strip(box, 0.87, 1), str(play.points), paper.accent, Weight.BOLD, RIGHT)


def _draw_round(painter: QPainter, box: QRectF, row: Comparison) -> None:
    paper = theme.look.paper
    _write(painter, box, str(row.number), paper.soft)
    _draw_play(painter, strip(box, *_PLAYED), row.played)
    if row.cost:
        _draw_play(painter, strip(box, *_PERFECT), row.perfect)
        _write(painter, strip(box, *_COST), f"+{row.cost}", paper.ink, align=RIGHT)
    else:
        draw_icon(painter, strip(box, 0.975, 1), "star", paper.accent)


def _round_text(row: Comparison) -> str:
    name = tr("Round {number}").format(number=row.number)
    played = f"{name}, {play_text(row.played)}."
    perfect = tr("A perfect player: {play}.").format(play=play_text(row.perfect))
    return f"{played} {perfect} {row.remark}" if row.cost else f"{played} {row.remark}"


class _Headings(Picture):
    """The headings of the table's columns."""

    def __init__(self) -> None:
        super().__init__(wish=(0, 24))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        box, ink = inset(box, px(10), 0), theme.look.paper.soft
        _write(painter, strip(box, *_PLAYED), tr("Played"), ink, Weight.MEDIUM)
        _write(painter, strip(box, *_PERFECT), tr("A perfect player’s choice"), ink, Weight.MEDIUM)
        _write(painter, strip(box, *_COST), tr("Likely gain"), ink, Weight.MEDIUM, RIGHT)


class ComparisonPage(QWidget):
    """The table of rounds and, for the chosen one, its throw and the reason for its cost."""

    def __init__(self) -> None:
        super().__init__()
        self.rounds = PaintedList(tr("Rounds"), 31, _draw_round, _round_text)
        self.throw = TileRow(42)
        self.remark = Paragraph(SMALLEST_TEXT + 1, lines=3)
        caveat = Paragraph(SMALLEST_TEXT, tone="accent")
        caveat.setText(
            tr("A perfect player knows even rare words, and may score less to save a category.")
        )
        self.setLayout(
            Column(caveat, _Headings(), (self.rounds, 1), self.throw, self.remark, gap=2)
        )
        self.rounds.moved.connect(self._show_round)

    def show_rounds(self, rounds: Sequence[Comparison]) -> None:
        self.rounds.show_items(rounds)
        self.rounds.go_to(0)

    def _show_round(self) -> None:
        if row := self.rounds.current:
            self.throw.show_tiles(row.throw, range(TILES), row.perfect.places)
            self.remark.setText(row.remark)
