"""Turns what a phone asks into events for its own seat. The table's door has the last word."""

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.drafts import Draft
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.ui.phones.messages import PhoneMessage, Verb
from juste_mot_qt.ui.phones.parties import TableParty
from juste_mot_qt.ui.sheet.cells import why_refused


def turn_of(party: TableParty) -> str:
    """What names the moment that a message is for. A throw and a reveal each change it."""
    key, game = party.controller.evening.key, party.controller.game
    return f"{key.evening}/{key.number}/{len(game.throws)}/{game.revealed}"


def may_throw(party: TableParty, seat: int) -> bool:
    """Anybody may throw for a robot."""
    game, step = party.controller.game, party.controller.step
    due = step is Step.THROW or (step is Step.NUMBERS and not game.setup.real_dice)
    own = game.thrower == seat or game.players[game.thrower].robot is not None
    return due and own and not party.covered()


def act(party: TableParty, seat: int, message: PhoneMessage) -> str:
    """Do what a message asks, if it is for this turn. Gives the reason for a refusal."""
    controller = party.controller
    if message.turn != turn_of(party):
        return ""
    if message.verb is Verb.THROW:
        if may_throw(party, seat):
            party.uncover()
            controller.send(events.Advance())
        return ""
    if not controller.view.way.uses_phones or not controller.step.takes_answers:
        return ""
    if controller.holder == seat:
        controller.send(events.LeaveKeyboard())
    if message.verb is Verb.WRITE:
        wishes: list[events.Event] = [events.Spell(seat, message.taps)]
    else:
        view = controller.seat_view(seat)
        if message.category and not (message.taps or view.no_word):
            return tr("First tap the letters of your word.")
        wishes = _wishes(message, view)
    for event in wishes:
        if refusal := controller.attempt(event):
            return why_refused(refusal)
    return ""


def _wishes(message: PhoneMessage, view: SeatView) -> list[events.Event]:
    seat = view.seat
    match message.verb:
        case Verb.CHOOSE if message.category:
            # It carries its letters, so what is given is what the player saw.
            respelled = [events.Spell(seat, message.taps)] if message.taps != view.lit else []
            return [*respelled, events.Choose(seat, message.category)]
        case Verb.NO_WORD | Verb.WORD_AFTER_ALL:
            return [events.NoWord(seat, message.verb is Verb.NO_WORD)]
        case Verb.EDIT if view.given and view.throw:
            return [events.Spell(seat, Draft(view.given.word or "").lit(view.throw))]
        case Verb.APPEAL:
            return [events.Appeal(seat)]
        case Verb.KEEP:
            return [events.KeepWord(seat)]
        case Verb.HINT:
            return [events.AskHint(seat)]
        case Verb.READY:
            return [events.Ready(seat)]
    return []
