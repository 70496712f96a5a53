"""Sets up each kind of game: fresh, the day's, a replay, a challenge, or one with real dice."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import chain

from juste_mot_qt.play.days import DAY_RULES, deal_of
from juste_mot_qt.play.dealer import deal
from juste_mot_qt.play.sheet_choice import chosen_sheet
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Handicap, Occasion, Player, Rules, Setup, check_seating
from juste_mot_qt.rules.sheets import themes_of
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.word_language import LanguageDice, shipped_sets, word_language

_REAL_DICE_STREAM = 0x4EA1
# The games whose language and sheet come from the settings.
_CHOSEN_AT_THE_TABLE = (Occasion.FRESH, Occasion.PAD, Occasion.REAL_DICE)


@dataclass(frozen=True, slots=True)
class NewGames:
    """Makes the setup of each kind of new game, from the settings, in their language.

    Unless the seed is given for good, a fresh game's goes to the ``dealer``.
    """

    settings: Settings
    own_dice: Sequence[LanguageDice]
    now: datetime
    dealer: bool = False

    def first(self, players: tuple[Player, ...], seed: int, after: str = "") -> Setup:
        """``after`` names the set last played; without it the seed alone decides the dice."""
        dice = self._dice(seed, after)
        return self._dealt(self._setup(players, dice, Chance(seed).next(), Occasion.FRESH))

    def next(self, previous: Game, players: tuple[Player, ...], seed: int) -> Setup:
        """The evening's next game, whose first throw moves on by one seat."""
        if previous.setup.real_dice:
            setup = self.real_dice(players, seed)
        else:
            setup = self.first(players, seed, previous.setup.dice.name)
        occasion = Occasion.PAD if previous.setup.pad else setup.occasion
        return replace(setup, first_thrower=next_opener(previous, players), occasion=occasion)

    def daily(self, players: Sequence[Player], day: date) -> Setup:
        """Nobody has a helping hand in it, though a child is still helped with spelling."""
        equals = tuple(replace(e, handicap=Handicap(young=e.handicap.young)) for e in players)
        setup = self._setup(equals, *deal_of(day, self.settings.words), Occasion.DAILY)
        return replace(setup, rules=self._day_rules(equals), day=day.isoformat())

    def replay(self, players: tuple[Player, ...], past: Setup) -> Setup:
        setup = self._setup(players, past.dice, past.seed, Occasion.REPLAY)
        rules = self.settings.rules_for(players, past.rules.scoring)
        return replace(setup, rules=rules, language=past.language)

    def challenge(self, players: tuple[Player, ...], challenge: Challenge) -> Setup:
        """Only the way to answer comes from the settings."""
        setup = self._setup(players, challenge.dice, challenge.seed, Occasion.CHALLENGE)
        rules = replace(
            self.settings.rules_for(players, challenge.scoring), strict=challenge.strict
        )
        return replace(
            setup,
            rules=challenge.rounds[0].laid_over(rules),
            language=challenge.language,
            fixed_rounds=challenge.rounds,
        )

    def pad(self, players: tuple[Player, ...]) -> Setup:
        return self._setup(players, self._rotation[0], 0, Occasion.PAD)

    def real_dice(self, players: tuple[Player, ...], seed: int) -> Setup:
        """The seed throws nothing here. It only gives the robots their luck."""
        dice = self.real_set or self._rotation[0]
        luck = Chance(_REAL_DICE_STREAM, seed).next()
        return self._setup(players, dice, luck, Occasion.REAL_DICE)

    @property
    def sets(self) -> list[DiceSet]:
        """The sets that can be chosen in this language: the family's, then the shipped ones."""
        return self._own_sets + self._rotation

    @property
    def real_set(self) -> DiceSet | None:
        """The saved set that the family's real dice are taken to be, if there is one.

        The dice in a box are the same whatever the language of the words.
        """
        sets = (*self.own_dice, *shipped_sets())
        named = (dice for dice, _ in sets if dice.name == self.settings.real_dice)
        return next(chain(named, self._own_sets, (dice for dice, _ in self.own_dice)), None)

    def renewed(self, game: Game) -> Setup:
        """A game's setup, as the settings would now make it for those who are at the table."""
        setup = game.setup
        if setup.day:
            return replace(setup, rules=self._day_rules(game.seating.at_table))
        if setup.occasion is Occasion.FRESH and setup.language != self.settings.words:
            setup = replace(setup, dice=self._dice(setup.seed, ""))
        if setup.occasion in _CHOSEN_AT_THE_TABLE:
            setup = replace(setup, language=self.settings.words)
        chosen = self._chosen_dice() if setup.occasion is Occasion.FRESH else None
        sheet = setup.rules.scoring
        if setup.occasion in _CHOSEN_AT_THE_TABLE:
            sheet = chosen_sheet(self.settings, setup.seed, themes_of(sheet.categories))
        rules = self.settings.rules_for(game.seating.at_table, sheet)
        if setup.fixed_rounds:
            rules = setup.fixed_rounds[0].laid_over(replace(rules, strict=setup.rules.strict))
        setup = replace(setup, rules=rules, dice=chosen or setup.dice)
        same = (setup.dice, sheet.categories) == (game.setup.dice, game.rules.scoring.categories)
        return setup if same or game.begun else self._dealt(setup)

    def _day_rules(self, players: tuple[Player, ...]) -> Rules:
        """Only the way to answer comes from the settings."""
        own = self.settings.rules_for(players)
        return replace(DAY_RULES, way=own.way, masked=own.masked)

    def _dealt(self, setup: Setup) -> Setup:
        if not (self.dealer and setup.occasion is Occasion.FRESH):
            return setup
        rules = setup.rules
        kinds = {*rules.scoring.kinds, *(rules.junior or rules.scoring).kinds}
        return replace(
            setup, seed=deal(setup.seed, setup.dice, setup.language, kinds, rules.rounds)
        )

    def _setup(
        self, players: tuple[Player, ...], dice: DiceSet, seed: int, occasion: Occasion
    ) -> Setup:
        check_seating(players)
        started = self.now.isoformat(timespec="seconds")
        return Setup(
            players,
            self.settings.rules_for(players, chosen_sheet(self.settings, seed)),
            dice,
            seed,
            0,
            occasion,
            started,
            language=self.settings.words,
        )

    @property
    def _rotation(self) -> list[DiceSet]:
        return list(word_language(self.settings.words).dice.values())

    @property
    def _own_sets(self) -> list[DiceSet]:
        return [dice for dice, language in self.own_dice if language == self.settings.words]

    def _chosen_dice(self) -> DiceSet | None:
        return next((dice for dice in self.sets if dice.name == self.settings.dice), None)

    def _dice(self, seed: int, after: str) -> DiceSet:
        if chosen := self._chosen_dice():
            return chosen
        sets = self._rotation
        if after in (names := [dice.name for dice in sets]):
            return sets[(names.index(after) + 1) % len(sets)]
        return Chance(seed, len(sets)).choice(sets)


def random_seed() -> int:
    return int.from_bytes(os.urandom(8))


def next_opener(previous: Game, players: tuple[Player, ...]) -> int:
    """The seat after that of the last game's first thrower, or of whoever sat nearest before."""
    seats = {player.identity: seat for seat, player in enumerate(players)}
    first = previous.throwers[0] if previous.throwers else previous.setup.first_thrower
    opener, *others = previous.seating.starting_with(first)
    keys = (previous.players[seat].identity for seat in (opener, *reversed(others)))
    step = int(previous.begun)
    return next(((seats[key] + step) % len(players) for key in keys if key in seats), 0)
