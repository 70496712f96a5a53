"""Plays an evening in a real window, and stops at each screen that is worth a look."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QCursor

from juste_mot_qt.network import LOOPBACK, Address
from juste_mot_qt.play import events
from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.rules.categories import Category, Classic, category_named
from juste_mot_qt.rules.moves import Joined, Left
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Occasion, Player, Way
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.settings import AUTOMATIC
from juste_mot_qt.ui.app.smoke_test.phone_driver import PhoneDriver
from juste_mot_qt.ui.app.smoke_test.window_driver import A_MOMENT
from juste_mot_qt.ui.dialogs.dictionary.panel import DictionaryPanel
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.dialogs.settings.panel import SettingsPanel
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.phones.join_panel import JoinPanel
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.sheet.cell_panel import CellPanel
from juste_mot_qt.ui.start.page import StartPage
from tests.ui.driver import Driver
from tools.screens.inner_dialogs import inner_dialogs

# With the starter dice, the first throw of this seed spells CHAT, SALUT and CHALEURS.
_SEED = 226
_HELPED = Handicap(30, Boost.LOWER, young=True)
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


class Tour(Driver):
    """A driver that knows good words, and the way through every screen."""

    def __init__(
        self,
        folder: Path,
        size: QSize,
        language: str,
        look: str,
        players: int,
        layout: str = "desk",
    ) -> None:
        self.players = TABLES[players]
        household = Household(Folders.under(folder))
        household.change_settings(
            language=language,
            look=look,
            muted=True,
            dice="starter",
            layout=layout,
        )
        household.players.seat(household.players.identified(self.players))
        QCursor.setPos(-50, -50)
        super().__init__(household, Flags(seed=_SEED, listen=Address(LOOPBACK)), size)

    def start(self, occasion: Occasion = Occasion.FRESH, **settings: object) -> None:
        self.services.change_settings(**settings)
        people = tuple(each for each in self.players if not each.robot)
        self.window.start(people if occasion is Occasion.PAD else self.players, occasion)
        self.watch()

    def scan(self, *names: str) -> list[PhoneDriver]:
        """A phone for each of these people. None of them falls asleep, however long it waits."""
        hosting = self.window.phones.hosting
        if hosting is None or hosting.server is None:
            raise LookupError("the game is not listening")
        hosting.server.now = lambda: 0.0
        phones = [PhoneDriver(hosting.server.address) for _ in names]
        for phone, name in zip(phones, names, strict=True):
            phone.join(hosting.room.guests.key)
            phone.do("take", name=name)
        return phones

    def word_for(self, seat: int) -> tuple[Category, str]:
        """A familiar word, in a category that differs from seat to seat."""
        game = self.game
        best = best_words(game.throws[-1], self.secrets.vocabulary, game.sheets[seat].scoring)
        free = game.sheet(seat).open_categories
        category = free[(seat * 5 + 4 + game.round_index * 2) % len(free)]
        play = best[category].familiar
        return category, play.word if play and (seat, game.round_index) != (1, 5) else ""

    def answer_all(self) -> None:
        """Give the words that are still lacking, with no key pressed and no time spent."""
        controller = self.controller
        self.wait_for_jobs()
        if self.game.rules.way is Way.PAPER:
            controller.send(events.EndSearch())
        for seat in self.game.waiting:
            category, word = self.word_for(seat)
            if controller.view.seats[seat].phone:
                said = events.Type(seat, word) if word else events.NoWord(seat)
                for event in (said, events.Choose(seat, category)):
                    controller.send(replace(event, by_phone=True))
            else:
                controller.send(events.EditCell(controller.evening.key, seat, category, word))
        controller.send(events.EndSearch())

    def play_until(self, rounds: int) -> None:
        while self.game.revealed < rounds:
            self.throw()
            self.answer_all()
            self.watch()

    def screens(self) -> Iterator[str]:
        """The name of each screen, while it is shown."""
        for name in self._evening():
            self.wait_for_jobs()
            for _ in range(3):
                self.wait(0)
            yield name

    def _evening(self) -> Iterator[str]:
        self.wait(2)
        yield "start"
        if isinstance(start := self.window.felt.page, StartPage):
            self.click(start.seating.rows[0].card)
            yield from self._panel("player-card")
            self.click(start.others)
            yield from self._panel("other-games")
        self.start()
        yield from self._first_round()
        self.play_until(4)
        yield from self._middle()
        self.play_until(7)
        self.throw()
        self.answer_all()
        self.wait_for_jobs()
        self.wait(2)
        yield "last-count"
        self.controller.advance()
        self.wait(0.7)
        yield "podium-rising"
        self.wait(3)
        yield "podium"
        self.click(self.table.podium_buttons.turn)
        yield "highlights"
        self.click(self.table.podium_buttons.turn, then=2)
        for command in Command:
            if command.opens_panel or command is Command.REVIEW:
                self.window.commands.run(command)
                yield from self._panel(command.name.lower().replace("_", "-"))
        yield from inner_dialogs(self)
        self.wait(A_MOMENT)
        self.controller.advance()
        self.press("Ctrl+F")
        self.table.card.tabs.setCurrentIndex(1)
        yield "player-sheet"
        self.press("Escape")
        self.play_until(8)
        self.wait(3)
        yield "podium-evening"
        self.controller.advance()
        self.window.go_home()
        for seconds in (0, 0, 0, 2):
            self.wait(seconds)
        yield "start-saved"
        yield from self._at_the_keyboard()
        yield from self._on_phones()
        yield from self._variant_and_pad()
        yield from self._other_sheets()
        yield from self._day()

    def _other_sheets(self) -> Iterator[str]:
        self.start(
            variant=False,
            sheet="short",
            first_theme="food",
            second_theme="own",
            second_title="Dans la cuisine",
        )
        yield "short-throw"
        self.play_until(2)
        self.wait(2)
        yield "short-results"

    def _day(self) -> Iterator[str]:
        self.window.begin(self.services.new_games().daily(self.players[:1], self.services.today))
        self.play_until(8)
        yield "day-par"
        self.click(self.table.podium_buttons.challenge)
        yield from self._panel("day-share")
        self.click(self.table.primary)
        yield from self._panel("day-calendar")
        yield "start-day"

    def _first_round(self) -> Iterator[str]:
        yield "throw"
        self.press("Space", then=0.55)
        yield "rolling"
        self.watch()
        self.wait(16)
        yield "search"
        self.press("Ctrl+T", then=36)
        yield "rack-last-seconds"
        self.press("Pause")
        yield "paused"
        self.press("Pause", then=0)
        self.wait(self.secrets.clock.left + 0.5 if self.secrets.clock else 0)
        yield "pens-down"
        self.wait(2)
        self.type("chats")
        yield "typing"
        self.press("Ctrl+Z")
        self.declare("chaleus", Classic.LONG)
        yield "refused"
        self.click(self.table.form.appeal, then=0)
        self.answer_all()
        self.wait(0.5)
        yield "reveal-tiles"
        self.wait(0.5)
        yield "reveal-score"
        self.watch()
        yield "dispute"
        self.click(self.table.dispute.refuse)
        yield "headline"
        self.wait(2)
        yield "results-guide"

    def _middle(self) -> Iterator[str]:
        table = self.table
        yield "results"
        self.click(table.header.sheet if theme.sofa else table.card.enlarge)
        yield "whole-sheet"
        self.click(table.header.sheet)
        self.press("Ctrl+B")
        yield from self._panel("best-words")
        self.click_cell_of(table.results, 0, 0)
        yield from self._panel("cell")
        self.click(table.header.settings)
        yield from self._panel("settings-in-game")
        self.throw()
        self.wait(17)
        yield "mid-game"
        if self.game.rules.way is Way.PAPER:
            for seat in (0, self.game.people[-1]) * 2:
                self.click_seat(seat)
            yield "hint"
            self.end_search()
            for _ in self.game.people[2:]:
                category, word = self.word_for(self.controller.holder or 0)
                self.declare(word, category)
            self.type(self.word_for(self.controller.holder or 0)[1])
            yield "read-out"
            self.press("Ctrl+Z")
        self.press("Return")
        yield "no-word"
        self.answer_all()
        self.watch()
        if len(self.players) > 1:
            self.controller.send(events.Reseat(Left(1)))
            self.controller.send(events.Reseat(Joined(Player("Papy"))))
        self.click(table.header.players)
        yield from self._panel("players")

    def _at_the_keyboard(self) -> Iterator[str]:
        self.start(answers=Way.KEYBOARD.value)
        self.throw()
        self.end_search()
        yield "keyboard-waiting"
        self.undo()
        self.wait(10)
        yield "keyboard-search"
        self.press("F1")
        self.type("chats")
        yield "keyboard-typing"
        if len(self.players) > 1:
            self.press("Return")
            yield "keyboard-category"
            self.click(self.table.form.chips[Classic.ANIMAL], then=60)
            yield "keyboard-after-sand"
            self.press("2", "Ctrl+I", "Ctrl+I")
            yield "keyboard-hint"
        self.wait(100)
        yield "keyboard-time-up"

    def _on_phones(self) -> Iterator[str]:
        self.services.change_settings(answers=Way.PHONES.value)
        self.window.go_home()
        self.wait(2)
        yield "start-phones"
        self.start()
        people = [player.name for player in self.players if not player.robot]
        phones = self.scan(*(people[:-1] or people))
        yield "phones-card"
        if isinstance(card := self.panel, JoinPanel):
            self.click(card.help)
        yield from self._panel("phones-help")
        self.throw()
        for phone in phones[1:2]:
            phone.give("CHAT", Classic.ANIMAL.value)
        for phone in phones[2:3]:
            phone.hang_up()
        yield "phones-search"
        self.click_seat(0)
        yield "phones-take-over"
        [newcomer] = self.scan(people[0])
        yield "phones-request"
        newcomer.do("release")
        if len(people) > 1:
            self.declare("eau", category_named("3"), self.game.people[-1])
        self.wait(65)
        yield "phones-last-call"

    def _variant_and_pad(self) -> Iterator[str]:
        self.start(answers=AUTOMATIC, variant=True)
        self.throw()
        yield "variant-search"
        self.end_search()
        self.type("chats")
        yield "variant-typing"
        self.answer_all()
        yield "variant-numbers"
        self.start(Occasion.PAD)
        self.press("Space", then=20)
        self.table.card.model.setData(self.table.card.model.index(2, 0), "14")
        yield "score-pad"
        yield from self._real_dice()

    def _real_dice(self) -> Iterator[str]:
        self.start(Occasion.REAL_DICE, variant=False, real_dice="", tiles_typed=False)
        self.press("Space", then=8)
        self.type("avlnonsvebq")
        yield "real-dice-typing"
        self.type("varrbubtbcnhn4321")
        self.press("Return")
        self.answer_all()
        self.watch()
        self.press("Ctrl+E")
        yield from self._panel("real-dice-correction")
        self.services.change_settings(variant=True, real_dice="starter", tiles_typed=False)
        self.press("Space", then=8)
        self.type("41")
        yield "real-dice-picking"
        self.type("3")
        self.answer_all()
        yield "real-dice-numbers"

    def _panel(self, name: str) -> Iterator[str]:
        """The panel on top, once for each of its tabs."""
        self.wait_for_jobs()
        panel = self.window.panels.top
        if panel is None:
            raise LookupError(f"{name} did not open")
        if isinstance(panel, DictionaryPanel):
            panel.look_up.field.setText("milan")
            panel.look_up.default.click()
        yield name
        if isinstance(panel, SettingsPanel | CellPanel):
            (panel.turn if isinstance(panel, SettingsPanel) else panel.correct).click()
            yield f"{name}-1"
        if isinstance(panel, ReviewPanel) and len(panel.review.slides) > 1:
            panel.next.click()
            yield f"{name}-lesson"
        if tabs := panel.findChild(Tabs):
            for tab in range(1, tabs.count()):
                tabs.setCurrentIndex(tab)
                yield f"{name}-{tab + 1}"
        self.window.panels.close_all()
        self.wait(A_MOMENT)
