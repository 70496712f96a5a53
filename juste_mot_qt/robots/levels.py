"""How each level of robot finds its word."""

from dataclasses import dataclass

from juste_mot_qt.robots.beginner_words import beginner_words
from juste_mot_qt.robots.choices import (
    EVERYDAY_WORDS,
    FAMILIAR_WORDS,
    Choice,
    best_choice,
    best_word,
    by_plan,
    by_rule_of_thumb,
    has_missed_rounds,
    known,
    with_rounds_missed,
)
from juste_mot_qt.robots.plan import Plan
from juste_mot_qt.robots.prospects import Prospect, Prospects, possible_faces
from juste_mot_qt.robots.strategy import PLANNING_LEVELS, Strategist
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import Die
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import Declared, Fault, require
from juste_mot_qt.rules.plays import declaring
from juste_mot_qt.rules.setup import Level
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.words.word_language import WordLanguage

_ROBOT_STREAM = 0x0B07
# The chance that a robot spots any one word that it knows, and the most it weighs in a category.
_ATTENTION = {Level.BEGINNER: (0.1, 1), Level.CASUAL: (0.15, 1), Level.STRONG: (0.5, None)}


@dataclass(frozen=True, slots=True)
class View:
    """What a robot knows when it chooses.

    Nothing here tells of a rival or of a die yet to be thrown.
    """

    found: Prospects
    sheet: Sheet
    number_die: Die
    language: WordLanguage
    plan: Plan | None
    rounds_after: int = len(CATEGORIES)


def choose(game: Game, seat: int, strategist: Strategist) -> Declared:
    """A robot's declaration for the round. It is slow only if the strategist is not ready."""
    setup = game.setup_for(game.revealed)
    level = setup.players[seat].robot
    if level is None:
        raise ValueError(f"no robot holds seat {seat}")
    require(game.revealed < len(game.throws), Fault.WRONG_MOMENT)
    throw, sheet = game.throws[-1], game.sheet(seat)
    faces, categories = possible_faces(setup, throw), sheet.scoring.categories
    view = View(
        strategist.prospects(throw.letters, faces, categories=categories),
        sheet,
        setup.dice.numbers,
        strategist.vocabulary.language,
        strategist.plan_for(setup, sheet.scoring) if level in PLANNING_LEVELS else None,
        game.rounds - len(game.throws),
    )
    choice = decide(level, view, Chance(_ROBOT_STREAM, setup.seed, game.round_index, seat))
    return declaring(game, seat, choice.category, choice.letters, strategist.vocabulary)


def decide(level: Level, view: View, chance: Chance) -> Choice:
    found = _known_words(level, view)
    if level is not Level.PERFECT:
        found = {category: _spotted(level, words, chance) for category, words in found.items()}
    if has_missed_rounds(view.sheet, view.rounds_after):
        merits = with_rounds_missed(view.sheet, view.number_die, view.rounds_after)
    elif view.plan:
        return best_choice(found, by_plan(view.sheet, view.plan))
    else:
        merits = by_rule_of_thumb(view.sheet, view.number_die)
    if level is Level.BEGINNER and (usable := [each for each in found if found[each]]):
        # It plays the first word that it sees, without weighing the others.
        first = chance.choice(usable)
        merits = {first: merits[first]}
    return best_word(found, merits) or best_choice(found, merits)


def _known_words(level: Level, view: View) -> Prospects:
    found = {category: view.found[category] for category in view.sheet.open_categories}
    if level is Level.PERFECT:
        return found
    if level is Level.BEGINNER:
        return beginner_words(found, view.language)
    return known(found, FAMILIAR_WORDS if level is Level.STRONG else EVERYDAY_WORDS)


def _spotted(level: Level, words: list[Prospect], chance: Chance) -> list[Prospect]:
    odds, most = _ATTENTION[level]
    # Sorted, so that the choice does not depend on how the lexicon is laid out.
    spotted = [word for word in sorted(words) if chance.fraction() < odds]
    return chance.shuffled(spotted)[:most] if most else spotted
