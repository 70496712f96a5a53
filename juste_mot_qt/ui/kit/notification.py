"""How a text is read out on Linux, where Orca hears Qt's announcements only from version 45."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

# A screen reader asks for the text some time after it hears of it.
_LIFE_MILLISECONDS = 5000


class Notification(QWidget):
    """A widget of no size, whose name a screen reader speaks when it shows.

    It shows once the event in hand is dealt with, so that one move makes one notification.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._texts: dict[QWidget, str] = {}
        self.setFixedSize(0, 0)
        self.hide()
        QTimer.singleShot(0, self, self.show)
        QTimer.singleShot(_LIFE_MILLISECONDS, self, self.deleteLater)

    def add(self, source: QWidget, text: str) -> None:
        """A widget that changes its mind within a move is only heard the last time."""
        self._texts[source] = text
        self.setAccessibleName("\n".join(self._texts.values()))


def notify(source: QWidget, text: str) -> None:
    window = source.window()
    recent = window.findChildren(Notification, options=Qt.FindChildOption.FindDirectChildrenOnly)
    notification = next((each for each in recent if each.isHidden()), None) or Notification(window)
    notification.add(source, text)


def _interface(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


QAccessible.installFactory(_interface)
