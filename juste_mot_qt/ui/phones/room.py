"""Which phone has which place, what each asks, and what each is to show."""

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.table import SeatNews
from juste_mot_qt.rules.setup import LONGEST_NAME, Player, name_key, tidy_name
from juste_mot_qt.storage.players import Players
from juste_mot_qt.ui.phones import name_screens
from juste_mot_qt.ui.phones.guests import Guest, Guests
from juste_mot_qt.ui.phones.messages import Json, PhoneMessage, Verb
from juste_mot_qt.ui.phones.parties import Party, RefusedError, TableParty
from juste_mot_qt.ui.phones.seat_actions import act, turn_of
from juste_mot_qt.ui.phones.seat_screen import seat_news_text, seat_screen


class Room(QObject):
    """The phones of one window, with the lobby or the table that they belong to.

    A place has one phone at most. Another gets it only if the table says yes, and so does any phone
    while the place holds something secret that it did not write.
    """

    # Who is in, how to get in, or anything that a phone shows.
    changed = Signal()

    def __init__(self, guests: Guests, players: Players, party: Party, parent: QObject) -> None:
        super().__init__(parent)
        self.guests, self._players, self.party = guests, players, party
        self._followed = ""

    @property
    def requests(self) -> list[tuple[Guest, Player]]:
        """The phones that are waiting for the table's yes, each with whom it wants to be."""
        asking = ((guest, self._asked_by(guest)) for guest in self.guests.all if guest.awake)
        return [(guest, self.party.people[place]) for guest, place in asking if place is not None]

    def holder_of(self, place: int) -> Guest | None:
        return next((guest for guest in self.guests.all if guest.place == place), None)

    def attend(self, party: Party) -> None:
        self.party = party
        self.follow()

    def follow(self) -> None:
        """Take up a change of names, of phones or of the game."""
        self._find_places()
        if isinstance(party := self.party, TableParty):
            for guest in self.guests.all:
                if guest.new_to_seat and guest.place is not None and not party.is_busy(guest.place):
                    self.guests.change(guest, new_to_seat=False)
            seats = ((self._seat_of(guest), guest) for guest in self.guests.all)
            party.controller.seat_phones({s: guest.awake for s, guest in seats if s is not None})
        self.changed.emit()

    def set_awake(self, guest: Guest, awake: bool) -> None:
        if guest.awake != awake:
            guest.awake = awake
            self.follow()

    def report(self, seat: int, news: SeatNews) -> None:
        """Tell a seat's phone what was done to its word, now or when it is back."""
        guest = self.holder_of(seat)
        if isinstance(self.party, TableParty) and guest and not guest.new_to_seat:
            self._tell(guest, seat_news_text(self.party, seat, news))

    def note_seen(self, guest: Guest) -> None:
        """A notice that has reached its phone lasts until the game moves on."""
        if guest.notice_turn is None:
            guest.notice_turn = self._turn(guest)

    def take_over(self, place: int) -> None:
        """Give a place to the keyboard. Its phone stays in, and can ask for it again."""
        if guest := self.holder_of(place):
            self._unseat(guest, tr("The table has moved {name} to the keyboard."))
            self.follow()

    def answer(self, guest: Guest, yes: bool) -> None:
        """The table's answer to a request."""
        if (place := self._asked_by(guest)) is None:
            return
        if not yes:
            self._unseat(guest, tr("The table said no."))
        else:
            if (holder := self.holder_of(place)) and holder is not guest:
                self._unseat(holder, tr("{name} now plays on another phone."))
            try:
                self._seat(guest, place, new=False)
            except RefusedError as error:
                self._tell(guest, str(error))
        self.follow()

    def send_away(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self.follow()

    def close(self) -> None:
        if isinstance(self.party, TableParty):
            self.party.controller.seat_phones({})

    def obey(self, guest: Guest, message: PhoneMessage) -> None:
        if message.verb is Verb.PING:
            return
        if guest.notice_turn is not None and message.verb is not Verb.WRITE:
            self._tell(guest, "")
        seat, remark = self._seat_of(guest), ""
        try:
            if message.verb.is_about_names:
                self._change_names(guest, message)
            elif isinstance(self.party, TableParty) and seat is not None:
                act(self.party, seat, message)
        except RefusedError as error:
            remark = str(error)
        if message.verb.is_about_names:
            self.follow()
        guest.remark = remark, self._turn(guest)

    def clock(self, guest: Guest) -> Clock | None:
        party, seat = self.party, self._seat_of(guest)
        if isinstance(party, TableParty) and seat is not None:
            return party.controller.phone_clock(seat)
        return None

    def view(self, guest: Guest) -> Json:
        party, place, turn = self.party, guest.place, self._turn(guest)
        asked, seat = self._asked_by(guest), self._seat_of(guest)
        if asked is not None:
            view = name_screens.asking(party.people[asked])
        elif place is None or party.is_away(place):
            held = {each.place for each in self.guests.all}
            view = (
                name_screens.outside(guest.name) if guest.name else name_screens.names(party, held)
            )
        elif isinstance(party, TableParty) and seat is not None:
            view = seat_screen(party, seat) | name_screens.own_part(party, place)
        else:
            view = name_screens.waiting(guest.name) | name_screens.own_part(party, place)
        if guest.notice_turn not in (None, turn):
            self._tell(guest, "")
        remark = guest.remark[0] if guest.remark[1] == turn else ""
        if remark and view.get("tone") == "good" and not view.get("given"):
            view["line"] = tr("Not accepted")
        if remark or guest.notice:
            note = f"{remark} {guest.notice}".strip()
            view |= {"note": note, "tone": "error" if remark else "accent"}
        return {"name": "", "language": current_language()} | view

    def _find_places(self) -> None:
        """A phone keeps its place while there is one, and otherwise looks for its player's."""
        people, member = self.party.people, self._players.roster.member
        same, self._followed = self._followed == self.party.identity, self.party.identity
        for guest in self.guests.all:
            guest.place, guest.asks_for = (
                each if same and each in people else None for each in (guest.place, guest.asks_for)
            )
        for guest in self.guests.all:
            if guest.place is None and guest.player:
                own = (
                    at for at, each in people.items() if each.identity == member(guest.player).id
                )
                guest.place = next((at for at in own if not self.holder_of(at)), None)
            if guest.place is not None:
                guest.name = people[guest.place].name
                self.guests.change(guest, player=people[guest.place].identity)

    def _turn(self, guest: Guest) -> str:
        party, seat = self.party, self._seat_of(guest)
        return turn_of(party, seat) if isinstance(party, TableParty) and seat is not None else ""

    def _seat_of(self, guest: Guest) -> int | None:
        """The place for which a phone answers."""
        place = None if guest.new_to_seat else guest.place
        return None if place is None or self.party.is_away(place) else place

    def _asked_by(self, guest: Guest) -> int | None:
        place = guest.place
        waits = guest.new_to_seat and place is not None and self.party.is_busy(place)
        return place if waits else guest.asks_for

    def _change_names(self, guest: Guest, message: PhoneMessage) -> None:
        party, place, seat = self.party, guest.place, self._seat_of(guest)
        present = place is not None and not party.is_away(place)
        match message.verb:
            case Verb.TAKE | Verb.RETURN if not present:
                self._take(guest, _sound_name(message.name or guest.name))
            case Verb.RELEASE if seat is None or not party.is_busy(seat):
                self._unseat(guest, "")
                # A name that this phone made up is nobody's.
                if place is not None and present and guest.added:
                    party.remove(place)
            case Verb.RENAME if place is not None and self._asked_by(guest) is None:
                party.rename(place, _sound_name(message.name))
                if party.people[place].identity != guest.player or seat is None:
                    self.guests.change(guest, new_to_seat=True)
            case Verb.LEAVE if place is not None and present and party.may_leave(place):
                party.remove(place)

    def _take(self, guest: Guest, name: str) -> None:
        party, meant = self.party, self._players.meant_by(name)
        places = {name_key(player.name): place for place, player in party.people.items()}
        place = places.get(name_key(name), places.get(name_key(meant.name)))
        guest.added = place is None
        if place is None:
            place = party.add(
                meant, {each.place for each in self.guests.all if each.place is not None}
            )
        holder = self.holder_of(place)
        if holder in (None, guest):
            self._seat(guest, place, new=holder is None or guest.new_to_seat)
        elif any(
            each is not guest and each.awake and each.asks_for == place for each in self.guests.all
        ):
            # The table could not tell which of two phones it was saying yes to.
            text = tr("Another phone is already asking to play as {name}.")
            raise RefusedError(text.format(name=party.people[place].name))
        else:
            self._unseat(guest, "")
            guest.asks_for = place

    def _seat(self, guest: Guest, place: int, new: bool) -> None:
        guest.place, guest.asks_for = place, None
        self.guests.change(guest, new_to_seat=new, notice="")
        self.party.bring_back(place)

    def _unseat(self, guest: Guest, why: str) -> None:
        self._tell(guest, "")
        self._tell(guest, why.format(name=guest.name))
        guest.place, guest.asks_for, guest.name = None, None, ""
        self.guests.change(guest, player="")

    def _tell(self, guest: Guest, notice: str) -> None:
        """What the phone has yet to see is kept, unless this is later news of the same round."""
        unseen = guest.notice.splitlines() if notice and guest.notice_turn is None else []
        by_subject = {each.partition(":")[0]: each for each in (*unseen, notice)}
        guest.notice_turn = None
        self.guests.change(guest, notice="\n".join(by_subject.values()))


def _sound_name(typed: str) -> str:
    name = tidy_name(typed)
    if not name_key(name):
        raise RefusedError(tr("Type your name first."))
    if len(name) > LONGEST_NAME:
        raise RefusedError(
            tr("A name has {longest} characters at most.").format(longest=LONGEST_NAME)
        )
    return name
