"""Which panel each command opens."""

from juste_mot_qt.language import tr
from juste_mot_qt.ui.host import Host
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.panels.about import AboutPanel
from juste_mot_qt.ui.panels.dictionary import DictionaryPanel
from juste_mot_qt.ui.panels.menu import MenuPanel, ShortcutsPanel
from juste_mot_qt.ui.panels.rule_book import RuleBookPanel
from juste_mot_qt.ui.panels.settings import SettingsPanel
from juste_mot_qt.ui.shortcuts import Command


def panel_for(command: Command, window: Host) -> Panel:
    home, controller = window.home, window.controller
    if command in (Command.DICTIONARY, Command.HOUSE) and controller and controller.searching:
        text = tr("The dictionaries open again once everybody has entered a word.")
        return Message(tr("No peeking!"), text)
    match command:
        case Command.MENU:
            return MenuPanel(home, window.commands, at_table=controller is not None)
        case Command.SETTINGS:
            return SettingsPanel(home, window.sounds, in_game=controller is not None)
        case Command.DICTIONARY:
            return DictionaryPanel(home)
        case Command.RULES:
            return RuleBookPanel(home, controller.setup.rules if controller else None)
        case Command.SHORTCUTS:
            return ShortcutsPanel(window.commands)
        case Command.ABOUT:
            return AboutPanel()
        case Command.HOUSE:
            from juste_mot_qt.ui.house.panel import HousePanel

            return HousePanel(home)
        case Command.DICE:
            from juste_mot_qt.ui.dice_editor.panel import DiceEditorPanel

            return DiceEditorPanel(home)
        case Command.RECORDS:
            from juste_mot_qt.ui.book.panel import RecordBookPanel

            return RecordBookPanel(home, window)
        case Command.PRINT:
            from juste_mot_qt.ui.paper.panel import PrintPanel

            columns = controller.evening.columns if controller else []
            return PrintPanel(home, [column.history.game for column in columns])
    raise ValueError(f"{command} opens no panel")
