"""The window. It only assembles: the felt and its page, the panels, the commands and the look."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.evening import dealt
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import Occasion, Player, Setup
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.storage.stored_game import GameKey, StoredGame
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.app import translation
from juste_mot_qt.ui.app.file_warnings import FileWarnings
from juste_mot_qt.ui.app.phone_switch import PhoneSwitch
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Felt
from juste_mot_qt.ui.kit.panel import Message, PanelStack
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look import styles
from juste_mot_qt.ui.look.theme import load_fonts, look_named, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sound.sounds import Sounds
from juste_mot_qt.ui.start.page import StartPage
from juste_mot_qt.wording import TITLE

# The table's modules are imported with the first game, so that the start screen comes at once.
if TYPE_CHECKING:
    from juste_mot_qt.ui.runtime.controller import Controller

_SMALLEST = QSize(800, 470)
_USUAL = QSize(1280, 750)
_TALLEST_TITLE_BAR = 48
_ALWAYS = (Command.FULL_SCREEN, Command.MUTE, Command.QUIT)


class Window(QWidget):
    """The one window, which shows the start screen or a table."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        load_fonts()
        self.services = services
        self.controller: Controller | None = None
        self._language = translation.resolved(services.settings.language)
        translation.speak(self._language)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "juste-mot.svg")))
        self.setMinimumSize(_SMALLEST)
        self.felt = Felt(self)
        self.panels = PanelStack(self, self.felt, services.ticker.now)
        # After what a resize lays out, since Windows sends one as soon as it maximises.
        self._take_place()
        self._restyle()
        self._dress()
        self.phones = PhoneSwitch(services, self.panels, self)
        self.commands = Commands(self)
        self.commands.bind(self._handlers())
        self.sounds = Sounds(services, self)
        self._show_page()
        theme.changed.connect(self._dress)
        services.settings_changed.connect(self._follow_settings)
        self.panels.changed.connect(self._panels_changed)
        hints = QGuiApplication.styleHints()
        # On a Mac, Tab would otherwise skip every button.
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        hints.colorSchemeChanged.connect(self._restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self._restyle)
        self._troubles = FileWarnings(services, self.panels)
        self._troubles.replaced.connect(self.reread)

    @property
    def players(self) -> tuple[Player, ...]:
        page = self.felt.page
        if isinstance(page, StartPage):
            return page.players
        return self.controller.game.seating.at_table if self.controller else ()

    def start(self, players: tuple[Player, ...], occasion: Occasion = Occasion.FRESH) -> None:
        services, new_games = self.services, self.services.new_games()
        if occasion is Occasion.FRESH:
            last = services.household.games.latest()
            after = last.dice if last and services.flags.seed is None else ""
            setup = new_games.first(players, services.fresh_seed(), after)
        elif occasion is Occasion.REAL_DICE:
            setup = new_games.real_dice(players, services.fresh_seed())
        else:
            setup = new_games.pad(players)
        self.begin(setup)

    def begin(self, setup: Setup, same_evening: bool = False) -> None:
        """Sit down to a new game: in the last one's evening if it carries on, or else in a new one.

        Nothing is saved before its first move, so a stray click on Play buries no other game.
        """
        self._leave_table()
        self._sit(dealt(self.services.household, setup, self.services.now, same_evening))

    def resume(self, key: GameKey) -> None:
        """Sit down again at a saved game, with the games that came before it that evening."""
        self._leave_table()
        games = self.services.household.games
        if game := games.load(key):
            games.note_latest(key)
            self._sit(game)
        else:
            self._show_page()
            text = tr("Its record is damaged. The other games are not affected.")
            self.panels.present(Message(tr("This game cannot be opened"), text))

    def show_days(self, players: Sequence[Player]) -> None:
        """Open the calendar over the start screen, on the day that has just been played if any."""
        from juste_mot_qt.ui.dialogs.day.panel import DayPanel

        played = self.controller and self.controller.setup.day
        if played:
            self.go_home()
        people = [each for each in players if not each.robot]
        self.panels.present(DayPanel(self, people, date.fromisoformat(played) if played else None))

    def go_home(self) -> None:
        self._leave_table()
        self._show_page()

    def reread(self) -> None:
        """Show what the household now holds, after it has been changed away from this page."""
        if self.controller:
            self.controller.send(events.Reload())
        else:
            self.services.lobby.follow_household()
            self._show_page()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self.felt.setGeometry(self.rect())
        self.panels.lay_out()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.controller:
            self.controller.peek(False)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.controller:
            self.controller.pause()
        if self._troubles.holds_back(self.close):
            event.ignore()
            return
        household = self.services.household
        self._troubles.stop()
        if self.controller:
            self.controller.leave()
        self.phones.stop()
        household.change_settings(window=bytes(self.saveGeometry().toBase64().data()).decode())
        household.database.snapshot()()

    def _handlers(self) -> dict[Command, Callable[[], object]]:
        def opener(command: Command) -> Callable[[], None]:
            def open_panel() -> None:
                from juste_mot_qt.ui.app.open_panel import panel_for

                self.panels.present(panel_for(command, self))

            return open_panel

        return {command: opener(command) for command in Command if command.opens_panel} | {
            Command.HOME: self.go_home,
            Command.PHONES: self.phones.show_card,
            Command.MUTE: lambda: self.services.change_settings(
                muted=not self.services.settings.muted
            ),
            Command.LAYOUT: lambda: self.services.change_settings(
                layout="desk" if theme.sofa else "sofa"
            ),
            Command.FULL_SCREEN: lambda: self.setWindowState(
                self.windowState() ^ Qt.WindowState.WindowFullScreen
            ),
            Command.QUIT: self.close,
        }

    def _take_place(self) -> None:
        stored = QByteArray.fromBase64(self.services.settings.window.encode())
        if stored.isEmpty() or not self.restoreGeometry(stored):
            room = self.screen().availableSize()
            self.resize(_USUAL.expandedTo(room * 0.7).boundedTo(room))
            # The title bar's height is not known yet, and would push the foot off a small screen.
            if self.height() > room.height() - _TALLEST_TITLE_BAR:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _sit(self, game: StoredGame) -> None:
        from juste_mot_qt.ui.app.screen_watch import ScreenWatch
        from juste_mot_qt.ui.runtime.controller import Controller

        self.panels.close_all()
        self._leave_table()
        controller = Controller(self.services, game)
        controller.setParent(self)
        controller.cued.connect(self.sounds.play)
        controller.skipped.connect(self.sounds.hush)
        controller.deserted.connect(self.go_home)
        controller.day_done.connect(lambda: self.show_days(controller.game.players))
        ScreenWatch(controller, self)
        self.controller = controller
        self._show_page()
        QTimer.singleShot(0, self, self.sounds.warm_up)
        self.services.warm_up(game.language)

    def _leave_table(self) -> None:
        if controller := self.controller:
            controller.leave()
            controller.deleteLater()
            self.controller = None
            self.services.lobby.reset()

    def _show_page(self) -> None:
        self.commands.unbind([command for command in Command if command.at_table])
        if self.controller:
            from juste_mot_qt.ui.table.commands import table_commands
            from juste_mot_qt.ui.table.inputs import Inputs
            from juste_mot_qt.ui.table.page import TablePage

            table = TablePage(self.controller, self.commands)
            Inputs(table)
            self.commands.bind(table_commands(table))
            self.felt.lay(table)
            table.refresh()
            self.phones.attend_table(self.controller)
        else:
            start = StartPage(self.services, self.commands)
            start.started.connect(self.start)
            start.days_wanted.connect(self.show_days)
            start.challenged.connect(self._take_up)
            start.resumed.connect(self._resume_latest)
            self.felt.lay(start)
            start.take_focus()
            self.phones.attend_start(start)

    def _take_up(self, players: tuple[Player, ...], challenge: Challenge) -> None:
        self.begin(self.services.new_games().challenge(players, challenge))

    def _resume_latest(self, last: Summary, players: tuple[Player, ...] | None) -> None:
        """``players`` are names that were changed on the start screen, if any were."""
        between_games = last.finished or not last.begun
        if players and between_games and (game := self.services.household.games.load(last.key)):
            self.begin(self.services.next_game(game.history.game, players), same_evening=True)
            return
        self.resume(last.key)
        if players and self.controller:
            self.commands.run(Command.PLAYERS)
            if top := self.panels.top:
                text = tr(
                    "The names on the start screen are for a new game. To change who plays in this "
                    "one, close this message and use the list."
                )
                Message(tr("This game has its own players"), text).present_over(top)

    def _panels_changed(self) -> None:
        covered = self.panels.top is not None
        for command, action in self.commands.actions.items():
            action.setEnabled(not covered or command in _ALWAYS)
        if covered and self.controller:
            self.controller.pause()
        elif not covered:
            self.felt.uncovered(self.panels.refocused)

    def _restyle(self) -> None:
        settings = self.services.settings
        theme.use(look_named(settings.look), self.size(), settings.layout == "sofa")

    def _dress(self) -> None:
        QApplication.setPalette(styles.palette())
        self.setStyleSheet(styles.style_sheet())

    def _follow_settings(self) -> None:
        language, sofa = translation.resolved(self.services.settings.language), theme.sofa
        self._restyle()
        if (language, theme.sofa) != (self._language, sofa):
            self._language = language
            translation.speak(language)
            self.commands.retranslate()
            self._show_page()
