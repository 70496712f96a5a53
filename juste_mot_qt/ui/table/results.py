"""What follows a reveal: each player's word, and the table's ruling on a disputed one."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Line, plain_tip
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    band,
    draw_text,
    inset,
    strip,
    text_width,
)
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_note, entry_refusal
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, points_text

_PER_COLUMN = 4


class _Result(Button):
    """One player's word, with its category, its points and what it means."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent=parent)
        self._name, self._parts = "", ("", "", "", "")

    def show_entry(self, name: str, entry: Entry, note: str) -> None:
        where = f"{name} · {category_name(entry.category)}"
        self._name = name
        self._parts = (where, entry.word or tr("no word"), note, str(entry.points))
        spoken = f"{where}, {self._parts[1]}, {points_text(entry.points)}"
        self.set_caption(spoken)
        self.setAccessibleDescription(note)
        self.setToolTip(plain_tip(f"{spoken}\n{note}".strip()))
        self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt = theme.look.felt
        where, word, note, points = self._parts
        box = inset(box, px(9), px(1))
        size = min(22, box.height() / theme.unit * 0.5)
        draw_text(painter, box, points, size + 6, felt.accent, Weight.BLACK, RIGHT)
        box.setRight(box.right() - px(size * 2))
        roomy = box.width() > px(260) and note
        played = strip(box, 0, 0.34) if roomy else box
        middle = inset(played, 0, max(0, played.height() / 2 - px(22)))
        if text_width(where, size * 0.55) > middle.width():
            where = self._name
        draw_text(painter, band(middle, 0, 0.42), where, size * 0.66, felt.soft, align=LEFT)
        draw_text(painter, band(middle, 0.4, 1), word, size, ink, Weight.BOLD, LEFT)
        if roomy:
            draw_text(
                painter, strip(box, 0.36, 1), note, size * 0.7, felt.soft, align=LEFT, lines=6
            )


class Results(QWidget):
    """The words of the round just revealed. Choosing one opens its cell."""

    chosen = Signal(int)

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.rows: dict[int, _Result] = {}

    def _row(self, seat: int) -> _Result:
        row = _Result(self)
        row.clicked.connect(partial(self._choose, seat))
        return row

    def _choose(self, seat: int) -> None:
        self.chosen.emit(seat)

    def refresh(self) -> None:
        game, vocabulary = self._controller.game, self._controller.services.vocabulary
        entries = dict(game.round_entries)
        if follow_seats(self.rows, (seat for seat in game.seats if seat in entries), self._row):
            self._arrange()
        for seat, row in self.rows.items():
            note = entry_note(entries[seat], game.throws[-1], vocabulary)
            row.show_entry(game.players[seat].name, entries[seat], note)

    @property
    def spoken(self) -> str:
        return ". ".join(row.caption for row in self.rows.values())

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        columns = 1 + (len(self.rows) > _PER_COLUMN)
        rows = -(-len(self.rows) // columns)
        box = QRectF(self.rect())
        box = inset(box, 0, max(0, box.height() - rows * px(132)) / 2)
        for index, button in enumerate(self.rows.values()):
            row, column = divmod(index, columns)
            place = band(box, row / rows, (row + 1) / rows)
            button.setGeometry(strip(place, column / columns, (column + 1) / columns).toRect())


class Dispute(QWidget):
    """A word that the lists lack, with the buttons that rule on it."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._claim = Line(20, Weight.BOLD, align=CENTRE)
        self._reason = Line(16, tone="soft", align=CENTRE)
        self.accept = Button(tr("Yes, this time"), partial(self._rule, True, False), Kind.PRIMARY)
        self.remember = Button(tr("Yes, for good"), partial(self._rule, True, True))
        self.refuse = Button(tr("No: 0 points"), partial(self._rule, False, False))
        buttons = Row((self.accept, 1), (self.remember, 1), (self.refuse, 1), gap=0)
        self._word = Row()
        self.setLayout(Column(None, self._word, self._claim, self._reason, buttons, None, gap=4))

    def refresh(self) -> None:
        game = self._controller.game
        seat = game.disputes[0]
        entry = dict(game.round_entries)[seat]
        throw = game.throws[-1]
        self._word.clear()
        self._word.add(TileStrip(throw, (), 66, game.tiles(seat, game.round_index)))
        self._claim.say(
            tr("{name} claims {points} in “{category}”.").format(
                name=game.players[seat].name,
                points=points_text(entry.claim),
                category=category_name(entry.category),
            )
        )
        self._reason.say(entry_refusal(entry, throw, self._controller.services.vocabulary))

    def _rule(self, accepted: bool, for_good: bool) -> None:
        controller = self._controller
        game = controller.game
        if game.disputes:
            seat, key = game.disputes[0], controller.evening.current.key
            category = dict(game.round_entries)[seat].category
            controller.send(events.Rule(key, seat, category, accepted, for_good))
