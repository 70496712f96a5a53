"""What every throw of a set of dice offers in each category, whatever the scoring."""

from collections import Counter
from itertools import product
from operator import ge

from juste_mot_qt.robots.prospects import Worths, prospects
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Category
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.words.vocabulary import TableVocabulary

# The words of one category that some sheet could prefer to all the others.
Offer = tuple[Worths, ...]
# A throw as a player sees it: an offer for each category. It counts the throws that look so.
Survey = Counter[tuple[Offer, ...]]


def survey(dice: DiceSet, variant: bool, vocabulary: TableVocabulary) -> Survey:
    seen: Survey = Counter()
    nothing = bytes(len(dice.numbers))
    for faces, count in Counter(product(*dice.letters)).items():
        found = prospects(sum(faces, ()), dice.numbers, vocabulary)
        choices = [{nothing, *(worths for _, _, worths in found[each])} for each in CATEGORIES]
        if variant:
            seen[tuple(map(_best_bets, CATEGORIES, choices))] += count
            continue
        # More points never hurt the upper bonus, so on a known face only the best word matters.
        bests = [map(max, zip(*worths, strict=True)) for worths in choices]
        for on_face in zip(*bests, strict=True):
            seen[tuple((bytes([worth]),) for worth in on_face)] += count
    return seen


def _best_bets(category: Category, choices: set[Worths]) -> Offer:
    """The best on average and, where the bonus is at stake, the safer and the bolder words.

    The faces are equally likely, so their order is of no account. A word is dropped when another
    matches it from its worst face to its best.
    """
    if category not in UPPER:
        return (bytes(sorted(max(choices, key=lambda worths: (sum(worths), worths)))),)
    kept: list[Worths] = []
    for bet in sorted({bytes(sorted(worths)) for worths in choices}, reverse=True):
        if not any(all(map(ge, better, bet)) for better in kept):
            kept.append(bet)
    return tuple(kept)
