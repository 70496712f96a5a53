from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from juste_mot_qt.ui.app.menu_bar import MenuBar
from juste_mot_qt.ui.kit.shortcuts import Command


def test_the_mac_menus_hold_every_command_with_its_role_and_follow_the_language(family):
    bar = MenuBar(family.sit("Léa").window)
    menus = bar.findChildren(QMenu)
    actions = [action for menu in menus for action in menu.actions() if not action.isSeparator()]
    assert sorted(action.data() for action in actions) == sorted(
        command.name for command in Command if command is not Command.MENU
    )
    role = QAction.MenuRole
    assert {each.data(): each.menuRole() for each in actions if each.menuRole() != role.NoRole} == {
        "ABOUT": role.AboutRole,
        "SETTINGS": role.PreferencesRole,
        "QUIT": role.QuitRole,
    }
    family.services.change_settings(language="fr")
    assert [action.text() for action in bar.actions()][:2] == ["Partie", "Édition"]
