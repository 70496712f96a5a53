"""The small tables: settings, house words, dice and phones.

A change writes only the rows that differ, so it never undoes what was done elsewhere meanwhile.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, count
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import DiceSet, faces_of
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.word_language import LanguageDice

_T = TypeVar("_T")


class KnownPhone(NamedTuple):
    """A phone: the SHA-256 of its token, its player's id if it has one, and when it was seen.

    It is ``new_to_seat`` from taking a name until that player is between two words. Its ``notice``
    is something that its player has yet to be told.
    """

    digest: str
    player: str
    seen: int
    new_to_seat: bool
    notice: str = ""


def read_settings(connection: Connection) -> Settings:
    rows = connection.execute("SELECT name, value FROM settings")
    return Settings.of({name: json.loads(value) for name, value in rows})


def change_settings(
    connection: Connection, before: Mapping[str, object], after: Mapping[str, object]
) -> None:
    rows = ((name, json.dumps(value)) for name, value in after.items() if value != before[name])
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)


def read_house(connection: Connection, language: str) -> HouseDictionary:
    query = "SELECT spelling, kind, accepted FROM rulings WHERE language = ? ORDER BY rowid"
    rows = connection.execute(query, (language,))
    return HouseDictionary(Ruling(word, WordKind(kind), bool(yes)) for word, kind, yes in rows)


def change_house(
    connection: Connection, language: str, before: Collection[Ruling], after: Collection[Ruling]
) -> None:
    connection.executemany(
        "DELETE FROM rulings WHERE language = ? AND spelling = ? AND kind = ?",
        ((language, each.spelling, each.kind.value) for each in _without(before, after)),
    )
    connection.executemany(
        "REPLACE INTO rulings VALUES (?, ?, ?, ?)",
        ((language, e.spelling, e.kind.value, e.accepted) for e in _without(after, before)),
    )


def read_own_dice(connection: Connection) -> tuple[LanguageDice, ...]:
    rows = connection.execute("SELECT name, language, faces FROM dice")
    sets = (
        LanguageDice(DiceSet.parse(name, **json.loads(faces)), code) for name, code, faces in rows
    )
    return tuple(sorted(sets, key=lambda each: each.dice.name.casefold()))


def change_dice(
    connection: Connection, before: Collection[LanguageDice], after: Collection[LanguageDice]
) -> None:
    gone = ((dice.name,) for dice, _ in _without(before, after))
    connection.executemany("DELETE FROM dice WHERE name = ?", gone)
    taken = {name for (name,) in connection.execute("SELECT name FROM dice")}
    for dice, language in _without(after, before):
        faces = json.dumps(faces_of(dice))
        same = "SELECT 1 FROM dice WHERE (name, language, faces) = (?, ?, ?)"
        if not connection.execute(same, (dice.name, language, faces)).fetchone():
            numbered = (f"{dice.name[:100]} ({number})" for number in count(2))
            name = next(each for each in chain([dice.name], numbered) if each not in taken)
            connection.execute("INSERT INTO dice VALUES (?, ?, ?)", (name, language, faces))
            taken.add(name)


def other_dice(ours: Iterable[LanguageDice], theirs: Iterable[LanguageDice]) -> list[LanguageDice]:
    """Those of their sets that we lack: the faces and the language decide, not the name."""
    held = {(dice.dice, language) for dice, language in ours}
    return [each for each in theirs if (each.dice.dice, each.language) not in held]


def read_phones(connection: Connection) -> list[KnownPhone]:
    rows = connection.execute("SELECT * FROM phones ORDER BY rowid")
    return [
        each._replace(new_to_seat=bool(each.new_to_seat)) for each in map(KnownPhone._make, rows)
    ]


def write_phones(connection: Connection, phones: Sequence[KnownPhone]) -> None:
    connection.execute("DELETE FROM phones")
    connection.executemany("INSERT INTO phones VALUES (?, ?, ?, ?, ?)", phones)


def _without(items: Iterable[_T], others: Iterable[_T]) -> list[_T]:
    unwanted = set(others)
    return [item for item in items if item not in unwanted]
