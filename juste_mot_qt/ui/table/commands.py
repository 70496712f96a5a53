"""What the window's commands do while a table is shown, and when each may be used."""

from collections.abc import Callable
from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.ui.dialogs.challenge.sending import SendingPanel, challenge_panel
from juste_mot_qt.ui.dialogs.day.captions import day_message
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.table.best_words import BestWordsPanel
from juste_mot_qt.ui.table.page import TablePage
from juste_mot_qt.ui.table.real_dice.correction_panel import CorrectionPanel
from juste_mot_qt.ui.table.undo import undo


def table_commands(page: TablePage) -> dict[Command, Callable[[], object]]:
    controller = page.controller

    def with_rack(action: Callable[[], None]) -> Callable[[], None]:
        return lambda: action() if page.tools.isVisible() else None

    def hint() -> None:
        if controller.holder is not None:
            controller.send(events.AskHint(controller.holder))
        elif any(seat.may_hint for seat in controller.view.seats):
            page.remark(tr("For a hint, click your name."))

    def best_words() -> None:
        game = controller.game
        if game.throws and game.revealed == len(game.throws) and not controller.step.animated:
            BestWordsPanel(controller.services, game).present_over(page)

    def correct_dice() -> None:
        if not controller.setup.real_dice:
            page.remark(tr("Only real dice can be corrected."))
        elif controller.evening.real_throws:
            CorrectionPanel(controller).present_over(page)
        else:
            page.remark(tr("No throw has been entered yet."))

    def review() -> None:
        if controller.step is Step.PODIUM and not controller.setup.pad:
            ReviewPanel(controller.services, controller.game).present_over(page)

    def send_challenge() -> None:
        game, vocabulary = controller.game, controller.vocabulary
        if controller.step is not Step.PODIUM:
            return
        if par := controller.par:
            SendingPanel(tr("Share"), day_message(game, par.total, vocabulary)).present_over(page)
        elif challenge := controller.evening.challenge:
            challenge_panel(game, challenge, vocabulary).present_over(page)

    return {
        Command.PAUSE: controller.toggle_pause,
        Command.END_SEARCH: partial(controller.send, events.EndSearch()),
        Command.UNDO: partial(undo, page),
        Command.REDO: partial(controller.send, events.Redo()),
        Command.PLAYERS: page.open_players,
        Command.CORRECT_DICE: correct_dice,
        Command.SHEET: page.go_to_sheet,
        Command.HINT: hint,
        Command.READ_LETTERS: page.read_letters,
        Command.SPREAD: with_rack(page.rack.toggle),
        Command.SHUFFLE: with_rack(page.rack.shuffle),
        Command.SORT: with_rack(page.rack.sort),
        Command.BEST_WORDS: best_words,
        Command.CHALLENGE: send_challenge,
        Command.REVIEW: review,
    }
