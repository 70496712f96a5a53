"""What Orca needs in order to speak: something with the role of a notification, that shows."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.kit import notification
from juste_mot_qt.ui.kit.notification import Notification, notify


def heard(window):
    shown = [each for each in window.findChildren(Notification) if each.isVisible()]
    readers = map(QAccessible.queryAccessibleInterface, shown)
    return [(each.role(), each.text(QAccessible.Text.Name)) for each in readers]


def test_one_move_makes_one_notification_with_the_last_word_of_each_widget(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    prompt, note = QWidget(window), QWidget(window)
    window.show()
    notify(prompt, "Which category?")
    notify(note, "There is no Z.")
    notify(prompt, "Your word!")
    qtbot.waitUntil(lambda: bool(heard(window)))
    assert heard(window) == [(QAccessible.Role.Notification, "Your word!\nThere is no Z.")]
    notify(note, "10 seconds left")
    qtbot.waitUntil(lambda: len(heard(window)) == 2)


def test_a_notification_goes_away(qtbot, monkeypatch):
    monkeypatch.setattr(notification, "_LIFE_MILLISECONDS", 10)
    window = QWidget()
    qtbot.addWidget(window)
    notify(window, "Your word!")
    assert window.findChildren(Notification)
    qtbot.waitUntil(lambda: not window.findChildren(Notification))
