"""The word languages as they ship."""

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.word_language import LanguageDice, word_language

FRENCH, ENGLISH = word_language("fr"), word_language("en")


def for_french(*sets):
    """A family's own dice, as the household keeps them."""
    return tuple(LanguageDice(dice, "fr") for dice in sets)


def is_lucky(language, letters):
    """The rule on lucky towns, read straight from the two lists."""
    towns, words = (language.lexicon.homographs(letters, k) for k in (WordKind.CITY, WordKind.WORD))
    little_known = towns and all(town.familiarity < 3 for town in towns)
    return bool(little_known and words and words[0].familiarity >= 2.5)
