"""The cloth that every page lies on."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap, QRadialGradient, qRgba
from PySide6.QtWidgets import QStackedLayout, QWidget

from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.theme import theme

_NAP = 64
_STRETCH = 4
_KEEP_THE_FOCUS = ("QAbstractItemView", "QLineEdit")


class Page(QWidget):
    """The base of the screens that fill the window, such as the start screen and the table."""

    def take_focus(self) -> None:
        """Put the focus where Enter does what comes next."""
        raise NotImplementedError


class Felt(QWidget):
    """The window's cloth background, which holds one page at a time."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.page: Page | None = None
        self._cloth: tuple[object, QPixmap] = None, QPixmap()
        self._stack = QStackedLayout(self)
        self._stack.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def lay(self, page: Page) -> None:
        """Show a page in place of the one before, which is destroyed."""
        before, self.page = self.page, page
        self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        if before is not None:
            self._stack.removeWidget(before)
            before.setEnabled(False)
            before.deleteLater()

    def uncovered(self, before: QWidget | None) -> None:
        """After a panel, Enter does what comes next again, unless one was in a list or a field."""
        kept = before and before.hasFocus() and any(map(before.inherits, _KEEP_THE_FOCUS))
        if self.page is not None and not kept:
            self.page.take_focus()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF(), theme.look)
        if self._cloth[0] != key:
            self._cloth = key, self._weave()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth[1])

    def _weave(self) -> QPixmap:
        look, ratio = theme.look, self.devicePixelRatioF()
        cloth = QPixmap(self.size() * ratio)
        cloth.fill(QColor(look.felt_edge))
        if not look.outlined:
            # The light changes so slowly that it can be worked out small and stretched.
            glow = QImage(cloth.size() / _STRETCH, QImage.Format.Format_RGB32)
            width, height = glow.width(), glow.height()
            light = QRadialGradient(QPointF(width * 0.33, height * 0.4), width * 0.68)
            light.setStops([(0.12, QColor(look.felt.ground)), (1, QColor(look.felt_edge))])
            # A faint nap, which also hides the bands of the gradient.
            chance = Chance(_NAP)
            specks = b"".join(chance.next().to_bytes(8) for _ in range(_NAP * _NAP // 8))
            nap = QImage(specks, _NAP, _NAP, QImage.Format.Format_Indexed8)
            nap.setColorTable([qRgba(0, 0, 0, shade // 14) for shade in range(256)])
            with QPainter(glow) as painter:
                painter.fillRect(glow.rect(), light)
            with QPainter(cloth) as painter:
                painter.drawImage(cloth.rect(), glow)
                painter.drawTiledPixmap(cloth.rect(), QPixmap.fromImage(nap))
        cloth.setDevicePixelRatio(ratio)
        return cloth
