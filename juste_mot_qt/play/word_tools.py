"""The vocabulary and the robots' strategist, kept in step with the house dictionary."""

from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.storage.household import Household
from juste_mot_qt.words.lexicon import shipped_lexicon
from juste_mot_qt.words.vocabulary import TableVocabulary


class WordTools:
    """What a household judges and searches with. Each is made again when its house words change."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._strategist: Strategist | None = None

    @property
    def vocabulary(self) -> TableVocabulary:
        return self.strategist.vocabulary

    @property
    def strategist(self) -> Strategist:
        house = self._household.house
        if self._strategist is None or self._strategist.vocabulary.house is not house:
            vocabulary = TableVocabulary(shipped_lexicon(), house)
            self._strategist = Strategist(vocabulary, self._household.folders.cache)
        return self._strategist
