"""The list of who plays: a name for each seat, a robot's level or a person's handicap."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.emblems import told_apart
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    Level,
    Player,
    tidy_name,
)
from juste_mot_qt.storage.players import Players
from juste_mot_qt.ui.choices.known_players import KnownPlayers, new_robot_name
from juste_mot_qt.ui.choices.player_card import PlayerButton, PlayerCard
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.words.folding import fold

_WIDTH = 380


class SeatRow(QWidget):
    """One player's emblem and name. A row that Enter merely ``offered`` needs a name to count.

    Until they are ``chosen`` on the player's card, a helping hand and an emblem come and go with
    a known name.
    """

    def __init__(
        self, player: Player, offered: bool, open_card: Callable[["SeatRow"], None]
    ) -> None:
        super().__init__()
        self.offered, self.chosen, self.traits = offered, False, player
        self.name = QLineEdit(player.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setCursorPosition(0)
        offer_keys(self.name, names=True)
        self.card = PlayerButton(partial(open_card, self))
        self.remove = Button(
            tr("Remove this player"), None, Kind.QUIET, "close", bare=True, size=13
        )
        self.stops = (self.name, self.card, self.remove)
        self.setLayout(Row((self.name, 1), self.card, self.remove, gap=2))

    @property
    def player(self) -> Player:
        name, traits = tidy_name(self.name.text()) or self.name.accessibleName(), self.traits
        return Player(name, traits.robot, traits.handicap, emblem=traits.emblem)

    def take_known(self, player: Player | None) -> None:
        if not self.chosen:
            self.traits = player or Player("")


class PlayerRows(QWidget):
    """The rows of players, and the buttons that add one.

    Enter in a name goes on to the next one; in an empty last one, it sends ``finished``, and in
    the last that the table has room for, ``filled``.
    """

    finished = Signal()
    filled = Signal()
    edited = Signal()

    def __init__(self, players: tuple[Player, ...], household: Players) -> None:
        super().__init__()
        self._household = household
        self.known = KnownPlayers(household.roster.known, self.seat, _WIDTH)
        self.rows: list[SeatRow] = []
        self._list = Column(gap=0)
        self.add_person = Button(tr("Add a player"), self._add_person, icon="plus", size=15)
        self.add_robot = Button(tr("Add a robot"), self._add_robot, icon="robot", size=15)
        self.setLayout(
            Column(
                self._list, self.known, Row((self.add_person, 1), (self.add_robot, 1), gap=0), gap=2
            )
        )
        for player in players or (Player(""),):
            self._add(player)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._with_emblems(self._seated)

    @property
    def typed(self) -> tuple[Player, ...]:
        """The players with their names as they stand, blank ones included."""
        return tuple(replace(row.player, name=row.name.text()) for row in self._seated)

    def point_at(self, seat: int) -> None:
        name = self._seated[seat].name
        name.setFocus()
        name.selectAll()

    @property
    def _seated(self) -> list[SeatRow]:
        return [row for row in self.rows if not row.offered or row.name.text().strip()]

    def _add(self, player: Player, offered: bool = False) -> SeatRow:
        row = SeatRow(player, offered, self._open_card)
        self.rows.append(row)
        self._list.add(row)
        row.remove.clicked.connect(partial(self._remove, row))
        row.name.returnPressed.connect(partial(self._entered, row))
        row.name.textEdited.connect(partial(self._typed, row))
        row.name.editingFinished.connect(self._spell_as_known)
        self._order_tabs()
        self._renumber()
        return row

    def _order_tabs(self) -> None:
        stops = [stop for row in self.rows for stop in row.stops]
        for before, after in pairwise([self, *stops, self.add_person, self.add_robot]):
            QWidget.setTabOrder(before, after)

    def _open_card(self, row: SeatRow) -> None:
        shown = dict(zip(self.rows, self._with_emblems(self.rows), strict=True))
        taken = [each.emblem for each in shown.values()]
        card = PlayerCard(shown[row], taken, partial(self._keep, row), levels=True)
        if row is not self.rows[0]:
            up = Button(tr("Move up"), card.keep, icon="up")
            up.clicked.connect(partial(self._move_up, row))
            card.buttons.insertWidget(0, up)
        card.present_over(self)

    def _keep(self, row: SeatRow, player: Player) -> None:
        row.traits, row.chosen = player, True
        self._renumber()

    def _with_emblems(self, rows: list[SeatRow]) -> tuple[Player, ...]:
        return told_apart(self._household.identified([row.player for row in rows]))

    def _move_up(self, row: SeatRow) -> None:
        place = self.rows.index(row) - 1
        self.rows.remove(row)
        self.rows.insert(place, row)
        self._list.insertWidget(place, row)
        self._order_tabs()
        self._renumber()

    def _add_person(self) -> None:
        unused = (row for row in self.rows if row not in self._seated)
        row = next(unused, None) or self._add(Player(""))
        row.offered = False
        row.name.setFocus()

    def seat(self, player: Player) -> None:
        """Add a person. The name completes the name being typed, or takes a blank or a new row."""
        people = [row for row in self.rows if not row.traits.robot]
        begun = (
            r
            for r in people
            if r.name.hasFocus() and fold(player.name).startswith(fold(r.name.text().strip()))
        )
        row = next(begun, None) or next((r for r in people if not r.name.text().strip()), None)
        if row is None and len(self.rows) == MOST_PLAYERS:
            return
        row = row or self._add(Player(""))
        row.offered = False
        row.name.setText(player.name)
        row.take_known(player)
        self._renumber()

    def _typed(self, row: SeatRow, _text: str) -> None:
        if not row.traits.robot:
            row.take_known(self._household.roster.find(row.name.text()))
        self._renumber(row.name)

    def _spell_as_known(self) -> None:
        """Show that "helene" is taken for the Hélène who has played before."""
        for row, player in zip(self._seated, self.players, strict=True):
            if row.name.text().strip() and tidy_name(row.name.text()) != player.name:
                row.name.setText(player.name)
                self._offer_known()

    def _offer_known(self, typing: QLineEdit | None = None) -> None:
        """They are offered while there is a blank name to fill, or one that begins as theirs."""
        names = [row.name.text() for row in self.rows]
        self.known.offer(names, typing, room=not all(names))

    def _add_robot(self) -> None:
        for row in [row for row in self.rows if row not in self._seated]:
            self._remove(row)
        name = new_robot_name(row.player.name for row in self.rows)
        self._add(Player(name, Level.CASUAL)).stops[1].setFocus()

    def _remove(self, row: SeatRow) -> None:
        self.rows.remove(row)
        row.hide()
        row.deleteLater()
        self._renumber()
        self.add_person.setFocus()

    def _entered(self, row: SeatRow) -> None:
        following = self.rows[self.rows.index(row) + 1 :]
        if following:
            following[0].name.setFocus()
        elif not row.name.text().strip():
            self.finished.emit()
        elif len(self.rows) < MOST_PLAYERS:
            self._add(Player(""), offered=True).name.setFocus()
        else:
            self.filled.emit()

    def _renumber(self, typing: QLineEdit | None = None) -> None:
        for number, row in enumerate(self.rows, 1):
            name = tr("Player {number}").format(number=number)
            row.name.setPlaceholderText(tr("Another player?") if row.offered else name)
            row.name.setAccessibleName(name)
            row.remove.setVisible(len(self.rows) > 1)
        for row, player in zip(self.rows, self._with_emblems(self.rows), strict=True):
            row.card.show_player(player)
        for button in (self.add_person, self.add_robot):
            button.setVisible(len(self.rows) < MOST_PLAYERS)
        self._offer_known(typing)
        self.edited.emit()
