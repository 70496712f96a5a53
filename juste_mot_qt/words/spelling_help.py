"""The words that a misspelling probably stands for, by sound as well as by letters."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby
from math import inf

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.words.folding import is_plain, letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR, may_be_offered

MOST_SUGGESTIONS = 3
# Nobody misspells a word that they have hardly met.
_RAREST = {WordKind.WORD: 2.3, WordKind.ANIMAL: 1.5, WordKind.CITY: FAMILIAR}
# Consonants that can stand for one another, each as the first of its group. Vowels are dropped.
_FRAME = str.maketrans("KQSZXJVPDTN", "CCCCCGFFBBM", "AEIOUYHW")
_VOWELS = frozenset("aeiouy123")
_ALIKE = {frozenset(pair) for pair in ("bd", "pb", "td", "kg", "fv", "jx", "sx", "sk", "gj", "mn")}
# What a slip costs where the ear would hardly notice it, any other costing 1.
_SLIGHT = 0.5
# How much the letters count beside the sounds, and what a step of familiarity is worth.
_BY_LETTERS, _BY_FAMILIARITY = 0.2, 0.12
# A word is near if its sounds cost at most this for each letter typed, or its letters one slip.
_FARTHEST = 0.2
# Nor is one named if it costs this much more than the nearest.
_BEHIND = 0.8


def near_words(
    text: str, kinds: Sequence[WordKind], throw: Throw, vocabulary: TableVocabulary
) -> list[str]:
    """The likeliest first, of the words of those kinds that the dice spell and may be offered."""
    typed = letters_of(text)
    if not is_plain(typed):
        return []
    sounds = vocabulary.language.sounds
    # A child leaves out the silent E that would have the last consonant heard.
    hearings = {sounds.of(typed), sounds.of(typed + "E")}
    ranked, farthest = [], _FARTHEST * len(typed)
    candidates = {
        letters: (familiarity, kind)
        for kind in reversed(kinds)
        for letters, familiarity in _candidates(typed, kind, throw, vocabulary)
    }
    for letters, (familiarity, _) in candidates.items():
        # Whoever wrote no plural is not handed the points of one.
        if letters[-1] == "S" and letters[:-1] in candidates and typed[-1] not in "SXZ":
            continue
        sound = sounds.of(letters)
        by_ear = min(_distance(each, sound, farthest) for each in hearings)
        if by_ear > farthest and len(set(typed) ^ set(letters)) > 2:
            continue
        by_eye = _distance(typed.lower(), letters.lower(), 1 if by_ear > farthest else inf)
        if _undoubled(typed) == _undoubled(letters):
            by_eye = min(by_eye, _SLIGHT)
        if by_ear <= farthest or by_eye <= 1:
            cost = min(by_ear, by_eye) + _BY_LETTERS * by_eye
            ranked.append((cost - _BY_FAMILIARITY * familiarity, letters))
    ranked.sort()
    kept = (
        letters for cost, letters in ranked[:MOST_SUGGESTIONS] if cost <= ranked[0][0] + _BEHIND
    )
    return [vocabulary.spelling(letters, candidates[letters][1]) or letters for letters in kept]


def _undoubled(letters: str) -> str:
    return "".join(letter for letter, _ in groupby(letters))


def _candidates(
    typed: str, kind: WordKind, throw: Throw, vocabulary: TableVocabulary
) -> Iterator[tuple[str, float]]:
    """A quick sieve, since a throw spells a thousand words: theirs are much the same consonants."""
    frame, tiles = set(typed.translate(_FRAME)), "".join(tile.symbol for tile in throw.letters)
    for letters, familiarity, offensive in vocabulary.spellable_as(tiles, kind):
        if (
            familiarity >= _RAREST.get(kind, 0)
            and -2 <= len(letters) - len(typed) <= 4
            and len(frame.symmetric_difference(letters.translate(_FRAME))) <= 1
            and letters != typed
            and may_be_offered(kind, familiarity, offensive)
        ):
            yield letters, familiarity


def _distance(one: str, other: str, limit: float) -> float:
    """The cost of the slips that lead from one to the other, two signs swapped being one.

    Once it is sure to pass the ``limit``, it is given as infinite.
    """
    if abs(len(one) - len(other)) * _SLIGHT > limit:
        return inf
    omissions = list(map(_omission, other))
    earlier: list[float] = []
    row = [0.0, *accumulate(omissions)]
    for place, sign in enumerate(one):
        dropped = _omission(sign)
        new = [cost := row[0] + dropped]
        for at, wanted in enumerate(other):
            cost = min(
                row[at] + _exchange(sign, wanted), row[at + 1] + dropped, cost + omissions[at]
            )
            if at and sign == other[at - 1] and place and wanted == one[place - 1]:
                cost = min(cost, earlier[at - 1] + _SLIGHT)
            new.append(cost)
        if min(new) > limit < min(row):
            return inf
        earlier, row = row, new
    return row[-1]


@cache
def _omission(sign: str) -> float:
    return _SLIGHT if sign in "eh" else 0.75 if sign in _VOWELS else 1


@cache
def _exchange(sign: str, other: str) -> float:
    pair = frozenset((sign, other))
    return 0 if sign == other else _SLIGHT if pair <= _VOWELS or pair in _ALIKE else 1
