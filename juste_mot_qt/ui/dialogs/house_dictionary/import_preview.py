"""The parts of an import's preview: its questions, its rulings and what it leaves out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from juste_mot_qt.exchange.list_import import ListReading, SkippedLine
from juste_mot_qt.exchange.list_questions import ListQuestion
from juste_mot_qt.language import tr
from juste_mot_qt.ui.dialogs.house_dictionary.ruling import spoken_ruling, verdict_name
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, holding, scrolling
from juste_mot_qt.ui.kit.painted_list import PaintedList
from juste_mot_qt.ui.look.drawing import RIGHT, band, inset, outline_round, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_cut, draw_listed, line_height
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.wording import kind_name
from juste_mot_qt.words.house import Ruling

_QUESTION_HEIGHT = 50
_QUESTIONS_IN_VIEW = 2.5


def _question_height() -> int:
    return max(px(_QUESTION_HEIGHT), 2 * line_height(16) + px(4))


class QuestionList(QWidget):
    """The questions that a file raises, each beside its possible answers."""

    answered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, DropDown[str]] = {}
        self._rows: dict[str, QWidget] = {}
        self._column = Column(gap=0)
        self.setLayout(Column(scrolling(self._column, tr("Questions"))))
        self.hide()

    @property
    def answers(self) -> dict[str, str]:
        return {text: field.value for text, field in self.fields.items() if field.value}

    def show_questions(self, questions: Sequence[ListQuestion]) -> None:
        """A question that is still asked keeps its field, and so the focus."""
        for question in questions:
            if question.text not in self._rows:
                self._add(question)
        asked = {question.text for question in questions}
        for text, row in self._rows.items():
            row.setVisible(text in asked)
        self.setFixedHeight(round(_question_height() * min(len(asked), _QUESTIONS_IN_VIEW)) + px(4))
        self.setVisible(bool(asked))

    def _add(self, question: ListQuestion) -> None:
        options = [("", tr("Choose…")), *((option, option) for option in question.options)]
        field = self.fields[question.text] = DropDown(question.text, options)
        field.currentIndexChanged.connect(self.answered)
        row = holding(Row((Text(question.text, "strong", "accent"), 2), (field, 1)))
        row.setMinimumHeight(_question_height())
        self._rows[question.text] = row
        self._column.add(row)


class RulingChecklist(PaintedList[Ruling]):
    """The rulings of a file. Those that change a verdict come first, and can be unticked."""

    ticks_changed = Signal()

    def __init__(self) -> None:
        self._changes: set[Ruling] = set()
        self._unticked: set[Ruling] = set()
        draw = partial(_draw_ruling, self._changes, self._unticked)
        super().__init__(
            tr("Rulings"), 34, draw, partial(_spoken_ruling, self._changes, self._unticked)
        )
        self.clicked.connect(self._toggle)

    @property
    def ticked(self) -> list[Ruling]:
        return [each for each in self.items[: len(self._changes)] if each not in self._unticked]

    def show_reading(self, reading: ListReading) -> None:
        self._changes.clear()
        self._changes.update(reading.changes)
        self.show_items(reading.changes + reading.unchanged, tr("No word was found."))

    def toggle_all(self) -> None:
        if self.ticked:
            self._unticked.update(self._changes)
        else:
            self._unticked.clear()
        self._redraw()
        self.ticks_changed.emit()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._toggle()

    def _toggle(self) -> None:
        if (ruling := self.current) and ruling in self._changes:
            self._unticked ^= {ruling}
            self.dataChanged(self.currentIndex(), self.currentIndex())
            self.ticks_changed.emit()


def _spoken_ruling(changes: set[Ruling], unticked: set[Ruling], ruling: Ruling) -> str:
    state = tr("Not ticked") if ruling in unticked else tr("Ticked")
    return f"{spoken_ruling(ruling)}. {state if ruling in changes else _already(ruling)}"


def _already(ruling: Ruling) -> str:
    return tr("Already accepted") if ruling.accepted else tr("Already refused")


def _draw_ruling(
    changes: set[Ruling], unticked: set[Ruling], painter: QPainter, box: QRectF, ruling: Ruling
) -> None:
    paper = theme.look.paper
    kept = ruling in changes and ruling not in unticked
    ink = paper.ink if kept else paper.soft
    verdict = verdict_name(ruling.accepted)
    if ruling in changes:
        square = inset(QRectF(box.left(), box.top(), box.height(), box.height()), px(2))
        outline_round(painter, square, 5, paper.soft, 1.5)
        if kept:
            draw_icon(painter, inset(square, px(2)), "tick", paper.ink)
    else:
        verdict = _already(ruling)
    rest = box.adjusted(px(34), 0, 0, 0)
    weight = Weight.BOLD if kept else Weight.REGULAR
    draw_listed(painter, strip(rest, 0, 0.46), ruling.spelling, 18, ink, weight)
    draw_listed(painter, strip(rest, 0.48, 0.66), kind_name(ruling.kind), 15, ink)
    tone = paper.error if kept and not ruling.accepted else ink
    draw_listed(painter, strip(rest, 0.68, 1), verdict, 15, tone)


def left_out_list() -> PaintedList[SkippedLine | str]:
    """A list for skipped lines, and for the sentences that name an ignored column or sheet."""
    return PaintedList(tr("Left out"), 64, _draw_left_out, _spoken_left_out, lines=3)


def _spoken_left_out(item: SkippedLine | str) -> str:
    return item if isinstance(item, str) else f"{item.place}, {item.text}. {item.reason}"


def _draw_left_out(painter: QPainter, box: QRectF, item: SkippedLine | str) -> None:
    paper = theme.look.paper
    if isinstance(item, str):
        draw_listed(painter, box, item, 16, paper.ink, Weight.BOLD, lines=3)
        return
    top = band(box, 0, 0.36)
    draw_cut(painter, strip(top, 0, 0.52), item.text, 16, paper.ink, Weight.BOLD)
    draw_listed(painter, strip(top, 0.54, 1), item.place, 14, paper.soft, align=RIGHT)
    draw_listed(painter, band(box, 0.36, 1), item.reason, 14, paper.ink, lines=2)
