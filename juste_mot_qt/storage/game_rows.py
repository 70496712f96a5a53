"""Rows of ``games``, and which of two copies of a game is the later.

A copy is later than another if its trail of revisions continues the other's. Where neither
continues the other, the game was played on in two places, and each *course* has its row.
"""

from sqlite3 import Connection
from typing import NamedTuple

from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import Summary

REVISION_DIGITS = 8
SUMMARY = ", ".join(Summary._fields)
# What a later copy leaves as it was: the game's place, its order, and whether it counts here.
_OF_THIS_COMPUTER = ("evening", "number", "sequence", "recency", "removed")


class Course(NamedTuple):
    """One copy of a game, as far as it takes to compare it with another."""

    summary: Summary
    trail: str

    def holds(self, other: "Course") -> bool:
        """Whether this copy is the other, or a later one.

        Throws, robots and the sand make no revision, so between equal trails they decide.
        """
        if self.trail != other.trail:
            return self.trail.startswith(other.trail)
        ours, theirs = self.summary, other.summary
        return (ours.rounds, ours.moves) >= (theirs.rounds, theirs.moves)


class GameRow(NamedTuple):
    """A whole row of ``games``."""

    summary: Summary
    trail: str
    log: str

    @property
    def course(self) -> Course:
        return Course(self.summary, self.trail)

    def but(self, **changes: object) -> "GameRow":
        """The row with other values in its summary."""
        return self._replace(summary=self.summary._replace(**changes))  # type: ignore[arg-type]


def courses_of(connection: Connection, game_id: str) -> list[Course]:
    rows = connection.execute(f"SELECT {SUMMARY}, trail FROM games WHERE id = ?", (game_id,))
    return [Course(Summary._make(row[:-1]), row[-1]) for row in rows]


def continued_by(row: GameRow, courses: list[Course]) -> Course | None:
    """The course that this copy brings up to date, if there is one."""
    earlier = (each for each in courses if row.course.holds(each))
    return max(
        earlier,
        key=lambda each: (len(each.trail), each.summary.key == row.summary.key),
        default=None,
    )


def select(connection: Connection, key: GameKey) -> GameRow | None:
    query = f"SELECT {SUMMARY}, trail, log FROM games WHERE evening = ? AND number = ?"
    row = connection.execute(query, key).fetchone()
    return GameRow(Summary._make(row[:-2]), *row[-2:]) if row else None


def insert(connection: Connection, row: GameRow) -> GameKey:
    """Add a row at its place or, if that is taken, at the end of its evening."""
    key = row.summary.key
    if select(connection, key):
        key = next_key(connection, key.evening)
    values = (*row.but(number=key.number).summary, row.trail, row.log)
    marks = ", ".join("?" * len(values))
    connection.execute(f"INSERT INTO games ({SUMMARY}, trail, log) VALUES ({marks})", values)
    return key


def update(connection: Connection, key: GameKey, row: GameRow) -> None:
    values = row.summary._asdict() | {"trail": row.trail, "log": row.log} | key._asdict()
    changed = ", ".join(f"{name} = :{name}" for name in values if name not in _OF_THIS_COMPUTER)
    connection.execute(
        f"UPDATE games SET {changed} WHERE evening = :evening AND number = :number", values
    )


def next_key(connection: Connection, evening: str) -> GameKey:
    query = "SELECT coalesce(max(number), 0) + 1 FROM games WHERE evening = ?"
    return GameKey(evening, connection.execute(query, (evening,)).fetchone()[0])


def free_evening(connection: Connection, name: str) -> str:
    """This name for an evening, with a number after it if another began in the same second."""
    second, number = "-".join(name.split("-")[:2]), 1
    while next_key(connection, name).number > 1:
        number += 1
        name = f"{second}-{number}"
    return name
