"""The moves of a game. Each holds facts, so replaying them needs no dictionary and no chance."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import Face, Throw
from juste_mot_qt.rules.setup import Handicap, Player, Rules
from juste_mot_qt.rules.sheet import Entry


@dataclass(frozen=True, slots=True)
class RulesChanged:
    """The rules that the table has chosen for the throws to come."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class Thrown:
    """The dice that open a round; the variant leaves the number die out.

    Real dice have no tiles yet: ``TilesEntered`` brings them.
    """

    throw: Throw


@dataclass(frozen=True, slots=True)
class TilesEntered:
    """What real dice show in a round, entered for the first time or corrected.

    ``entries`` has each seat whose entry the tiles change, with the new one. None withdraws a word
    that is not yet revealed, and its seat answers again.
    """

    round_index: int
    throw: Throw
    entries: tuple[tuple[int, Entry | None], ...] = ()


@dataclass(frozen=True, slots=True)
class SearchEnded:
    """The end of the search: the sand ran out or, if ``early``, the table did not wait for it.

    The seats in ``still_writing`` were replacing their word just then, and may finish.
    """

    early: bool = False
    still_writing: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Hinted:
    """One step of a hint, seen by a player. Undo never takes it back."""

    seat: int
    round_index: int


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


class FormerRuling(NamedTuple):
    """What the house dictionary said of a word before the table ruled on it for good."""

    spelling: str
    kind: WordKind
    accepted: bool


@dataclass(frozen=True, slots=True)
class Corrected:
    """A revealed entry rewritten by the table, or the next one written on the score pad.

    The last two fields are there for undo. ``displaced`` is None unless the move also changed the
    house dictionary. ``order`` is 0 unless a later game had begun, and is then how many choices
    the whole evening held, this one included.
    """

    seat: int
    round_index: int
    entry: Entry
    displaced: tuple[FormerRuling, ...] | None = None
    order: int = 0


@dataclass(frozen=True, slots=True)
class Joined:
    """A person or a robot who sits down after the others. They take a new seat."""

    player: Player


@dataclass(frozen=True, slots=True)
class Left:
    """A player who leaves the table. A word that they have already given stands."""

    seat: int


@dataclass(frozen=True, slots=True)
class Returned:
    """A player who comes back to their seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Replaced:
    """Word that a seat is really another player's. It keeps its words and its helping hand."""

    seat: int
    player: Player


@dataclass(frozen=True, slots=True)
class Reordered:
    """The seats, in their new order round the table."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Helped:
    """A player's new helping hand. It holds for the words that are not yet revealed."""

    seat: int
    handicap: Handicap


SeatingMove = Joined | Left | Returned | Replaced | Reordered | Helped
Move = (
    RulesChanged
    | Thrown
    | TilesEntered
    | SearchEnded
    | Hinted
    | Declared
    | NumbersThrown
    | Corrected
    | SeatingMove
)


class Fault(Enum):
    """Why the rules do not allow a move."""

    WRONG_MOMENT = "wrong-moment"
    NO_SUCH_SEAT = "no-such-seat"
    FOREIGN_THROW = "foreign-throw"
    CATEGORY_USED = "category-used"
    NOT_REVEALED = "not-revealed"
    BAD_POINTS = "bad-points"
    NOT_DISPUTABLE = "not-disputable"
    FIXED_RULE = "fixed-rule"
    CONTEST = "contest"


class IllegalMoveError(ValueError):
    """A move that the rules do not allow."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def require(condition: object, fault: Fault) -> None:
    if not condition:
        raise IllegalMoveError(fault)
