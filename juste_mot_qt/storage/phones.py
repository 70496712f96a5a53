"""The phones that have been let in, so that they find their seats again after a restart."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.documents import Format
from juste_mot_qt.storage.folders import Folders

_LONGEST_TEXT = 200
_MOST_LISTED = 100


class KnownPhone(NamedTuple):
    """A phone: the SHA-256 of its token, its player's name if it has one, and when it was seen.

    It is ``new_to_seat`` from taking a name until that player is between two words.
    """

    digest: str
    name: str
    seen: int
    new_to_seat: bool


class PhoneList(NamedTuple):
    """The phones, the port that they know, and the address that the table picked, if it did."""

    phones: tuple[KnownPhone, ...] = ()
    port: int = 0
    picked_host: str = ""


def _read(content: Mapping[str, object]) -> PhoneList:
    phones = tuple(
        KnownPhone(
            json_checks.text(each["digest"], _LONGEST_TEXT),
            json_checks.text(each["name"], _LONGEST_TEXT),
            json_checks.integer(each["seen"], 0, 1 << 40),
            json_checks.flag(each["new_to_seat"]),
        )
        for each in map(json_checks.fields, json_checks.items(content["phones"], _MOST_LISTED))
    )
    port = json_checks.integer(content["port"], 0, (1 << 16) - 1)
    return PhoneList(phones, port, json_checks.text(content["picked_host"], _LONGEST_TEXT))


def _write(listed: PhoneList) -> Mapping[str, object]:
    return listed._asdict() | {"phones": [phone._asdict() for phone in listed.phones]}


PHONES = Format("phones", 1, _read, _write)


class PhoneFile:
    """The stored list. Losing it costs each phone one scan, so no fault of it is worth a word."""

    def __init__(self, folders: Folders) -> None:
        self.path: Path = folders.cache / "phones.json"
        self.value = PhoneList()
        with suppress(OSError, ValueError):
            self.value = PHONES.load(self.path)

    def keep(self, value: PhoneList) -> None:
        if value != self.value:
            self.value = value
            with suppress(OSError):
                write_atomically(self.path, PHONES.encode(value))
