"""The shape that the book's tabs share: a list on the left, and what is chosen on the right."""

from datetime import datetime

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedWidget, QWidget

from juste_mot_qt.ui.dialogs.records.captions import short_day, time_text
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Row, widget_of
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_listed
from juste_mot_qt.ui.look.text import RIGHT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.wording import dotted


def draw_heading(painter: QPainter, box: QRectF, moment: datetime, aside: str) -> None:
    """A row's first line: the day, the time unless text is large, and a word at the right."""
    paper = theme.look.paper
    day = dotted((short_day(moment), "" if theme.sofa else time_text(moment)))
    taken = draw_listed(painter, box, aside, 13, paper.soft, align=RIGHT)
    draw_listed(painter, box.adjusted(0, 0, -taken - px(4), 0), day, 15, paper.ink, Weight.BOLD)


class Notice(Picture):
    """A placeholder for when there is nothing to show: an icon, a title and what to do."""

    def __init__(self, icon: str) -> None:
        super().__init__(wish=(400, 170))
        self._icon, self._title, self._advice = icon, "", ""

    def say(self, title: str, advice: str) -> None:
        self._title, self._advice = title, advice
        self.describe(f"{title}. {advice}")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper, width = theme.look.paper, min(box.width(), px(520))

        def line(top: float, height: float) -> QRectF:
            return QRectF(
                box.center().x() - width / 2, box.center().y() + px(top), width, px(height)
            )

        draw_icon(painter, line(-84, 64), self._icon, paper.accent)
        draw_text(painter, line(-10, 34), self._title, 22, paper.ink, Weight.BOLD)
        draw_text(
            painter, line(26, 80 if theme.sofa else 48), self._advice, 17, paper.soft, lines=3
        )


class ListAndDetail(QWidget):
    """A tab with a list on the left and, on the right, the chosen item or a notice."""

    def __init__(self, icon: str) -> None:
        super().__init__()
        self.notice = Notice(icon)
        self._right = QStackedWidget()

    def lay_out(self, left: QLayout, right: QLayout) -> None:
        self._right.addWidget(widget_of(right))
        self._right.addWidget(self.notice)
        sides = widget_of(left), self._right
        for side in sides:
            # The two sides keep their shares, whatever names and captions they hold.
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(Row((sides[0], 28), (sides[1], 72), gap=14))

    def show_details(self) -> None:
        self._right.setCurrentIndex(0)

    def show_notice(self, title: str, advice: str) -> None:
        self.notice.say(title, advice)
        self._right.setCurrentIndex(1)
