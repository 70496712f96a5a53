"""A panel that asks before its unsaved work is lost, even to the closing of the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.panel import Panel


class GuardedPanel(Panel):
    """The base of the panels that offer to save their changes before closing."""

    _question: Panel | None = None

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def save(self) -> bool:
        """False, having said why, if the work cannot be saved as it is."""
        raise NotImplementedError

    def once_safe(self, action: Callable[[], object]) -> None:
        """Act now if nothing would be lost, or else once the work is saved or given up."""
        if not self.unsaved:
            action()
            return
        if self._question:
            self._question.reject()
        question = self._question = Panel(tr("Save your changes?"), 620)
        text = tr("What you have changed here is not saved yet.")
        question.setAccessibleDescription(text)
        question.body.add(Text(text))
        question.add_buttons(
            Button(tr("Do not save"), question.closing(action)),
            None,
            Button(tr("Keep editing"), question.reject),
            Button(tr("Save"), question.closing(lambda: self.save() and action()), Kind.PRIMARY),
        )
        question.finished.connect(self._answered)
        question.present_over(self)

    @qt_override
    def reject(self) -> None:
        self.once_safe(self.accept)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.isVisible() and self.unsaved:
            event.ignore()
            self.once_safe(self.closing(self.window().close))
            return True
        return False

    def _answered(self) -> None:
        self._question = None
