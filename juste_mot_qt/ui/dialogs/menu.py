"""The menu, and the list of the keys."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFormLayout

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, EvenGrid, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.shortcuts import Command, Commands, descriptions
from juste_mot_qt.ui.look.text import RIGHT
from juste_mot_qt.ui.look.theme import px

_MENU = (
    *(Command.RULES, Command.DICTIONARY, Command.RECORDS),
    *(Command.PRINT, Command.SETTINGS, Command.QUIT),
)
_AT_TABLE = (Command.HOME, Command.PLAYERS)


class MenuPanel(Panel):
    """The dialog that leads to every other."""

    def __init__(self, commands: Commands, at_table: bool) -> None:
        super().__init__(tr("Menu"), 600)
        described = descriptions()
        self.entries: dict[Command, Button] = {}
        for command in _AT_TABLE * at_table + _MENU:
            name, icon, _ = described[command]
            action = self.closing(partial(commands.run, command))
            self.entries[command] = Button(name, action, icon=icon, size=22)
        self.body.add(EvenGrid(list(self.entries.values()), 2))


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
