"""Which phones are let in, and whose each is."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.tables import KnownPhone
from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.messages import Farewell, PhoneMessage, Verb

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
    """A phone that has been let in. Its first five fields are stored, as a ``KnownPhone``.

    ``place`` is its player's in the lobby or at the table, and ``asks_for`` one that another phone
    has. ``name`` is the last that it played under, and ``added`` says that it brought that name.
    ``notice_turn`` is the turn in which it first showed its notice. ``remark`` says why its last
    message did nothing, for as long as the turn is the one beside it.
    """

    digest: str
    player: str
    seen: int
    new_to_seat: bool = False
    notice: str = ""
    awake: bool = False
    place: int | None = None
    asks_for: int | None = None
    name: str = ""
    added: bool = False
    notice_turn: str | None = None
    remark: tuple[str, str] = ("", "")


class Guests:
    """The phones that are in, and the two secrets on the screen that let another one in.

    ``key`` is in the QR code, and is too long to guess. ``code`` is short enough to type, so it
    stops working after a few wrong ones, until the table asks for another.
    """

    def __init__(self, household: Household, wall: Callable[[], float]) -> None:
        self._household, self._wall = household, wall
        recent = (each for each in household.phones if wall() - each.seen < limits.REMEMBERED_FOR)
        self.all = [Guest(*phone) for phone in recent]
        self._sent_away: set[str] = set()
        self.renew()

    @property
    def code_locked(self) -> bool:
        return self._wrong_codes >= limits.MOST_WRONG_CODES

    def renew(self) -> None:
        self.key = secrets.token_urlsafe(_KEY_BYTES)
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._wrong_codes = 0

    def admit(self, message: PhoneMessage) -> tuple[Guest, str]:
        """The guest that a token belongs to or else a new one, with the token to come back with."""
        now, digest = int(self._wall()), _digest(message.token)
        if guest := next((each for each in self.all if _same(each.digest, digest)), None):
            if now - guest.seen > _SEEN_TO_WITHIN:
                self.change(guest, seen=now)
            return guest, message.token
        if digest in self._sent_away and not (message.key or message.code):
            raise NotInvitedError(Farewell.SENT_AWAY)
        if message.verb is not Verb.HELLO:
            raise NotInvitedError(Farewell.SAY_HELLO)
        self._check(message.key, message.code)
        self._make_room()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.all.append(Guest(_digest(token), "", now))
        self._save()
        return self.all[-1], token

    def change(self, guest: Guest, **stored: object) -> None:
        if any(getattr(guest, name) != value for name, value in stored.items()):
            vars(guest).update(stored)
            self._save()

    def remove(self, guest: Guest) -> None:
        """It has seen both secrets, so they change."""
        self.all.remove(guest)
        self._sent_away.add(guest.digest)
        self.renew()
        self._save()

    def _check(self, key: str, code: str) -> None:
        """Neither an old QR code nor a slip of the finger counts as a guess at the short code."""
        if _same(key, self.key):
            return
        if not code:
            raise NotInvitedError(Farewell.OLD_LINK if key else Farewell.NEEDS_CODE)
        if not (len(code) == CODE_DIGITS and code.isdigit()):
            raise NotInvitedError(Farewell.SHORT_CODE)
        if self.code_locked:
            raise NotInvitedError(Farewell.CODE_LOCKED)
        if not _same(code, self.code):
            self._wrong_codes += 1
            raise NotInvitedError(Farewell.CODE_LOCKED if self.code_locked else Farewell.WRONG_CODE)

    def _make_room(self) -> None:
        if len(self.all) >= limits.MOST_PHONES:
            gone = [each for each in self.all if not each.awake]
            if not gone:
                raise NotInvitedError(Farewell.FULL)
            self.all.remove(min(gone, key=lambda each: (bool(each.player), each.seen)))

    def _save(self) -> None:
        self._household.keep_phones(
            [KnownPhone(e.digest, e.player, e.seen, e.new_to_seat, e.notice) for e in self.all]
        )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))
