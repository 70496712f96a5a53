"""Dialogs as cards laid over the window, so that they follow its scale, full screen included."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QScrollArea, QWidget
from shiboken6 import isValid

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import DOUBLE_PRESS_SECONDS, GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label, Text, announce
from juste_mot_qt.ui.kit.layouts import Column, Item, Row, scrolling
from juste_mot_qt.ui.look.drawing import draw_paper, smooth_painter
from juste_mot_qt.ui.look.theme import PAPER, Weight, faded, px, text_px

# With large text, a panel is as much larger as its ordinary text of this size.
_TEXT_SIZE = 16
_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Panel(QDialog):
    """A dialog laid over the window, with a title, a body and a row of buttons.

    Sizes are in units; a height of 0 fits the body. Large text enlarges it, up to the whole window.
    ``first`` takes the focus, Enter presses ``default``, and the page keys scroll what scrolls.
    """

    def __init__(self, title: str, width: float = 640, height: float = 0) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setProperty(PAPER, True)
        self.setAccessibleName(title)
        self.setWindowTitle(title)
        self.wish = (width, height)
        self.heading = Label(26, Weight.BOLD)
        self.heading.say(title)
        self.closer = Button(tr("Close"), self.reject, Kind.QUIET, "close", bare=True)
        self.body = Column(gap=8)
        self.buttons = Row(gap=2)
        self.first: QWidget | None = None
        self.default: Button | None = None
        self.title_row = Row((self.heading, 1), self.closer)
        self.setLayout(Column(self.title_row, (self.body, 1), self.buttons, margin=22))

    def add_buttons(self, *items: Item) -> None:
        self.buttons.add(*items)
        for item in items:
            if isinstance(item, Button) and item.kind is Kind.PRIMARY:
                self.default = item

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action for a button that closes the panel first."""

        def close_then_act() -> None:
            self.accept()
            action()

        return close_then_act

    def take_focus(self) -> None:
        (self.first or self.default or self.closer).setFocus()

    def present_over(self, widget: QWidget) -> None:
        stack = widget.window().findChild(PanelStack)
        if stack is None:
            raise LookupError("the window has no PanelStack")
        stack.present(self)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        elif event.key() in GO_KEYS[:2] and self.default and not event.isAutoRepeat():
            self.default.click()
        elif event.key() in _SCROLLING_KEYS:
            for area in self.findChildren(QScrollArea):
                if area.isVisible():
                    area.keyPressEvent(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_paper(painter, self.rect(), event.rect())


class Message(Panel):
    """A panel of a few sentences. Given a caption and an action, it asks for confirmation.

    ``refusal`` replaces “Cancel” where the action is an undo: French has one word for both.
    """

    def __init__(
        self,
        title: str,
        text: str,
        caption: str = "",
        action: Callable[[], object] | None = None,
        refusal: str = "",
    ) -> None:
        super().__init__(title, 600)
        self.text = Text(text)
        self.body.add(scrolling(Column(self.text, None, gap=0), title))
        self.setAccessibleDescription(text)
        if action:
            cancel = self.first = Button(refusal or tr("Cancel"), self.reject)
            self.add_buttons(None, cancel, Button(caption, self.closing(action), Kind.PRIMARY))
        else:
            self.add_buttons(None, Button(tr("OK"), self.accept, Kind.PRIMARY))


class _Veil(QWidget):
    """Dims what is under a panel, and keeps the panel in the middle."""

    def __init__(self, parent: QWidget, panel: Panel) -> None:
        super().__init__(parent)
        self.panel = panel
        self.focus_before = QApplication.focusWidget()
        panel.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._centre()
        return super().event(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded("black", 0.6))

    def _centre(self) -> None:
        panel = self.panel
        room = self.size() - QSize(px(16), px(12))
        growth = text_px(_TEXT_SIZE) / px(_TEXT_SIZE)
        width = min(px(panel.wish[0] * growth), room.width())
        fitted = max(panel.heightForWidth(width), 0) or panel.sizeHint().height()
        place = QRect(0, 0, width, min(px(panel.wish[1] * growth) or fitted, room.height()))
        place.moveCenter(self.rect().center())
        panel.setGeometry(place)


class PanelStack(QObject):
    """The panels open in a window. Only the topmost, or else ``content``, takes input.

    ``refocused`` is what got its focus back when a panel last closed.
    """

    changed = Signal()

    def __init__(self, window: QWidget, content: QWidget, now: Callable[[], float]) -> None:
        super().__init__(window)
        self._window, self._content = window, content
        self._now, self._closed_at = now, 0.0
        self._veils: list[_Veil] = []
        self.refocused: QWidget | None = None

    @property
    def top(self) -> Panel | None:
        return self._veils[-1].panel if self._veils else None

    def present(self, panel: Panel) -> None:
        veil = _Veil(self._window, panel)
        self._veils.append(veil)
        self.changed.emit()
        panel.finished.connect(self._dismiss)
        self.lay_out()
        veil.show()
        panel.show()
        panel.take_focus()
        self._gate()
        announce(panel, f"{panel.accessibleName()}. {panel.accessibleDescription()}")

    def close_all(self) -> None:
        for veil in self._veils[::-1]:
            veil.panel.done(QDialog.DialogCode.Rejected)

    def lay_out(self) -> None:
        for veil in self._veils:
            veil.setGeometry(self._window.rect())

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double press that closed a panel is not for what lay under it."""
        if self._now() - self._closed_at >= DOUBLE_PRESS_SECONDS:
            watched.removeEventFilter(self)
            return False
        going = isinstance(event, QKeyEvent) and event.key() in GO_KEYS
        clicking = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        return clicking or (going and event.type() == QEvent.Type.KeyPress)

    def _dismiss(self) -> None:
        self._closed_at = self._now()
        self._window.windowHandle().installEventFilter(self)
        for veil in [veil for veil in self._veils if veil.panel.isHidden()]:
            self._veils.remove(veil)
            veil.hide()
            veil.deleteLater()
            self._gate()
            before = veil.focus_before
            still_there = before is not None and isValid(before) and before.isVisible()
            self.refocused = before if still_there else None
            if self.refocused:
                self.refocused.setFocus()
        if (top := self.top) and not (self.refocused and top.isAncestorOf(self.refocused)):
            top.take_focus()
        self.changed.emit()

    def _gate(self) -> None:
        for layer in (self._content, *self._veils):
            layer.setEnabled(layer is (self._veils[-1] if self._veils else self._content))
