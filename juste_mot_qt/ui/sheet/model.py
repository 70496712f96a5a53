"""The sheet as a table model over the rules core."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.moves import Corrected, Declared, Fault, IllegalMoveError
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.rules.sheet import Mark, Sheet
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.play.controller import Controller
from juste_mot_qt.ui.play.evening import Column
from juste_mot_qt.ui.sheet.cells import (
    DOTS,
    ROWS,
    Cell,
    Sum,
    cell_text,
    fault_text,
    handicap_text,
    row_name,
)
from juste_mot_qt.wording import reason_text, refusal_text

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
# The paper pad always has a column waiting for the next game.
_FEWEST_GAMES = 3
DETAIL_ROLE = _ROLE.UserRole


class Refusal(NamedTuple):
    """Why an edit changed nothing and, if the table may overrule that, how."""

    text: str
    appeal: Callable[[], None] | None = None


class SheetModel(QAbstractTableModel):
    """A column a player for this game or, once ``player`` is chosen, a column a game."""

    refused = Signal(Refusal)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.player: int | None = None
        self._sources = self._current_sources()
        self._cells = [self._column_cells(source) for source in self._sources]
        controller.changed.connect(self.refresh)

    def show_player(self, seat: int | None) -> None:
        self.player = seat
        self.refresh()

    def refresh(self) -> None:
        sources = self._current_sources()
        cells = [self._column_cells(source) for source in sources]
        if [each and (each[0].key, each[1]) for each in sources] != [
            each and (each[0].key, each[1]) for each in self._sources
        ]:
            self.beginResetModel()
            self._sources, self._cells = sources, cells
            self.endResetModel()
            return
        before, self._cells = self._cells, cells
        for column, (old, new) in enumerate(zip(before, cells, strict=True)):
            for row in range(len(ROWS)):
                if old[row] != new[row]:
                    self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def source(self, index: Index) -> tuple[Column, int] | None:
        """The game and the seat of a cell; None for a game not yet played."""
        return self._sources[index.column()] if index.isValid() else None

    def cell(self, index: Index) -> Cell:
        return self._cells[index.column()][index.row()]

    def index_of(self, seat: int, row: Category | Sum) -> QModelIndex:
        """Where a seat's cell of the game in play is; invalid if it is not in this view."""
        wanted = (self.controller.evening.current, seat)
        column = self._sources.index(wanted) if wanted in self._sources else -1
        return self.index(ROWS.index(row), column)

    def masks(self, index: Index) -> bool:
        """Whether what is typed in this cell must show as dots."""
        setup = self.controller.setup
        return setup.rules.masked and not setup.pad and self.cell(index).entry is None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(ROWS)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._sources)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self.cell(index).blank:
            return Qt.ItemFlag.NoItemFlags
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if self.cell(index).editable else flags

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, cell = ROWS[index.row()], self.cell(index)
        entry = cell.entry
        match role:
            case _ROLE.DisplayRole if entry:
                return str(entry.points)
            case _ROLE.DisplayRole if isinstance(row, Sum) and not cell.blank:
                return str(cell.number if cell.marked or row is not Sum.BONUS else 0)
            case _ROLE.DisplayRole:
                return cell.pending
            case _ROLE.EditRole if entry:
                by_number = entry.mark is Mark.SET_BY_HAND or not entry.word
                return str(entry.points) if by_number else entry.word
            case _ROLE.EditRole:
                return cell.pending if cell.pending.replace(" ", "").isalpha() else ""
            case _ROLE.ToolTipRole:
                return plain_tip(cell_text(row, cell)) if entry or row is Sum.BONUS else ""
            case _ROLE.AccessibleTextRole:
                return cell_text(row, cell)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        if not 0 <= section < (self.columnCount() if across else self.rowCount()):
            return None
        name, detail = self._column_heading(section) if across else self._row_heading(section)
        match role:
            case _ROLE.DisplayRole:
                return name
            case _ROLE.ToolTipRole:
                return plain_tip(f"{name} {detail}")
            case _ROLE.AccessibleTextRole:
                return f"{name} {detail}".strip()
        return detail if role == DETAIL_ROLE else None

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        row, source = ROWS[index.row()], self.source(index)
        if role != _ROLE.EditRole or source is None or isinstance(row, Sum):
            return False
        column, seat = source
        text = "" if value is None else str(value)
        vocabulary = self.controller.home.vocabulary
        open_cell = column.history.game.sheet(seat).entry(row) is None
        # Before the judge is asked, or the sheet would be a dictionary during a pause.
        if open_cell and not self.controller.setup.pad and self._hindrance(seat):
            self.explain_locked(index)
            return False
        return self._attempt(
            column, lambda: plays.editing(column.history.game, seat, row, text, vocabulary)
        )

    def move(self, index: Index, target: Category) -> bool:
        """Carry an entry to an open category."""
        row, source = ROWS[index.row()], self.source(index)
        if source is None or isinstance(row, Sum) or self.cell(index).entry is None:
            return False
        column, seat = source
        vocabulary = self.controller.home.vocabulary
        return self._attempt(
            column, lambda: plays.moving(column.history.game, seat, row, target, vocabulary)
        )

    def explain_locked(self, index: Index) -> None:
        """Say why a cell cannot be edited."""
        source = self.source(index)
        if isinstance(ROWS[index.row()], Sum) or source is None:
            self.refused.emit(Refusal(tr("Sums and totals are worked out by the sheet.")))
            return
        game, seat = source[0].history.game, source[1]
        fault = Fault.ALREADY_DECLARED if game.pending(seat) else Fault.WRONG_MOMENT
        text = fault_text(fault if seat in game.setup.people else Fault.ROBOT_SEAT)
        self.refused.emit(Refusal(self._hindrance(seat) or text))

    def _attempt(self, column: Column, make: Callable[[], Declared | Corrected]) -> bool:
        controller, history = self.controller, column.history
        try:
            controller.play(make(), column)
        except IllegalMoveError as error:
            self.refused.emit(Refusal(fault_text(error.fault)))
        except RefusedWordError as error:
            reason, appeal = error.verdict.reason, error.appeal
            secret = history.setup.rules.masked and error.declaring

            def overrule() -> None:
                late = isinstance(appeal, Declared) and self._hindrance(appeal.seat)
                if appeal and column.history is history and not late:
                    controller.play(appeal, column)

            text = (
                reason_text(reason)
                if reason and secret
                else refusal_text(error.verdict, error.throw)
            )
            self.refused.emit(Refusal(text, overrule if appeal else None))
        else:
            return True
        return False

    def _hindrance(self, seat: int) -> str:
        """What keeps a seat from declaring on the sheet just now, if anything does."""
        controller = self.controller
        if controller.paused:
            return tr("The game is paused: carry on first.")
        if controller.frozen and seat == controller.holder:
            return tr("Your letters are frozen.")
        return fault_text(Fault.WRONG_MOMENT) if controller.show else ""

    def _current_sources(self) -> list[tuple[Column, int] | None]:
        evening = self.controller.evening
        if self.player is None:
            return [(evening.current, seat) for seat in self.controller.setup.seats]
        played: list[tuple[Column, int] | None] = [(each, self.player) for each in evening.columns]
        return played + [None] * (_FEWEST_GAMES - len(played))

    def _visible_sheet(self, column: Column, seat: int) -> Sheet:
        if column is self.controller.evening.current:
            return self.controller.sheet(seat)
        return column.history.game.sheet(seat)

    def _column_cells(self, source: tuple[Column, int] | None) -> list[Cell]:
        if source is None:
            return [Cell(blank=True)] * len(ROWS)
        column, seat = source
        game, sheet = column.history.game, self._visible_sheet(column, seat)
        target, short = sheet.scoring.upper_target, sheet.short_of_bonus
        totals = [self._visible_sheet(column, other).total for other in game.setup.seats]
        sums = {
            Sum.SUBTOTAL: Cell(number=sheet.subtotal),
            Sum.BONUS: Cell(
                number=short or sheet.bonus, progress=1 - short / target, marked=not short
            ),
            Sum.TOTAL: Cell(number=sheet.total, marked=0 < sheet.total == max(totals)),
        }
        return [
            sums[row] if isinstance(row, Sum) else self._category_cell(column, seat, sheet, row)
            for row in ROWS
        ]

    def _category_cell(self, column: Column, seat: int, sheet: Sheet, category: Category) -> Cell:
        controller, game = self.controller, column.history.game
        setup, busy = game.setup, controller.show is not None
        if entry := sheet.entry(category):
            return Cell(entry, editable=not busy)
        in_play = column is controller.evening.current and game.revealed < len(game.throws)
        editable = setup.pad or (in_play and seat in setup.people and not self._hindrance(seat))
        if declared := game.sheets[seat].entry(category):
            secret = setup.rules.masked or seat not in setup.people
            return Cell(pending=DOTS if secret else declared.word or "—", editable=editable)
        multiplier = sheet.scoring.multiplier(category)
        boosted = multiplier != setup.rules.scoring.multiplier(category)
        return Cell(
            number=multiplier if boosted else None,
            editable=editable and (setup.pad or seat in game.waiting),
            active=in_play and seat == controller.holder,
        )

    def _column_heading(self, section: int) -> tuple[str, str]:
        if self.player is not None:
            return tr("Game {number}").format(number=section + 1), ""
        player = self.controller.setup.players[section]
        return player.name, handicap_text(player.handicap)

    def _row_heading(self, section: int) -> tuple[str, str]:
        setup, row = self.controller.setup, ROWS[section]
        scoring: Scoring = setup.rules.scoring
        multiplier = scoring.multiplier(row) if isinstance(row, Category) else 1
        return row_name(row, scoring), f"×{multiplier}" if multiplier > 1 else ""
