"""What each person still has to fill, for when the letters take the place of the sheet."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Line, Picture
from juste_mot_qt.ui.look.drawing import LEFT, draw_plate, draw_text, inset, list_size, strip
from juste_mot_qt.ui.look.theme import Weight, faded, px, text_px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name

_TALLEST_ROW = 44
_NAME = 0.32
# The width of each category's place, in sheet order.
_SHARES = (1, 1, 1, 1, 2.3, 2.3, 1.3, 2.5)


def _short_name(category: Category) -> str:
    short = {Category.LONG: "7+", Category.COLOUR: tr("Colour")}
    return str(category.exact_length or short.get(category) or category_name(category))


class _Row(Picture):
    """One person's name and open categories. A used one leaves a gap, so that columns line up."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = ""
        self.name_size = 16.0
        self._free: tuple[Category, ...] = ()

    def show_open(self, name: str, free: tuple[Category, ...]) -> None:
        if (name, free) != (self.name, self._free):
            self.name, self._free = name, free
            text = tr("{name} still needs: {categories}")
            self.describe(text.format(name=name, categories=", ".join(map(category_name, free))))
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt, size = theme.look.felt, min(21, box.height() / theme.unit * 0.72)
        name = strip(box, 0, _NAME).adjusted(0, 0, -px(6), 0)
        draw_text(
            painter, name, self.name, self.name_size, felt.ink, Weight.BOLD, LEFT, shrinks=False
        )
        places = inset(strip(box, _NAME, 1), 0, box.height() * 0.08)
        for index, category in enumerate(CATEGORIES):
            start, end = (sum(_SHARES[:count]) / sum(_SHARES) for count in (index, index + 1))
            place = inset(strip(places, start, end), px(2), 0)
            if category in self._free:
                draw_plate(painter, place, 7, felt.raised)
                draw_text(
                    painter,
                    place,
                    _short_name(category),
                    size,
                    felt.ink,
                    Weight.MEDIUM,
                    shrinks=False,
                )
            else:
                draw_text(painter, place, "·", size, faded(felt.soft, 0.7), Weight.BOLD)


class OpenCategories(QWidget):
    """A row for each person, with a bulb that asks for their hint."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._heading = Line(14, tone="soft", parent=self)
        self._heading.say(tr("Categories still to fill"))
        self.rows: dict[int, _Row] = {}
        self.hints: dict[int, Button] = {}

    def refresh(self) -> None:
        view = self._controller.view
        follow_seats(self.hints, view.game.people, self._bulb)
        follow_seats(self.rows, view.game.people, lambda _seat: _Row(self))
        for seat, row in self.rows.items():
            name, status = view.game.players[seat].name, view.seats[seat]
            row.show_open(name, status.sheet.open_categories)
            self.hints[seat].set_caption(tr("A hint for {name}").format(name=name))
            self.hints[seat].setVisible(view.game.rules.hints)
            self.hints[seat].setEnabled(status.may_hint)
        self._arrange()

    def _bulb(self, seat: int) -> Button:
        ask = partial(self._controller.send, events.AskHint(seat))
        bulb = Button("", ask, Kind.QUIET, "hint", bare=True, size=13, parent=self)
        bulb.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return bulb

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        heading, bulb = text_px(14) + px(4), px(38)
        height = min(px(_TALLEST_ROW), (self.height() - heading) / max(1, len(self.rows)))
        top = (self.height() + heading - height * len(self.rows)) / 2
        left = round((self.width() - bulb) * _NAME) + px(2)
        self._heading.setGeometry(left, round(top) - heading, self.width() - left, heading)
        names = (row.name for row in self.rows.values())
        size = list_size(names, left - px(8), min(24, height / theme.unit * 0.72), 14, Weight.BOLD)
        for index, (seat, row) in enumerate(self.rows.items()):
            row.name_size = size
            box = QRectF(0, top + index * height, self.width(), height)
            row.setGeometry(box.adjusted(0, 0, -bulb, 0).toRect())
            self.hints[seat].setGeometry(box.adjusted(box.width() - bulb, 0, 0, 0).toRect())
