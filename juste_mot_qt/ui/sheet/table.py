"""The sheet as a table model over the rules core, to be read."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    Qt,
)

from juste_mot_qt.language import tr
from juste_mot_qt.play.evening import EveningGame
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.rules.sheet import Mark, Sheet
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.kit.painted_list import Index
from juste_mot_qt.ui.sheet.cells import (
    ROWS,
    Cell,
    Sum,
    cell_text,
    handicap_text,
    row_name,
)

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
# The paper pad always has a column waiting for the next game.
_FEWEST_GAMES = 3
DETAIL_ROLE = _ROLE.UserRole


class SheetTable(QAbstractTableModel):
    """The sheet as a read-only table model.

    It has a column a player for the last game or, once ``player`` is chosen, a column a game.
    """

    def __init__(self, games: Callable[[], Sequence[EveningGame]]) -> None:
        super().__init__()
        self.player: int | None = None
        self._games = games
        self._sources = self._current_sources()
        self._cells = self._cells_of(self._sources)
        self._headed_for = self.setup

    @property
    def setup(self) -> Setup:
        return self._games()[-1].history.setup

    def masks(self, index: Index) -> bool:
        """Whether what is typed in this cell must show as dots."""
        return False

    def explain_locked(self, index: Index) -> None:
        """No cell here looks as if it could be edited, so typing needs no answer."""

    def show_player(self, seat: int | None) -> None:
        self.player = seat
        self.refresh()

    def refresh(self) -> None:
        sources = self._current_sources()
        cells = self._cells_of(sources)
        if (sources, self.setup) != (self._sources, self._headed_for):
            self.beginResetModel()
            self._sources, self._cells, self._headed_for = sources, cells, self.setup
            self.endResetModel()
            return
        before, self._cells = self._cells, cells
        for column, (old, new) in enumerate(zip(before, cells, strict=True)):
            for row in range(len(ROWS)):
                if old[row] != new[row]:
                    self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def source(self, index: Index) -> tuple[EveningGame, int] | None:
        """The game and the seat of a cell; None for a game not yet played."""
        return self._sources[index.column()] if index.isValid() else None

    def cell(self, index: Index) -> Cell:
        return self._cells[index.column()][index.row()]

    def index_of(self, seat: int, row: Category | Sum) -> QModelIndex:
        """Where a seat's cell of the game in play is; invalid if it is not in this view."""
        wanted = (self._games()[-1], seat)
        column = self._sources.index(wanted) if wanted in self._sources else -1
        return self.index(ROWS.index(row), column)

    @qt_override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(ROWS)

    @qt_override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._sources)

    @qt_override
    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self.cell(index).blank:
            return Qt.ItemFlag.NoItemFlags
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if self.cell(index).editable else flags

    @qt_override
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

    @qt_override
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

    def _current_sources(self) -> list[tuple[EveningGame, int] | None]:
        games = self._games()
        if self.player is None:
            return [(games[-1], seat) for seat in self.setup.seats]
        played: list[tuple[EveningGame, int] | None] = [(each, self.player) for each in games]
        return played + [None] * (_FEWEST_GAMES - len(played))

    def _cells_of(self, sources: list[tuple[EveningGame, int] | None]) -> list[list[Cell]]:
        games = {source[0].key: source[0] for source in sources if source}
        leading = {key: self._leading_total(game) for key, game in games.items()}
        blank = [Cell(blank=True)] * len(ROWS)
        return [
            self._column_cells(*source, leading[source[0].key]) if source else blank
            for source in sources
        ]

    def _leading_total(self, game: EveningGame) -> int:
        return max(self._visible_sheet(game, seat).total for seat in game.history.setup.seats)

    def _column_cells(self, game: EveningGame, seat: int, leading: int) -> list[Cell]:
        sheet = self._visible_sheet(game, seat)
        target, short = sheet.scoring.upper_target, sheet.short_of_bonus
        sums = {
            Sum.SUBTOTAL: Cell(number=sheet.subtotal),
            Sum.BONUS: Cell(
                number=short or sheet.bonus, progress=1 - short / target, marked=not short
            ),
            Sum.TOTAL: Cell(number=sheet.total, marked=0 < sheet.total == leading),
        }
        return [
            sums[row] if isinstance(row, Sum) else self._category_cell(game, seat, sheet, row)
            for row in ROWS
        ]

    def _column_heading(self, section: int) -> tuple[str, str]:
        if self.player is not None:
            return tr("Game {number}").format(number=section + 1), ""
        player = self.setup.players[section]
        return player.name, handicap_text(player.handicap)

    def _row_heading(self, section: int) -> tuple[str, str]:
        setup, row = self.setup, ROWS[section]
        scoring: Scoring = setup.rules.scoring
        multiplier = scoring.multiplier(row) if isinstance(row, Category) else 1
        return row_name(row, scoring), f"×{multiplier}" if multiplier > 1 else ""

    def _visible_sheet(self, game: EveningGame, seat: int) -> Sheet:
        return game.history.game.sheet(seat)

    def _category_cell(
        self, game: EveningGame, seat: int, sheet: Sheet, category: Category
    ) -> Cell:
        return Cell(sheet.entry(category))
