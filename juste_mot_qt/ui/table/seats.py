"""The players at the edge of the table: what each is doing, and what a click on them does."""

from math import ceil

from PySide6.QtCore import QModelIndex, QRectF, QSize, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.views import GivenWord, HintView, ScreenView, SeatStatus
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.rules.sheets import shared_sheet, side_by_side
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight, px
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.prompts import blanks
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import brief_name, category_name, dotted, points_text

# In units: the size of a seat that has room for a name with a status under it.
_ROOMY = QSize(170, 50)
_TALLEST, _FEW = 62, 4
# On the board, the widths of the name, of a length, and of any other category or the bonus.
_NAME_SHARE, _LENGTH_SHARE, _SHARE = 8, 1.8, 2.7
_Row = tuple[ListCell, ...]


def _short_hint(hint: HintView) -> str:
    if hint.clue:
        return f"{hint.clue} {blanks(hint)}".strip()
    exact = hint.category.exact_length
    length = tr("%n letter(s)", "", hint.length) if hint.length and not exact else ""
    return dotted(
        (category_name(hint.category), length, (hint.opening and f"{hint.opening}…") or "")
    )


def _answered_text(state: SeatStatus, in_full: bool) -> str:
    if state.for_the_table:
        return tr("the table decides") if in_full else "?"
    return tr("has answered") if in_full else "✓"


def _given_text(view: ScreenView, given: GivenWord, in_full: bool) -> str:
    """The sheet shows a word's category, so only a screen reader is given it ``in_full``."""
    word, valued = given.word or tr("no word"), view.valued
    if in_full:
        worth = tr("the table decides") if given.for_the_table else points_text(given.points)
        where = f"{word}, {category_name(given.category)}"
        return dotted((where, worth if valued or given.for_the_table else ""))
    return dotted((word, "?" if given.for_the_table else str(given.points) if valued else ""))


def _status(view: ScreenView, seat: int, in_full: bool = False) -> str:
    state = view.seats[seat]
    if not view.step.takes_answers:
        return points_text(state.sheet.total)
    if view.entry and view.entry.seat == seat:
        return tr("is typing") if view.way.shares_keyboard(view.game) else ""
    if state.phone and state.phone.ready and state.answered and not state.for_the_table:
        return tr("is done")
    if state.given and state.given.word is not None:
        return _given_text(view, state.given, in_full)
    if state.answered:
        return _answered_text(state, in_full)
    if state.phone and not state.phone.awake:
        return tr("phone asleep") if in_full else tr("asleep", "of a phone")
    if state.phone and state.phone.time_up:
        return tr("picks a category")
    if state.obstacle is None:
        return tr("to finish") if state.draft else ""
    if _offers_hint(view, seat):
        return tr("a hint?")
    return tr("thinking") if seat in view.game.turn_order else points_text(state.sheet.total)


def _offers_hint(view: ScreenView, seat: int) -> bool:
    return view.seats[seat].obstacle is Obstacle.SAND_RUNNING and view.seats[seat].may_hint


def _open_cells(sheet: Sheet, heading: Scoring) -> list[ListCell]:
    """What one chooses by: each open category with its multiplier, the bonus and the total."""
    cells, beside = [], side_by_side(heading, sheet.scoring)
    for row in heading.categories:
        category = beside[row]
        name, times = category_name(category), f"×{sheet.scoring.multiplier(category)}"
        # A child's own category is named in the cell, since the column's title is another.
        text = times if category == row else f"{brief_name(category)} {times}"
        free = ListCell(text, tone="ink" if category == row else "accent", spoken=f"{name} {times}")
        used = ListCell(spoken=dotted((name, tr("filled"))))
        cells.append(free if category in sheet.open_categories else used)
    if sheet.bonus:
        bonus = ListCell(f"+{sheet.bonus}", tone="accent")
    elif not sheet.upper_is_full:
        bonus = ListCell(f"{sheet.subtotal}/{sheet.scoring.upper_target}")
    else:
        bonus = ListCell("–", tone="soft", spoken=tr("no bonus"))
    return [*cells, bonus, ListCell(str(sheet.total), spoken=points_text(sheet.total))]


class Seats(ItemList[_Row]):
    """A cell for each player, on a plate if a click on it takes the keyboard or gives a hint.

    As a ``board`` it stands in for the sheet, with each player's open categories on their row.
    """

    picked = Signal(int)

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Players"), [ListColumn()], tuple, _TALLEST, Use.OPEN_CELL, fitted=True)
        self._controller = controller
        self._keyed = self._board = False
        self._across = 1
        self.opened.connect(self._pick)

    def refresh(self, digits_pick_seats: bool, board: bool) -> None:
        self._keyed, self._board = digits_pick_seats, board
        self._fill()

    def index_of(self, seat: int) -> QModelIndex:
        present = self._controller.game.seating.present
        place = present.index(seat) if seat in present else 0
        return self.model().index(*divmod(place, self._across))

    def seat_box(self, seat: int) -> QRectF:
        """Where a player is, in the parent."""
        return QRectF(self.visualRect(self.index_of(seat)).translated(self.pos()))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter is for the word, and not for a search of the list."""
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _fill(self) -> None:
        view = self._controller.view
        present, name = view.game.seating.present, sizes().name
        cells = [self._cell(view, seat, digit) for digit, seat in enumerate(present, 1)]
        column = ListColumn(size=name, weight=Weight.BOLD)
        self._across = 1 if self._board else max(range(1, _FEW + 1), key=self._roominess)
        # Clearing them repaints the whole list.
        if any(self.columnSpan(row, 1) > 1 for row in range(len(self.items))):
            self.clearSpans()
        if self._board:
            self._fill_board(view, cells, column._replace(share=_NAME_SHARE))
            return
        for place, seat in enumerate(present):
            if hint := view.seats[seat].hint:
                spoken = f"{cells[place].in_words}. {_short_hint(hint)}"
                cells[place] = cells[place]._replace(
                    text=_short_hint(hint), detail="", spoken=spoken
                )
        cells += [ListCell()] * (-len(cells) % self._across)
        rows = [tuple(cells[at : at + self._across]) for at in range(0, len(cells), self._across)]
        self.follow_items(rows, [column._replace(lines=2)] * self._across)

    def _fill_board(self, view: ScreenView, names: list[ListCell], first: ListColumn) -> None:
        states = [view.seats[seat] for seat in view.game.seating.present]
        heading = shared_sheet(view.game.rules.scoring, [each.sheet.scoring for each in states])
        rows = [
            [name, *_open_cells(state.sheet, heading)]
            for name, state in zip(names, states, strict=True)
        ]
        narrow = [
            row
            for row in heading.categories
            if row.upper and all(row in each.sheet.scoring.categories for each in states)
        ]
        shares = [
            (brief_name(e), _LENGTH_SHARE if e in narrow else _SHARE) for e in heading.categories
        ]
        columns = [first]
        for title, share in (*shares, (tr("Bonus"), _SHARE)):
            columns.append(ListColumn(title, share, 0, sizes().chip, Weight.MEDIUM, CENTRE, 2))
        columns.append(ListColumn(tr("Total"), 2.4, 0, sizes().name, Weight.BLACK, RIGHT))
        hinted = {row: state.hint for row, state in enumerate(states) if state.hint}
        for row, hint in hinted.items():
            rows[row][1] = ListCell(_short_hint(hint), plate="primary")
        self.follow_items(list(map(tuple, rows)), columns)
        for row in hinted:
            self.setSpan(row, 1, 1, len(shares) + 1)

    def _roominess(self, across: int) -> float:
        count = len(self._controller.game.seating.present)
        height = min(px(_TALLEST), self.height() / max(1, ceil(count / across)))
        return min(self.width() / across / _ROOMY.width(), (height / _ROOMY.height()) ** 2)

    def _cell(self, view: ScreenView, seat: int, digit: int) -> ListCell:
        player, state, status = view.game.players[seat], view.seats[seat], _status(view, seat)
        holds = seat == self._controller.holder
        at_keys = state.obstacle is None
        stuck = state.obstacle is Obstacle.ON_PHONE and state.phone and not state.phone.awake
        clickable = at_keys or stuck or _offers_hint(view, seat)
        keyed = at_keys and self._keyed and not holds and view.way.shares_keyboard(view.game)
        key = tr("key {digit}").format(digit=digit) if keyed else ""
        return ListCell(
            player.name,
            dotted((str(digit) * keyed, status)) if status else key,
            emblem_of(player),
            plate="primary" if holds else "raised" if clickable else "",
            spoken=", ".join(filter(None, (player.name, _status(view, seat, in_full=True), key))),
        )

    def _pick(self) -> None:
        index, view = self.currentIndex(), self._controller.view
        place, present = index.row() * self._across + index.column(), view.game.seating.present
        if index.column() >= self._across or place >= len(present):
            return
        if _offers_hint(view, present[place]):
            self._controller.send(events.AskHint(present[place]))
        else:
            self.picked.emit(present[place])
