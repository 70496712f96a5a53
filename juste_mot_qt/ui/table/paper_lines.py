"""On paper: a line for each player, on which the typist enters the word that they read out."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.look.drawing import LEFT, RIGHT, draw_text, fill_round, inset, list_size, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, dotted, points_text

# The share of a line that the name takes, and the heights of the lines in units.
_NAME = 0.3
_CURRENT, _TALLEST = 48, 42


class PaperLine(Button):
    """One player's line. The current one leaves room for the field, which lies over it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(kind=Kind.QUIET, parent=parent)
        self.name = self.word = self.where = ""
        self.current = self.given = False
        self.name_size = self.text_size
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_line(self, name: str, word: str, where: str, given: bool, current: bool) -> None:
        line = name, word, where, given, current
        if line != (self.name, self.word, self.where, self.given, self.current):
            self.name, self.word, self.where, self.given, self.current = line
            self.set_caption(", ".join(filter(None, (name, word, where))))
            self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt, box = theme.look.felt, inset(QRectF(self.rect()), px(3), px(1))
        size = self.text_size
        if self.current:
            fill_round(painter, box, 10, felt.primary)
            ink = felt.on_primary
        name = strip(box, 0, _NAME).adjusted(px(10), 0, -px(4), 0)
        draw_text(painter, name, self.name, self.name_size, ink, Weight.BOLD, LEFT, shrinks=False)
        if self.current:
            return
        rest = strip(box, _NAME, 1).adjusted(0, 0, -px(8), 0)
        if self.given:
            draw_icon(
                painter, QRectF(rest.left(), rest.top(), px(14), rest.height()), "tick", felt.accent
            )
        else:
            ruling = QRectF(rest.left(), box.bottom() - box.height() * 0.2, rest.width(), 1)
            painter.fillRect(ruling, felt.line)
        rest.setLeft(rest.left() + px(20))
        word_ink, weight = (ink, Weight.BOLD) if self.given else (felt.soft, Weight.REGULAR)
        draw_text(
            painter, strip(rest, 0, 0.42), self.word, size, word_ink, weight, LEFT, shrinks=False
        )
        where = strip(rest, 0.43, 1)
        small = min(size, where.width() / theme.unit / 11.5)
        draw_text(painter, where, self.where, small, felt.soft, align=RIGHT, shrinks=False)


class PaperLines(QWidget):
    """The lines of a round, starting with the thrower's."""

    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: dict[int, PaperLine] = {}

    def show_view(self, view: ScreenView) -> None:
        game = view.game
        follow_seats(self.lines, game.turn_order, self._line)
        for seat in self.lines:
            player, status = game.players[seat], view.seats[seat]
            given, word, where = status.given, status.draft, ""
            if player.robot:
                word, where = "", tr("ready") if given else tr("thinking")
            elif given:
                valued = view.throw and view.throw.numbers and not given.for_the_table
                asked = tr("the table decides") if given.for_the_table else ""
                points = points_text(given.points) if valued else asked
                word, where = (
                    given.word or tr("no word"),
                    dotted((category_name(given.category), points)),
                )
            current = view.entry is not None and view.entry.seat == seat
            self.lines[seat].show_line(player.name, word, where, given is not None, current)
            self.lines[seat].setEnabled(status.obstacle is None)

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
        names = (line.name for line in lines)
        name_size = list_size(names, width * _NAME - px(16), size, 14, Weight.BOLD)
        for line in lines:
            if (line.text_size, line.name_size) != (size, name_size):
                line.text_size, line.name_size = size, name_size
                line.update()
            box = QRectF(0, top, self.width(), px(_CURRENT) if line.current else height)
            line.setGeometry(box.toRect())
            top = box.bottom()
            if line.current:
                field = strip(box, _NAME, 1).adjusted(0, px(3), -px(5), -px(3))
        return field.translated(self.pos())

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
