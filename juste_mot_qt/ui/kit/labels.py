"""Labels that show their text as it is, and tell a screen reader what changed."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.drawing import LEFT, draw_text, smooth_painter
from juste_mot_qt.ui.look.theme import Weight, px, surface_under, text_px

_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


def plain_tip(text: str) -> str:
    """A tool tip that Qt cannot take for markup."""
    return f"<qt>{text.translate(_MARKUP)}</qt>" if text else ""


def wrappable(path: Path) -> str:
    """A path has no spaces to wrap at, so it is given invisible ones."""
    return str(path).replace("/", "/\u200b").replace("\\", "\\\u200b")


def announce(widget: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Text(QLabel):
    """Wrapping text for a layout.

    ``role`` is title, heading, meaning, strong or small, and ``tone`` is soft, accent or error.
    """

    def __init__(self, text: str = "", role: str = "", tone: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setText(text)

    def say(self, text: str, tone: str = "") -> None:
        """Change the text and its tone, and have it read out."""
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().polish(self)
        if text != self.text():
            self.setText(text)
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


class Line(Picture):
    """A label of fixed height, in which a long text shrinks, or breaks in two if there is room.

    ``tone`` names an ink, and ``lines`` is the height that it asks for.
    """

    def __init__(
        self,
        size: float,
        weight: Weight = Weight.REGULAR,
        tone: str = "ink",
        align: Qt.AlignmentFlag = LEFT,
        lines: int = 1,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.tone = tone
        self._size, self._weight, self._align, self._lines = size, weight, align, lines
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(0, round(text_px(self._size) * (0.25 + 1.15 * self._lines)))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def say(self, text: str, tone: str = "", aloud: bool = False) -> None:
        if tone and tone != self.tone:
            self.tone = tone
            self.update()
        if text != self.text():
            self.setText(text)
            if aloud:
                announce(self, text)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = getattr(surface_under(self), self.tone)
        draw_text(painter, box, self.text(), self._size, ink, self._weight, self._align, 2)
