"""Picks a word and a category, by the exact plan or by rule of thumb."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from juste_mot_qt.robots.plan import Plan
from juste_mot_qt.robots.prospects import NO_WORD, Prospect, Prospects, Worths
from juste_mot_qt.rules.categories import THEMES, Category, Classic, Junior, WordKind
from juste_mot_qt.rules.dice import Die
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.rules.sheets import THEME_PLACES
from juste_mot_qt.words.word_info import FAMILIAR

# For each open category, how good it is to write a word of these worths there.
Merits = Mapping[Category, Callable[[Worths], float]]

FAMILIAR_WORDS = dict.fromkeys(WordKind, FAMILIAR)
# An animal or a town is well known at a frequency that would be low for a plain word.
EVERYDAY_WORDS = FAMILIAR_WORDS | {WordKind.WORD: 3.8, WordKind.ANIMAL: 3.2, WordKind.CITY: 3.5}

# Roughly how many average tiles an everyday player gets out of a category by waiting for it.
# A robot gets none out of a family's own theme.
_PAR_TILES = {
    Classic.THREE: 3.2,
    Classic.FOUR: 4.0,
    Classic.FIVE: 4.6,
    Classic.SIX: 5.0,
    Junior.SHORT: 3.8,
    Junior.ANY: 4.6,
    Junior.FOUR_UP: 4.6,
    **dict.fromkeys((*THEME_PLACES, *THEMES), 3.8),
    Classic.LONG: 5.0,
    Classic.COLOUR: 3.0,
}


class Choice(NamedTuple):
    """A word and a category that a robot could play, and their merit.

    ``letters`` are empty for no word.
    """

    merit: float
    familiarity: float
    letters: str
    category: Category


def by_plan(sheet: Sheet, plan: Plan) -> Merits:
    """The merit is the expected final total."""
    return {each: cache(plan.outlook(sheet, each).with_word) for each in sheet.open_categories}


def by_rule_of_thumb(sheet: Sheet, number_die: Die) -> Merits:
    """The merit is what the word scores over the usual for its category."""
    average_tile = _average_tile(number_die)

    def over_par(category: Category, worths: Worths) -> float:
        par = _PAR_TILES.get(category, 0) * average_tile
        return (sum(worths) / len(worths) - par) * sheet.scoring.multiplier(category)

    return {each: cache(partial(over_par, each)) for each in sheet.open_categories}


def with_rounds_missed(sheet: Sheet, number_die: Die, rounds_after: int) -> Merits:
    """For a sheet with more open categories than rounds, which no plan covers.

    The merit is the word's points, less what its category would have added in a later round over
    the best one that will go unused.
    """
    usual = {
        each: _PAR_TILES.get(each, 0) * _average_tile(number_die) * sheet.scoring.multiplier(each)
        for each in sheet.open_categories
    }
    unused = sorted(usual.values(), reverse=True)[rounds_after]

    def net(category: Category, worths: Worths) -> float:
        points = sum(worths) / len(worths) * sheet.scoring.multiplier(category)
        return points - max(0.0, usual[category] - unused)

    return {each: cache(partial(net, each)) for each in sheet.open_categories}


def has_missed_rounds(sheet: Sheet, rounds_after: int) -> bool:
    """Whether missed rounds will leave some of its categories open."""
    return len(sheet.open_categories) > rounds_after + 1


def _average_tile(number_die: Die) -> float:
    digits = [int(tile.symbol) for face in number_die for tile in face]
    return sum(digits) / len(digits)


def best_word(found: Prospects, merits: Merits) -> Choice | None:
    """On equal merit, the more familiar word."""
    choices = (
        Choice(merit(worths), familiarity, letters, category)
        for category, merit in merits.items()
        for letters, familiarity, worths in found[category]
    )
    return max(choices, key=_rank, default=None)


def best_choice(found: Prospects, merits: Merits) -> Choice:
    """The best word, unless it is better to write 0 somewhere and keep its category for later."""
    zeros = [Choice(merit(NO_WORD), -1, "", category) for category, merit in merits.items()]
    return max(filter(None, [best_word(found, merits), *zeros]), key=_rank)


def known(found: Prospects, least: Mapping[WordKind, float]) -> Prospects:
    """The words that have at least the familiarity asked of their kind."""
    return {category: _familiar(words, least[category.kind]) for category, words in found.items()}


def _familiar(words: list[Prospect], least: float) -> list[Prospect]:
    return [
        (word, familiarity, worths) for word, familiarity, worths in words if familiarity >= least
    ]


def _rank(choice: Choice) -> tuple[float, float]:
    return choice.merit, choice.familiarity
