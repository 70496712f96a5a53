"""The record book. It opens on the game last played."""

from PySide6.QtWidgets import QStackedWidget

from juste_mot_qt.exchange.restore import Restored
from juste_mot_qt.language import tr
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.dialogs.printing.panel import PrintPanel
from juste_mot_qt.ui.dialogs.records.evenings import EveningsTab
from juste_mot_qt.ui.dialogs.records.files import FilesTab
from juste_mot_qt.ui.dialogs.records.games import GamesTab
from juste_mot_qt.ui.dialogs.records.list_and_detail import Placeholder
from juste_mot_qt.ui.dialogs.records.players import PlayersTab
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.runtime.services import Services

_FILES = 3


class RecordBookPanel(Panel):
    """The record book's panel, which holds its four tabs."""

    def __init__(self, services: Services, window: Host, tab: int = 0) -> None:
        super().__init__(tr("Record book"), 1008, 588)
        self._services, self._window = services, window
        self.book = ShownBook(services, window)
        self.tabs = Tabs([tr("Games"), tr("Evenings"), tr("Players"), tr("Backup")])
        self.games = GamesTab(self.book, self._print)
        self.evenings = EveningsTab(self.book, self._print)
        self.players = PlayersTab(self.book)
        self.files = FilesTab(self.book)
        self._leaves = (self.games, self.evenings, self.players, self.files)
        self._lay_out()
        self.first = self.tabs
        self.tabs.setCurrentIndex(tab)
        self.tabs.currentChanged.connect(self._show)
        self.evenings.game_wanted.connect(self._turn_to)
        self.players.game_wanted.connect(self._turn_to)
        self.players.roster_changed.connect(self._follow_roster)
        self.files.restored.connect(self._follow_restore)
        self._show()
        if self._pages.currentWidget() is self.games:
            self.first = self.games.list

    def _lay_out(self) -> None:
        self._empty = Placeholder("trophy")
        self._empty.say(
            tr("No game yet"),
            tr("Play one: every game is kept here by itself, with its sheet and its records."),
        )
        self._pages = QStackedWidget()
        for page in (self._empty, *self._leaves):
            self._pages.addWidget(page)
        # The tabs share the title's row, to leave the sheet its height.
        self.title_row.insertWidget(1, self.tabs, 2)
        self.body.add((self._pages, 1))

    def _show(self) -> None:
        leaf = self._leaves[self.tabs.currentIndex()]
        blank = leaf is not self.files and not self.book.games()
        to_bring_back = blank and (
            (leaf is self.players and (self.book.players() or self.book.deleted_players()))
            or (leaf is self.games and self.book.removed_games())
        )
        if blank and not to_bring_back:
            self._pages.setCurrentWidget(self._empty)
        else:
            self._pages.setCurrentWidget(leaf)
            leaf.refresh()

    def _turn_to(self, key: GameKey) -> None:
        self.tabs.setCurrentIndex(0)
        self.games.turn_to(key)
        self.games.list.setFocus()

    def _print(self, evening: str) -> None:
        PrintPanel(self._services, self.book.evening_games(evening)).present_over(self)

    def _follow_roster(self) -> None:
        self._window.reread()
        self._show()
        self.players.list.setFocus()

    def _follow_restore(self, restored: Restored, summary: Message) -> None:
        """Anything may have changed, the language included, so the book is opened afresh."""
        services, window = self._services, self._window
        self.accept()
        if (key := self.book.on_table) and key in restored.advanced:
            window.resume(key)
        else:
            window.reread()
        services.settings_changed.emit()
        window.panels.present(RecordBookPanel(services, window, _FILES))
        window.panels.present(summary)
