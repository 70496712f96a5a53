"""The moments that are seen from across the room: the last seconds, and a banner's few words."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.play.clocks import LAST_SECONDS, Clock
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.labels import Icon, Label, Picture
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.motion import popped, scaled, share
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, px
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween

_BANNER_SECONDS, _POP_SECONDS = 1.7, 0.2
_RED = "#ff5a3c"
# In units: the frame's width when the last seconds begin, and in the very last.
_THINNEST, _THICKEST = 3, 10


class Banner(Plate):
    """A few large words over the table. It holds nobody up: keys and clicks go through it."""

    def __init__(self, services: Services, size: float, fill: str, parent: QWidget) -> None:
        self._icon = Icon("", size * 1.4, "on_primary")
        self.words = Label(size, Weight.BLACK, "on_primary", CENTRE)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        super().__init__(Row(self._icon, (self.words, 1), margin=6), fill)
        self._services, self._area = services, QRectF()
        self._shown = Tween(services.ticker, "banner", self)
        self._shown.moved.connect(self._advance)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def place(self, area: QRectF) -> None:
        self._area = area
        self._advance()

    def show_words(self, text: str, icon: str) -> None:
        self._icon.show_icon(icon)
        self.words.say(text)
        self.raise_()
        self._shown.start(_BANNER_SECONDS)

    def dismiss(self) -> None:
        self._shown.start(0)

    def _advance(self) -> None:
        seconds = self._shown.progress * _BANNER_SECONDS
        grown = popped(share(seconds, 0, self._services.motion(_POP_SECONDS)))
        self.setGeometry(scaled(self._area, 0.7 + 0.3 * grown).toRect())
        self.setVisible(self._shown.progress < 1)


class LastSeconds(Picture):
    """A red frame round the table, which closes in at each of the last seconds. It never blinks."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._width = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_clock(self, clock: Clock | None) -> None:
        width = 0.0
        if clock and clock.urgent and not clock.empty:
            width = _THICKEST - (_THICKEST - _THINNEST) * (clock.seconds - 1) / (LAST_SECONDS - 1)
        if width != self._width:
            self._width = width
            self.setVisible(bool(width))
            self.update()

    def place(self, page: QRect) -> None:
        """The mask spares all that lies within the frame from being painted again."""
        self.setGeometry(page)
        self.setMask(QRegion(page) - QRegion(inset(QRectF(page), px(_THICKEST)).toRect()))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(_RED), 2 * px(self._width)))
        painter.drawRect(box)
