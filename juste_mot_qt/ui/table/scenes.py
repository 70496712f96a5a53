"""The scenes of the table, and which of them a moment of the game calls for."""

from enum import Enum, auto

from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.ui.table.real_dice.throw_card import dice_to_enter


class Scene(Enum):
    """What the felt shows under the dice, or in their place."""

    # Everybody searches away from the keyboard, and the letters have its room.
    LARGE = auto()
    WAITING = auto()
    FORM = auto()
    # In the variant: the words lie round the number die.
    LAID = auto()
    COUNT = auto()
    DISPUTE = auto()
    RESULTS = auto()
    PODIUM = auto()
    # The word of the game and the race, to which the podium turns.
    HIGHLIGHTS = auto()
    # The game of the day ends on the sheet that makes par.
    PAR = auto()
    PAD = auto()
    # With real dice: the form for a throw, or for the variant's number die.
    ENTER_THROW = auto()


def endings(view: ScreenView) -> tuple[Scene, Scene]:
    """The scene that a game ends on, and the other that it can be turned to."""
    return (Scene.PAR, Scene.PODIUM) if view.game.setup.day else (Scene.PODIUM, Scene.HIGHLIGHTS)


def scene_of(view: ScreenView, turned: bool) -> Scene:
    """``turned`` says that the players have turned a finished game to its other scene."""
    game, step = view.game, view.step
    if step is Step.PODIUM:
        return endings(view)[turned]
    if game.setup.pad:
        return Scene.PAD
    if dice_to_enter(view):
        return Scene.ENTER_THROW
    if view.entry is not None:
        return Scene.FORM
    if step is Step.NUMBERS or (step is Step.ROLLING and not game.answering):
        return Scene.LAID
    if step is Step.THROW and game.throws:
        return Scene.RESULTS
    if step is Step.THROW or (game.searching and view.way.hands_off):
        return Scene.LARGE
    return {Step.REVEAL: Scene.COUNT, Step.DISPUTE: Scene.DISPUTE}.get(step, Scene.WAITING)
