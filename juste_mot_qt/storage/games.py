"""A household's games: saving one as it is played, and finding them again."""

import json
import time
from collections.abc import Iterable
from datetime import datetime
from functools import partial
from sqlite3 import Connection

from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage import game_rows
from juste_mot_qt.storage.database import Database
from juste_mot_qt.storage.game_rows import REVISION_DIGITS, SUMMARY, GameRow
from juste_mot_qt.storage.notices import Mishap, Notice
from juste_mot_qt.storage.players import Players, add_players
from juste_mot_qt.storage.stored_game import GameKey, StoredGame, new_id
from juste_mot_qt.storage.summary import Summary, summarise

# ``game_json`` is imported where a log is first needed: cattrs would slow the start by a tenth.


class Games:
    """The stored games of one household."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def summaries(self) -> list[Summary]:
        """Every game in the order of play, the removed ones included."""
        return self._select("ORDER BY sequence, rowid")

    def of_evening(self, evening: str) -> list[Summary]:
        """An evening's games that are not removed, in order, with one course of each."""
        found = self._select("WHERE evening = ? AND NOT removed ORDER BY sequence, rowid", evening)
        return sorted(first_courses(found).values(), key=lambda each: each.number)

    def of_days(self, since: str = "0") -> list[Summary]:
        """The games of the day from a date on, and any other on their throws, in order of play."""
        seeds = "SELECT seed FROM games WHERE day >= ?"
        return self._select(f"WHERE seed IN ({seeds}) ORDER BY sequence, rowid", since)

    def latest(self) -> Summary | None:
        """The game to offer at the start: the one last played or, once over, its evening's last.

        One whose people have all been deleted is passed over. So is a game of the day, whose words
        are not for whoever opens the program next.
        """
        roster = self._players.roster

        def first_shown(connection: Connection) -> Summary | None:
            order = "ORDER BY recency DESC, sequence DESC, rowid DESC"
            offered = "WHERE NOT removed AND NOT length(day)"
            rows = connection.execute(f"SELECT {SUMMARY} FROM games {offered} {order}")
            return next(filter(roster.shows, map(Summary._make, rows)), None)

        last = self._database.read(first_shown)
        if last and last.finished:
            return [last, *filter(roster.shows, self.of_evening(last.evening))][-1]
        return last

    def new_evening(self, now: datetime) -> GameKey:
        name = f"{now.year:04}{now:%m%d-%H%M%S}"
        return GameKey(self._database.read(partial(game_rows.free_evening, name=name)))

    def next_key(self, evening: str) -> GameKey:
        return self._database.read(partial(game_rows.next_key, evening=evening))

    def row(self, key: GameKey) -> GameRow | None:
        return self._database.read(partial(game_rows.select, key=key))

    def load(self, key: GameKey) -> StoredGame | None:
        """A game under today's names. None if it is not there, or if its log breaks the rules."""
        from juste_mot_qt.storage.game_json import read_log

        def parsed(connection: Connection) -> tuple[GameRow, object] | None:
            row = game_rows.select(connection, key)
            return (row, json.loads(row.log)) if row else None

        try:
            if (found := self._database.read(parsed)) is None:
                return None
            row, (history, progress) = found[0], read_log(found[1])
        except ValueError:
            return None
        history = self._players.roster.naming(history)
        return StoredGame(key, history, progress, row.summary.id, row.trail, (history, progress))

    def save(self, game: StoredGame, in_play: bool = False) -> None:
        """Store a game if it has changed. Until its first move there is nothing to store.

        The one ``in_play`` becomes the one to offer at the next start.
        """
        from juste_mot_qt.storage.game_json import write_log

        history, progress = game.history, game.progress
        if game.stored == (history, progress) or not (game.stored or history.moves):
            return
        if _is_revision(game.stored and game.stored[0], history):
            game.trail += new_id()[:REVISION_DIGITS]
        summary = summarise(history, game.key, game.id, int(time.time()))
        row = GameRow(summary, game.trail, write_log(history, progress))
        players = history.players
        game.key, forked = self._database.write(partial(_save, row, players, in_play))
        game.stored = history, progress
        if any(player.id not in self._players.roster.members for player in players):
            self._players.forget_what_was_read()
        if forked:
            self._database.tell(Notice(Mishap.FORKED, self._database.path))

    def note_latest(self, key: GameKey) -> None:
        self._database.write(partial(_note_latest, key=key))

    def set_removed(self, key: GameKey, removed: bool) -> None:
        update = "UPDATE games SET removed = ? WHERE evening = ? AND number = ?"
        self._database.write(lambda connection: connection.execute(update, (removed, *key)))

    def _select(self, clauses: str, *values: object) -> list[Summary]:
        query = f"SELECT {SUMMARY} FROM games {clauses}"
        return self._database.read(lambda db: list(map(Summary._make, db.execute(query, values))))


def first_courses(games: Iterable[Summary]) -> dict[str, Summary]:
    """The course of each game that counts: the first that is finished, or else the first."""
    chosen: dict[str, Summary] = {}
    for game in games:
        if game.finished > chosen.setdefault(game.id, game).finished:
            chosen[game.id] = game
    return chosen


def _is_revision(before: History | None, now: History) -> bool:
    """Whether somebody has made a choice or taken one back. What happens by itself is none."""
    if before is None:
        return True
    kept = len(before.moves)
    rewritten = (now.setup, now.moves[:kept]) != (before.setup, before.moves)
    return rewritten or any(map(now.is_choice, now.moves[kept:]))


def _save(
    row: GameRow, players: list[Player], in_play: bool, connection: Connection
) -> tuple[GameKey, bool]:
    """Gives the game's place, and whether it has just parted from another course.

    A row that somebody else has changed since it was read is never written over.
    """
    add_players(connection, players)
    courses, forked = game_rows.courses_of(connection, row.summary.id), False
    if earlier := game_rows.continued_by(row, courses):
        key = earlier.summary.key
        game_rows.update(connection, key, row)
    elif later := next((each for each in courses if each.holds(row.course)), None):
        key = later.summary.key
    else:
        # A game that was dealt and never begun gives up its place.
        place = "evening = ? AND number = ? AND id != ?"
        connection.execute(
            f"DELETE FROM games WHERE {place} AND NOT begun", (*row.summary.key, row.summary.id)
        )
        (last,) = connection.execute("SELECT coalesce(max(sequence), 0) FROM games").fetchone()
        key = game_rows.insert(connection, row.but(sequence=max(row.summary.sequence, last + 1)))
        forked = bool(courses)
    if in_play:
        _note_latest(connection, key)
    return key, forked


def _note_latest(connection: Connection, key: GameKey) -> None:
    connection.execute(
        "UPDATE games SET recency = (SELECT max(recency) + 1 FROM games) "
        "WHERE evening = ? AND number = ?",
        key,
    )
