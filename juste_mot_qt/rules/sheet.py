"""One column of a player's sheet: its entries and what they add up to."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.judge import Reason, Verdict

MOST_POINTS = 9999


class Mark(Enum):
    """How an entry came by its points."""

    JUDGED = "judged"
    NO_WORD = "no-word"
    REFUSED = "refused"
    DISPUTED = "disputed"
    ACCEPTED = "accepted"
    STRUCK = "struck"
    SET_BY_HAND = "set-by-hand"


_SCORING_MARKS = (Mark.JUDGED, Mark.ACCEPTED, Mark.SET_BY_HAND)


@dataclass(frozen=True, slots=True)
class Entry:
    """A filled cell. ``claim`` is what it scores if it stands; ``reason`` is the judge's."""

    category: Category
    mark: Mark = Mark.NO_WORD
    word: str = ""
    letters: str = ""
    claim: int = 0
    reason: Reason | None = None
    hinted: bool = False

    @classmethod
    def of(cls, verdict: Verdict) -> "Entry":
        """The entry for a verdict: a word refused for its vocabulary goes to the table."""
        if verdict.reason is None:
            mark = Mark.JUDGED
        else:
            mark = Mark.DISPUTED if verdict.reason.disputable else Mark.REFUSED
        return cls(
            verdict.category, mark, verdict.word, verdict.letters, verdict.claim, verdict.reason
        )

    @property
    def points(self) -> int:
        return self.claim if self.mark in _SCORING_MARKS else 0

    @property
    def stands(self) -> bool:
        """Whether this is a word that the judge or the table let through."""
        return self.mark in (Mark.JUDGED, Mark.ACCEPTED)

    @property
    def on_dice(self) -> bool:
        """Whether the tiles spell this word in its category, whatever the lists say."""
        return self.stands or self.mark in (Mark.DISPUTED, Mark.STRUCK)


@dataclass(frozen=True)
class Sheet:
    """One player's column for one game.

    ``rounds`` has an entry for each round in which they wrote, and None for one that they missed.
    """

    scoring: Scoring
    rounds: tuple[Entry | None, ...] = ()

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(filter(None, self.rounds))

    def at(self, round_index: int) -> Entry | None:
        return self.rounds[round_index] if 0 <= round_index < len(self.rounds) else None

    def round_of(self, category: Category) -> int | None:
        for index, entry in enumerate(self.rounds):
            if entry and entry.category == category:
                return index
        return None

    def entry(self, category: Category) -> Entry | None:
        index = self.round_of(category)
        return None if index is None else self.rounds[index]

    def after(self, rounds: int) -> "Sheet":
        """The sheet as it was once that many rounds had been played."""
        return self if rounds >= len(self.rounds) else Sheet(self.scoring, self.rounds[:rounds])

    def padded(self, rounds: int) -> "Sheet":
        """The sheet with the rounds up to that number missed, where it has nothing for them."""
        return Sheet(self.scoring, self.rounds + (None,) * (rounds - len(self.rounds)))

    def with_entry(self, round_index: int, entry: Entry) -> "Sheet":
        before = self.padded(round_index).rounds[:round_index]
        return Sheet(self.scoring, (*before, entry, *self.rounds[round_index + 1 :]))

    @cached_property
    def open_categories(self) -> tuple[Category, ...]:
        used = [entry.category for entry in self.entries]
        return tuple(category for category in self.scoring.categories if category not in used)

    @cached_property
    def subtotal(self) -> int:
        return sum(entry.points for entry in self.entries if entry.category.upper)

    @property
    def upper_is_full(self) -> bool:
        return not any(category.upper for category in self.open_categories)

    @property
    def short_of_bonus(self) -> int:
        return max(0, self.scoring.upper_target - self.subtotal)

    @property
    def bonus(self) -> int:
        return 0 if self.short_of_bonus else self.scoring.upper_bonus

    @property
    def total(self) -> int:
        return sum(entry.points for entry in self.entries) + self.bonus
