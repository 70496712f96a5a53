"""The vocabulary and the robots' strategist, kept in step with the house dictionary."""

from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.storage.household import Household
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language


class WordTools:
    """What a household judges and searches with, in each word language.

    Each is made again when the house words of its language change.
    """

    def __init__(self, household: Household) -> None:
        self._household = household
        self._strategists: dict[str, Strategist] = {}

    def vocabulary(self, language: str) -> TableVocabulary:
        return self.strategist(language).vocabulary

    def strategist(self, language: str) -> Strategist:
        house, made = self._household.house(language), self._strategists.get(language)
        if made is None or made.vocabulary.house is not house:
            vocabulary = TableVocabulary(word_language(language), house)
            self._strategists[language] = Strategist(vocabulary, self._household.folders.cache)
        return self._strategists[language]
