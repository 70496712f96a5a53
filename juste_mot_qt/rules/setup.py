"""All that is settled before a game begins: who plays, by which rules, with which dice."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from itertools import chain, count
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import FACES, DiceSet, Throw

MOST_PLAYERS = 8
LONGEST_NAME = 30


class Level(Enum):
    """How well a robot plays."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    PERFECT = "perfect"


# What the command line calls the beginner when it plays as a young player does.
CHILD = "child"


class Boost(IntEnum):
    """The categories whose multiplier is raised by one."""

    NONE = 0
    LOWER = 1
    ALL = 2


@dataclass(frozen=True, slots=True)
class Handicap:
    """A helping hand: seconds added to the player's own clock, and easier multipliers.

    A ``young`` player's hints and review keep to a child's words, and they have the junior sheet
    where there is one. By itself that does not count as a handicap.
    """

    extra_seconds: int = 0
    boost: Boost = Boost.NONE
    young: bool = False

    def __bool__(self) -> bool:
        return bool(self.extra_seconds or self.boost)

    def applied_to(self, scoring: Scoring) -> Scoring:
        def raised(category: Category) -> bool:
            return self.boost is Boost.ALL or (self.boost is Boost.LOWER and not category.upper)

        return scoring.with_rows({each: n + raised(each) for each, n in scoring.rows.items()})


@dataclass(frozen=True, slots=True)
class Player:
    """A person or, with a level, a robot.

    A log holds the ``id``, which is blank until the name has been looked up in the household.
    ``name``, ``merged_into`` and ``emblem`` are today's, and are filled in each time that a game
    is read.
    """

    name: str
    robot: Level | None = None
    handicap: Handicap = field(default_factory=Handicap)
    id: str = ""
    merged_into: str = ""
    emblem: str = field(default="", compare=False)

    @property
    def identity(self) -> str:
        """The id under which this player's games count."""
        return self.merged_into or self.id


class SeatingFault(Enum):
    """Why some players cannot sit down together."""

    NOBODY = "nobody"
    TOO_MANY = "too-many"
    NO_COLUMN = "no-column"
    NO_NAME = "no-name"
    LONG_NAME = "long-name"
    SAME_NAME = "same-name"
    KNOWN_NAME = "known-name"
    SEATED = "seated"


class SeatingError(ValueError):
    """Players who cannot sit down together; ``seat`` and ``name`` are the one at fault."""

    def __init__(self, fault: SeatingFault, seat: int = 0, name: str = "") -> None:
        super().__init__(f"{fault.value}: {name!r}")
        self.fault = fault
        self.seat = seat
        self.name = name


def tidy_name(name: str) -> str:
    """The name as typed, on one line and without what cannot be shown or stored."""
    shown = _without(" ".join(name.split()), "Cc", "Cs")
    return " ".join(unicodedata.normalize("NFC", shown).split())


def name_key(name: str) -> str:
    """What two spellings of one player's name have in common."""
    return tidy_name(_without(name, "Cf")).casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is one of those that are taken."""
    keys = set(map(name_key, taken))
    endings = chain([""], (f" ({number})" for number in count(2)))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if name_key(each) not in keys)


def _without(text: str, *categories: str) -> str:
    return "".join(sign for sign in text if unicodedata.category(sign) not in categories)


def check_seating(players: Sequence[Player]) -> None:
    if len(players) > MOST_PLAYERS:
        raise SeatingError(SeatingFault.TOO_MANY)
    if all(player.robot for player in players):
        raise SeatingError(SeatingFault.NOBODY)
    check_names(players)


def check_names(players: Sequence[Player]) -> None:
    keys = [name_key(player.name) for player in players]
    for seat, player in enumerate(players):
        if not keys[seat]:
            raise SeatingError(SeatingFault.NO_NAME, seat)
        if len(player.name) > LONGEST_NAME:
            raise SeatingError(SeatingFault.LONG_NAME, seat, player.name)
        if keys[seat] in keys[:seat]:
            raise SeatingError(SeatingFault.SAME_NAME, seat, player.name)


class Way(Enum):
    """A way to answer: how people get their words to the sheet."""

    PAPER = "paper"
    KEYBOARD = "keyboard"
    PHONES = "phones"


@dataclass(frozen=True, slots=True)
class Rules:
    """The choices that a round is played under. A clock of 0 seconds is no clock.

    The first throw fixes the table's sheet, ``scoring``, a young player's, ``junior``, and
    ``strict``. The others can change between rounds.
    """

    scoring: Scoring = field(default_factory=Scoring)
    variant: bool = False
    strict: bool = False
    masked: bool = False
    hints: bool = False
    declare_seconds: int = 30
    hourglass_seconds: int = 60
    way: Way = Way.KEYBOARD
    junior: Scoring | None = None

    @property
    def rounds(self) -> int:
        return len(self.scoring.categories)

    def scoring_for(self, handicap: Handicap) -> Scoring:
        return self.junior if handicap.young and self.junior else handicap.applied_to(self.scoring)

    def fixed_by(self, first: "Rules") -> "Rules":
        """These rules, with what the first throw of a game has fixed."""
        return replace(self, scoring=first.scoring, junior=first.junior, strict=first.strict)

    @property
    def hides_words(self) -> bool:
        """Whether people's words stay off the shared screen until the reveal."""
        return self.way is Way.PHONES or (self.masked and self.way is Way.KEYBOARD)


class RoundRules(NamedTuple):
    """The rules that bear on the scores and can differ from one round to the next."""

    variant: bool
    hints: bool
    hourglass_seconds: int

    @classmethod
    def of(cls, rules: Rules) -> "RoundRules":
        return cls(rules.variant, rules.hints, rules.hourglass_seconds)

    def laid_over(self, rules: Rules) -> Rules:
        return replace(rules, **self._asdict())


class Occasion(Enum):
    """Where a game's throws come from."""

    FRESH = "fresh"
    DAILY = "daily"
    REPLAY = "replay"
    CHALLENGE = "challenge"
    PAD = "pad"
    # The table throws its own dice, and enters the tiles.
    REAL_DICE = "real-dice"


@dataclass(frozen=True, slots=True)
class Setup:
    """How a game begins: its players, its first rules, its dice and the seed of its throws.

    ``started`` is the local date and time, in ISO 8601, and ``language`` is the code of the words'
    language. A challenge has ``fixed_rounds``, one for each round, which hold whatever the table
    chooses. A game of the day has its date in ``day``. It is a contest: the shipped lists alone
    judge it, and nothing in it can be corrected or taken back. Those of 1.0 and 1.1 have no date.
    """

    players: tuple[Player, ...]
    rules: Rules
    dice: DiceSet
    seed: int
    first_thrower: int = 0
    occasion: Occasion = Occasion.FRESH
    started: str = "2000-01-01T00:00:00"
    language: str = field(kw_only=True)
    fixed_rounds: tuple[RoundRules, ...] = ()
    day: str = ""

    @property
    def pad(self) -> bool:
        return self.occasion is Occasion.PAD

    @property
    def real_dice(self) -> bool:
        """Whether the table enters each throw. ``dice`` is then only what robots expect to see."""
        return self.occasion is Occasion.REAL_DICE

    @property
    def seeded(self) -> bool:
        """Whether the throws come from the seed, so that they can be played again."""
        return not (self.pad or self.real_dice)

    def scoring_for(self, seat: int) -> Scoring:
        return self.rules.scoring_for(self.players[seat].handicap)

    def throw(self, round_index: int) -> Throw:
        return self.dice.throw(faces_thrown(self.seed, round_index))


def faces_thrown(seed: int, round_index: int) -> tuple[int, ...]:
    """A round's throw depends on the seed alone, so that undo never rerolls it."""
    below = Chance(seed, round_index).below
    return below(FACES), below(FACES), below(FACES), below(FACES)
