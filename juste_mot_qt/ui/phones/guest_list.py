"""Who is in: a row for each person, and for each phone that has no name yet."""

from functools import partial

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.phones.guests import Guest
from juste_mot_qt.ui.phones.room import Room


class GuestRow(QWidget):
    """A name, the state of its phone, and what the table can do about that phone."""

    def __init__(self, room: Room, player: Player | None, guest: Guest | None) -> None:
        super().__init__()
        name = player.name if player else ""
        emblem = Icon((player and emblem_of(player)) or "phone", 26)
        self.name, self.status = Label(16, Weight.BOLD), Label(16, Weight.MEDIUM)
        self.name.say(name or tr("A phone"))
        self.free = Button(tr("To the keyboard"), None, Kind.PLAIN, size=13)
        self.send_away = Button(tr("Disconnect"), None, Kind.QUIET, size=13)
        self.setLayout(
            Row(emblem, (self.name, 5), (self.status, 4), self.free, self.send_away, gap=4)
        )
        for button, shown in ((self.free, guest and name), (self.send_away, guest)):
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
            button.setAccessibleDescription(name)
            button.setHidden(not shown)
        if guest:
            self.free.clicked.connect(partial(room.take_over, guest.place or 0))
            self.send_away.clicked.connect(partial(room.send_away, guest))
        self._guest, self._named = guest, bool(name)

    def refresh(self) -> None:
        if self._guest is None:
            self.status.say(tr("at the keyboard"), "soft")
        elif not self._named:
            self.status.say(tr("choosing a name…"), "soft")
        elif self._guest.awake:
            self.status.say(tr("✓ on a phone"), "primary", aloud=True)
        else:
            self.status.say(tr("phone asleep"), "accent")


class GuestList(Column):
    """The rows, which are made again only when somebody comes or goes."""

    def __init__(self, room: Room) -> None:
        super().__init__(gap=0)
        self._room = room
        self._listed: list[tuple[Player | None, Guest | None]] = []
        self.rows: list[GuestRow] = []

    def refresh(self) -> None:
        room = self._room
        people = (each for each in room.party.people.items() if not room.party.is_away(each[0]))
        listed: list[tuple[Player | None, Guest | None]]
        listed = [(player, room.holder_of(place)) for place, player in people]
        seated = [guest for _, guest in listed]
        listed += [(None, each) for each in room.guests.all if each.awake and each not in seated]
        if listed != self._listed:
            self._listed = listed
            self.clear()
            self.rows = [GuestRow(room, player, guest) for player, guest in listed]
            self.add(*self.rows, None)
        for row in self.rows:
            row.refresh()
