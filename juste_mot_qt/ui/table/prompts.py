"""The line that says who does what next, the note under it, and the button that does it."""

from datetime import date
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from juste_mot_qt.language import tr
from juste_mot_qt.play.clocks import LAST_SECONDS
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import HintView, ScreenView, SeatView
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.rules.sheets import THEME_PLACES, themes_of
from juste_mot_qt.ui.dialogs.day.captions import day_name, grade_text
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.table.news_texts import best_word_text, news_text
from juste_mot_qt.ui.table.real_dice.throw_card import dice_to_enter
from juste_mot_qt.wording import (
    appeal_text,
    category_name,
    dotted,
    foreign_words_name,
    game_name,
    joined,
    points_text,
    short_name,
)

_MOST_NAMES = 3


class Prompt(NamedTuple):
    """What the table says at one moment. ``tone`` is the ink of the note.

    A button that would cut short those who are still answering is not ``inviting``.
    """

    line: str
    note: str = ""
    button: str = ""
    tone: str = "soft"
    inviting: bool = True


def end_search_keys() -> str:
    control = QKeySequence("Ctrl+A").toString(QKeySequence.SequenceFormat.NativeText)[:-1]
    return control + tr("Enter")


def title(controller: Controller) -> str:
    setup = controller.setup
    name = {
        Occasion.DAILY: tr("Game of the day"),
        Occasion.REPLAY: tr("Replay"),
        Occasion.CHALLENGE: tr("Challenge"),
    }.get(setup.occasion, game_name(controller.evening.key.number))
    if setup.pad:
        return name
    name = day_name(date.fromisoformat(setup.day)) if setup.day else name
    return dotted((name, round_text(controller), foreign_words_name(setup.language)))


def round_text(controller: Controller) -> str:
    number = max(1, len(controller.game.throws) + (controller.step is Step.THROW))
    return tr("Round {round} of {rounds}").format(round=number, rounds=controller.game.rounds)


def prompt(controller: Controller, choosing: bool = False) -> Prompt:
    """``choosing`` says that the word is typed, and its category is being picked."""
    view, game = controller.view, controller.game
    skip = tr("Click or press a key to skip.")
    if view.entry:
        return _answering(view, view.entry, choosing)
    if game.setup.real_dice and (asked := _about_real_dice(controller)):
        return asked
    match view.step:
        case Step.PAUSED:
            hidden = "" if game.setup.pad else tr("The letters stay hidden until you carry on.")
            return Prompt(tr("Paused"), hidden, tr("Carry on"))
        case Step.THROW:
            return _before_throw(
                controller, tr("Press Space, or click the dice."), tr("Throw the dice")
            )
        case Step.ROLLING:
            return Prompt(tr("The dice are rolling…"), skip)
        case Step.SEARCH | Step.READ_OUT | Step.DECLARE:
            return _nobody_typing(view)
        case Step.NUMBERS:
            note = tr("The words are final. What will the colours be worth?")
            return Prompt(_to_throw(controller), note, tr("Throw the number die"))
        case Step.REVEAL:
            last = game.in_last_round and len(game.seats) > 1
            line = tr("Last round! Who will win?") if last else tr("Let’s count the points!")
            return Prompt(line, skip)
        case Step.DISPUTE:
            return _dispute(game)
        case Step.PAD_SEARCH:
            return Prompt(_to_search(game), "", tr("Stop the hourglass"))
        case Step.PAD:
            note = tr("Then type each player’s points on the sheet, multiplier included.")
            return Prompt(
                tr("Throw your dice and turn the hourglass"), note, tr("Turn the hourglass")
            )
        case Step.PODIUM if par := controller.par:
            note = tr("Par is the best total that familiar words could reach on these throws.")
            return Prompt(_against_par(game, par.total), note, tr("Calendar and ranking"))
        case Step.PODIUM:
            note = best_word_text(game, view.news) if view.news and len(game.seats) == 1 else ""
            return Prompt(_victory(controller), note, tr("Next game"), "news")


def _name(game: Game, seat: int) -> str:
    return short_name(game.players[seat].name)


def _dispute(game: Game) -> Prompt:
    entries, alone = dict(game.round_entries), len(game.people) == 1
    entry = entries[game.disputes[0]]
    theme = category_name(entry.category)
    if entry.reason in (Reason.OWN_THEME, Reason.NOT_IN_THEME):
        line = tr("Does “{word}” fit “{theme}”?").format(word=entry.word, theme=theme)
        return Prompt(line, tr("You have the last word: click an answer."))
    if entry.reason is not Reason.LUCKY:
        if alone:
            line = tr("Do you accept “{word}”?").format(word=entry.word)
            return Prompt(line, tr("You have the last word: click an answer."))
        line = tr("Does the table accept “{word}”?").format(word=entry.word)
        return Prompt(line, tr("The table has the last word. Talk it over, then click an answer."))
    # All who made this claim answer before the table checks it.
    names = [
        _name(game, seat)
        for seat in game.disputes
        if (entries[seat].letters, entries[seat].category) == (entry.letters, entry.category)
    ]
    line = {
        WordKind.CITY: tr("{names}, where is “{word}”?"),
        WordKind.ANIMAL: tr("{names}, what animal is “{word}”?"),
    }.get(entry.category.kind, tr("{names}, why does “{word}” fit “{theme}”?"))
    note = (
        tr("Answer, then check. You have the last word.")
        if alone
        else tr("Answer first. The table then checks, and decides.")
    )
    return Prompt(line.format(names=joined(names), word=entry.word, theme=theme), note)


def _about_real_dice(controller: Controller) -> Prompt | None:
    game, step = controller.game, controller.step
    if step is Step.THROW:
        note = (
            tr("Throw the three letter dice, then press Space: the hourglass turns at once.")
            if game.rules.variant
            else tr("Throw your four dice, then press Space: the hourglass turns at once.")
        )
        thrown = tr("I have thrown") if len(game.people) == 1 else tr("We have thrown")
        return _before_throw(controller, note, thrown)
    if not dice_to_enter(controller.view):
        return None
    if step is Step.SEARCH:
        note = tr("Meanwhile, one person enters what the dice show.") * (len(game.people) > 1)
        return Prompt(_to_search(game), note)
    if game.lacks_letters:
        return Prompt(tr("Enter what the dice show"), tr("The words come next."))
    note = tr("The words are final. Throw the number die, and enter what it shows.")
    return Prompt(_to_throw(controller), note)


def _nobody_typing(view: ScreenView) -> Prompt:
    game, searching = view.game, view.step is Step.SEARCH
    if searching and view.way.after_sand is Step.READ_OUT:
        line, button = _to_search(game), _ready(game)
        if view.hint:
            name = _name(game, view.hint.seat)
            text = tr("{name}: {hint}").format(name=name, hint=hint_text(view.hint))
            return Prompt(view.hint.clue or line, text, button, "accent")
        return Prompt(line, tr("Write it on a slip of paper, or keep it in mind."), button)
    if asked := _about_phones(view):
        return asked
    names = [_name(game, seat) for seat in _awaited(view, on_phone=False)]
    if not names and searching and not game.rules.strict and len(game.people) > 1:
        note = tr("You can still change yours, until the sand runs out.")
        return Prompt(tr("Everybody has a word!"), note, tr("Show the words"))
    if not names:
        return Prompt(tr("The robots are thinking…"))
    if searching:
        note = tr("Got one? Click your name or press your number, then type it.")
        return Prompt(_to_search(game), note, _ready(game))
    note = tr("The sand has run out. Click your name or press your number to see the letters.")
    if len(names) > _MOST_NAMES:
        return Prompt(tr("Now enter your words, one at a time"), note)
    return Prompt(tr("{names}: enter your words").format(names=joined(names)), note)


def _awaited(view: ScreenView, on_phone: bool) -> list[int]:
    people = (seat for seat in view.game.waiting if seat in view.game.people)
    return [seat for seat in people if (view.seats[seat].phone is not None) == on_phone]


def waits_for_phones(view: ScreenView) -> bool:
    """Whether the sand is running for a phone, whose letters would be fixed if it stopped."""
    return view.step is Step.SEARCH and bool(_awaited(view, on_phone=True))


def _about_phones(view: ScreenView) -> Prompt | None:
    """None where the keyboard's own prompt is the one that matters."""
    game = view.game
    phones, keyboard = _awaited(view, on_phone=True), _awaited(view, on_phone=False)
    if waits_for_phones(view):
        note = tr("Tap it on your phone.")
        if keyboard:
            note = tr("Tap it on your phone. No phone? Click your name, then type it.")
        hurry = tr("Last {seconds} seconds").format(seconds=LAST_SECONDS)
        return Prompt(_to_search(game), note, hurry, inviting=False)
    if view.step is Step.SEARCH and not game.waiting and any(seat.phone for seat in view.seats):
        note = tr("You can still change yours. The words show once every phone says “I’m done”.")
        return Prompt(tr("Everybody has a word!"), note, tr("Show the words"))
    if keyboard or not phones:
        return None
    writing = [seat for seat in phones if (phone := view.seats[seat].phone) and not phone.time_up]
    names = [_name(game, seat) for seat in writing or phones]
    if writing:
        line, note = tr("A little more time for {names}"), ""
    else:
        many = len(names) > _MOST_NAMES
        line = (
            tr("Choose a category on your phones")
            if many
            else tr("{names}: choose a category on your phone")
        )
        note = tr("Otherwise the game chooses for you. Phone not working? Click your name.")
    return Prompt(line.format(names=joined(names)), note, tr("Don’t wait"), inviting=False)


def _to_search(game: Game) -> str:
    if len(game.people) == 1:
        return tr("{name}, find a word!").format(name=_name(game, game.people[0]))
    return tr("Everybody: find a word!")


def _ready(game: Game) -> str:
    return tr("I’m ready") if len(game.people) == 1 else tr("We’re ready")


def _to_throw(controller: Controller) -> str:
    thrower = controller.game.players[controller.game.thrower]
    if thrower.robot:
        return tr("Throw the dice for {name}").format(name=short_name(thrower.name))
    return tr("{name}, your throw!").format(name=short_name(thrower.name))


def _before_throw(controller: Controller, first_note: str, button: str) -> Prompt:
    """The note is the last round's news, once there is any."""
    view, line = controller.view, _to_throw(controller)
    if view.news is None:
        sheets = _about_sheets(view.game)
        return Prompt(line, sheets or first_note, button, "news" if sheets else "soft")
    note = news_text(view.game, view.news)
    if view.game.revealed == 1 and not view.game.setup.day:
        note = " ".join((note, tr("Click a word to see what it means, or to dispute it."))).strip()
    return Prompt(line, note, button, "news")


def _about_sheets(game: Game) -> str:
    """What the table should know before the first throw: the themes, and who has a junior sheet."""
    themes, said = themes_of(game.rules.scoring.categories), []
    if themes != THEME_PLACES:
        said.append(
            tr("This game’s themes: {themes}.").format(
                themes=joined(list(map(category_name, themes)))
            )
        )
    if children := [_name(game, seat) for seat in game.seats if game.is_junior(seat)]:
        text = tr("Junior sheet for {names}: easier categories, worth more.")
        said.append(text.format(names=joined(children)))
    return " ".join(said)


def _answering(view: ScreenView, entry: SeatView, choosing: bool) -> Prompt:
    line, note = _instructions(view, entry, choosing)
    line = line.format(name=_name(view.game, entry.seat))
    if entry.refusal:
        appeal = tr("To keep it, click “{button}” or press Enter.")
        appeal = appeal.format(button=appeal_text(len(view.game.people)))
        appeal = appeal if entry.refusal.may_appeal else ""
        if entry.near:
            line = tr("{name}, did you mean…").format(name=_name(view.game, entry.seat))
            appeal = tr("Click the word that you meant.")
        elif view.game.setup.day and entry.refusal.reason.disputable:
            appeal = tr("In the game of the day, the referee has the last word.")
        elif entry.help_used_up:
            appeal = tr("There is no more help with spelling in this round.")
        return Prompt(line, f"{why_refused(entry.refusal)} {appeal}".strip(), tone="error")
    if entry.time_up:
        return Prompt(line, note, tone="accent")
    if view.hint and not entry.no_word and not choosing:
        return Prompt(view.hint.clue or line, hint_text(view.hint), tone="accent")
    return Prompt(line, note)


def _instructions(view: ScreenView, entry: SeatView, choosing: bool) -> tuple[str, str]:
    game, offer = view.game, entry.offer
    on_paper, hidden = view.step is Step.READ_OUT, game.rules.hides_words
    by_digit = choosing and (on_paper or len(game.people) == 1)
    pick = (
        tr("Click it, or press its number.")
        if by_digit
        else tr("Click it, or use the arrows and then Enter.")
    )
    if entry.time_up:
        note = (
            tr("Choose where the 0 goes. The table can also give you more time.")
            if entry.no_word
            else tr("Choose a category for your word. The table can also give you more time.")
        )
        return tr("{name}, time’s up!"), note
    if entry.no_word:
        return tr("{name}, where does the 0 go?"), pick
    if entry.used and choosing:
        text = tr("This word would go in “{category}”, which is already used.")
        return tr("{name}, another word?"), text.format(category=category_name(entry.used))
    if choosing and entry.text.strip():
        unfit = not (hidden or offer.fits)
        note = tr("This word fits no open category. Change it, or choose one to see why.")
        return tr("{name}, which category?"), note if unfit else pick
    if on_paper and len(game.people) == 1:
        line, note = (
            tr("{name}, your word!"),
            tr("Type it, or click its letters on the dice. No word? Just press Enter."),
        )
    elif on_paper:
        line, note = (
            tr("{name}, read out your word!"),
            tr(
                "One person types it, or clicks its letters on the dice. No word? Just press Enter."
            ),
        )
    elif view.step is Step.DECLARE and not view.taken:
        line = tr("{name}, your word!")
        note = tr("Type it, or click your name to see the letters again.")
    elif view.step is Step.DECLARE and game.rules.declare_seconds:
        line = tr("{name}, your word!")
        note = tr("The sand has run out. You have a little extra time, which stops while you type.")
    elif entry.given:
        line, note = tr("{name}, a better word?"), tr("It will take the place of your first one.")
    else:
        alone = len(game.people) == 1 and view.step is Step.SEARCH
        line = tr("{name}, find a word!") if alone else tr("{name}, your word!")
        note = tr("Type it or tap the letters, then choose its category.")
    if hidden and entry.afresh and entry.text:
        return line, tr("Type your word afresh, or press Enter to keep these letters.")
    if offer.best and entry.text.strip():
        text = (
            tr("Enter puts it in “{category}”. The arrows ← → choose another.")
            if len(offer.fits) > 1
            else tr("Enter puts it in “{category}”.")
        )
        return line, text.format(category=category_name(offer.best))
    return line, note


def hint_text(hint: HintView) -> str:
    """A young player's clue is not in it, but takes the place of the prompt, in large letters."""
    if hint.clue is None:
        text = tr("A riddle for “{category}”! Hold the eye to read it.")
    elif hint.clue and hint.opening:
        text = tr("Guess the word, for “{category}”: {blanks}")
    elif hint.clue:
        text = tr("Guess the word, for “{category}”!")
    elif hint.opening is None:
        text = tr("Hint: for “{category}”, {length} letters. Hold the eye to see how it starts.")
    elif hint.opening:
        text = tr("Hint: for “{category}”, a word of {length} letters that starts with {opening}…")
    elif hint.length:
        text = tr("Hint: for “{category}”, a word of {length} letters.")
    else:
        text = tr("Hint: there is a word for “{category}”.")
    return text.format(
        category=category_name(hint.category),
        length=hint.length,
        opening=hint.opening,
        blanks=blanks(hint),
    )


def blanks(hint: HintView) -> str:
    """The letters that are known of a riddle's answer, and a blank for each of the others."""
    return "\u00a0".join((hint.opening or "").ljust(hint.length, "_"))


def _against_par(game: Game, par: int) -> str:
    best = max(game.totals)
    return tr("{names}: {total}, for a par of {par}. {grade}").format(
        names=joined([_name(game, seat) for seat in game.winners]),
        total=best,
        par=par,
        grade=grade_text(best, par),
    )


def _victory(controller: Controller) -> str:
    game = controller.game
    names = [_name(game, seat) for seat in game.winners]
    if len(game.seats) == 1 and not max(game.totals):
        text = tr("Thank you for playing, {names}!")
    elif len(game.seats) == 1:
        text = tr("Well played, {names}: {points}!")
    elif len(names) == 1:
        text = tr("{names} wins with {points}!")
    elif len(names) > _MOST_NAMES:
        text = tr("%n player(s) share the win with {points}!", "", len(names))
    else:
        text = tr("{names} share the win with {points}!")
    return text.format(names=joined(names), points=points_text(max(game.totals)))
