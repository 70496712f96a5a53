"""The list of who plays: a name for each seat, a robot's level or a person's handicap."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    Handicap,
    Level,
    Player,
    tidy_name,
)
from juste_mot_qt.storage.players import Players
from juste_mot_qt.ui.choices.handicap import HandicapButton
from juste_mot_qt.ui.choices.known_players import KnownPlayers, new_robot_name
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.wording import level_name
from juste_mot_qt.words.folding import fold

_WIDTH = 380


class SeatRow(QWidget):
    """One player's name and option. A row that Enter merely ``offered`` needs a name to count."""

    def __init__(self, player: Player, offered: bool) -> None:
        super().__init__()
        self.offered = offered
        # Unless it was chosen here, a helping hand comes and goes with a known name.
        self._chosen = False
        self.name = QLineEdit(player.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setCursorPosition(0)
        offer_keys(self.name, names=True)
        self.level: DropDown[Level] | None = None
        self.help = HandicapButton(player.handicap, lambda: self.player.name, self._choose_handicap)
        option: QWidget = self.help
        if player.robot:
            option = self.level = DropDown(
                tr("Robot’s level"), [(each, level_name(each)) for each in Level]
            )
            self.level.choose(player.robot)
        self.remove = Button(
            tr("Remove this player"), None, Kind.QUIET, "close", bare=True, size=13
        )
        self.up = Button(tr("Move up"), None, Kind.QUIET, "up", bare=True, size=13)
        options = (option,) if player.robot else (self.help.young, option)
        self.stops = (self.name, *options, self.up, self.remove)
        shared = Row(*options, gap=0)
        self._row = Row((self.name, 4), (shared, 5), Row(self.up, self.remove, gap=0), gap=2)
        self.setLayout(self._row)
        self.help.setAccessibleName(tr("Helping hand"))
        self._follow_text_size()
        theme.changed.connect(self._follow_text_size)

    def _follow_text_size(self) -> None:
        """With large text the helping hand has a short caption, which leaves room for the name."""
        short, full = tr("help", "short for a helping hand").capitalize(), tr("Helping hand")
        self.help.set_caption(short if theme.sofa else full)
        self.help.setToolTip(plain_tip(full) if theme.sofa else "")
        self._row.setStretch(0, 6 if theme.sofa else 4)

    @property
    def player(self) -> Player:
        name = tidy_name(self.name.text()) or self.name.accessibleName()
        return Player(name, self.level.value if self.level else None, self.help.handicap)

    def take_known(self, player: Player | None) -> None:
        if not self._chosen:
            self.help.show_handicap(player.handicap if player else Handicap())

    def _choose_handicap(self, handicap: Handicap) -> None:
        self._chosen = True
        self.help.show_handicap(handicap)


class PlayerRows(QWidget):
    """The rows of players, and the buttons that add one.

    Enter in a name goes on to the next one; in an empty last one, it sends ``finished``.
    """

    finished = Signal()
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
        return self._household.identified([row.player for row in self._seated])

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
        row = SeatRow(player, offered)
        self.rows.append(row)
        self._list.add(row)
        row.remove.clicked.connect(partial(self._remove, row))
        row.name.returnPressed.connect(partial(self._entered, row))
        row.name.textEdited.connect(partial(self._typed, row))
        row.name.editingFinished.connect(self._spell_as_known)
        row.up.clicked.connect(partial(self._move_up, row))
        self._order_tabs()
        self._renumber()
        return row

    def _order_tabs(self) -> None:
        stops = [stop for row in self.rows for stop in row.stops]
        for before, after in pairwise([self, *stops, self.add_person, self.add_robot]):
            QWidget.setTabOrder(before, after)

    def _move_up(self, row: SeatRow) -> None:
        place = self.rows.index(row) - 1
        self.rows.remove(row)
        self.rows.insert(place, row)
        self._list.insertWidget(place, row)
        (row.up if place else row.name).setFocus()
        self._order_tabs()
        self._renumber()

    def _add_person(self) -> None:
        unused = (row for row in self.rows if row not in self._seated)
        row = next(unused, None) or self._add(Player(""))
        row.offered = False
        row.name.setFocus()

    def seat(self, player: Player) -> None:
        """Add a person. The name completes the name being typed, or takes a blank or a new row."""
        people = [row for row in self.rows if row.level is None]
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
        if row.level is None:
            row.take_known(self._household.roster.find(row.name.text()))
        self._offer_known(row.name)
        self.edited.emit()

    def _spell_as_known(self) -> None:
        """Show that "helene" is taken for the Hélène who has played before."""
        for row, player in zip(self._seated, self.players, strict=True):
            if row.name.text().strip() and tidy_name(row.name.text()) != player.name:
                row.name.setText(player.name)
                self._offer_known()

    def _offer_known(self, typing: QLineEdit | None = None) -> None:
        names, full = [row.name.text() for row in self.rows], len(self.rows) == MOST_PLAYERS
        self.known.offer(names, typing, room=not full or not all(names))
        # A full card has no height for both.
        for button in (self.add_person, self.add_robot):
            button.setHidden(full and bool(self.known.offered))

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
        elif row.name.text().strip() and len(self.rows) < MOST_PLAYERS:
            self._add(Player(""), offered=True).name.setFocus()
        else:
            self.finished.emit()

    def _renumber(self) -> None:
        for number, row in enumerate(self.rows, 1):
            name = tr("Player {number}").format(number=number)
            row.name.setPlaceholderText(tr("Another player?") if row.offered else name)
            row.name.setAccessibleName(name)
            row.up.setEnabled(number > 1)
            row.remove.setEnabled(len(self.rows) > 1)
        for button in (self.add_person, self.add_robot):
            button.setEnabled(len(self.rows) < MOST_PLAYERS)
        self._offer_known()
        self.edited.emit()
