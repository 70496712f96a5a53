"""Labels that show their text as it is, and tell a screen reader what changed."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.notification import notify
from juste_mot_qt.ui.look.drawing import inset, smooth_painter
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, UNBOUNDED, fit, isolated, line_height
from juste_mot_qt.ui.look.theme import Weight, px, surface_under, theme

_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


def plain_tip(text: str) -> str:
    """A tool tip that Qt cannot take for markup."""
    return f"<qt>{text.translate(_MARKUP)}</qt>" if text else ""


def wrappable(path: Path) -> str:
    """A path has no spaces to wrap at, so it is given invisible ones."""
    return str(path).replace("/", "/\u200b").replace("\\", "\\\u200b")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak, in the one way that all those of this system understand."""
    if not (text and QAccessible.isActive()):
        return
    if sys.platform == "linux":
        notify(widget, text)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Text(QLabel):
    """A label that wraps, and takes the height that it needs.

    ``role`` is title, heading, meaning, strong or small, and ``tone`` is soft, accent or error.
    """

    def __init__(self, text: str = "", role: str = "", tone: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setText(isolated(text))

    def say(self, text: str, tone: str = "") -> None:
        """Change the text and its tone, and have it read out."""
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().polish(self)
        if isolated(text) != self.text():
            self.setText(isolated(text))
            announce(self, text)


class Picture(QLabel):
    """A widget that paints itself, and that a screen reader reads as its description.

    ``wish`` is the size, in units, that it asks of a layout.
    """

    def __init__(self, parent: QWidget | None = None, wish: tuple[float, float] = (0, 0)) -> None:
        super().__init__(parent)
        self.wish = wish
        self.setTextFormat(Qt.TextFormat.PlainText)

    def describe(self, text: str) -> None:
        if text != self.accessibleName():
            self.setAccessibleName(text)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(self.wish[0]), px(self.wish[1]))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self.wish[1]))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class Icon(Picture):
    """An icon or an emblem, as large as its place. ``tone`` names an ink of the surface."""

    def __init__(self, name: str, side: float, tone: str = "ink") -> None:
        super().__init__(wish=(side, side))
        self._name, self._tone = name, tone

    def show_icon(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.update()

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._name:
            draw_icon(
                painter, inset(box, px(2)), self._name, getattr(surface_under(self), self._tone)
            )


class Label(QLabel):
    """A label that keeps to its place: a long text is fitted to it, and moves nothing else.

    ``tone`` names an ink of the surface that it lies on, and ``lines`` is the height that it asks
    for. ``said`` is the whole of a text that may have been cut short.
    """

    def __init__(
        self,
        size: float,
        weight: Weight = Weight.REGULAR,
        tone: str = "ink",
        align: Qt.AlignmentFlag = LEFT,
        lines: int = 1,
        parent: QWidget | None = None,
        text: str = "",
    ) -> None:
        super().__init__(parent)
        self.said, self.tone = "", tone
        self._size, self._weight, self._lines = size, weight, lines
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setIndent(0)
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        theme.changed.connect(self._follow_theme)
        self.say(text)

    def say(self, text: str, tone: str = "", aloud: bool = False) -> None:
        if tone and tone != self.tone:
            self.tone = tone
            self._colour()
        if text != self.said:
            self.said = text
            self._fit()
            if aloud:
                announce(self, text)

    @qt_override
    def hasHeightForWidth(self) -> bool:
        return False

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return -1

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(0, line_height(self._size) * self._lines)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height(self._size))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._colour()
        self._fit()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # A new style sheet puts back the palette that the label had when it was first styled.
        if event.type() == QEvent.Type.PaletteChange:
            self._colour()

    def _follow_theme(self) -> None:
        self._colour()
        self._fit()
        self.updateGeometry()

    def _colour(self) -> None:
        palette, ink = self.palette(), QColor(getattr(surface_under(self), self.tone))
        if palette.color(self.foregroundRole()) != ink:
            palette.setColor(self.foregroundRole(), ink)
            self.setPalette(palette)

    def _fit(self) -> None:
        box = self.contentsRect() if self.isVisible() else UNBOUNDED
        text, font = fit(self.said, box, self._size, self._weight, self._lines + 1)
        self.setFont(font)
        self.setText(text)
        self.setAccessibleName("" if text == self.said else self.said)
