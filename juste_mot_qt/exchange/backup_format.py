"""A backup is a zip archive of JSON documents, behind an index. These are its own documents."""

import re
from collections.abc import Set
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE
from juste_mot_qt.rules.setup import Player, check_names
from juste_mot_qt.storage.documents import (
    MEBIBYTE,
    Format,
    Json,
)
from juste_mot_qt.storage.game_json import ids_in, read_log, structure, write_log
from juste_mot_qt.storage.game_rows import GameRow
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import EVENING_NAME, GameKey
from juste_mot_qt.storage.summary import summarise

SUFFIX = ".justemot"
SIZE_LIMIT = 128 * MEBIBYTE
UNPACKED_LIMIT = 1024 * MEBIBYTE
MOST_GAMES = 50_000
INDEX_NAME = "juste-mot-backup.json"
_TRAIL = re.compile("([0-9a-f]{8})+")
# Well within what SQLite can hold and count on from.
_WHOLE_NUMBERS = range(-(1 << 40), 1 << 40)


class Index(NamedTuple):
    """A backup's table of contents. One that is ``old`` was made by 1.0 or 1.1.

    ``languages`` are those whose house dictionary it must hold. An old one promises only French.
    """

    made: datetime
    games: list[GameKey]
    languages: list[str]
    old: bool


@dataclass
class GameHeading:
    """What a backup says of a game besides its log and its trail."""

    id: str
    sequence: int
    removed: bool


def _read_index(content: Json) -> Index:
    keys = dict.fromkeys(map(GameKey._make, structure(content["games"], list[tuple[str, int]])))
    sound = all(EVENING_NAME.fullmatch(key.evening) and 0 <= key.number < 10**6 for key in keys)
    if len(keys) > MOST_GAMES or not sound:
        raise ValueError("not a list of games")
    # Windows has no timestamp outside these years, and a faulty clock can give any date.
    made = max(datetime.fromisoformat(content["made"]).replace(tzinfo=None), datetime(1971, 1, 1))
    old = content["version"] < 3
    languages = [ORIGINAL_WORD_LANGUAGE] if old else structure(content["languages"], list[str])
    return Index(min(made, datetime(2999, 1, 1)), list(keys), languages, old)


def _read_players(content: Json) -> list[Member]:
    members = {each.id: each for each in structure(content["players"], list[Member])}
    for each in members.values():
        check_names([Player(each.name)])
        merged_twice = each.merged_into and members[each.merged_into].merged_into
        counted = each.seen in _WHOLE_NUMBERS and (each.place or 0) in _WHOLE_NUMBERS
        if merged_twice or not counted or not each.id.isalnum():
            raise ValueError("not a player")
    return list(members.values())


def _read_game(key: GameKey, written: int, players: Set[str], content: Json) -> GameRow:
    heading, (history, progress) = structure(content, GameHeading), read_log(content["log"])
    row = GameRow(
        summarise(history, key, heading.id, written), content["trail"], write_log(history, progress)
    )
    known = players >= set(ids_in(row.log))
    if not (known and _TRAIL.fullmatch(row.trail) and heading.sequence in _WHOLE_NUMBERS):
        raise ValueError("not a game")
    return row.but(sequence=heading.sequence, removed=heading.removed)


INDEX = Format("backup", 3, _read_index, 4 * MEBIBYTE)
SETTINGS = Format("settings", 3, Settings.of)
PLAYERS = Format("players", 1, _read_players)


def game_format(key: GameKey, written: int = 0, players: Set[str] = frozenset()) -> Format[GameRow]:
    """``players`` are the ids that the backup lists."""
    return Format("game", 3, partial(_read_game, key, written, players), 8 * MEBIBYTE)
