"""Plays an evening in a real window, and stops at each screen that is worth a look."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Occasion, Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.dialogs.dictionary import DictionaryPanel
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.start.handicap import HandicapPanel
from juste_mot_qt.ui.table.page import TablePage

# With the starter dice, the first throw of this seed spells CHAT, SALUT and CHALEURS.
_SEED = 226
_HELPED = Handicap(30, Boost.LOWER)
TABLES = {
    1: (Player("Hélène"),),
    4: (
        Player("Hélène"),
        Player("Mamie"),
        Player("Tom", None, _HELPED),
        Player("Robot", Level.CASUAL),
    ),
    8: (
        *map(
            Player, ("Marie-Charlotte", "Marie-Christine", "Grand-père Barthélemy", "Maximilienne")
        ),
        *map(Player, ("<b>Zoé</b>", "Anne-Sophie de la Tour", "Wolfgang & Cie")),
        Player("Christopher", None, _HELPED),
    ),
}


class Tour:
    def __init__(self, folder: Path, size: QSize, language: str, look: str, players: int) -> None:
        self.players = TABLES[players]
        household = Household(Folders.under(folder))
        household.change_settings(
            language=language, look=look, muted=True, dice="starter", players=self.players
        )
        self.clock = ManualTicker()
        self.services = Services(household, Flags(seed=_SEED), self.clock)
        self.window = Window(self.services)
        self.window.resize(size)
        QCursor.setPos(-50, -50)
        self.window.show()
        self.window.activateWindow()
        self.wait(0)

    @property
    def page(self) -> TablePage:
        page = self.window.felt.page
        if not isinstance(page, TablePage):
            raise LookupError("no game is shown")
        return page

    @property
    def controller(self) -> Controller:
        return self.page.controller

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        self.wait(0)

    def wait(self, seconds: float) -> None:
        self.clock.advance(seconds)
        for _ in range(3):
            QApplication.processEvents()
        while self.services.background.jobs:
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def watch(self) -> None:
        while self.controller.show:
            self.wait(1)
        self.wait(1)

    def throw(self) -> None:
        self.controller.advance()
        self.watch()

    def word_for(self, seat: int) -> tuple[Category, str]:
        """A familiar word, in a category that differs from seat to seat."""
        game = self.controller.game
        best = best_words(game.throws[-1], self.services.vocabulary, game.setup.rules.scoring)
        free = game.sheet(seat).open_categories
        category = free[(seat * 5 + 4 + game.round_index * 2) % len(free)]
        play = best[category].familiar
        return category, play.word if play and (seat, game.round_index) != (1, 5) else ""

    def declare_all(self) -> None:
        controller = self.controller
        for seat in controller.game.waiting:
            move = plays.declaring(
                controller.game, seat, *self.word_for(seat), self.services.vocabulary
            )
            controller.play(move)

    def play_until(self, rounds: int) -> None:
        while self.controller.game.revealed < rounds:
            self.throw()
            self.declare_all()
            self.watch()

    def screens(self) -> Iterator[str]:
        """The name of each screen, while it is shown."""
        for name in self._evening():
            self.wait(0)
            yield name

    def _evening(self) -> Iterator[str]:
        self.wait(2)
        yield "start"
        self.window.panels.present(HandicapPanel(self.players[0], lambda _handicap: None))
        yield from self._panel("handicap")
        self.window.start(self.players)
        yield from self._first_round()
        self.play_until(4)
        yield from self._middle()
        self.play_until(8)
        yield "last-round"
        self.controller.advance()
        self.wait(0.7)
        yield "podium-rising"
        self.wait(3)
        yield "podium"
        for command in Command:
            if command.opens_panel or command is Command.REVIEW:
                self.window.commands.run(command)
                yield from self._panel(command.name.lower().replace("_", "-"))
        self.controller.advance()
        self.page.card.tabs.buttons[1].click()
        yield "player-sheet"
        self.window.go_home()
        self.wait(0)
        self.wait(2)
        yield "start-saved"
        yield from self._variant_and_pad()

    def _first_round(self) -> Iterator[str]:
        controller, desk = self.controller, self.page.desk
        yield "throw"
        controller.advance()
        self.wait(0.55)
        yield "rolling"
        self.watch()
        self.wait(16)
        yield "search"
        controller.hand_keyboard(0)
        desk.write("chats")
        yield "typing"
        self.page.rack.sort()
        self.wait(36)
        yield "rack-last-seconds"
        controller.pause()
        yield "paused"
        controller.resume()
        self.page.rack.put_away()
        self.wait(12)
        desk.write("chalout")
        desk.choose(Category.LONG)
        yield "refused"
        desk.appeal()
        self.declare_all()
        self.wait(1.2)
        yield "reveal-tiles"
        self.wait(1.3)
        yield "reveal-score"
        self.watch()
        yield "dispute"
        self.page.dispute.refuse.click()
        yield "results-guide"

    def _middle(self) -> Iterator[str]:
        page = self.page
        yield "results"
        self.window.commands.run(Command.BEST_WORDS)
        yield from self._panel("best-words")
        page.results.rows[0].click()
        yield from self._panel("cell")
        self.throw()
        self.wait(17)
        yield "mid-game"
        self.controller.advance()
        for _ in range(2):
            page.desk.ask_hint()
        yield "hint"
        self.wait(31)
        yield "strike"
        self.declare_all()
        self.watch()

    def _variant_and_pad(self) -> Iterator[str]:
        self.services.change_settings(variant=True)
        self.window.start(self.players)
        self.throw()
        yield "variant-search"
        self.declare_all()
        if self.controller.stage is Stage.NUMBERS:
            yield "variant-numbers"
        self.window.start(tuple(each for each in self.players if not each.robot), Occasion.PAD)
        self.controller.advance()
        self.wait(20)
        self.page.card.model.setData(self.page.card.model.index(2, 0), "14")
        yield "score-pad"

    def _panel(self, name: str) -> Iterator[str]:
        """The panel on top, once for each of its tabs."""
        self.wait(0)
        panel = self.window.panels.top
        if panel is None:
            raise LookupError(f"{name} did not open")
        if isinstance(panel, DictionaryPanel) and panel.default:
            panel.field.setText("milan")
            panel.default.click()
        yield name
        tabs = panel.findChild(Tabs)
        for number, button in enumerate(tabs.buttons[1:] if tabs else (), 2):
            button.click()
            yield f"{name}-{number}"
        self.window.panels.close_all()
