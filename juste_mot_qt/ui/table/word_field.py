"""The field in which a word is typed."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.language import tr
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class WordField(QLineEdit):
    """A line edit that leaves Enter, the arrows, and Space when it is empty, to its parent."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "word")
        self.setMaxLength(LONGEST_ENTRY)
        self.setAccessibleName(tr("Your word"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    @qt_override
    def event(self, event: QEvent) -> bool:
        # The game's shortcuts come first: a line edit would keep undo and others for itself.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            altered = event.modifiers() & Qt.KeyboardModifier.AltModifier
            if control and not altered and not event.matches(QKeySequence.StandardKey.Paste):
                event.ignore()
                return False
        return super().event(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        in_word = bool(self.text()) and not self.hasSelectedText() and not self.isReadOnly()
        if event.key() == Qt.Key.Key_Space and in_word:
            super().keyPressEvent(event)
        elif event.key() in (*GO_KEYS, *ARROWS) or self.isReadOnly():
            event.ignore()
        else:
            super().keyPressEvent(event)
