"""The vocabulary and the robots' strategist, kept in step with the house dictionary."""

from functools import cache

from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.storage.household import Household
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language


@cache
def _shipped(language: str) -> TableVocabulary:
    return TableVocabulary(word_language(language))


class WordTools:
    """What a household judges and searches with, in each word language.

    Each is made again when the house words of its language change, or the setting on lucky words.
    """

    def __init__(self, household: Household) -> None:
        self._household = household
        self._strategists: dict[str, Strategist] = {}

    def vocabulary(self, language: str) -> TableVocabulary:
        return self.strategist(language).vocabulary

    def vocabulary_of(self, setup: Setup) -> TableVocabulary:
        """No house word and no setting bears on the game of the day."""
        return _shipped(setup.language) if setup.day else self.vocabulary(setup.language)

    def strategist(self, language: str) -> Strategist:
        house, lucky = self._household.house(language), self._household.settings.lucky_towns_pass
        made = self._strategists.get(language)
        if not (made and made.vocabulary.house is house and made.vocabulary.lucky_pass == lucky):
            vocabulary = TableVocabulary(word_language(language), house, lucky)
            self._strategists[language] = Strategist(vocabulary, self._household.folders.cache)
        return self._strategists[language]
