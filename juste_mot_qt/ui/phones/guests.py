"""Which phones are let in, and whose each is."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.tables import KnownPhone
from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.connection import Connection
from juste_mot_qt.ui.phones.messages import Farewell

CODE_DIGITS = 6
_KEY_BYTES = 9
_TOKEN_BYTES = 24
# In seconds. Noting each reconnection would write to the disk whenever a phone wakes.
_SEEN_TO_WITHIN = 600


class NotInvitedError(Exception):
    """A device that is not let in."""

    def __init__(self, farewell: Farewell) -> None:
        super().__init__(farewell.value)
        self.farewell = farewell


@dataclass(eq=False)
class Guest:
    """A phone that has been let in. ``player`` is an id, or blank until it takes a name.

    While it is ``new_to_seat``, what that seat has written was not written on this phone.
    ``answered`` is the number of its connection's last message, and ``shown`` its last view.
    ``remark`` says why that message did nothing, for as long as the turn is the one beside it.
    """

    digest: str
    player: str
    seen: int
    new_to_seat: bool = False
    connection: Connection | None = None
    answered: int = 0
    shown: object = None
    remark: tuple[str, str] = ("", "")
    moves: limits.Allowance = field(default_factory=limits.for_moves)


class Guests:
    """The phones that are in, and the two secrets on the screen that let another one in.

    ``key`` is in the QR code, and is too long to guess. ``code`` is short enough to type, so it
    stops working after a few wrong ones, until the table asks for another.
    """

    def __init__(self, household: Household, wall: Callable[[], float]) -> None:
        self._household, self._wall = household, wall
        recent = (each for each in household.phones if wall() - each.seen < limits.REMEMBERED_FOR)
        self.all = [Guest(*phone) for phone in recent]
        self.renew()

    @property
    def code_locked(self) -> bool:
        return self._wrong_codes >= limits.MOST_WRONG_CODES

    def renew(self) -> None:
        self.key = secrets.token_urlsafe(_KEY_BYTES)
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._wrong_codes = 0

    def admit(self, token: str, code: str) -> tuple[Guest, str]:
        """The guest that a token belongs to or else a new one, with the token to come back with."""
        now = int(self._wall())
        if guest := next((each for each in self.all if _same(each.digest, _digest(token))), None):
            if now - guest.seen > _SEEN_TO_WITHIN:
                guest.seen = now
                self._save()
            return guest, token
        self._check(code)
        self._make_room()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.all.append(Guest(_digest(token), "", now))
        self._save()
        return self.all[-1], token

    def of(self, player: Player) -> Guest | None:
        members = self._household.players.roster.members
        ids = {
            player.identity,
            *(e.id for e in members.values() if e.merged_into == player.identity),
        }
        return next((each for each in self.all if each.player in ids), None)

    def give(self, guest: Guest, player: Player | None) -> None:
        guest.player = player.identity if player else ""
        self._save()

    def settle(self, guest: Guest) -> None:
        guest.new_to_seat = False
        self._save()

    def remove(self, guest: Guest) -> None:
        """It has seen both secrets, so they change."""
        self.all.remove(guest)
        self.renew()
        self._save()

    def _check(self, code: str) -> None:
        if _same(code, self.key):
            return
        # An old QR code is no guess at the short one.
        if not (len(code) == CODE_DIGITS and code.isdigit()):
            raise NotInvitedError(Farewell.NEEDS_CODE)
        if self.code_locked:
            raise NotInvitedError(Farewell.CODE_LOCKED)
        if not _same(code, self.code):
            self._wrong_codes += 1
            raise NotInvitedError(Farewell.CODE_LOCKED if self.code_locked else Farewell.WRONG_CODE)

    def _make_room(self) -> None:
        if len(self.all) >= limits.MOST_PHONES:
            gone = [each for each in self.all if each.connection is None]
            if not gone:
                raise NotInvitedError(Farewell.FULL)
            self.all.remove(min(gone, key=lambda each: (bool(each.player), each.seen)))

    def _save(self) -> None:
        self._household.keep_phones(
            [KnownPhone(each.digest, each.player, each.seen, each.new_to_seat) for each in self.all]
        )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))
