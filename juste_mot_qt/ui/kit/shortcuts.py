"""Each command once, with its name, icon and keys: for the menu, the buttons and the key list.

No key here is a letter or a digit on its own, since those type words and pick seats.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind

_STANDARD = QKeySequence.StandardKey


class Command(Enum):
    """Something that a menu entry, a button or a shortcut can ask for."""

    MENU = auto()
    HOME = auto()
    PAUSE = auto()
    END_SEARCH = auto()
    UNDO = auto()
    REDO = auto()
    PLAYERS = auto()
    CORRECT_DICE = auto()
    SHEET = auto()
    HINT = auto()
    READ_LETTERS = auto()
    SPREAD = auto()
    SHUFFLE = auto()
    SORT = auto()
    BEST_WORDS = auto()
    CHALLENGE = auto()
    REVIEW = auto()
    DICTIONARY = auto()
    RECORDS = auto()
    PRINT = auto()
    SETTINGS = auto()
    RULES = auto()
    SHORTCUTS = auto()
    PHONES = auto()
    MUTE = auto()
    LAYOUT = auto()
    FULL_SCREEN = auto()
    ABOUT = auto()
    QUIT = auto()

    @property
    def at_table(self) -> bool:
        """Whether it means something only while a game is shown."""
        return Command.PAUSE.value <= self.value <= Command.REVIEW.value

    @property
    def opens_panel(self) -> bool:
        direct = (Command.HOME, Command.MUTE, Command.LAYOUT, Command.FULL_SCREEN, Command.QUIT)
        return not self.at_table and self not in (*direct, Command.PHONES)


class Description(NamedTuple):
    """A command's name, icon and keys."""

    name: str
    icon: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()


def descriptions() -> dict[Command, Description]:
    return {
        Command.MENU: Description(tr("Menu"), "menu", ("F10",)),
        Command.HOME: Description(tr("Start screen"), "left", ("Ctrl+N",)),
        Command.PAUSE: Description(tr("Pause"), "pause", ("Pause",)),
        Command.END_SEARCH: Description(
            tr("Stop the hourglass"), "hourglass", ("Ctrl+Return", "Ctrl+Enter")
        ),
        Command.UNDO: Description(tr("Undo"), "undo", ("Ctrl+Z", _STANDARD.Undo)),
        Command.REDO: Description(tr("Redo"), "redo", ("Ctrl+Shift+Z", "Ctrl+Y")),
        Command.PLAYERS: Description(tr("Players"), "people", ("Ctrl+U",)),
        Command.CORRECT_DICE: Description(tr("Correct the dice"), "dice", ("Ctrl+E",)),
        Command.SHEET: Description(tr("Go to the sheet"), "pencil", ("Ctrl+F",)),
        Command.HINT: Description(tr("Hint"), "hint", ("Ctrl+I",)),
        Command.READ_LETTERS: Description(
            tr("Repeat the letters (screen reader)"), "sound", ("Ctrl+Shift+L",)
        ),
        Command.SPREAD: Description(tr("Spread in a row"), "rack", ("Ctrl+L",)),
        Command.SHUFFLE: Description(tr("Shuffle"), "shuffle", ("Ctrl+R",)),
        Command.SORT: Description(tr("Sort by colour"), "sort", ("Ctrl+T",)),
        Command.BEST_WORDS: Description(tr("Best words"), "star", ("Ctrl+B",)),
        Command.CHALLENGE: Description(tr("Send a challenge"), "flag"),
        Command.REVIEW: Description(tr("Review the game"), "chart"),
        Command.DICTIONARY: Description(tr("Dictionary"), "search", ("Ctrl+D",)),
        Command.RECORDS: Description(tr("Record book"), "trophy", ("Ctrl+J",)),
        Command.PRINT: Description(tr("Print"), "print", ("Ctrl+P",)),
        Command.SETTINGS: Description(tr("Settings"), "settings", ("Ctrl+,",)),
        Command.RULES: Description(tr("Rules"), "book", ("F12",)),
        Command.SHORTCUTS: Description(tr("Shortcuts"), "keyboard", ("Ctrl+K",)),
        Command.PHONES: Description(tr("Phones"), "phone"),
        Command.MUTE: Description(tr("Sound on or off"), "sound", ("Ctrl+Shift+M",)),
        Command.LAYOUT: Description(tr("Desk or sofa"), "text-size", ("Ctrl+G",)),
        Command.FULL_SCREEN: Description(
            tr("Full screen"), "full-screen", ("F11", _STANDARD.FullScreen)
        ),
        Command.ABOUT: Description(tr("About"), "info"),
        Command.QUIT: Description(tr("Quit"), "quit", ("Ctrl+Q",)),
    }


def _sequences(keys: tuple[str | QKeySequence.StandardKey, ...]) -> list[QKeySequence]:
    found: dict[str, QKeySequence] = {}
    for key in keys:
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        ):
            found.setdefault(sequence.toString(), sequence)
    return list(found.values())


class Commands(QObject):
    """The window's actions. A command does nothing until something is bound to it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.actions: dict[Command, QAction] = {}
        self._described = descriptions()
        self._handlers: dict[Command, Callable[[], object]] = {}
        for command, description in self._described.items():
            action = self.actions[command] = QAction(description.name, self)
            action.setShortcuts(_sequences(description.keys))
            action.setAutoRepeat(False)
            action.setData(command.name)
            action.triggered.connect(self._triggered)
            window.addAction(action)

    def retranslate(self) -> None:
        self._described = descriptions()
        for command, action in self.actions.items():
            action.setText(self._described[command].name)

    def bind(self, handlers: dict[Command, Callable[[], object]]) -> None:
        self._handlers |= handlers

    def unbind(self, commands: list[Command]) -> None:
        for command in commands:
            self._handlers.pop(command, None)

    def run(self, command: Command) -> None:
        if handler := self._handlers.get(command):
            handler()

    def button(
        self, command: Command, kind: Kind = Kind.PLAIN, bare: bool = False, size: float = 16
    ) -> Button:
        name, icon, _ = self._described[command]
        return Button(name, lambda: self.run(command), kind, icon, bare=bare, size=size)

    def _triggered(self) -> None:
        action = self.sender()
        if isinstance(action, QAction):
            self.run(Command[action.data()])
