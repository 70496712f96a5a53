"""The menu, which puts every command on screen, and the list of the keys."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFormLayout

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Grid, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.shortcuts import Command, Commands, descriptions
from juste_mot_qt.ui.look.text import RIGHT
from juste_mot_qt.ui.look.theme import px
from juste_mot_qt.ui.runtime.services import Services

_MENU = (
    *(Command.RULES, Command.DICTIONARY, Command.RECORDS),
    *(Command.SETTINGS, Command.HOUSE, Command.DICE),
    *(Command.FULL_SCREEN, Command.LARGE_TEXT, Command.MUTE),
    *(Command.PRINT, Command.SHORTCUTS, Command.ABOUT),
    Command.QUIT,
)
_AT_TABLE = (Command.PLAYERS, Command.CHOICES, Command.HOME)


class MenuPanel(Panel):
    """The dialog with a button for each command."""

    def __init__(self, services: Services, commands: Commands, at_table: bool) -> None:
        super().__init__(tr("Menu"), 720)
        described = descriptions()
        self.entries: dict[Command, Button] = {}
        listed = [*_AT_TABLE, *_MENU] if at_table else [*_MENU]
        if services.settings_in_force().answers == Way.PHONES.value:
            listed.insert(0, Command.PHONES)
        for command in listed:
            name, icon, _ = described[command]
            action = self.closing(partial(commands.run, command))
            self.entries[command] = Button(name, action, icon=icon, size=18)
        sound = (
            (tr("Turn the sound on"), "sound") if services.settings.muted else (tr("Mute"), "mute")
        )
        self.entries[Command.MUTE].set_caption(*sound)
        self.body.add(Grid(list(self.entries.values()), 3))
        back = Button(
            tr("Back to the game") if at_table else tr("Close"), self.accept, Kind.PRIMARY, size=18
        )
        self.add_buttons(None, back)


def _key_list(rows: list[tuple[str, str]]) -> Column:
    form = QFormLayout()
    form.setLabelAlignment(RIGHT)
    form.setHorizontalSpacing(px(14))
    form.setVerticalSpacing(px(2))
    for keys, meaning in rows:
        form.addRow(Text(keys, "strong", "accent", wrap=False), Text(meaning))
    return Column(form, None)


class ShortcutsPanel(Panel):
    """The dialog that lists the keys."""

    def __init__(self, commands: Commands) -> None:
        super().__init__(tr("Shortcuts"), 920)

        def native(*keys: str) -> str:
            style = QKeySequence.SequenceFormat.NativeText
            text = ", ".join(QKeySequence(key).toString(style) for key in keys)
            # Qt's “Retour” is not what the key is called anywhere else in the game.
            return text.replace(QKeySequence("Return").toString(style), tr("Enter"))

        described = descriptions()
        rows = [
            (tr("Enter, Space"), tr("Go on to the next step")),
            ("1 … 8, F1 … F8", tr("Type your word, or go to your line")),
            ("1 … 8, ← →", tr("On paper or alone: choose the word’s category")),
            ("F9", tr("Hold to see a hidden word")),
            (native("Esc"), tr("Go back, or pause")),
            (tr("Arrows, Tab"), tr("Move about")),
            (tr("Enter"), tr("On the sheet: correct a cell")),
            (tr("Space"), tr("On the sheet: open a cell")),
            (native("Del"), tr("On the sheet: make it 0")),
        ] + [
            (native(action.shortcut().toString()), described[command].name)
            for command, action in commands.actions.items()
            if action.shortcuts()
        ]
        half = len(rows) // 2
        halves = Row((_key_list(rows[:half]), 4), (_key_list(rows[half:]), 3), gap=14)
        self.body.add(scrolling(halves, tr("Shortcuts")))
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
