"""A page of a word list as a table: its cells, what each row would give, and a choice a column."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.word_lists.grid import column_letters
from juste_mot_qt.exchange.word_lists.pages import Outcome, PageReading
from juste_mot_qt.exchange.word_lists.questions import Holds, Question, meaning_name
from juste_mot_qt.exchange.word_lists.reading import ListReading
from juste_mot_qt.exchange.word_lists.terms import ColumnUse, Meaning
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import MAIN_KINDS
from juste_mot_qt.ui.dialogs.dictionary.ruling_form import verdict_name
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.item_list import Index
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.theme import px, text_px, theme
from juste_mot_qt.wording import dotted, kind_name

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
# A row is as tall as its results need, up to this.
_MOST_LINES = 4
_OFFERED = (
    *(
        Holds(ColumnUse.WORDS, Meaning(kind, ruling))
        for ruling in (None, False)
        for kind in MAIN_KINDS
    ),
    *(Holds(use) for use in (ColumnUse.KIND, ColumnUse.RULING)),
    *(Holds(ColumnUse.TICKS, Meaning(accepted=ruling)) for ruling in (False, True)),
    *(Holds(use) for use in (ColumnUse.LANGUAGE, ColumnUse.NOTHING)),
)


def _holds_name(holds: Holds) -> str:
    meaning = holds.meaning
    if holds.use is ColumnUse.WORDS:
        return meaning_name(meaning)
    if holds.use is ColumnUse.TICKS:
        kind = kind_name(meaning.kind) if meaning.kind else ""
        ruling = "" if meaning.accepted is None else verdict_name(meaning.accepted)
        return tr("A tick means: {meaning}").format(meaning=dotted((kind, ruling)))
    return {
        ColumnUse.KIND: tr("Each word’s list"),
        ColumnUse.RULING: tr("Each word’s ruling"),
        ColumnUse.LANGUAGE: tr("Each word’s language"),
        ColumnUse.NOTHING: tr("Nothing to import"),
    }[holds.use]


class _GridModel(QAbstractTableModel):
    """The first row is for the columns' choices, and the first column for the results."""

    def __init__(self, reading: ListReading, page: PageReading, asked: Question | None) -> None:
        super().__init__()
        self.cells = page.page.rows
        self.take(reading, page, asked)

    def take(self, reading: ListReading, page: PageReading, asked: Question | None) -> None:
        """Show another reading of the same cells."""
        self._changes, self._page = reading.changes, page
        self._asked = set(asked.rows if asked else ())
        self._undecided = {row for question in page.questions for row in question.rows}
        self.dataChanged.emit(
            self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1)
        )

    @qt_override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self._page.page.rows)

    @qt_override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self._page.columns.holds)

    @qt_override
    def flags(self, index: Index) -> Qt.ItemFlag:
        enabled = Qt.ItemFlag.ItemIsEnabled
        return enabled | Qt.ItemFlag.ItemIsSelectable if index.row() > 0 else enabled

    @qt_override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return column_letters(section - 1) if section else tr("Result")
        return str(self._page.page.rows[section - 1].number) if section else ""

    @qt_override
    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        at, column, paper = index.row() - 1, index.column() - 1, theme.look.paper
        if at < 0:
            return None
        if role in (_ROLE.DisplayRole, _ROLE.ToolTipRole):
            cell = self._page.page.rows[at].cell(column) if column >= 0 else ""
            text = quote(cell.replace("\n", " ⏎ ")) if column >= 0 else "\n".join(self._results(at))
            return text if role == _ROLE.DisplayRole else plain_tip(text)
        if role == _ROLE.BackgroundRole and at in self._asked:
            return QColor(paper.raised)
        if role == _ROLE.ForegroundRole and column < 0:
            return QColor(self._ink(at))
        return None

    def _results(self, at: int) -> Iterator[str]:
        for outcome in self._page.outcomes[at]:
            if isinstance(outcome, str):
                yield outcome
                continue
            sign = "?" if at in self._undecided else "✓" if outcome.accepted else "✗"
            already = tr("Already accepted") if outcome.accepted else tr("Already refused")
            verdict = verdict_name(outcome.accepted) if outcome in self._changes else already
            yield f"{sign} {dotted((outcome.spelling, kind_name(outcome.kind), verdict))}"

    def _ink(self, at: int) -> str:
        paper = theme.look.paper
        outcomes: list[Outcome] = self._page.outcomes[at]
        changes = [each for each in outcomes if not isinstance(each, str) and each in self._changes]
        if at in self._undecided:
            return paper.accent
        if not changes:
            return paper.soft
        return paper.ink if any(each.accepted for each in changes) else paper.error


class ImportGrid(QTableView):
    """The table, in which rows can be selected. ``choices`` are the lists above the columns."""

    # With a column's index, and what it is said to hold.
    column_chosen = Signal(int, object)
    selected = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices: list[DropDown[Holds]] = []
        self._model: _GridModel | None = None
        self.setAccessibleName(tr("The file"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    @property
    def rows(self) -> list[int]:
        """The selected rows of the page."""
        selection = self.selectionModel().selection() if self._model else QItemSelection()
        ranges = map(selection.at, range(selection.count()))
        return sorted({at - 1 for e in ranges for at in range(max(1, e.top()), e.bottom() + 1)})

    def show_page(self, reading: ListReading, page: PageReading, asked: Question | None) -> None:
        """Another reading of the same cells leaves the selection as it is."""
        if self._model and self._model.cells is page.page.rows:
            self._model.take(reading, page, asked)
        else:
            self._begin(_GridModel(reading, page, asked), page)
        for choice, holds in zip(self.choices, page.holds, strict=True):
            choice.offer((each, _holds_name(each)) for each in dict.fromkeys((*_OFFERED, holds)))
            choice.choose(holds)
        lines = min(_MOST_LINES, max(map(len, page.outcomes)))
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(lines * line + px(8))
        for at in page.titles:
            self.setRowHeight(at + 1, line + px(8))
        self.setRowHeight(0, text_px(16) + px(26))
        if asked and asked.rows and self._model:
            self.scrollTo(self._model.index(asked.rows[0] + 1, 0))

    def _begin(self, model: _GridModel, page: PageReading) -> None:
        self.setModel(model)
        self._model, self.choices = model, []
        self.selectionModel().selectionChanged.connect(self.selected)
        self.setColumnWidth(0, 17 * text_px(16))
        for index, title in enumerate(page.columns.names):
            choice = DropDown[Holds](tr("What the column “{title}” holds").format(title=title))
            choice.activated.connect(partial(self._choose, index))
            self.choices.append(choice)
            self.setIndexWidget(model.index(0, index + 1), choice)
            self.setColumnWidth(index + 1, 12 * text_px(16))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter is for the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _choose(self, index: int, _place: int) -> None:
        self.column_chosen.emit(index, self.choices[index].value)
