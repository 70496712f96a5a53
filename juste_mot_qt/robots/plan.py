"""The exact strategy: what every state of a sheet is worth, by dynamic programming.

A state is the set of open categories, as bits in sheet order, and the points that the upper
section still lacks. Its value is what best play adds to the entries so far, the bonus included.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add

from juste_mot_qt.robots.folds import Folds
from juste_mot_qt.robots.lanes import UNIT, Lanes, pack
from juste_mot_qt.robots.prospects import Worths
from juste_mot_qt.robots.survey import Survey
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.sheet import Sheet


def _bits(sheet: Sheet, categories: Iterable[Category]) -> int:
    return sum(1 << sheet.scoring.categories.index(category) for category in categories)


@dataclass(frozen=True, slots=True)
class Plan:
    """The exact strategy, as the value of every state of a sheet.

    It is read as ``values[open][lacking]``, in ``UNIT``s. A row stops where the bonus gets out of
    reach.
    """

    values: tuple[Sequence[int], ...]

    def expected_total(self, sheet: Sheet) -> float:
        """The sheet's mean final total under best play, before its next throw."""
        row = self.values[_bits(sheet, sheet.open_categories)]
        return sheet.total - sheet.bonus + row[min(sheet.short_of_bonus, len(row) - 1)] / UNIT

    def outlook(self, sheet: Sheet, category: Category) -> "Outlook":
        row = self.values[_bits(sheet, sheet.open_categories) ^ _bits(sheet, [category])]
        return Outlook(
            row,
            sheet.total - sheet.bonus,
            sheet.short_of_bonus,
            sheet.scoring.multiplier(category),
            category.upper,
        )


@dataclass(frozen=True, slots=True)
class Outlook:
    """A sheet's expected final total once one of its open categories is filled."""

    row: Sequence[int]
    banked: int
    lacking: int
    multiplier: int
    upper: bool

    def with_points(self, outcomes: Sequence[int]) -> float:
        """``outcomes`` are equally likely."""
        last = len(self.row) - 1
        total = sum(
            points * UNIT + self.row[min(max(self.lacking - points * self.upper, 0), last)]
            for points in outcomes
        )
        return self.banked + total / (len(outcomes) * UNIT)

    def with_word(self, worths: Worths) -> float:
        return self.with_points([worth * self.multiplier for worth in worths])


def solve_plan(survey: Survey, scoring: Scoring) -> Plan:
    return _Planner(survey, scoring).solve()


class _Planner:
    """Computes a plan, working back from the full sheet.

    A row holds one set of open categories, for every number of points that may be lacking.
    """

    def __init__(self, survey: Survey, scoring: Scoring) -> None:
        self.scoring = scoring
        self.counts = list(survey.values())
        self.offers: list[Folds[Worths]] = []
        self.offer_of_throw: list[list[int]] = []
        for column in zip(*survey, strict=True):
            numbers = {offer: number for number, offer in enumerate(dict.fromkeys(column))}
            self.offers.append(Folds(list(numbers)))
            self.offer_of_throw.append([numbers[offer] for offer in column])
        self.outcomes = len(self.offers[0].parts[0]) * survey.total()
        self.bets = [Folds(offers.parts) for offers in self.offers]
        # How far each category can bring the upper subtotal.
        self.reach = [
            max(bets.parts) * scoring.multiplier(category) if category.upper else 0
            for category, bets in zip(scoring.categories, self.bets, strict=True)
        ]
        self.values: list[Sequence[int]] = [(scoring.upper_bonus * UNIT, 0)]
        # Throws with the same offers in a set of categories form a group, which is compared once.
        # A group is a group of the set without its last category, and an offer in that category.
        self.groups: list[list[tuple[int, int]]] = [[]]
        self.group_of_throw = [[0] * len(survey)]

    def solve(self) -> Plan:
        for open_set in range(1, 1 << len(self.reach)):
            self._group(open_set)
            self.values.append(self._row(open_set))
        return Plan(tuple(self.values))

    def _group(self, open_set: int) -> None:
        last = open_set.bit_length() - 1
        before = self.group_of_throw[open_set ^ 1 << last]
        pairs = list(zip(before, self.offer_of_throw[last], strict=True))
        numbers = {pair: number for number, pair in enumerate(dict.fromkeys(pairs))}
        self.groups.append(list(numbers))
        self.group_of_throw.append([numbers[pair] for pair in pairs])

    def _row(self, open_set: int) -> list[int]:
        places = [place for place in range(len(self.reach)) if open_set >> place & 1]
        out_of_reach = sum(self.reach[place] for place in places) + 1
        lanes = Lanes(min(self.scoring.upper_target, out_of_reach) + 1)
        greater = lanes.greater
        bests, compared = [0], 0
        for place in places:
            filled = self._filled(place, self.values[open_set ^ 1 << place], lanes)
            compared |= 1 << place
            bests = [greater(bests[group], filled[offer]) for group, offer in self.groups[compared]]
        throws: Counter[int] = Counter()
        for group, count in zip(self.group_of_throw[open_set], self.counts, strict=True):
            throws[group] += count
        total = sum(
            bests[group] * count if count > 1 else bests[group] for group, count in throws.items()
        )
        return [value // self.outcomes for value in lanes.unpack(total)]

    def _filled(self, place: int, then: Sequence[int], lanes: Lanes) -> list[int]:
        """For each offer of a category, the value of its best word, summed over the faces."""
        category, reach = self.scoring.categories[place], self.reach[place]
        multiplier, upper = self.scoring.multiplier(category), category.upper
        padded = pack([*[then[0]] * reach, *then, *[then[-1]] * lanes.width])
        scored = []
        for worth in self.bets[place].parts:
            points = worth * multiplier
            later = lanes.window(padded, reach - points * upper)
            scored.append(later + lanes.ones * (points * UNIT))
        bets = self.bets[place].fold(scored, add)
        return self.offers[place].fold(bets, lanes.greater)
