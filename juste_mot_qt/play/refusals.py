"""Why the table did not do what it was asked, in a form that is safe to show."""

from dataclasses import dataclass

from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Reason, Verdict
from juste_mot_qt.rules.moves import Corrected, Fault
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.rules.setup import SeatingError


@dataclass(frozen=True, slots=True)
class WordRefusal:
    """The judge's refusal of a word. For a hidden word it has no ``verdict``, which quotes it.

    ``correction`` says that an appeal is ruled on at once, and not after the reveal.
    """

    category: Category
    reason: Reason
    throw: Throw
    verdict: Verdict | None
    correction: bool = False
    may_appeal: bool = False

    @classmethod
    def of(cls, error: RefusedWordError, hidden: bool) -> "WordRefusal":
        verdict = error.verdict
        assert verdict.reason is not None
        shown, correction = None if hidden else verdict, isinstance(error.appeal, Corrected)
        return cls(
            verdict.category,
            verdict.reason,
            error.throw,
            shown,
            correction,
            error.appeal is not None,
        )


class TooManyPointsError(ValueError):
    """Points typed in a cell that no word could have made there. The table may insist."""

    def __init__(self, points: int, most: int) -> None:
        super().__init__(f"{points} > {most}")
        self.points, self.most = points, most


Refusal = Obstacle | Fault | WordRefusal | SeatingError | TooManyPointsError
