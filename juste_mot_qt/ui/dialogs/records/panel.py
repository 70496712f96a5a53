"""The record book. It opens on the game last played."""

from PySide6.QtWidgets import QStackedWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.dialogs.printing.panel import PrintPanel
from juste_mot_qt.ui.dialogs.records.evenings import EveningsTab
from juste_mot_qt.ui.dialogs.records.files import FilesTab
from juste_mot_qt.ui.dialogs.records.games import GamesTab
from juste_mot_qt.ui.dialogs.records.list_and_detail import Notice
from juste_mot_qt.ui.dialogs.records.players import PlayersTab
from juste_mot_qt.ui.dialogs.records.progress import Progress
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.layouts import Column, Row, holding
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.runtime.services import Services

_FILES = 3


class RecordBookPanel(Panel):
    """The record book's panel, which holds its four tabs.

    It is ``ready`` once the saved games are read, which is done in steps.
    """

    def __init__(self, services: Services, window: Host, tab: int = 0) -> None:
        super().__init__(tr("Record book"), 1008, 588)
        self._services, self._window = services, window
        self._remembered = services.settings.players
        self.ready = False
        self.book = ShownBook(services, window)
        self.tabs = Tabs([tr("Games"), tr("Evenings"), tr("Players"), tr("Backup")], size=16)
        self.games = GamesTab(self.book, self._print)
        self.evenings = EveningsTab(self.book, self._print)
        self.players = PlayersTab(self.book)
        self.files = FilesTab(self.book)
        self._leaves = (self.games, self.evenings, self.players, self.files)
        self._lay_out()
        self.first = self.tabs.buttons[tab]
        self.tabs.buttons[tab].setChecked(True)
        self.tabs.chosen.connect(self._show)
        self.evenings.game_wanted.connect(self._turn_to)
        self.players.game_wanted.connect(self._turn_to)
        self.players.roster_changed.connect(self._follow_roster)
        self.files.restored.connect(self._follow_restore)
        self._bar.ended.connect(self._open)
        self._bar.start(self.book.reading())

    def _lay_out(self) -> None:
        self._bar, reading, self._empty = Progress(), Notice("book"), Notice("trophy")
        reading.say(tr("Reading the saved games…"), tr("It only takes this long the first time."))
        self._empty.say(
            tr("No game yet"),
            tr("Play one: every game is kept here by itself, with its sheet and its records."),
        )
        waiting = holding(Column(None, reading, Row(None, self._bar, None), None))
        self._pages = QStackedWidget()
        for page in (waiting, self._empty, *self._leaves):
            self._pages.addWidget(page)
        # The tabs share the title's row, to leave the sheet its height.
        self.title_row.insertWidget(1, self.tabs, 2)
        self.body.add((self._pages, 1))

    def _open(self) -> None:
        self.ready = True
        self._show()
        if self._pages.currentWidget() is self.games and self.tabs.buttons[0].hasFocus():
            self.games.list.setFocus()

    def _show(self) -> None:
        if not self.ready:
            return
        leaf = self._leaves[self.tabs.current]
        blank = leaf is not self.files and not self.book.games()
        to_bring_back = blank and (
            (leaf is self.players and self.book.deleted_players())
            or (leaf is self.games and self.book.removed_games())
        )
        if blank and not to_bring_back:
            self._pages.setCurrentWidget(self._empty)
        else:
            self._pages.setCurrentWidget(leaf)
            leaf.refresh()

    def _turn_to(self, key: GameKey) -> None:
        self.tabs.buttons[0].click()
        self.games.turn_to(key)
        self.games.list.setFocus()

    def _print(self, evening: str) -> None:
        PrintPanel(self._services, self.book.evening_games(evening)).present_over(self)

    def _follow_roster(self) -> None:
        if self._window.controller:
            self._window.controller.send(events.FollowBook())
        self._show()
        self.players.list.setFocus()
        if self._window.controller is None and self._services.settings.players != self._remembered:
            self._remembered = self._services.settings.players
            self._window.go_home()

    def _follow_restore(self, summary: Message) -> None:
        """Anything may have changed, the language included, so the book is opened afresh."""
        services, window = self._services, self._window
        self.accept()
        if (table := window.controller) is None:
            window.go_home()
        elif any(
            saved.history.moves != column.history.moves
            for column in table.evening.games
            if (saved := services.household.evenings.load(column.key))
        ):
            # The backup had played further, and the table's next save would undo that.
            window.resume(table.evening.current.key)
        services.settings_changed.emit()
        window.panels.present(RecordBookPanel(services, window, _FILES))
        window.panels.present(summary)
