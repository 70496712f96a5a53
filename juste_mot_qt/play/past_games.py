"""Corrections of a saved game that is not on the table."""

from juste_mot_qt.play import events
from juste_mot_qt.play.corrections import correction, house_after, without_correction
from juste_mot_qt.play.refusals import Refusal, WordRefusal
from juste_mot_qt.rules.moves import IllegalMoveError
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.household import Household
from juste_mot_qt.words.vocabulary import TableVocabulary

Amendment = events.EditCell | events.MoveEntry | events.Rule | events.TakeBackCorrection


def amend(
    household: Household, saved: SavedGame, event: Amendment, vocabulary: TableVocabulary
) -> Refusal | None:
    """Make the move that the table would, and save it in the game's log."""
    try:
        if isinstance(event, events.TakeBackCorrection):
            history, house = without_correction(saved.history, household.house)
        else:
            move = correction(saved.history.game, event, vocabulary)
            history, house = saved.history.play(move), house_after(move, household.house)
    except IllegalMoveError as error:
        return error.fault
    except RefusedWordError as error:
        return WordRefusal.of(error, False)
    household.evenings.save(event.key, saved._replace(history=history), latest=False)
    if house is not household.house:
        household.keep_house(house)
    return None
