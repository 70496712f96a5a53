"""What the window's commands do while a table is shown, and when each may be used."""

from collections.abc import Callable

from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.table.best_words import BestWordsPanel
from juste_mot_qt.ui.table.page import TablePage


def table_commands(page: TablePage) -> dict[Command, Callable[[], object]]:
    controller = page.controller

    def with_rack(action: Callable[[], None]) -> Callable[[], None]:
        return lambda: action() if page.tools.isVisible() else None

    def best_words() -> None:
        game = controller.game
        if game.throws and game.revealed == len(game.throws) and not controller.show:
            BestWordsPanel(controller.services, game.throws[-1], game.setup).present_over(page)

    def review() -> None:
        if controller.stage is Stage.PODIUM and not controller.setup.pad:
            ReviewPanel(controller.services, controller.game).present_over(page)

    return {
        Command.PAUSE: controller.toggle_pause,
        Command.UNDO: controller.undo,
        Command.REDO: controller.redo,
        Command.SHEET: page.go_to_sheet,
        Command.HINT: page.form.ask_hint,
        Command.SPREAD: with_rack(page.rack.toggle),
        Command.SHUFFLE: with_rack(page.rack.shuffle),
        Command.SORT: with_rack(page.rack.sort),
        Command.BEST_WORDS: best_words,
        Command.REVIEW: review,
    }
