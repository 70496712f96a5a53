"""The sheet as a table model over the rules core, to be read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    Qt,
)

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import KeyedGame
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.entrants import Entrant, entrants
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.rules.sheet import Mark, Sheet
from juste_mot_qt.rules.sheets import shared_sheet, side_by_side
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import DETAIL_ROLE, Index
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.sheet.cells import (
    Cell,
    Sum,
    cell_figure,
    cell_text,
    handicap_text,
    presence_text,
    row_name,
    sheet_rows,
)
from juste_mot_qt.wording import brief_name, dotted, game_name


class _Heading(NamedTuple):
    """A name, the short ``detail`` that goes with it, and all that is said of it in its tip.

    A row's ``aside`` is what the row holds on a child's sheet, if that is something else.
    """

    name: str
    detail: str = ""
    in_full: str = ""
    emblem: str = ""
    aside: str = ""


_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
# The paper pad always has a column waiting for the next game.
_FEWEST_GAMES = 3
EMBLEM_ROLE, ASIDE_ROLE = DETAIL_ROLE + 1, DETAIL_ROLE + 2


def _places(sources: list[tuple[KeyedGame, int] | None]) -> list[tuple[GameKey, int] | None]:
    return [(each[0].key, each[1]) if each else None for each in sources]


def _scoring_of(source: tuple[KeyedGame, int]) -> Scoring:
    return source[0].game.sheets[source[1]].scoring


class SheetTable(QAbstractTableModel):
    """The sheet as a read-only table model.

    It has a column a player for the last game or, once ``player`` is chosen, a column a game.
    ``player`` is a place among the evening's ``entrants``.
    """

    def __init__(self, games: Callable[[], Sequence[KeyedGame]]) -> None:
        super().__init__()
        self.player: int | None = None
        self._games = games
        self._sources = self._current_sources()
        self.scoring = self._heading_sheet(self._sources)
        self.rows = sheet_rows(self.scoring)
        self._cells = self._cells_of(self._sources, self.scoring)
        self._headings = self._current_headings()

    @property
    def setup(self) -> Setup:
        return self._games()[-1].game.setup

    @property
    def entrants(self) -> list[Entrant]:
        return entrants([each.game for each in self._games()])

    @property
    def shows_hints(self) -> bool:
        return any(cell.entry and cell.entry.hinted for column in self._cells for cell in column)

    def masks(self, index: Index) -> bool:
        """Whether what is typed in this cell must show as dots."""
        return False

    def explain_locked(self, index: Index) -> None:
        """No cell here looks as if it could be edited, so typing needs no answer."""

    def show_player(self, entrant: int | None) -> None:
        self.player = entrant
        self.refresh()

    def refresh(self) -> None:
        sources = self._current_sources()
        self.scoring = self._heading_sheet(sources)
        cells, rows = self._cells_of(sources, self.scoring), sheet_rows(self.scoring)
        if (_places(sources), rows) != (_places(self._sources), self.rows):
            self.beginResetModel()
            self.rows = rows
            self._sources, self._cells = sources, cells
            self._headings = self._current_headings()
            self.endResetModel()
            return
        self._sources = sources
        if self._headings != (headings := self._current_headings()):
            self._headings = headings
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(sources) - 1)
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(rows) - 1)
        before, self._cells = self._cells, cells
        for column, (old, new) in enumerate(zip(before, cells, strict=True)):
            for row in range(len(rows)):
                if old[row] != new[row]:
                    self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def source(self, index: Index) -> tuple[KeyedGame, int] | None:
        """The game and the seat of a cell; None for a game not yet played."""
        return self._sources[index.column()] if index.isValid() else None

    def row_at(self, index: Index) -> Category | Sum:
        """What a cell is for in its own column, which may not be what its row is called."""
        row, source = self.rows[index.row()], self.source(index)
        if source is None or isinstance(row, Sum):
            return row
        return side_by_side(self.scoring, _scoring_of(source)).get(row, row)

    def cell(self, index: Index) -> Cell:
        return self._cells[index.column()][index.row()]

    def index_of(self, seat: int, row: Category | Sum) -> QModelIndex:
        """Where a seat's cell of the game in play is; invalid if it is not in this view."""
        wanted, places = (self._games()[-1].key, seat), _places(self._sources)
        column = places.index(wanted) if wanted in places else -1
        cells = (self.index(place, column) for place in range(len(self.rows)))
        return next(
            (each for each in cells if each.isValid() and self.row_at(each) == row), QModelIndex()
        )

    @qt_override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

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
        row, cell = self.rows[index.row()], self.cell(index)
        entry = cell.entry
        match role:
            case _ROLE.DisplayRole:
                return cell_figure(row, cell)
            case _ROLE.EditRole if entry:
                by_number = entry.mark is Mark.SET_BY_HAND or not entry.word
                return str(entry.points) if by_number else entry.word
            case _ROLE.EditRole:
                return cell.pending if cell.pending.replace(" ", "").isalpha() else ""
            case _ROLE.ToolTipRole:
                text = cell_text(row, cell) if entry or row is Sum.BONUS else ""
                return plain_tip(dotted((cell.name, text)))
            case _ROLE.AccessibleTextRole:
                return cell_text(row, cell)
            case _ROLE.AccessibleDescriptionRole:
                # Orca leaves the headings out when the cursor changes row.
                name, *_ = self._row_heading(index.row())
                column = self.headerData(index.column(), Qt.Orientation.Horizontal)
                return f"{cell.name or name}, {column}"
        return cell.detail if role == DETAIL_ROLE else None

    @qt_override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        if not 0 <= section < (self.columnCount() if across else self.rowCount()):
            return None
        name, detail, in_full, emblem, aside = (
            self._headings[0][section] if across else self._row_heading(section)
        )
        match role:
            case _ROLE.DisplayRole:
                return name
            case _ROLE.ToolTipRole:
                return plain_tip(dotted((name, in_full or detail)))
            case _ROLE.AccessibleTextRole:
                return f"{name} {in_full or detail}".strip()
        return {DETAIL_ROLE: detail, EMBLEM_ROLE: emblem, ASIDE_ROLE: aside}.get(role)

    def _current_sources(self) -> list[tuple[KeyedGame, int] | None]:
        games = self._games()
        if self.player is None:
            return [(games[-1], seat) for seat in games[-1].game.seats]
        everybody = self.entrants
        seats = everybody[min(self.player, len(everybody) - 1)].seats
        played = [
            (game, each.seat) if each else None for game, each in zip(games, seats, strict=True)
        ]
        return played + [None] * (_FEWEST_GAMES - len(played))

    def _heading_sheet(self, sources: list[tuple[KeyedGame, int] | None]) -> Scoring:
        return shared_sheet(self.setup.rules.scoring, [_scoring_of(e) for e in sources if e])

    def _cells_of(
        self, sources: list[tuple[KeyedGame, int] | None], heading: Scoring
    ) -> list[list[Cell]]:
        games = {source[0].key: source[0] for source in sources if source}
        leading = {key: self._leading_total(game) for key, game in games.items()}
        blank = [Cell(blank=True)] * len(sheet_rows(heading))
        return [
            self._column_cells(*source, leading[source[0].key], heading) if source else blank
            for source in sources
        ]

    def _leading_total(self, game: KeyedGame) -> int:
        return max(self._visible_sheet(game, seat).total for seat in game.game.seats)

    def _column_cells(
        self, game: KeyedGame, seat: int, leading: int, heading: Scoring
    ) -> list[Cell]:
        sheet = self._visible_sheet(game, seat)
        target, short = sheet.scoring.upper_target, sheet.short_of_bonus
        settled = game.game.phase is Phase.OVER or sheet.upper_is_full
        sums = {
            Sum.SUBTOTAL: Cell(number=sheet.subtotal),
            Sum.BONUS: Cell(
                number=short or sheet.bonus,
                progress=(sheet.subtotal, target),
                marked=not short,
                closed=settled and short > 0,
            ),
            Sum.TOTAL: Cell(number=sheet.total, marked=0 < sheet.total == leading),
        }
        beside = side_by_side(heading, sheet.scoring)

        def cell(row: Category) -> Cell:
            if (own := beside.get(row)) is None:
                return Cell(blank=True)
            found = self._category_cell(game, seat, sheet, own)
            return found if own == row else replace(found, instead=own)

        return [sums[row] if isinstance(row, Sum) else cell(row) for row in sheet_rows(heading)]

    def _current_headings(self) -> tuple[list[_Heading], Scoring]:
        return list(map(self._column_heading, range(len(self._sources)))), self.scoring

    def _column_heading(self, section: int) -> _Heading:
        source = self._sources[section]
        presence = presence_text(source[0].game, source[1]) if source else ""
        if self.player is not None or source is None:
            games = self._games()
            to_come = max(0, section - len(games) + 1)
            number = games[section - to_come].key.number + to_come
            return _Heading(game_name(number), presence)
        player = source[0].game.players[source[1]]
        helped = tr("help", "short for a helping hand") if player.handicap else ""
        junior = _scoring_of(source).junior
        helped = tr("junior", "short for the junior sheet") if junior else helped
        in_full = dotted((handicap_text(player.handicap, junior), presence))
        return _Heading(player.name, presence or helped, in_full, emblem_of(player))

    def _row_heading(self, section: int) -> _Heading:
        scoring, row = self.scoring, self.rows[section]
        multiplier = scoring.rows.get(row, 1) if isinstance(row, Category) else 1
        times = f"×{multiplier}" if multiplier > 1 else ""
        return _Heading(row_name(row, scoring), times, aside=self._for_a_child(row))

    def _for_a_child(self, row: Category | Sum) -> str:
        sheets = (_scoring_of(each) for each in self._sources if each)
        junior, own = next((each for each in sheets if each.junior), self.scoring), ""
        if isinstance(row, Category):
            beside = side_by_side(self.scoring, junior).get(row, row)
            own = brief_name(beside) * (beside != row)
        elif row is Sum.BONUS and junior.upper_target != self.scoring.upper_target:
            own = str(junior.upper_target)
        return own and tr("junior: {row}").format(row=own)

    def _visible_sheet(self, game: KeyedGame, seat: int) -> Sheet:
        return game.game.sheet(seat)

    def _category_cell(self, game: KeyedGame, seat: int, sheet: Sheet, category: Category) -> Cell:
        entry, played = sheet.entry(category), game.game
        closed = played.phase is Phase.OVER or seat in played.seating.away
        return Cell(entry, closed=closed and entry is None)
