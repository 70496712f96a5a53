"""Turns what a phone asks into events for its own seat. The table's door has the last word."""

from dataclasses import replace

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.drafts import Draft
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.ui.phones.messages import PhoneMessage, Verb
from juste_mot_qt.ui.phones.parties import RefusedError, TableParty
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.words.folding import letters_of

_LATE = (Obstacle.TIME_UP, Obstacle.SAND_RAN_OUT)


def turn_of(party: TableParty, seat: int) -> str:
    """What names the moment that a message is for. A throw and a reveal each change it."""
    game = party.controller.game
    return _turn(party, seat, len(game.throws), game.revealed)


def may_throw(party: TableParty, seat: int) -> bool:
    """Anybody may throw for a robot."""
    game, step = party.controller.game, party.controller.step
    due = step is Step.THROW or (step is Step.NUMBERS and not game.setup.real_dice)
    own = game.thrower == seat or game.players[game.thrower].robot is not None
    return due and own and not party.covered()


def act(party: TableParty, seat: int, message: PhoneMessage) -> None:
    """Do what a message asks, if it is for this turn. Raises RefusedError."""
    controller, current = party.controller, message.turn == turn_of(party, seat)
    if message.verb is Verb.THROW:
        if current and may_throw(party, seat):
            party.uncover()
            controller.send(events.Advance())
    elif controller.step is Step.PAUSED:
        return
    elif not (current and controller.step.takes_answers):
        _check_nothing_is_lost(party, seat, message)
    elif controller.view.way.uses_phones:
        for wish in _wishes(message, controller.seat_view(seat)):
            if refusal := controller.attempt(replace(wish, by_phone=True)):
                raise RefusedError(_too_late() if refusal in _LATE else why_refused(refusal))


def _turn(party: TableParty, seat: int, throws: int, revealed: int) -> str:
    return f"{party.identity}/{seat}/{throws}/{revealed}"


def _too_late() -> str:
    return tr("Your last taps came too late: the sand had run out.")


def _says_the_same(message: PhoneMessage, throw: Throw, word: str, category: Category) -> bool:
    letters = Draft.spelled_by(message.taps, throw).text
    return letters in ("", letters_of(word)) and message.category in (None, category)


def _check_nothing_is_lost(party: TableParty, seat: int, message: PhoneMessage) -> None:
    """For a message whose round is over. One that only repeats what was written needs no answer."""
    view = party.controller.seat_view(seat)
    for index, throw in enumerate(party.controller.game.throws):
        written = view.sheet.at(index) or view.given
        if message.turn != _turn(party, seat, index + 1, index) or not written:
            continue
        if throw.letters and not _says_the_same(
            message, throw, written.word or "", written.category
        ):
            raise RefusedError(_too_late())


def _wishes(message: PhoneMessage, view: SeatView) -> list[events.SeatEvent]:
    seat, given = view.seat, view.given
    match message.verb:
        case Verb.WRITE if message.taps != view.lit:
            return [events.Spell(seat, message.taps)]
        case Verb.CHOOSE if message.category:
            return _choosing(message, message.category, view)
        case Verb.NO_WORD | Verb.WORD_AFTER_ALL:
            return [events.NoWord(seat, message.verb is Verb.NO_WORD)]
        case Verb.EDIT if given:
            return [_taking_up(view)]
        case Verb.SPELLING if message.name in view.near:
            return [events.TakeSpelling(seat, view.near.index(message.name))]
        case Verb.APPEAL:
            return [events.Appeal(seat)]
        case Verb.KEEP:
            return [events.KeepWord(seat)]
        case Verb.HINT:
            return [events.AskHint(seat)]
        case Verb.READY:
            return [events.Ready(seat)]
    return []


def _choosing(message: PhoneMessage, category: Category, view: SeatView) -> list[events.SeatEvent]:
    """A message carries its letters, so what is given is what the player saw.

    With none, it moves the word or the 0 that is already given.
    """
    given, choose = view.given, events.Choose(view.seat, category)
    if given and view.throw and not (view.text or view.no_word):
        if _says_the_same(message, view.throw, given.word or "", given.category):
            return []
        if not message.taps:
            return [_taking_up(view), choose]
    if not (message.taps or view.no_word):
        raise RefusedError(tr("First tap the letters of your word."))
    return [*[events.Spell(view.seat, message.taps)] * (message.taps != view.lit), choose]


def _taking_up(view: SeatView) -> events.SeatEvent:
    """What makes the word that was given the draft again."""
    word = view.given and view.given.word
    if word and view.throw:
        return events.Spell(view.seat, Draft(word).lit(view.throw))
    return events.NoWord(view.seat)
