"""The game's button. Its text is never markup, and it shrinks to fit."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.icons import button_icon
from juste_mot_qt.ui.look.text import UNBOUNDED, fit, text_width
from juste_mot_qt.ui.look.theme import Weight, px, surface_under, text_px, theme

GO_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# A press this soon after another was meant for what the first one saw.
DOUBLE_PRESS_SECONDS = 0.35
# In units: from a button's edge to its caption.
_EDGE = 7


class Kind(Enum):
    """How much a button stands out."""

    PRIMARY = "primary"
    PLAIN = "plain"
    # Plain, with a ring that draws the eye.
    RINGED = "ringed"
    QUIET = "quiet"


class Button(QPushButton):
    """A push button with a caption, an icon or both. The style sheet draws its ``kind``.

    With ``bare``, only the icon shows and the caption becomes its tip. Sizes are in units.
    """

    def __init__(
        self,
        text: str = "",
        action: Callable[[], object] | None = None,
        kind: Kind = Kind.PLAIN,
        icon: str = "",
        *,
        bare: bool = False,
        size: float = 16,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.caption, self.icon_name, self.bare, self.text_size = text, icon, bare, size
        self.setProperty("kind", kind.value)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # The Mac's style would lay the button out by its own bezel, which is not drawn.
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        across = QSizePolicy.Policy.Fixed if bare else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self._dress)
        self._dress()
        if action:
            self.clicked.connect(lambda: action())

    @property
    def kind(self) -> Kind:
        return Kind(self.property("kind"))

    def set_caption(self, text: str, icon: str | None = None) -> None:
        icon = self.icon_name if icon is None else icon
        if (text, icon) != (self.caption, self.icon_name):
            self.caption, self.icon_name = text, icon
            self._dress()

    def set_kind(self, kind: Kind) -> None:
        if kind is not self.kind:
            self.setProperty("kind", kind.value)
            self.style().polish(self)
            self._dress()

    @qt_override
    def sizeHint(self) -> QSize:
        height = px(self.text_size * 1.5 + 18)
        if self.bare:
            return QSize(height, height)
        text = text_width(self.caption, self.text_size, Weight.BOLD)
        return QSize(text + self._icon_size.width() + px(self.text_size * 2.2), height)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        wish = self.sizeHint()
        if self.bare:
            return wish
        text = text_width(self.caption, self.text_size * 0.8, Weight.BOLD)
        return QSize(text + self._icon_size.width() + 2 * px(_EDGE) + 2, wish.height())

    @qt_override
    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._dress()

    @property
    def _icon_size(self) -> QSize:
        """Qt leaves no gap between an icon and its caption, so the icon's picture has it."""
        side = round(text_px(self.text_size) * 1.25) if self.icon_name else 0
        return QSize(side if self.bare else round(side * 1.2), side)

    def _dress(self) -> None:
        primary, shown, size = self.kind is Kind.PRIMARY, self.isVisible(), self._icon_size
        room = self.rect().adjusted(px(_EDGE) + size.width(), 0, -px(_EDGE), 0)
        weight, lines = Weight.BOLD if primary else Weight.MEDIUM, self.caption.count("\n") + 1
        text, font = fit(self.caption, room if shown else UNBOUNDED, self.text_size, weight, lines)
        text = "" if self.bare else text
        self.setFont(font)
        self.setText(text.replace("&", "&&"))
        if self.bare:
            self.setAccessibleName(self.caption)
            self.setToolTip(self.caption)
        else:
            self.setToolTip("" if text == self.caption else plain_tip(self.caption))
        if shown:
            surface = surface_under(self)
            inks = (surface.on_primary if primary else surface.ink), surface.ink
            self.setIconSize(size)
            self.setIcon(button_icon(self.icon_name, *inks, size * self.devicePixelRatioF()))
