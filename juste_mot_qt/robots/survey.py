"""What every throw of a set of dice offers in each category, whatever the scoring."""

from collections import Counter
from itertools import product
from operator import ge

from juste_mot_qt.robots.prospects import Worths, tables
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.words.vocabulary import TableVocabulary

# The words of one category that some sheet could prefer to all the others.
Offer = tuple[Worths, ...]
# A throw as a player sees it: an offer for each category. It counts the throws that look so.
Survey = Counter[tuple[Offer, ...]]


def survey(
    dice: DiceSet, variant: bool, categories: tuple[Category, ...], vocabulary: TableVocabulary
) -> Survey:
    seen: Survey = Counter()
    for faces, count in Counter(product(*dice.letters)).items():
        found = tables(sum(faces, ()), dice.numbers, vocabulary, categories)
        # Writing 0 is always allowed.
        worths = [[column + b"\0" for column in found[each].columns] for each in categories]
        if variant:
            seen[tuple(map(_best_bets, categories, worths))] += count
            continue
        # More points never hurt the upper bonus, so on a known face only the best word matters.
        for on_face in zip(*worths, strict=True):
            seen[tuple(((max(column),),) for column in on_face)] += count
    return seen


def _best_bets(category: Category, columns: list[bytes]) -> Offer:
    """The best on average and, where the bonus is at stake, the safer and the bolder words.

    The faces are equally likely, so their order is of no account. A word is dropped when another
    matches it from its worst face to its best.
    """
    words = zip(*columns, strict=True)
    if not category.upper:
        return (tuple(sorted(max(words, key=sum))),)
    kept: list[Worths] = []
    for bet in sorted({tuple(sorted(worths)) for worths in set(words)}, reverse=True):
        for better in kept:
            if all(map(ge, better, bet)):
                break
        else:
            kept.append(bet)
    return tuple(kept)
