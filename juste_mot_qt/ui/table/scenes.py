"""The scenes of the table, and which of them a moment of the game calls for."""

from enum import Enum, auto

from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.table.real_dice.throw_card import dice_to_enter


class Scene(Enum):
    """What the felt shows under the dice, or in their place."""

    # Before the first throw, when only the name of who throws matters.
    FIRST_THROW = auto()
    WAITING = auto()
    ROLLING = auto()
    FORM = auto()
    # After the sand, with nobody at the keyboard: the names take the place of the hourglass.
    NAMES = auto()
    # On paper: the letters and the hourglass over the whole window, then a line for each player.
    LARGE = auto()
    LINES = auto()
    REVEAL = auto()
    DISPUTE = auto()
    RESULTS = auto()
    # The podium has the whole window, and a button turns to the finished sheet.
    PODIUM = auto()
    FINAL_SHEET = auto()
    # The word of the game and the race, where they have no room beside the finished sheet.
    HIGHLIGHTS = auto()
    PAD = auto()
    # With real dice: the form for a throw beside the hourglass, or for the variant's number die.
    ENTER_THROW = auto()
    ENTER_NUMBERS = auto()


def scene_of(view: ScreenView, ending: Scene) -> Scene:
    """``ending`` is the scene of a finished game that the players have turned to."""
    game, step = view.game, view.step
    if step is Step.PODIUM:
        return ending
    if game.setup.pad:
        return Scene.PAD
    if dice_to_enter(view):
        return Scene.ENTER_NUMBERS if step is Step.NUMBERS else Scene.ENTER_THROW
    if view.entry is not None:
        return Scene.LINES if step is Step.READ_OUT else Scene.FORM
    if game.searching and game.rules.way is Way.PAPER and step is not Step.PAUSED:
        return Scene.LARGE
    if step in (Step.THROW, Step.OVER) and game.throws:
        return Scene.RESULTS
    if step is Step.THROW:
        return Scene.FIRST_THROW
    # Phones answer against a clock, so the hourglass stays for them.
    if step is Step.DECLARE and game.waiting and all(view.seats[s].phone for s in game.waiting):
        return Scene.WAITING
    return {
        Step.ROLLING: Scene.ROLLING,
        Step.DECLARE: Scene.NAMES,
        Step.REVEAL: Scene.REVEAL,
        Step.DISPUTE: Scene.DISPUTE,
    }.get(step, Scene.WAITING)
