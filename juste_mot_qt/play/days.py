"""The game of the day: the same contest for everybody, fixed by its date and its language."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.play.dealer import deal
from juste_mot_qt.rules.categories import MAIN_KINDS
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.rules.setup import Rules
from juste_mot_qt.words.word_language import word_language

FIRST_DAY = date(2025, 1, 1)
# The classic sheet for all, a minute's sand, and no hint.
DAY_RULES = Rules()
_DAY_STREAM = 0xDA12


class DayDeal(NamedTuple):
    """The dice and the seed of a day's game."""

    dice: DiceSet
    seed: int


def day_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


@lru_cache(maxsize=8)
def deal_of(day: date, language: str) -> DayDeal:
    number, sets = day_number(day), list(word_language(language).dice.values())
    dice = sets[number % len(sets)]
    first = Chance(_DAY_STREAM, WORD_LANGUAGES.index(language), number).next()
    return DayDeal(dice, deal(first, dice, language, MAIN_KINDS, DAY_RULES.rounds))
