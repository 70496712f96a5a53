"""The moves of a game. Each holds facts, so replaying them needs no dictionary and no chance."""

from dataclasses import dataclass
from enum import Enum

from juste_mot_qt.rules.dice import Face, Throw
from juste_mot_qt.rules.sheet import Entry


@dataclass(frozen=True, slots=True)
class Thrown:
    """The dice that open a round; the variant leaves the number die out."""

    throw: Throw


@dataclass(frozen=True, slots=True)
class SearchEnded:
    """The sand ran out, or the table did not wait for it."""


@dataclass(frozen=True, slots=True)
class Hinted:
    seat: int


@dataclass(frozen=True, slots=True)
class Declared:
    """A player's word for the round. Until the reveal, a later one replaces it."""

    seat: int
    entry: Entry


@dataclass(frozen=True, slots=True)
class NumbersThrown:
    """The variant's number die, and what it makes each seat's word worth."""

    numbers: Face
    claims: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Corrected:
    """The table rewrites a revealed entry, or writes the next one on the score pad."""

    seat: int
    round_index: int
    entry: Entry


Move = Thrown | SearchEnded | Hinted | Declared | NumbersThrown | Corrected


class Fault(Enum):
    WRONG_MOMENT = "wrong-moment"
    NO_SUCH_SEAT = "no-such-seat"
    FOREIGN_THROW = "foreign-throw"
    CATEGORY_USED = "category-used"
    ALREADY_DECLARED = "already-declared"
    NOT_REVEALED = "not-revealed"
    NO_SECOND_TRY = "no-second-try"
    ROBOT_SEAT = "robot-seat"
    BAD_POINTS = "bad-points"
    NOT_DISPUTABLE = "not-disputable"


class IllegalMoveError(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def require(condition: object, fault: Fault) -> None:
    if not condition:
        raise IllegalMoveError(fault)
