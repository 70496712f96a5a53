"""A game as the household keeps it: its place, its log, and what it holds besides."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from juste_mot_qt.rules.history import History

# The local time at which it began, and a number if another began in the same second.
EVENING_NAME = re.compile(r"[0-9]{8}-[0-9]{6}(-[0-9]{1,6})?")


def new_id() -> str:
    return os.urandom(8).hex()


class GameKey(NamedTuple):
    """A game's place at this computer: its evening's name, and its number there, from 1."""

    evening: str
    number: int = 1

    @property
    def path(self) -> str:
        """Where a backup has the game."""
        return f"evenings/{self.evening}/game-{self.number:03}.json"


class Sand(NamedTuple):
    """Where a clock stood, in milliseconds. A length of 0 is no clock."""

    length: int = 0
    left: int = 0


class SavedDraft(NamedTuple):
    """Letters that a seat had not yet given. ``typed`` is false if undo had put them there."""

    text: str
    typed: bool


class Progress(NamedTuple):
    """What a game holds besides its log.

    ``hourglasses`` go by round, the score pad's being that of round -1. The others are those of the
    round in play: ``clocks`` and ``drafts`` by seat, the ``tiles`` of real dice as far as they have
    been entered, each a symbol and a colour of which either may be blank, and the seats that are
    ``ready`` for the words to be shown.
    """

    hourglasses: Mapping[int, Sand] = {}
    clocks: Mapping[int, Sand] = {}
    drafts: Mapping[int, SavedDraft] = {}
    tiles: tuple[tuple[str, str], ...] = ()
    ready: tuple[int, ...] = ()


@dataclass(eq=False)
class StoredGame:
    """A game that is being played or corrected.

    ``id`` is the same at every computer, and ``trail`` lists the revisions that this copy has been
    through. ``stored`` is what the database was last given, or None before the first move.
    """

    key: GameKey
    history: History
    progress: Progress = Progress()  # noqa: RUF009
    id: str = field(default_factory=new_id)
    trail: str = ""
    stored: tuple[History, Progress] | None = None

    @property
    def language(self) -> str:
        """That of its words. The games of one evening need not share it."""
        return self.history.setup.language
