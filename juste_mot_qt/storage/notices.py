"""What the family has to be told about its stored data."""

from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Mishap(Enum):
    """What happened."""

    # The database was damaged, and has been set aside.
    DAMAGED = auto()
    MISSING = auto()
    # A file of 1.0 or 1.1 has no sound copy, and did not move in.
    LEFT_OUT = auto()
    # A game was played on somewhere else too, and now has two courses.
    FORKED = auto()


class Notice(NamedTuple):
    """A mishap, with the file that it befell.

    ``snapshot`` is the date of the snapshot that took the database's place, if one did, and
    ``errno`` the system's reason for not opening a file.
    """

    mishap: Mishap
    path: Path
    snapshot: datetime | None = None
    errno: int | None = None
