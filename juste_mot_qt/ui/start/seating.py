"""The list of who plays: a name for each seat, a robot's level or a person's handicap."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.lobby import LobbyPlace
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    Level,
    Player,
    tidy_name,
)
from juste_mot_qt.ui.choices.known_players import KnownPlayers
from juste_mot_qt.ui.choices.player_card import PlayerButton, PlayerCard
from juste_mot_qt.ui.choices.robot_characters import new_robot_name
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Icon
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.seat_widgets import follow_seats
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import stand_in_name
from juste_mot_qt.words.folding import fold

_WIDTH = 380


class SeatRow(QWidget):
    """One line of the lobby: a name, whether it has a phone, and the way to its player's card."""

    def __init__(self, open_card: Callable[[], None]) -> None:
        super().__init__()
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_NAME)
        offer_keys(self.name, names=True)
        self.phone = Icon("phone", 24, "primary")
        self.phone.describe(tr("✓ on a phone"))
        self.card = PlayerButton(open_card)
        self.remove = Button(
            tr("Remove this player"), None, Kind.QUIET, "close", bare=True, size=13
        )
        self.stops = (self.name, self.card, self.remove)
        self.setLayout(Row((self.name, 1), self.phone, self.card, self.remove, gap=2))
        self.phone.hide()

    def show_sense(self, place: LobbyPlace, player: Player, number: int) -> None:
        if self.name.text() != place.name:
            self.name.setText(place.name)
            self.name.setCursorPosition(len(place.name) * self.name.hasFocus())
        name = stand_in_name(number)
        self.name.setPlaceholderText(tr("Another player?") if place.offered else name)
        self.name.setAccessibleName(name)
        self.card.show_player(player)


class PlayerRows(QWidget):
    """The lobby on the start screen, and the buttons that add a player to it.

    Enter in a name goes on to the next one; in an empty last one, it sends ``finished``, and in
    the last that the table has room for, ``filled``.
    """

    finished = Signal()
    filled = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._lobby = services.lobby
        self.known = KnownPlayers(services.household.players.roster.known, self._seat, _WIDTH)
        self._rows: dict[int, SeatRow] = {}
        self._list = Column(gap=0)
        self.add_person = Button(tr("Add a player"), self._add_person, icon="plus", size=15)
        self.add_robot = Button(tr("Add a robot"), self._add_robot, icon="robot", size=15)
        adding = Row((self.add_person, 1), (self.add_robot, 1), gap=0)
        self.setLayout(Column(self._list, self.known, adding, gap=2))
        services.lobby_changed.connect(self._refresh)
        self._refresh()

    @property
    def rows(self) -> list[SeatRow]:
        return list(self._rows.values())

    def point_at(self, key: int) -> None:
        self._rows[key].name.setFocus()
        self._rows[key].name.selectAll()

    def show_phones(self, keys: Collection[int | None]) -> None:
        for key, row in self._rows.items():
            row.phone.setVisible(key in keys)

    def _refresh(self) -> None:
        places, shown = self._lobby.places, self._lobby.shown
        if follow_seats(self._rows, places, self._row):
            for position, row in enumerate(self.rows):
                self._list.insertWidget(position, row)
            stops = [stop for row in self.rows for stop in row.stops]
            for before, after in pairwise([self, *stops, self.add_person, self.add_robot]):
                QWidget.setTabOrder(before, after)
        for number, (key, row) in enumerate(self._rows.items(), 1):
            row.show_sense(places[key], shown[key], number)
            row.remove.setVisible(len(places) > 1)
        for button in (self.add_person, self.add_robot):
            button.setVisible(len(places) < MOST_PLAYERS)
        # Known players are offered for a blank name, and for one that is being typed.
        fields = (row.name for row in self.rows)
        typing = next((each for each in fields if each.hasFocus() and each.isModified()), None)
        names = [place.name for place in places.values()]
        self.known.offer(names, typing, room=not all(names))

    def _row(self, key: int) -> SeatRow:
        row = SeatRow(partial(self._open_card, key))
        self._list.add(row)
        row.remove.clicked.connect(partial(self._remove, key))
        row.name.returnPressed.connect(partial(self._entered, key))
        row.name.textEdited.connect(partial(self._lobby.retype, key))
        row.name.editingFinished.connect(self._spell_as_known)
        return row

    def _open_card(self, key: int) -> None:
        lobby, shown = self._lobby, self._lobby.shown
        taken = [each.emblem for each in shown.values()]
        card = PlayerCard(shown[key], taken, partial(lobby.choose, key), levels=True)
        if key != next(iter(shown)):
            up = Button(tr("Move up"), card.keep, icon="up")
            up.clicked.connect(partial(lobby.move_up, key))
            card.buttons.insertWidget(0, up)
        card.present_over(self)

    def _unused(self) -> list[int]:
        return [key for key, each in self._lobby.places.items() if each.offered and each.blank]

    def _add_person(self) -> None:
        key = self._unused()[0] if self._unused() else self._lobby.add(Player(""))
        self._lobby.confirm(key)
        self._rows[key].name.setFocus()

    def _add_robot(self) -> None:
        for key in self._unused():
            self._lobby.remove(key)
        name = new_robot_name(each.name for each in self._lobby.shown.values())
        self._rows[self._lobby.add(Player(name, Level.CASUAL))].card.setFocus()

    def _seat(self, player: Player) -> None:
        """A known name completes the one that is being typed, or else takes a blank line."""
        for key, row in self._rows.items():
            if row.name.hasFocus() and fold(player.name).startswith(fold(row.name.text().strip())):
                self._lobby.retype(key, player.name)
                return
        self._lobby.join(player.name)

    def _spell_as_known(self) -> None:
        """Show that "helene" is taken for the Hélène who has played before."""
        places = self._lobby.places
        for key, player in self._lobby.shown.items():
            if not places[key].blank and tidy_name(places[key].name) != player.name:
                self._lobby.retype(key, player.name)

    def _remove(self, key: int) -> None:
        self._lobby.remove(key)
        self.add_person.setFocus()

    def _entered(self, key: int) -> None:
        following = self.rows[list(self._rows).index(key) + 1 :]
        if following:
            following[0].name.setFocus()
        elif self._lobby.places[key].blank:
            self.finished.emit()
        elif len(self._rows) < MOST_PLAYERS:
            self._rows[self._lobby.add(Player(""), offered=True)].name.setFocus()
        else:
            self.filled.emit()
