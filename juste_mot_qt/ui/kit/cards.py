"""What other widgets lie on: a sheet of paper, or a tinted plate."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.drawing import draw_paper, smooth_painter
from juste_mot_qt.ui.look.theme import PAPER


class Paper(QWidget):
    """A card of paper with its shadow. What lies on it takes the paper's inks."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setProperty(PAPER, True)
        if layout:
            self.setLayout(layout)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_paper(painter, self.rect(), event.rect())


class Plate(QFrame):
    """A rounded area. ``fill`` is raised, outline, accent, error, a medal's rank or blank."""

    def __init__(self, layout: QLayout, fill: str = "raised") -> None:
        super().__init__()
        self.setProperty("fill", fill)
        self.setLayout(layout)

    def set_fill(self, fill: str) -> None:
        if fill != self.property("fill"):
            self.setProperty("fill", fill)
            self.style().polish(self)
            self.update()
