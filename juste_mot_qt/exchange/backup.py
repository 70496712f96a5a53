"""Writes all of a family's data to one file."""

import io
import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from juste_mot_qt.exchange.backup_format import (
    INDEX,
    INDEX_NAME,
    MOST_GAMES,
    PLAYERS,
    SETTINGS,
    SIZE_LIMIT,
    SUFFIX,
    UNPACKED_LIMIT,
    GameHeading,
    game_format,
)
from juste_mot_qt.exchange.user_files import FileError, cause_text
from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.long_jobs import LongJob, Work
from juste_mot_qt.storage import tables
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.documents import (
    DICE,
    HOUSE,
    Format,
    Json,
    dice_json,
    house_json,
    house_name,
)
from juste_mot_qt.storage.game_json import unstructure
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.players import read_roster
from juste_mot_qt.storage.settings import OF_THIS_COMPUTER
from juste_mot_qt.storage.sqlite_files import errno_of
from juste_mot_qt.storage.stored_game import GameKey


def suggested_name(now: datetime) -> str:
    return f"juste-mot-{now.date().isoformat()}{SUFFIX}"


def backing_up(household: Household, path: Path, now: datetime) -> LongJob[int]:
    """Gives the number of games. Nothing is written before the last step. Raises FileError."""
    return LongJob(_backing_up(household, path, now))


def _backing_up(household: Household, path: Path, now: datetime) -> Work[int]:
    database, packed = household.database, io.BytesIO()
    database.catch_up()
    keys = [game.key for game in household.games.summaries()]
    too_large = FileError(tr("There are too many games to fit in one backup."))
    with ZipFile(packed, "w") as archive:
        for done, (name, file_format, content) in enumerate(_documents(household, keys, now)):
            yield min(done, len(keys)), len(keys)
            data = file_format.encode(content)
            if len(data) > file_format.limit:
                raise too_large
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    unpacked = sum(member.file_size for member in archive.infolist())
    if len(keys) > MOST_GAMES or packed.tell() > SIZE_LIMIT or unpacked > UNPACKED_LIMIT:
        raise too_large
    # A backup of only part of the household would be wrong in silence.
    if database.partial and database.fault:
        text = tr("“{name}” cannot be read: {cause}.")
        cause = cause_text(errno_of(database.fault))
        raise FileError(text.format(name=database.path.name, cause=cause))
    try:
        write_atomically(path, packed.getvalue())
    except OSError as error:
        text = tr("The backup “{name}” could not be made: {cause}.")
        raise FileError(text.format(name=path.name, cause=cause_text(error.errno))) from error
    return len(keys)


def _documents(
    household: Household, keys: list[GameKey], now: datetime
) -> Iterator[tuple[str, Format[Any], Json]]:
    """All is read afresh, since another window may have written to the database."""
    read = household.database.read
    settings = asdict(read(tables.read_settings))
    made = now.isoformat(timespec="seconds")
    yield INDEX_NAME, INDEX, {"made": made, "games": keys, "languages": list(WORD_LANGUAGES)}
    yield "settings.json", SETTINGS, {k: settings[k] for k in settings if k not in OF_THIS_COMPUTER}
    for language in WORD_LANGUAGES:
        house = read(partial(tables.read_house, language=language))
        yield house_name(language), HOUSE, house_json(house)
    yield "dice.json", DICE, dice_json(read(tables.read_own_dice))
    for key in keys:
        if row := household.games.row(key):
            heading = GameHeading(row.summary.id, row.summary.sequence, bool(row.summary.removed))
            yield (
                key.path,
                game_format(key),
                asdict(heading) | {"trail": row.trail, "log": json.loads(row.log)},
            )
    # After the games, so that it has everybody whom they name.
    players = read(read_roster).members.values()
    yield "players.json", PLAYERS, {"players": list(map(unstructure, players))}
