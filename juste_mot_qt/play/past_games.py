"""Corrections of a saved game that is not on the table."""

from juste_mot_qt.play import events
from juste_mot_qt.play.corrections import correction, house_after, without_correction
from juste_mot_qt.play.refusals import Refusal, TooManyPointsError, WordRefusal
from juste_mot_qt.play.word_tools import WordTools
from juste_mot_qt.rules.moves import IllegalMoveError
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import StoredGame

Amendment = events.EditCell | events.MoveEntry | events.Rule | events.TakeBackCorrection


def amend(
    household: Household, saved: StoredGame, event: Amendment, words: WordTools
) -> Refusal | None:
    """Make the move that the table would, and save it in the game's log."""
    language = saved.history.setup.language
    vocabulary = words.vocabulary(language)
    try:
        if isinstance(event, events.TakeBackCorrection):
            history, house = without_correction(saved.history, vocabulary.house)
        else:
            move = correction(saved.history.game, event, vocabulary)
            history, house = saved.history.play(move), house_after(move, vocabulary.house)
    except IllegalMoveError as error:
        return error.fault
    except TooManyPointsError as error:
        return error
    except RefusedWordError as error:
        return WordRefusal.of(error, False)
    saved.history = history
    household.games.save(saved)
    if house is not vocabulary.house:
        household.keep_house(language, house)
    return None
