"""What follows a reveal: each player's word, and the table's ruling on a disputed one."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.sheet import Entry, Mark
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
    list_size,
    outline_round,
    strip,
    text_width,
)
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_note, entry_refusal
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, points_text
from juste_mot_qt.words.explaining import where_is

_PER_COLUMN = 4


class _Type(NamedTuple):
    """How every row of the results is set: two sizes in units, and what there is room for."""

    word: float = 22
    small: float = 14
    categories: bool = True
    notes: bool = False


def _text_boxes(box: QRectF, size: float, notes: bool) -> tuple[QRectF, QRectF]:
    """The room for a row's name and word, and for its note, to the left of the points."""
    box = inset(box, px(10), px(1)).adjusted(0, 0, -px(size * 1.8), 0)
    played = strip(box, 0, 0.42 if notes else 1)
    return inset(played, 0, max(0, played.height() / 2 - px(52))), strip(box, 0.44, 0.98)


class _Result(Button):
    """One player's word, with its category, its points and what it means.

    The round's best word is framed, and a refused one is struck out.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent=parent)
        self.name = self.where = self.word = self.note = self.points = ""
        self.best = self.refused = False
        self.type = _Type()

    def show_entry(self, name: str, entry: Entry, note: str, best: bool) -> None:
        self.best, self.refused = best, entry.mark in (Mark.STRUCK, Mark.REFUSED)
        self.name, self.where = name, f"{name} · {category_name(entry.category)}"
        self.word, self.note, self.points = entry.word or tr("no word"), note, str(entry.points)
        spoken = f"{self.where}, {self.word}, {points_text(entry.points)}"
        self.set_caption(spoken)
        self.setAccessibleDescription(note)
        self.setToolTip(plain_tip(f"{spoken}\n{note}".strip()))
        self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt, (size, small, categories, notes) = theme.look.felt, self.type
        write = partial(draw_text, painter, align=LEFT, shrinks=False)
        played, note = _text_boxes(box, size, notes)
        if self.best:
            outline_round(painter, box, 10, felt.primary, 3)
        ink = felt.accent if self.best else felt.soft if self.refused else ink
        write(inset(box, px(10), 0), self.points, size * 1.1, ink, Weight.BLACK, align=RIGHT)
        write(band(played, 0.04, 0.42), self.where if categories else self.name, small, felt.soft)
        word = band(played, 0.38, 0.96)
        width = write(word, self.word, size, ink, Weight.BOLD)
        if self.refused:
            painter.fillRect(QRectF(word.left(), word.center().y(), width, px(2)), ink)
        if notes:
            write(
                note, self.note, min(20, small, box.height() / theme.unit / 5), felt.soft, lines=6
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
        game, vocabulary = self._controller.game, self._controller.table.vocabulary
        entries = dict(game.round_entries)
        follow_seats(self.rows, (seat for seat in game.seats if seat in entries), self._row)
        most = max((entries[seat].points for seat in self.rows), default=0)
        for seat, row in self.rows.items():
            note = entry_note(entries[seat], game.throws[-1], vocabulary)
            best = entries[seat].points == most > 0
            row.show_entry(game.players[seat].name, entries[seat], note, best)
        self._arrange()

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
        box = inset(box, 0, max(0, box.height() - rows * px(160)) / 2)
        for index, button in enumerate(self.rows.values()):
            row, column = divmod(index, columns)
            place = band(box, row / rows, (row + 1) / rows)
            button.setGeometry(strip(place, column / columns, (column + 1) / columns).toRect())
        if self.rows:
            chosen = self._type(QRectF(0, 0, box.width() / columns, box.height() / rows))
            for button in self.rows.values():
                button.type = chosen
            self.update()

    def _type(self, row: QRectF) -> _Type:
        rows, box = self.rows.values(), inset(row, px(3))
        roomy = box.width() > px(480) and (not theme.large or box.height() > px(110))
        notes = roomy and any(each.note for each in rows)
        largest = min(
            60 if len(rows) == 1 else 46,
            box.height() / theme.unit * 0.48,
            box.width() / theme.unit / 9,
        )
        room = _text_boxes(box, largest, notes)[0].width()
        word = list_size((each.word for each in rows), room, largest, 18, Weight.BOLD)
        small = min(22, largest * 0.62)
        categories = all(text_width(each.where, min(14, small)) <= room for each in rows)
        above = (each.where if categories else each.name for each in rows)
        return _Type(word, list_size(above, room, small, 14), categories, notes)


class Dispute(QWidget):
    """A word that the lists lack, or a lucky town, with the buttons that rule on it.

    Where a lucky town is stays hidden until the table asks, so that its player answers first.
    """

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._claim = Line(24, Weight.BOLD, align=CENTRE, lines=2)
        self._reason = Line(18, tone="soft", align=CENTRE, lines=2)
        self._town_shown: object = None
        self.show_place = Button(tr("Show where it is"), self._show_place, Kind.PRIMARY, "eye")
        self.accept = Button(tr("Yes, this time"), partial(self._rule, True, False), Kind.PRIMARY)
        self.remember = Button(tr("Yes, for good"), partial(self._rule, True, True))
        self.refuse = Button(tr("No: 0 points"), partial(self._rule, False, False))
        for button in (self.show_place, self.accept, self.remember, self.refuse):
            button.text_size = 20
        buttons = Row((self.accept, 1), (self.remember, 1), (self.refuse, 1), gap=0)
        self._word = Row()
        reason = Column(self._reason, Row(None, self.show_place, None), gap=0)
        self.setLayout(Column(None, self._word, self._claim, reason, buttons, None, gap=4))

    @property
    def first(self) -> Button:
        """The button that an arrow key leads to."""
        return self.accept if self.show_place.isHidden() else self.show_place

    def refresh(self) -> None:
        game = self._controller.game
        seat = game.disputes[0]
        entry = dict(game.round_entries)[seat]
        throw = game.throws[-1]
        self._word.clear()
        self._word.add(TileStrip(throw, (), 100, game.tiles(seat, game.round_index)))
        self._claim.say(
            tr("{name} claims {points} in “{category}”.").format(
                name=game.players[seat].name,
                points=points_text(entry.claim),
                category=category_name(entry.category),
            )
        )
        vocabulary, lucky = self._controller.table.vocabulary, entry.reason is Reason.LUCKY_TOWN
        asking = lucky and self._town_shown != self._town_in_question
        self.show_place.setVisible(asking)
        self.accept.kind = Kind.PLAIN if asking else Kind.PRIMARY
        self._reason.setVisible(not asking)
        if not lucky:
            self._reason.say(entry_refusal(entry, throw, vocabulary), "soft")
        else:
            self._reason.say("" if asking else where_is(vocabulary, entry.word), "accent", True)
        self.update()

    @property
    def _town_in_question(self) -> object:
        """The same for all who played that town in this round."""
        game, key = self._controller.game, self._controller.evening.current.key
        return key, game.round_index, dict(game.round_entries)[game.disputes[0]].letters

    def _show_place(self) -> None:
        self._town_shown = self._town_in_question
        # The focus must not slip to a ruling, which a second Enter would then make.
        if page := self.parentWidget():
            page.setFocus()
        self.refresh()

    def _rule(self, accepted: bool, for_good: bool) -> None:
        controller = self._controller
        game = controller.game
        if game.disputes:
            seat, key = game.disputes[0], controller.evening.current.key
            category = dict(game.round_entries)[seat].category
            controller.send(events.Rule(key, seat, category, accepted, for_good))
