"""Finds the spellings that the reform of 1990 allows but that most readers take for slips."""

from collections.abc import Iterable

from juste_mot_qt.words.word_info import WordInfo

_WITHOUT_CIRCUMFLEX = str.maketrans("îû", "iu")
# Enough for the order to survive when the lexicon rounds the values.
_DISCOUNT = 0.1


def usual_spellings(words: Iterable[WordInfo]) -> dict[str, str]:
    """For each spelling that lacks the circumflex of a more familiar one, that other spelling."""
    familiarity: dict[str, float] = {}
    for word in words:
        familiarity[word.spelling] = max(word.familiarity, familiarity.get(word.spelling, 0))
    return {
        bare: spelling
        for spelling, value in familiarity.items()
        if value > familiarity.get(bare := spelling.translate(_WITHOUT_CIRCUMFLEX), value)
    }


def circumflex_first(animals: list[WordInfo]) -> list[WordInfo]:
    """An animal is rated whatever its spelling, so huitre would tie with huître and be shown."""
    bare = {
        without
        for animal in animals
        if (without := animal.spelling.translate(_WITHOUT_CIRCUMFLEX)) != animal.spelling
    }
    return [
        animal._replace(familiarity=round(animal.familiarity - _DISCOUNT, 2))
        if animal.spelling in bare
        else animal
        for animal in animals
    ]
