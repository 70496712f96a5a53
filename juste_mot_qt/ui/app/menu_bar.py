"""The menu bar that a Mac expects. Elsewhere the window's own menu is the only one."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from juste_mot_qt.language import tr
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.kit.shortcuts import Command as C

_ROLES = {
    C.ABOUT: QAction.MenuRole.AboutRole,
    C.SETTINGS: QAction.MenuRole.PreferencesRole,
    C.QUIT: QAction.MenuRole.QuitRole,
}


def _menus() -> dict[str, tuple[tuple[C, ...], ...]]:
    """Each menu's groups. macOS moves the commands that have a role to the application's menu."""
    return {
        tr("Game", "menu"): (
            (C.HOME, C.PLAYERS, C.PHONES, C.PAUSE, C.END_SEARCH, C.HINT),
            (C.CHALLENGE, C.RECORDS, C.PRINT, C.SETTINGS, C.QUIT),
        ),
        tr("Edit", "menu"): ((C.UNDO, C.REDO), (C.SHEET, C.CORRECT_DICE)),
        tr("View", "menu"): (
            (C.READ_LETTERS, C.SPREAD, C.SHUFFLE, C.SORT),
            (C.MUTE, C.LAYOUT, C.FULL_SCREEN),
        ),
        tr("Words", "menu"): ((C.BEST_WORDS, C.REVIEW), (C.DICTIONARY,)),
        tr("Help", "menu"): ((C.RULES, C.SHORTCUTS, C.ABOUT),),
    }


class MenuBar(QMenuBar):
    """The macOS menu bar, whose entries run the window's commands."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        for title, groups in _menus().items():
            menu = self.addMenu(title)
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                for command in group:
                    action = window.commands.actions[command]
                    # Without a role, Qt would guess one from the action's name.
                    action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
                    menu.addAction(action)
        window.services.settings_changed.connect(self._retranslate)

    def _retranslate(self) -> None:
        for menu, title in zip(self.actions(), _menus(), strict=True):
            menu.setText(title)
