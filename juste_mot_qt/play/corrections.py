"""Corrections of the sheet, and what a ruling made for good does to the house dictionary."""

from dataclasses import replace

from juste_mot_qt.play.events import EditCell, MoveEntry, Rule
from juste_mot_qt.play.refusals import TooManyPointsError
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Corrected, Fault, FormerRuling, IllegalMoveError, require
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.words.house import HouseDictionary, Ruling, in_dictionary_case
from juste_mot_qt.words.vocabulary import TableVocabulary


def correction(
    game: Game, event: EditCell | MoveEntry | Rule, vocabulary: TableVocabulary
) -> Corrected:
    """The move that an event on a revealed cell, or on the score pad, stands for."""
    require(not game.setup.day, Fault.CONTEST)
    if isinstance(event, Rule):
        return _ruling(game, event, vocabulary.house)
    try:
        if isinstance(event, MoveEntry):
            seat, source, target = event.seat, event.category, event.target
            return plays.moving(game, seat, source, target, vocabulary, event.text)
        move = plays.editing(game, event.seat, event.category, event.text, vocabulary)
    except RefusedWordError as refusal:
        if event.appeal and isinstance(refusal.appeal, Corrected):
            return refusal.appeal
        raise
    most = plays.most_points(game, event.seat, event.category)
    if move.entry.points > most and not event.appeal:
        raise TooManyPointsError(move.entry.points, most)
    return move


def last_correction(history: History) -> Corrected | None:
    """The game's last choice, if it rewrote an entry that was settled.

    The score pad's own entries and the rulings that a round waited for are part of the play.
    """
    move = history.last_choice
    if not isinstance(move, Corrected):
        return None
    before = history.undo().game.sheet(move.seat).at(move.round_index)
    return move if before and before.mark is not Mark.DISPUTED else None


def without_correction(history: History, house: HouseDictionary) -> tuple[History, HouseDictionary]:
    """A game and the house dictionary, with the game's last correction taken back."""
    move = last_correction(history)
    if move is None:
        raise IllegalMoveError(Fault.WRONG_MOMENT)
    return replace(history.undo(), futures=()), house_before(move, house)


def house_after(move: Corrected, house: HouseDictionary) -> HouseDictionary:
    return house if move.displaced is None else house.with_ruling(_made_by(move))


def house_before(move: Corrected, house: HouseDictionary) -> HouseDictionary:
    """The house dictionary without a move's ruling, unless that has been changed since."""
    made = _made_by(move)
    if move.displaced is None or made not in house.rulings:
        return house
    others = (ruling for ruling in house.rulings if ruling != made)
    return HouseDictionary((*others, *(Ruling(*former) for former in move.displaced)))


def _ruling(game: Game, event: Rule, house: HouseDictionary) -> Corrected:
    round_index = game.sheet(event.seat).round_of(event.category)
    if round_index is None:
        raise IllegalMoveError(Fault.NOT_REVEALED)
    move = plays.ruling(game, event.seat, round_index, event.accepted)
    if not event.for_good or _made_by(move) in house.rulings:
        return move
    kept = set(house.with_ruling(_made_by(move)).rulings)
    displaced = (FormerRuling(*ruling) for ruling in house.rulings if ruling not in kept)
    return replace(move, displaced=tuple(displaced))


def _made_by(move: Corrected) -> Ruling:
    kind = move.entry.category.kind
    return Ruling(in_dictionary_case(move.entry.word, kind), kind, move.entry.stands)
