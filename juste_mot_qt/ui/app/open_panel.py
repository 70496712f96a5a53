"""Which panel each command opens."""

from juste_mot_qt.language import tr
from juste_mot_qt.ui.dialogs.about import AboutPanel
from juste_mot_qt.ui.dialogs.dictionary.panel import DictionaryPanel
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.dialogs.menu import MenuPanel, ShortcutsPanel
from juste_mot_qt.ui.dialogs.printing.panel import PrintPanel
from juste_mot_qt.ui.dialogs.records.panel import RecordBookPanel
from juste_mot_qt.ui.dialogs.rule_book import RuleBookPanel
from juste_mot_qt.ui.dialogs.settings.panel import SettingsPanel
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.runtime.controller import Controller


def _searching(controller: Controller) -> bool:
    """Whether people may be looking for a word, on our dice or on real ones."""
    return controller.game.answering or controller.time.clock is not None


def panel_for(command: Command, window: Host) -> Panel:
    services, controller = window.services, window.controller
    if command is Command.DICTIONARY and controller and _searching(controller):
        text = tr("The dictionary opens again once everybody has entered a word.")
        return Message(tr("No peeking!"), text)
    language = services.words_language(controller.game if controller else None)
    match command:
        case Command.MENU:
            return MenuPanel(window.commands, at_table=controller is not None)
        case Command.SETTINGS:
            return SettingsPanel(window, window.players, controller.game if controller else None)
        case Command.DICTIONARY:
            return DictionaryPanel(services, language)
        case Command.RULES:
            rules = controller.setup.rules if controller else None
            return RuleBookPanel(services, window.commands, rules, language)
        case Command.SHORTCUTS:
            return ShortcutsPanel(window.commands)
        case Command.ABOUT:
            return AboutPanel()
        case Command.RECORDS:
            return RecordBookPanel(services, window)
        case Command.PRINT:
            games = controller.evening.games if controller else ()
            return PrintPanel(services, {key.number: game for key, game in games})
    raise ValueError(f"{command} opens no panel")
