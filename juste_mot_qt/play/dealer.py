"""The dealer: it chooses a fresh game's seed so that the game's throws are unlike one another."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil, inf

from juste_mot_qt.rules.categories import THEME_KINDS, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import FACES, DiceSet
from juste_mot_qt.rules.setup import faces_thrown
from juste_mot_qt.words.throw_sets import THROWS, Supply, needs_of
from juste_mot_qt.words.word_language import word_language

_DEALER_STREAM = 0xDEA1
# It takes the best of so many seeds, and goes on, up to the second figure, while that one is unfit.
_SEEDS, _MOST_SEEDS = 1200, 8000
# A word, or a face, that comes this often in a game has come too often.
_TOO_OFTEN = 4
# A theme has an everyday answer on this share of a game's throws.
_ANSWERED = 0.75
# What makes a game unfit costs this much, where the first word that carries over costs 1.
_UNFIT = 30


def deal(seed: int, dice: DiceSet, language: str, kinds: Collection[WordKind], rounds: int) -> int:
    """The best of the seeds that follow from this one, for sheets that ask for these kinds."""
    offers = {kind: _everyday_words(dice, language, kind) for kind in WordKind if kind in kinds}
    themes = [words for kind, words in offers.items() if kind in THEME_KINDS]
    repeating = [offers[kind] for kind in (WordKind.ANIMAL, WordKind.CITY) if kind in offers]
    chance, best, least = Chance(_DEALER_STREAM, seed), seed, inf
    for tried in range(_MOST_SEEDS):
        if not least or (tried >= _SEEDS and least < _UNFIT):
            break
        candidate = chance.next()
        if (cost := _cost(candidate, rounds, repeating, themes, least)) < least:
            best, least = candidate, cost
    return best


def _cost(
    seed: int,
    rounds: int,
    repeating: Sequence[list[int]],
    themes: Sequence[list[int]],
    limit: float,
) -> float:
    """How dull a seed's game is. Most are given up in a few throws, when they reach ``limit``."""
    cost, carried = 0, [0] * len(repeating)
    throws: list[int] = []
    shown: list[tuple[int, int]] = []
    may_lack = [rounds - ceil(rounds * _ANSWERED)] * len(themes)
    for index in range(rounds):
        faces = faces_thrown(seed, index)
        throw = (faces[0] * FACES + faces[1]) * FACES + faces[2]
        for place, words in enumerate(repeating if throws else ()):
            # Each time costs more than the last, so that neither kind pays for the other.
            if words[throw] & words[throws[-1]]:
                carried[place] += 1
                cost += carried[place]
        cost += _UNFIT * (throw in throws)
        for place, words in enumerate(themes):
            may_lack[place] -= not words[throw]
            cost += _UNFIT * (not words[throw] and may_lack[place] < 0)
        if cost >= limit:
            return inf
        throws.append(throw)
        shown += enumerate(faces)
    cost += _UNFIT * (max(Counter(shown).values()) >= _TOO_OFTEN)
    return cost + _UNFIT * sum(
        _comes_too_often([words[each] for each in throws]) for words in repeating
    )


def _comes_too_often(offers: list[int]) -> bool:
    # The words that have come at least once, at least twice, and so on.
    seen = [0] * _TOO_OFTEN
    for words in offers:
        for times, before in enumerate(seen):
            seen[times], words = before | words, before & words
    return bool(seen[-1])


@lru_cache(maxsize=32)
def _everyday_words(dice: DiceSet, language: str, kind: WordKind) -> list[int]:
    """For each letter throw, the everyday words of a kind that it spells, as bits."""
    words = word_language(language)
    if kind in THEME_KINDS:
        needs = list(map(needs_of, words.lexicon.theme(kind).section("everyday")))
    else:
        needs = list(words.reference_words.get(kind, {}).values())
    rows = [f"{throws:0{len(THROWS)}b}" for throws in Supply.of(dice).spelling(needs) if throws]
    columns = zip("0" * len(THROWS), *rows, strict=True)
    return [int("".join(column), 2) for column in columns][::-1]
