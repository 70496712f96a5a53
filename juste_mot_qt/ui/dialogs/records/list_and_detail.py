"""The shape that the book's tabs share: a list on the left, and what is chosen on the right."""

from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedWidget, QWidget

from juste_mot_qt.ui.kit.labels import Icon, Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, widget_of
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight


class Placeholder(QWidget):
    """What shows when there is nothing to show: an icon, a title and what to do."""

    def __init__(self, icon: str) -> None:
        super().__init__()
        self._title = Label(22, Weight.BOLD, align=CENTRE)
        self._advice = Text(tone="soft")
        self._advice.setAlignment(CENTRE)
        self.setLayout(
            Column(None, Icon(icon, 64, "accent"), self._title, self._advice, None, margin=40)
        )

    def say(self, title: str, advice: str) -> None:
        self._title.say(title)
        self._advice.say(advice)


class ListAndDetail(QWidget):
    """A tab with a list on the left and, on the right, the chosen item or a placeholder."""

    def __init__(self, icon: str) -> None:
        super().__init__()
        self._placeholder = Placeholder(icon)
        self._right = QStackedWidget()

    def lay_out(self, left: QLayout, right: QLayout) -> None:
        self._right.addWidget(widget_of(right))
        self._right.addWidget(self._placeholder)
        sides = widget_of(left), self._right
        for side in sides:
            # The two sides keep their shares, whatever names and captions they hold.
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(Row((sides[0], 28), (sides[1], 72), gap=14))

    def show_details(self) -> None:
        self._right.setCurrentIndex(0)

    def show_placeholder(self, title: str, advice: str) -> None:
        self._placeholder.say(title, advice)
        self._right.setCurrentIndex(1)
