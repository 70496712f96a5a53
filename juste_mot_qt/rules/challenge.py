"""A challenge: what another family needs to play a game's throws under its rules."""

from dataclasses import dataclass

from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import RoundRules


@dataclass(frozen=True, slots=True)
class Challenge:
    """A game's seed and dice, and those of its rules that bear on the scores."""

    seed: int
    dice: DiceSet
    scoring: Scoring
    strict: bool
    rounds: tuple[RoundRules, ...]
    language: str


def challenge_from(game: Game) -> Challenge | None:
    """None until the game is over, for real dice, and for the game of the day, which all have."""
    setup = game.setup
    if game.phase is not Phase.OVER or not setup.seeded or setup.day:
        return None
    rounds = tuple(RoundRules.of(game.rules_of(index)) for index in range(game.rounds))
    rules = setup.rules
    return Challenge(setup.seed, setup.dice, rules.scoring, rules.strict, rounds, setup.language)


def is_challenge_in_play(game: Game | None) -> bool:
    return bool(game and game.setup.fixed_rounds and game.phase is not Phase.OVER)
