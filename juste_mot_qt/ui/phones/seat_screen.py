"""What a seat's phone shows, as JSON. It is made of that seat's view and the shared screen's."""

from dataclasses import replace
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.table import SeatNews
from juste_mot_qt.play.views import GivenWord, ScreenView, SeatView
from juste_mot_qt.play.ways import way_of
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw, Tile
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.ui.phones.board import board, entry_points, is_struck
from juste_mot_qt.ui.phones.messages import Json, Verb, action
from juste_mot_qt.ui.phones.name_screens import release_action
from juste_mot_qt.ui.phones.parties import TableParty
from juste_mot_qt.ui.phones.seat_actions import may_throw, turn_of
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.table.news_texts import news_text
from juste_mot_qt.ui.table.prompts import hint_text, prompt, round_text
from juste_mot_qt.wording import (
    appeal_text,
    category_name,
    colour_name,
    dotted,
    points_text,
    spelling_text,
)

# It must not read as a tick: a strict referee does not say beforehand that a word exists.
_FITS = "●"


class Saying(NamedTuple):
    """The line that tells the player what to do, and the note under it."""

    line: str
    note: str = ""
    tone: str = ""


def seat_news_text(party: TableParty, seat: int, news: SeatNews) -> str:
    """What a phone is told was done to its word. It may read that some rounds later."""
    view, index = party.controller.seat_view(seat), party.controller.game.round_index
    written = view.given or view.sheet.at(index)
    word = (written and written.word) or ""
    chosen = (
        tr("Round {round}: time ran out, so the game put {word} in “{category}” for you.")
        if word
        else tr(
            "Round {round}: time ran out with no valid word, so the game put a 0 in “{category}”."
        )
    )
    return {
        SeatNews.CHOSEN_FOR: chosen,
        SeatNews.TAKEN_BACK: tr("Round {round}: the table took your last answer back."),
        SeatNews.PUT_BACK: tr("Round {round}: the table put your answer back."),
        SeatNews.DICE_CORRECTED: tr("Round {round}: the dice were corrected, so answer again."),
    }[news].format(
        round=index + 1, word=word.upper(), category=written and category_name(written.category)
    )


def seat_screen(party: TableParty, seat: int) -> Json:
    controller = party.controller
    screen, view = controller.view, controller.seat_view(seat)
    game, sheet = screen.game, view.sheet
    on_phones = bool(game.throws) and way_of(game.rules_of(game.round_index)).uses_phones
    # What was typed at the keyboard is not for this phone, though it is its player's.
    view = view if on_phones else replace(view, given=None)
    answering = on_phones and screen.step.takes_answers and view.obstacle is None
    # The letters go with the sand, for whoever has nothing left to choose.
    throw = view.throw if answering or (on_phones and screen.step is Step.SEARCH) else None
    saved = controller.services.household.database.saved
    given, clock = view.given if saved else None, controller.phone_clock(seat)
    if view.given and not saved:
        note = tr("The computer could not save your word. Look at the big screen.")
        saying = Saying(tr("Not saved yet"), note, "error")
    else:
        saying = _answering(screen, view) if answering else _waiting(party, view)
    return {
        "title": round_text(controller),
        "turn": turn_of(party, seat),
        "paused": screen.step is Step.PAUSED,
        # A clock that is hurried makes a new view, which goes out with the time at once.
        "urgent": bool(clock and clock.urgent),
        "board": board(screen, seat),
        "podium": screen.step is Step.PODIUM,
        **saying._asdict(),
        "tiles": [_tile(throw, tile) for tile in throw.letters] if throw else [],
        "taps": list(view.lit) if answering else [],
        "answering": answering,
        "writable": answering and not view.time_up,
        "given": _given_text(given) if given else "",
        "given_word": _given_word(given) if given else "",
        "rows": [_row(view, category, given, answering) for category in sheet.scoring.categories],
        "bonus": _bonus_text(view),
        "total": points_text(sheet.total),
        "actions": _round_actions(screen, view) if answering else _other_actions(party, seat),
    }


def _tile(throw: Throw, tile: Tile) -> Json:
    value = throw.value(tile.colour) if throw.numbers else None
    label = [tile.symbol, colour_name(tile.colour), "" if value is None else points_text(value)]
    return {
        "letter": tile.symbol,
        "colour": tile.colour.name.lower(),
        "value": value,
        "label": ", ".join(filter(None, label)),
    }


def _row(view: SeatView, category: Category, given: GivenWord | None, answering: bool) -> Json:
    entry, multiplier = view.sheet.entry(category), view.sheet.scoring.multiplier(category)
    fits = dict(view.offer.fits) if answering else {}
    word, points, state = "", "", "open"
    if entry:
        word, points, state = entry.word or "—", entry_points(entry), "filled"
    elif answering and view.no_word:
        points, state = "0", "fits"
    elif category in fits:
        points = str(fits[category]) if view.valued else _FITS
        state = "best" if category == view.offer.best else "fits"
    elif given and given.category == category:
        word, state = given.word or "—", "given"
        known = given.points or not given.word
        points = "?" if given.for_the_table else str(given.points) if known else "✓"
    return {
        "category": category.value,
        "name": category_name(category),
        "multiplier": f"×{multiplier}" if multiplier > 1 else "",
        "word": word,
        "points": points,
        "state": state,
        "struck": bool(entry and is_struck(entry)),
        "label": _row_label(category, state, word, points),
    }


def _row_label(category: Category, state: str, word: str, points: str) -> str:
    worth = points_text(int(points)) if points.isdigit() else ""
    status = {"filled": tr("already used"), "given": tr("your word is here")}.get(state, "")
    if points == _FITS:
        status = tr("your word fits")
    return ", ".join(filter(None, (category_name(category), word.strip("—"), worth, status)))


def _bonus_text(view: SeatView) -> str:
    sheet = view.sheet
    if sheet.bonus:
        return tr("Bonus won: +{bonus}").format(bonus=sheet.bonus)
    if sheet.upper_is_full:
        return ""
    return tr("{points} more for the bonus").format(points=sheet.short_of_bonus)


def _given_word(given: GivenWord) -> str:
    sign = "?" if given.for_the_table else "✓"
    return f"{sign} {given.word.upper()}" if given.word else ""


def _given_text(given: GivenWord) -> str:
    text = tr("{word} is in “{category}”") if given.word else tr("A 0 is in “{category}”")
    return text.format(word=(given.word or "").upper(), category=category_name(given.category))


def _answering(screen: ScreenView, view: SeatView) -> Saying:
    if view.refusal:
        line = tr("Time’s up! Which category?") if view.time_up else tr("Not accepted")
        line = tr("Did you mean one of the words below?") if view.near else line
        return Saying(line, why_refused(view.refusal), "error")
    if view.no_word:
        line = tr("Time’s up! Where does the 0 go?") if view.time_up else tr("Where does the 0 go?")
        return Saying(line, tr("Tap the category that you give up."))
    if view.time_up and not view.offer.fits:
        note = tr("These letters fit no open category. Tap one to see why.")
        return Saying(tr("Time’s up!"), note)
    if view.time_up:
        return Saying(tr("Time’s up! Which category?"), tr("Your letters can no longer change."))
    if view.given and not (view.text or view.hinting):
        tone = "" if view.given.for_the_table else "good"
        return Saying(_given_text(view.given), _after_giving(screen, view), tone)
    if view.hint and (view.hinting or not view.offer.best):
        return Saying(view.hint.clue or tr("Find a word!"), hint_text(view.hint), "accent")
    if view.offer.fits:
        return Saying(tr("Now tap a category"), tr("Or add more letters."))
    if screen.step is Step.DECLARE:
        return Saying(tr("Find a word!"), tr("The sand has run out, but you have extra time."))
    return Saying(tr("Find a word!"), tr("Tap its letters, then its category."))


def _after_giving(screen: ScreenView, view: SeatView) -> str:
    if view.given and view.given.for_the_table:
        return tr("The table will decide whether it counts.")
    if _is_done(screen, view):
        return tr("Waiting for the others…")
    return tr("Found a better one? There is still time to tap it.")


def _is_done(screen: ScreenView, view: SeatView) -> bool:
    phone = screen.seats[view.seat].phone
    return phone is not None and phone.ready


def _waiting(party: TableParty, view: SeatView) -> Saying:
    controller, seat = party.controller, view.seat
    game, step = controller.game, controller.step
    line = prompt(controller).line
    if step is Step.PAUSED:
        done = "✓ " + tr("I’m done") if _is_done(controller.view, view) else ""
        return Saying(line, dotted((done, tr("The game carries on from the big screen."))))
    if game.answering and not way_of(game.rules).uses_phones:
        return Saying(tr("Look at the big screen"), tr("Phones join in from the next throw."))
    if view.given:
        note = tr("Waiting for the others…") if game.answering else line
        if view.given.for_the_table:
            return Saying(_given_text(view.given), tr("The table will decide whether it counts."))
        return Saying(_given_text(view.given), note, "good")
    if game.phase is Phase.OVER and seat not in game.seats:
        return Saying(tr("You’re in!"), tr("You play from the next game."), "good")
    if view.obstacle is Obstacle.NEXT_ROUND:
        last = game.in_last_round
        note = tr("You play from the next game.") if last else tr("You play from the next throw.")
        return Saying(tr("You’re in!"), note, "good")
    if step is Step.PODIUM:
        place = tr("Your place: {place} of {players}")
        note = place.format(place=game.ranks[seat], players=len(game.seats))
        return Saying(line, note if len(game.seats) > 1 else "", "good")
    if step is Step.DISPUTE:
        return Saying(line, tr("Talk it over, and answer on the big screen."))
    if step is Step.THROW and not game.throws:
        return Saying(line, tr("You’re in! Your letters will show here."), "good")
    if (news := controller.view.news) and step is Step.THROW:
        return Saying(line, news_text(game, news))
    return Saying(line)


def _round_actions(screen: ScreenView, view: SeatView) -> list[Json]:
    searching, composing = screen.step is Step.SEARCH, bool(view.text or view.no_word)
    actions = [
        action(Verb.SPELLING, spelling_text(word), primary=True) | {"name": word}
        for word in view.near
    ]
    if view.given and not composing and not view.time_up:
        change = tr("Change my word") if view.given.word else tr("Move the 0")
        actions.append(action(Verb.EDIT, change))
        if not _is_done(screen, view) or not searching:
            actions.append(action(Verb.READY if searching else Verb.KEEP, tr("I’m done"), True))
        return actions
    if view.no_word and (view.text or not view.time_up):
        actions.append(action(Verb.WORD_AFTER_ALL, tr("I have a word")))
    elif not (view.no_word or view.given or view.near):
        actions.append(action(Verb.NO_WORD, tr("No word")))
    if view.given:
        word = (view.given.word or "").upper()
        keep = tr("Keep {word}").format(word=word) if word else tr("Keep the 0")
        actions.append(action(Verb.KEEP, keep))
    if view.refusal and view.refusal.may_appeal:
        appeal = appeal_text(len(screen.game.people))
        actions.append(action(Verb.APPEAL, appeal, primary=not view.near))
    if view.may_hint and not view.near:
        actions.append(action(Verb.HINT, tr("Hint")))
    return actions


def _other_actions(party: TableParty, seat: int) -> list[Json]:
    controller = party.controller
    actions = []
    if may_throw(party, seat):
        actions.append(action(Verb.THROW, prompt(controller).button, primary=True))
    # Later on, a wrong name is for the table to mend: this button would only be hit by mistake.
    if not controller.game.sheet(seat).entries and not party.is_busy(seat):
        actions.append(release_action(controller.game.players[seat].name))
    return actions
