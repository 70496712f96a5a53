"""A whole household of 1.0 or 1.1, from its documents: those of its folders, or of a backup."""

import re
from collections.abc import Callable, Sequence

from juste_mot_qt.long_jobs import Work
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.documents import Format
from juste_mot_qt.storage.game_json import write_log
from juste_mot_qt.storage.game_rows import GameRow
from juste_mot_qt.storage.old_files.formats import Aliases, OldSettings
from juste_mot_qt.storage.old_files.games import OldGame, old_game_format
from juste_mot_qt.storage.old_files.identities import OldTable, identify
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import summarise

# Gives a game and when it was written, or None if it cannot be read.
GameReader = Callable[[GameKey, Format[OldGame]], tuple[OldGame, float] | None]
_ID = re.compile("[0-9a-f]{16}")


def converting(
    keys: Sequence[GameKey], read_game: GameReader, settings: OldSettings, aliases: Aliases
) -> Work[Contents]:
    """The settings, the players and the games, with a step for each game."""
    rows: dict[GameKey, GameRow] = {}
    tables: dict[GameKey, OldTable] = {}
    sequences: dict[str, int] = {}
    for done, key in enumerate(sorted(keys)):
        yield done, len(keys)
        if found := read_game(key, old_game_format(key, settings.settings.hourglass_seconds)):
            game, written = found
            summary = summarise(game.history, key, game.id, int(written))
            # An evening's games keep their order, whatever its clock did.
            sequence = max(summary.sequence, sequences.get(key.evening, summary.sequence))
            sequences[key.evening] = sequence
            row = GameRow(summary, game.trail, write_log(game.history, game.progress))
            rows[key] = row.but(sequence=sequence, removed=game.removed)
            tables[key] = OldTable(game.seats, game.removed)
    members, ids = identify(tables, aliases, settings)
    # Who is who is known only once every game is read, and by then each is kept as text.
    games = [with_ids(row, ids[key]) for key, row in rows.items()]
    return Contents(settings.settings, members, games=games)


def with_ids(row: GameRow, ids: dict[str, str]) -> GameRow:
    """The row with other ids in place of those that were derived for its seats."""

    def changed(text: str) -> str:
        return _ID.sub(lambda match: ids.get(match[0], match[0]), text)

    summary = row.summary
    row = row.but(people=changed(summary.people), sheets=changed(summary.sheets))
    return row._replace(log=changed(row.log))
