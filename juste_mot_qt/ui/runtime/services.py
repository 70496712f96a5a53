"""What every screen shares: the family's files, the words, the clock and the robots' minds."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.new_game import NewGames
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.ui.runtime.background import Background
from juste_mot_qt.ui.runtime.ticker import Ticker
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.lexicon import shipped_lexicon
from juste_mot_qt.words.places import shipped_places
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.vocabulary import TableVocabulary


@dataclass
class Flags:
    """What the command line asks for. It holds for this run, and is never saved."""

    seed: int | None = None
    timer: int | None = None
    variant: bool = False


class Services(QObject):
    settings_changed = Signal()
    house_changed = Signal()

    def __init__(
        self, household: Household, flags: Flags | None = None, ticker: Ticker | None = None
    ) -> None:
        super().__init__()
        self.household = household
        self.flags = flags or Flags()
        self.ticker = ticker or Ticker()
        self.background = Background()
        self._vocabulary: TableVocabulary | None = None
        self._strategist: Strategist | None = None

    @property
    def settings(self) -> Settings:
        return self.household.settings

    def change_settings(self, **changes: Any) -> None:
        """Choosing in the settings what a flag had set ends that flag's hold."""
        self.household.change_settings(**changes)
        if "hourglass_seconds" in changes:
            self.flags.timer = None
        if "variant" in changes:
            self.flags.variant = False
        self.settings_changed.emit()

    @property
    def settings_in_force(self) -> Settings:
        """The settings, with the flags laid over them."""
        settings, flags = self.settings, self.flags
        seconds = settings.hourglass_seconds if flags.timer is None else flags.timer
        return replace(
            settings, hourglass_seconds=seconds, variant=settings.variant or flags.variant
        )

    @property
    def now(self) -> datetime:
        return datetime.fromtimestamp(self.ticker.wall())

    def new_games(self) -> "NewGames":
        return NewGames(self.settings_in_force, self.household.own_dice, self.now)

    def fresh_seed(self) -> int:
        return int.from_bytes(os.urandom(8)) if self.flags.seed is None else self.flags.seed

    def motion(self, seconds: float) -> float:
        """How long an animation lasts: no time at all with reduced motion."""
        return 0.0 if self.settings.reduced_motion else seconds

    @property
    def vocabulary(self) -> "TableVocabulary":
        if self._vocabulary is None or self._vocabulary.house is not self.household.house:
            self._vocabulary = TableVocabulary(shipped_lexicon(), self.household.house)
            self._strategist = None
        return self._vocabulary

    def warm_up(self) -> None:
        """Unpack the words and the towns ahead of the first round, which must not stutter."""

        def unpack() -> None:
            # A damaged file is left for the first question that needs it to report.
            with suppress(WordListError):
                shipped_lexicon().warm_up()
                shipped_places().warm_up()

        self.background.run(unpack, lambda _result: None, self)

    def keep_house(self, house: HouseDictionary) -> None:
        self.household.keep_house(house)
        self.house_changed.emit()

    @property
    def strategist(self) -> "Strategist":
        vocabulary = self.vocabulary
        if self._strategist is None:
            self._strategist = Strategist(vocabulary, self.household.folders.cache)
        return self._strategist
