"""Robots playing one another, to measure their levels."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.plays import throwing
from juste_mot_qt.rules.setup import CHILD, Handicap, Level, Player, Rules, Setup
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import WordLanguage


@dataclass(frozen=True, slots=True)
class LevelResult:
    """How one level of robot did over the simulated games.

    ``spread`` is the standard deviation of the totals; ``wins`` include the shared ones.
    """

    mean: float
    spread: float
    wins: int


def play_out(setup: Setup, strategist: Strategist) -> Game:
    """A whole game at a table of robots."""
    game = Game.begin(setup)
    while game.phase is not Phase.OVER:
        waiting = game.waiting
        game = game.after(choose(game, waiting[0], strategist) if waiting else throwing(game))
    return game


def robot_named(name: str) -> Player:
    """A level's robot, or the ``CHILD``: the beginner, playing as a young player does."""
    if name == CHILD:
        return Player(name, Level.BEGINNER, Handicap(young=True))
    return Player(name, Level(name))


def simulate(
    names: Sequence[str], games: int, seed: int, language: WordLanguage, rules: Rules
) -> dict[str, LevelResult]:
    """One robot of each name, on the language's dice in rotation."""
    players = tuple(map(robot_named, dict.fromkeys(names)))
    if not players or games < 1:
        raise ValueError(f"a simulation needs a robot and a game, not {len(players)} and {games}")
    strategist = Strategist(TableVocabulary(language))
    sets = language.dice.values()
    totals: list[list[int]] = []
    # Set by set, so that each plan is solved once however many sets there are.
    for first, dice in enumerate(sets):
        for number in range(first, games, len(sets)):
            setup = Setup(players, rules, dice, Chance(seed, number).next(), language=language.code)
            totals.append(play_out(setup, strategist).totals)
    results = {}
    for seat, player in enumerate(players):
        own = [game[seat] for game in totals]
        wins = sum(game[seat] == max(game) for game in totals)
        results[player.name] = LevelResult(fmean(own), pstdev(own), wins)
    return results
