"""What each person still has to fill, for when the letters take the place of the sheet."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.views import HintView
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.look.drawing import draw_plate, fill_round, inset, strip
from juste_mot_qt.ui.look.list_text import draw_listed, list_size
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, faded, px, text_px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.prompts import blanks
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, dotted

# More people than this are set in two columns.
FEW = 4
_TALLEST_ROW = 48
_NAME = 0.28
# The width of each category's place, in sheet order.
_SHARES = (1, 1, 1, 1, 2.7, 2, 1.3, 2.9)


def _short_name(category: Category) -> str:
    short = {Category.LONG: "7+", Category.COLOUR: tr("Colour")}
    return str(category.exact_length or short.get(category) or category_name(category))


def _two_line_size(height: float) -> int:
    """The size of which a row holds two lines."""
    return min(18, int(height / theme.unit / 2.28))


def _short_hint(hint: HintView | None) -> str:
    if hint is None:
        return ""
    if hint.clue:
        return f"{hint.clue} {blanks(hint)}".strip()
    exact = hint.category.exact_length
    length = tr("%n letter(s)", "", hint.length) if hint.length and not exact else ""
    opening = f"{hint.opening}…" if hint.opening else ""
    return dotted((category_name(hint.category), length, opening))


class _Row(Picture):
    """One person's name and open categories. A used one leaves a gap, so that columns line up.

    A hint takes the place of the categories, so that everybody's stays in sight.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = self.hint = ""
        self.name_size = 16.0
        self._free: tuple[Category, ...] = ()

    def show_open(self, name: str, free: tuple[Category, ...], hint: str) -> None:
        if (name, free, hint) != (self.name, self._free, self.hint):
            self.name, self._free, self.hint = name, free, hint
            text = tr("{name} still needs: {categories}")
            needs = text.format(name=name, categories=", ".join(map(category_name, free)))
            self.describe(f"{needs}. {hint}" if hint else needs)
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        name = strip(box, 0, _NAME).adjusted(0, 0, -px(6), 0)
        draw_listed(painter, name, self.name, self.name_size, felt.ink, Weight.BOLD, lines=2)
        if self.hint:
            self._draw_hint(painter, strip(box, _NAME, 1))
            return
        places = inset(strip(box, _NAME, 1), 0, box.height() * 0.08)
        size = min(21, places.height() / theme.unit * 0.8, places.width() / theme.unit / 18)
        for index, category in enumerate(CATEGORIES):
            start, end = (sum(_SHARES[:count]) / sum(_SHARES) for count in (index, index + 1))
            place = inset(strip(places, start, end), px(1.5), 0)
            if category in self._free:
                draw_plate(painter, place, 7, felt.raised)
                draw_listed(
                    painter, place, _short_name(category), size, felt.ink, Weight.MEDIUM, CENTRE
                )
            else:
                draw_listed(painter, place, "·", size, faded(felt.soft, 0.7), Weight.BOLD, CENTRE)

    def _draw_hint(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        fill_round(painter, inset(box, px(1.5), px(0.5)), 7, felt.accent)
        words, size = inset(box, px(8), 0), _two_line_size(box.height())
        draw_listed(painter, words, self.hint, size, felt.on_primary, Weight.MEDIUM, lines=2)


class OpenCategories(QWidget):
    """A row for each person, with a bulb that asks for their hint."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._heading = Label(14, tone="soft", parent=self)
        self._heading.say(tr("Categories still to fill"))
        self.rows: dict[int, _Row] = {}
        self.hints: dict[int, Button] = {}

    def refresh(self) -> None:
        view = self._controller.view
        follow_seats(self.hints, view.game.people, self._bulb)
        follow_seats(self.rows, view.game.people, lambda _seat: _Row(self))
        for seat, row in self.rows.items():
            name, status = view.game.players[seat].name, view.seats[seat]
            row.show_open(name, status.sheet.open_categories, _short_hint(status.hint))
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
        columns = 1 + (len(self.rows) > FEW)
        rows = max(1, -(-len(self.rows) // columns))
        heading, bulb, gutter = text_px(14) + px(2), px(34), px(10)
        width = (self.width() - gutter * (columns - 1)) / columns
        height = min(px(_TALLEST_ROW), (self.height() - heading) / rows)
        top = (self.height() + heading - height * rows) / 2
        left = round((width - bulb) * _NAME) + px(2)
        indent = left if columns == 1 else 0
        self._heading.setGeometry(indent, round(top) - heading, round(width) - indent, heading)
        names = [row.name for row in self.rows.values()]
        size = list_size(names, left - px(9), 24, _two_line_size(height), Weight.BOLD)
        for index, (seat, row) in enumerate(self.rows.items()):
            column, line = divmod(index, rows)
            row.name_size = size
            box = QRectF(column * (width + gutter), top + line * height, width, height)
            row.setGeometry(box.adjusted(0, 0, -bulb, 0).toRect())
            self.hints[seat].setGeometry(box.adjusted(box.width() - bulb, 0, 0, 0).toRect())
