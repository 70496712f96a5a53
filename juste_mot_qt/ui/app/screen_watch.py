"""Keeps the screen awake during play, and pauses a round that can no longer be seen."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.app import screen_saver
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.runtime.controller import Controller

# A round that waits for its words has no end of its own, and the family may have gone to bed.
_ABANDONED_MILLISECONDS = 30 * 60 * 1000


class ScreenWatch(QObject):
    """The link between one table and the screen that shows it.

    ``patience`` runs from the last thing that anybody did, for as long as the screen is held.
    """

    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(controller)
        self._controller = controller
        self._release: screen_saver.Release | None = None
        self.patience = QTimer(self, singleShot=True, interval=_ABANDONED_MILLISECONDS)
        self.patience.timeout.connect(self._let_sleep)
        # Asking the desktop takes milliseconds, which a key's repaint must not wait for.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow)
        controller.changed.connect(self._soon.start)
        controller.typed.connect(self._soon.start)
        controller.left.connect(self._soon.stop)
        controller.left.connect(self._let_sleep)
        # The native window hears of more than the widget. A game begun by a flag has none yet.
        window.winId()
        self._native = window.windowHandle()
        self._native.windowStateChanged.connect(self._state_changed)
        if QGuiApplication.platformName().startswith("wayland"):
            window.installEventFilter(self)
            self._native.installEventFilter(self)
        self._follow()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wayland never says that a window is minimised, only that it is no longer in front.

        An active window also counts as unexposed there whenever one frame is late.
        """
        if event.type() == QEvent.Type.WindowDeactivate or (
            event.type() == QEvent.Type.Expose
            and not (self._native.isExposed() or self._native.isActive())
        ):
            self._went_out_of_sight()
        elif event.type() == QEvent.Type.WindowActivate:
            self._follow()
        return False

    def _state_changed(self, state: Qt.WindowState) -> None:
        if state == Qt.WindowState.WindowMinimized:
            self._went_out_of_sight()
        else:
            self._follow()

    def _went_out_of_sight(self) -> None:
        self._controller.pause()
        self._let_sleep()

    def _follow(self) -> None:
        seen = Qt.WindowState.WindowMinimized not in self._native.windowStates()
        if seen and self._controller.needs_screen:
            self._release = self._release or screen_saver.hold_off()
            self.patience.start()
        else:
            self._let_sleep()

    def _let_sleep(self) -> None:
        self.patience.stop()
        if release := self._release:
            self._release = None
            release()
