"""On paper: a line for each player, on which the typist enters the word that they read out."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import band, draw_plate, fill_round, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_cut, draw_listed, list_size
from juste_mot_qt.ui.look.text import RIGHT, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, dotted, points_text

# The share of a line that the name takes, and the heights of the lines in units.
_NAME = 0.3
_CURRENT, _TALLEST, _TALLEST_CARD = 48, 42, 92


class _Line(NamedTuple):
    """What a line says. ``category`` is a robot's state, and ``points`` may be a doubt."""

    name: str = ""
    word: str = ""
    category: str = ""
    points: str = ""
    given: bool = False

    @property
    def where(self) -> str:
        return dotted((self.category, self.points))


def _line_of(view: ScreenView, seat: int) -> _Line:
    player, status = view.game.players[seat], view.seats[seat]
    given = status.given
    if player.robot:
        return _Line(player.name, "", tr("ready") if given else tr("thinking"), given=bool(given))
    if given is None:
        # The field shows what is being typed.
        typing = view.entry is not None and view.entry.seat == seat
        return _Line(player.name, "" if typing else status.draft)
    valued = view.throw and view.throw.numbers and not given.for_the_table
    asked = tr("the table decides") if given.for_the_table else ""
    points = points_text(given.points) if valued else asked
    word = given.word or tr("no word")
    return _Line(player.name, word, category_name(given.category), points, given=True)


class PaperLine(Button):
    """One player's line. The current one leaves room for the field, which lies over it.

    In a column beside the field it is a ``card`` instead, with the word under the name.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(kind=Kind.QUIET, parent=parent)
        self.line = _Line()
        self.current = self.card = False
        self.name_size = self.text_size
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_line(self, line: _Line, current: bool) -> None:
        if (line, current) != (self.line, self.current):
            self.line, self.current = line, current
            self.set_caption(", ".join(filter(None, (line.name, line.word, line.where))))
            self.setToolTip(plain_tip(self.caption))
            self.update()

    def set_type(self, size: float, name_size: float, card: bool) -> None:
        if (size, name_size, card) != (self.text_size, self.name_size, self.card):
            self.text_size, self.name_size, self.card = size, name_size, card
            self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt, box = theme.look.felt, inset(QRectF(self.rect()), px(3), px(1 + self.card))
        if self.current:
            fill_round(painter, box, 10, felt.primary)
        elif self.card:
            draw_plate(painter, box, 10, felt.hover if self.underMouse() else felt.raised)
        (self._draw_card if self.card else self._draw_line)(painter, box)

    def _draw_line(self, painter: QPainter, box: QRectF) -> None:
        felt, line = theme.look.felt, self.line
        name = strip(box, 0, _NAME).adjusted(px(10), 0, -px(4), 0)
        ink = felt.on_primary if self.current else felt.ink
        draw_cut(painter, name, line.name, self.name_size, ink, Weight.BOLD)
        if self.current:
            return
        rest = strip(box, _NAME, 1).adjusted(0, 0, -px(8), 0)
        if not line.given:
            ruling = QRectF(rest.left(), box.bottom() - box.height() * 0.2, rest.width(), 1)
            painter.fillRect(ruling, felt.line)
        small = min(self.text_size, rest.width() / theme.unit / 21)
        word = strip(rest, 0, 0.46)
        self._draw_word(painter, word)
        taken = min(word.width(), px(32) + text_width(line.word, self.text_size, Weight.BOLD))
        room = rest.adjusted(taken, 0, 0, 0)
        where = line.where if text_width(line.where, small) < room.width() - 1 else line.points
        draw_listed(painter, room, where or line.category, small, felt.soft, align=RIGHT)

    def _draw_card(self, painter: QPainter, box: QRectF) -> None:
        felt, line = theme.look.felt, self.line
        box = inset(box, px(10), max(px(2), box.height() / 2 - px(36)))
        name, word = band(box, 0, 0.46), band(box, 0.46, 1)
        if self.current or not (line.word or line.category):
            ink = felt.on_primary if self.current else felt.ink
            draw_cut(painter, box, line.name, self.name_size, ink, Weight.BOLD)
            return
        category = draw_listed(painter, word, line.category, 18, felt.soft, align=RIGHT)
        points = draw_listed(painter, name, line.points, 18, felt.accent, Weight.MEDIUM, RIGHT)
        name.adjust(0, 0, -points - px(6), 0)
        draw_cut(painter, name, line.name, self.name_size, felt.ink, Weight.BOLD)
        self._draw_word(painter, word.adjusted(0, 0, -category - px(6), 0))

    def _draw_word(self, painter: QPainter, box: QRectF) -> None:
        felt, line = theme.look.felt, self.line
        if line.given:
            tick = QRectF(box.left(), box.top(), px(14), box.height())
            draw_icon(painter, tick, "tick", felt.accent)
        ink, weight = (felt.ink, Weight.BOLD) if line.given else (felt.soft, Weight.REGULAR)
        draw_cut(painter, box.adjusted(px(20), 0, 0, 0), line.word, self.text_size, ink, weight)


class PaperLines(QWidget):
    """The lines of a round, starting with the thrower's."""

    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: dict[int, PaperLine] = {}

    def show_view(self, view: ScreenView) -> None:
        follow_seats(self.lines, view.game.turn_order, self._line)
        for seat, line in self.lines.items():
            line.show_line(_line_of(view, seat), view.entry is not None and view.entry.seat == seat)
            line.setEnabled(view.seats[seat].obstacle is None)

    @property
    def wanted_height(self) -> int:
        return px(_CURRENT + _TALLEST * (len(self.lines) - 1))

    def arrange(self) -> QRectF:
        """Place the lines, and give the box of the field on the current one."""
        others = max(1, len(self.lines) - 1)
        height = min(px(_TALLEST), (self.height() - px(_CURRENT)) / others)
        top = (self.height() - px(_CURRENT) - height * (len(self.lines) - 1)) / 2
        field, lines, width = QRectF(), self.lines.values(), self.width()
        size = min(28, width / theme.unit / 27, height / theme.unit * 0.74)
        names = (each.line.name for each in lines)
        name_size = list_size(names, width * _NAME - px(24), size, 13, Weight.BOLD)
        for line in lines:
            line.set_type(size, name_size, card=False)
            box = QRectF(0, top, self.width(), px(_CURRENT) if line.current else height)
            line.setGeometry(box.toRect())
            top = box.bottom()
            if line.current:
                field = strip(box, _NAME, 1).adjusted(0, px(3), -px(5), -px(3))
        return field.translated(self.pos())

    def arrange_cards(self) -> None:
        lines = self.lines.values()
        height = min(px(_TALLEST_CARD), self.height() / max(1, len(lines)))
        size = min(30, height / theme.unit * 0.4)
        names = (each.line.name for each in lines)
        name_size = list_size(names, self.width() - px(125), size * 0.9, 15, Weight.BOLD)
        for index, line in enumerate(lines):
            line.set_type(size, name_size, card=True)
            line.setGeometry(QRectF(0, index * height, self.width(), height).toRect())

    def beside(self, seat: int, step: int) -> int:
        """The next person's line, up or down."""
        seats = [each for each, line in self.lines.items() if line.isEnabled()]
        return seats[(seats.index(seat) + step) % len(seats)]

    def _line(self, seat: int) -> PaperLine:
        line = PaperLine(self)
        line.clicked.connect(partial(self._pick, seat))
        return line

    def _pick(self, seat: int) -> None:
        self.picked.emit(seat)
