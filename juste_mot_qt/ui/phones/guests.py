"""Which phones are let in, and whose each is."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from juste_mot_qt.rules.setup import name_key
from juste_mot_qt.storage.phones import KnownPhone, PhoneFile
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
    """A phone that has been let in. ``name`` is its player's, or blank until it takes one.

    While it is ``new_to_seat``, what that seat has written was not written on this phone.
    ``answered`` is the number of its connection's last message, and ``shown`` its last view.
    ``remark`` says why that message did nothing, for as long as the turn is the one beside it.
    """

    digest: str
    name: str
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

    def __init__(self, file: PhoneFile, wall: Callable[[], float]) -> None:
        self._file, self._wall = file, wall
        recent = (each for each in file.value.phones if wall() - each.seen < limits.REMEMBERED_FOR)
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

    def named(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((each for each in self.all if each.name and name_key(each.name) == key), None)

    def name(self, names: dict[Guest, str]) -> None:
        """Give guests their players' names, which any other guest then loses."""
        keys = set(map(name_key, names.values()))
        for guest in self.all:
            kept = "" if name_key(guest.name) in keys else guest.name
            guest.name = names.get(guest, kept)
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
            self.all.remove(min(gone, key=lambda each: (bool(each.name), each.seen)))

    def _save(self) -> None:
        phones = tuple(
            KnownPhone(each.digest, each.name, each.seen, each.new_to_seat) for each in self.all
        )
        self._file.keep(self._file.value._replace(phones=phones))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))
