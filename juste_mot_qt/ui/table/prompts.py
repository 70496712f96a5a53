"""The line that says who does what next, the note under it, and the button that does it."""

from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.word_entry import Desk
from juste_mot_qt.wording import (
    category_name,
    dotted,
    joined,
    points_text,
    reason_text,
    refusal_text,
)


class Prompt(NamedTuple):
    line: str
    note: str = ""
    button: str = ""
    tone: str = "soft"


def title(controller: Controller) -> str:
    game, setup = controller.game, controller.setup
    name = {
        Occasion.DAILY: tr("Game of the day"),
        Occasion.REPLAY: tr("Replay"),
    }.get(setup.occasion, tr("Game {number}").format(number=len(controller.evening.columns)))
    if setup.pad:
        return tr("{game} · Score pad").format(game=name)
    return tr("{game} · Round {round} of 8").format(game=name, round=max(1, len(game.throws)))


def prompt(controller: Controller, desk: Desk) -> Prompt:
    game, stage = controller.game, controller.stage
    players = game.setup.players
    skip = tr("Press any key to skip.")
    if controller.paused:
        hidden = "" if game.setup.pad else tr("The letters stay hidden until you carry on.")
        return Prompt(tr("Paused"), hidden, tr("Carry on"))
    if desk.seat is not None:
        return _declaring(controller, desk, players[desk.seat].name)
    match stage:
        case Stage.THROW:
            return Prompt(_to_throw(controller), _after_round(controller), tr("Throw the dice"))
        case Stage.ROLLING:
            return Prompt(tr("The dice are rolling…"), skip)
        case Stage.SEARCH | Stage.DECLARE if not controller.to_declare:
            return Prompt(tr("The robots are thinking…"))
        case Stage.SEARCH | Stage.DECLARE:
            note = tr("Got one? Click your name or press your key to enter it.")
            return Prompt(tr("Everybody: find a word!"), note, tr("We’re ready"))
        case Stage.NUMBERS:
            note = tr("The words are final. What will the colours be worth?")
            return Prompt(_to_throw(controller), note, tr("Throw the number die"))
        case Stage.REVEAL:
            return Prompt(tr("Let’s count the points!"), skip)
        case Stage.DISPUTE:
            entry = game.sheets[game.disputes[0]].entries[-1]
            line = tr("Does the table accept “{word}”?").format(word=entry.word)
            return Prompt(line, tr("The table has the last word on vocabulary."))
        case Stage.PAD if controller.countdown.glass:
            return Prompt(tr("Everybody: find a word!"), "", tr("Stop the hourglass"))
        case Stage.PAD:
            note = tr("Then type each player’s points on the sheet, multiplier included.")
            return Prompt(
                tr("Throw your dice and turn the hourglass"), note, tr("Turn the hourglass")
            )
        case Stage.OVER:
            return Prompt(tr("That was the last round!"), _after_round(controller), tr("Who won?"))
        case Stage.PODIUM:
            return Prompt(_victory(controller), _standings(controller), tr("Next game"))


def _to_throw(controller: Controller) -> str:
    thrower = controller.setup.players[controller.game.thrower]
    if thrower.robot:
        return tr("Throw the dice for {name}").format(name=thrower.name)
    return tr("{name}, your throw!").format(name=thrower.name)


def _after_round(controller: Controller) -> str:
    game = controller.game
    if not game.throws or game.setup.pad:
        return "" if game.setup.pad else tr("Press Space, or click the dice.")
    lucky = [
        game.setup.players[seat].name
        for seat, sheet in enumerate(game.sheets)
        if sheet.bonus > sheet.after(game.round_index).bonus
    ]
    if not lucky:
        return tr("Click a word to see what it means, or to dispute it.")
    scoring = game.setup.rules.scoring
    return tr("{target} reached: {bonus} bonus points for {names}!").format(
        target=scoring.upper_target, bonus=scoring.upper_bonus, names=joined(lucky)
    )


def _declaring(controller: Controller, desk: Desk, name: str) -> Prompt:
    draft = desk.draft
    if desk.striking:
        line = tr("{name}, where does the 0 go?")
        note = tr("Choose the category to strike.")
    elif desk.frozen:
        line = tr("{name}, time’s up: choose a category")
        note = tr("Your letters are frozen.")
    else:
        alone = len(controller.setup.people) == 1 and controller.stage is Stage.SEARCH
        line = tr("{name}, find a word!") if alone else tr("{name}, your word!")
        note = tr("Type it or tap the letters, then choose its category.")
    line = line.format(name=name)
    if refusal := draft.refusal:
        verdict = refusal.verdict
        masked = desk.masked and verdict.reason
        note = reason_text(masked) if masked else refusal_text(verdict, refusal.throw)
        return Prompt(line, note, tone="error")
    if hint := _hint(desk):
        return Prompt(line, hint, tone="accent")
    return Prompt(line, note)


def _hint(desk: Desk) -> str:
    hint, steps = desk.hint
    if hint is None or desk.striking:
        return ""
    texts = (
        tr("Hint: there is a word for “{category}”."),
        tr("Hint: for “{category}”, a word of {length} letters."),
        tr("Hint: for “{category}”, a word of {length} letters that starts with {opening}…"),
    )
    text = texts[steps - 1]
    if desk.masked and steps == len(texts):
        text = tr("Hint: for “{category}”, {length} letters. Hold the eye to see how it starts.")
    return text.format(
        category=category_name(hint.category), length=hint.length, opening=hint.opening
    )


def _victory(controller: Controller) -> str:
    game = controller.game
    names = [game.setup.players[seat].name for seat in game.winners]
    if len(game.sheets) == 1:
        text = tr("Well played, {names}: {points}!")
    elif len(names) == 1:
        text = tr("{names} wins with {points}!")
    else:
        text = tr("{names} share the win with {points}!")
    return text.format(names=joined(names), points=points_text(max(game.totals)))


def _standings(controller: Controller) -> str:
    games = [column.history.game for column in controller.evening.columns]
    if len(games) == 1:
        return tr("Another one? It goes in the sheet’s next column.")
    totals = [sum(each) for each in zip(*(game.totals for game in games), strict=False)]
    ranked = sorted(zip(totals, controller.setup.players, strict=False), key=lambda pair: -pair[0])
    scores = dotted(f"{player.name} {total}" for total, player in ranked)
    return tr("The evening so far: {scores}").format(scores=scores)
