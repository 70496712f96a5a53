"""What every screen shares: the family's files, the words, the timer and the background jobs."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.play.days import FIRST_DAY
from juste_mot_qt.play.lobby import Lobby
from juste_mot_qt.play.new_games import NewGames, random_seed
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Occasion, Player, Setup, Way
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.settings import ROUND_RULES, WAY_TO_ANSWER, Settings
from juste_mot_qt.storage.summary import Feature, Summary
from juste_mot_qt.ui.runtime.background import Background
from juste_mot_qt.ui.runtime.ticker import Ticker
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language

# The robots are imported with the first game: the start screen has no use for them.
if TYPE_CHECKING:
    from juste_mot_qt.network import Address
    from juste_mot_qt.play.word_tools import WordTools
    from juste_mot_qt.robots.strategy import Strategist

_HOLD_FOR_THE_RUN = (*ROUND_RULES, *WAY_TO_ANSWER, "words", "sheet")


@dataclass
class Flags:
    """What the command line asks for. It holds for this run, and is never saved."""

    seed: int | None = None
    timer: int | None = None
    variant: bool = False
    answers: Way | None = None
    words: str | None = None
    listen: "Address | None" = None
    sheet: str | None = None

    @classmethod
    def of(cls, arguments: Namespace) -> "Flags":
        return cls(**{flag.name: getattr(arguments, flag.name) for flag in fields(cls)})

    def as_settings(self) -> dict[str, Any]:
        asked = {
            "words": self.words,
            "sheet": self.sheet,
            "hourglass_seconds": self.timer,
            "variant": self.variant or None,
            "answers": self.answers and self.answers.value,
        }
        return {name: value for name, value in asked.items() if value is not None}


class Services(QObject):
    """The things that outlive any one page or dialog."""

    settings_changed = Signal()
    # Somebody has asked to see the card that lets phones in.
    phones_asked = Signal()
    lobby_changed = Signal()

    def __init__(
        self, household: Household, flags: Flags | None = None, ticker: Ticker | None = None
    ) -> None:
        super().__init__()
        self.household = household
        self.flags = flags or Flags()
        self.ticker = ticker or Ticker()
        self.background = Background()
        self.lobby = Lobby(household.players, self.lobby_changed.emit)
        # The language and the rules of a round, if a flag or a player chose them in this run.
        self._chosen = self.flags.as_settings()
        self._flagged = set(self._chosen)

    @property
    def settings(self) -> Settings:
        return self.household.settings

    def change_settings(self, **changes: Any) -> None:
        """Choosing in the settings what a flag had set ends that flag's hold."""
        self.household.change_settings(**changes)
        self._chosen |= {name: changes[name] for name in changes.keys() & _HOLD_FOR_THE_RUN}
        self._flagged -= changes.keys()
        self.settings_changed.emit()

    def sit_down(self) -> None:
        """A saved game keeps the rules of its rounds, whatever was chosen before it was opened."""
        for name in set(ROUND_RULES) - self._flagged:
            self._chosen.pop(name, None)

    def settings_in_force(self, game: Game | None = None) -> Settings:
        """The settings with the flags laid over them, as they apply to a game's next throw.

        A saved game carries on under its own rules, but for the flags and what is chosen at it.
        Likewise its evening goes on in its language, unless that came with a challenge.
        """
        settings = self.settings
        if game and game.setup.occasion is not Occasion.CHALLENGE:
            settings = replace(settings, words=game.setup.language)
        if game and game.begun and game.phase is not Phase.OVER and not game.setup.day:
            settings = settings.following(game.next_rules, game.seating.at_table)
        return replace(settings, **self._chosen)

    def propose_words(self, language: str) -> None:
        """Start a new household in this language, unless a flag asks for anything."""
        if language in WORD_LANGUAGES and self.flags == Flags() and self.household.is_new:
            self.household.change_settings(words=language)

    def words_after(self, game: Summary) -> str:
        """The language in which a stored game's evening would go on."""
        language = self.settings.words if game.has(Feature.CHALLENGE) else game.language
        return str(self._chosen.get("words", language))

    def words_language(self, game: Game | None) -> str:
        """The language of the game on the table or, with none, of a new one."""
        return game.setup.language if game else self.settings_in_force().words

    @property
    def now(self) -> datetime:
        return datetime.fromtimestamp(self.ticker.wall())

    @property
    def today(self) -> date:
        """A computer whose clock has been lost is offered the first day."""
        return max(self.now.date(), FIRST_DAY)

    def new_games(self, game: Game | None = None) -> NewGames:
        settings, dealer = self.settings_in_force(game), self.flags.seed is None
        return NewGames(settings, self.household.own_dice, self.now, dealer)

    def next_game(self, previous: Game, players: tuple[Player, ...]) -> Setup:
        """The evening's next game. Its throws follow from the last ones only under ``--seed``."""
        chained = self.flags.seed is not None and previous.setup.occasion is Occasion.FRESH
        seed = previous.setup.seed if chained else random_seed()
        return self.new_games(previous).next(previous, players, seed)

    def fresh_seed(self) -> int:
        return random_seed() if self.flags.seed is None else self.flags.seed

    def motion(self, seconds: float) -> float:
        """How long an animation lasts: no time at all with reduced motion."""
        return 0.0 if self.settings.reduced_motion else seconds

    @cached_property
    def words(self) -> "WordTools":
        from juste_mot_qt.play.word_tools import WordTools

        return WordTools(self.household)

    def vocabulary(self, language: str) -> TableVocabulary:
        return self.words.vocabulary(language)

    def strategist(self, language: str) -> "Strategist":
        return self.words.strategist(language)

    def take_snapshot(self) -> None:
        self.background.run(self.household.database.snapshot, lambda finish: finish(), self)

    def warm_up(self, language: str) -> None:
        """Load what the first round needs, so that it does not stutter: saving, words and towns."""

        def unpack() -> None:
            import juste_mot_qt.storage.game_json  # noqa: F401

            # A damaged file is left for the first question that needs it to report.
            with suppress(WordListError):
                word_language(language).warm_up()

        self.background.run(unpack, lambda _result: None, self)
