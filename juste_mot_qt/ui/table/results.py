"""What follows a reveal: each player's word, and what it scored."""

from functools import partial
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.robots.beginner_words import meaning_for_a_child
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import band, inset, outline_round, strip
from juste_mot_qt.ui.look.list_text import (
    cut_to_box,
    draw_cut,
    draw_listed,
    fits,
    list_size,
    widest,
)
from juste_mot_qt.ui.look.text import RIGHT, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_note
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import category_name, points_text

_PER_COLUMN = 4
# In units: the tallest row, and the height from which a meaning goes under its word.
_TALLEST, _STACKED = 270, 190
# The sizes of a meaning, and the share of a row that the word beside it may take.
_NOTE_SIZES = range(26, 15, -1)
_WORD_SHARE = 0.46


class _Type(NamedTuple):
    """How every row of the results is set, in units.

    ``note`` is 0 where meanings have no room, and ``column`` is the width that the words need.
    """

    word: float = 22
    small: float = 14
    categories: bool = True
    note: float = 0
    column: float = inf


def _text_boxes(box: QRectF, style: _Type) -> tuple[QRectF, QRectF, QRectF]:
    """The room for a row's name and word, for its points, and for its note."""
    box = inset(box, px(12), px(1))
    stacked = style.note and box.height() > px(_STACKED)
    top = band(box, 0.03, 0.58) if stacked else box
    left = top.adjusted(0, 0, -px(style.word * 1.8), 0)
    share = min(_WORD_SHARE, style.column * theme.unit / max(1, left.width()))
    played = strip(left, 0, share if style.note and not stacked else 1)
    note = band(box, 0.58, 0.97) if stacked else inset(strip(left, share + 0.03, 1), 0, px(3))
    points = band(top, 0.36, 0.96) if stacked else top
    return inset(played, 0, max(0, played.height() / 2 - px(style.word * 0.95))), points, note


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
        felt, (size, small, categories, note_size, _) = theme.look.felt, self.type
        played, points, note = _text_boxes(box, self.type)
        if self.best:
            outline_round(painter, box, 10, felt.primary, 3)
        ink = felt.accent if self.best else felt.soft if self.refused else ink
        draw_listed(painter, points, self.points, size * 1.1, ink, Weight.BLACK, RIGHT)
        above, word = band(played, 0.04, 0.42), band(played, 0.38, 0.96)
        draw_cut(
            painter,
            above,
            self.where if categories else self.name,
            small,
            felt.soft,
            Weight.REGULAR,
        )
        width = draw_listed(painter, word, self.word, size, ink, Weight.BOLD)
        if self.refused:
            painter.fillRect(QRectF(word.left(), word.center().y(), width, px(2)), ink)
        if note_size:
            shown = cut_to_box(self.note, note, note_size)
            draw_listed(painter, note, shown, note_size, felt.ink, lines=8)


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
        game, vocabulary = self._controller.game, self._controller.vocabulary
        entries = dict(game.round_entries)
        follow_seats(self.rows, (seat for seat in game.seats if seat in entries), self._row)
        most = max((entries[seat].points for seat in self.rows), default=0)
        for seat, row in self.rows.items():
            player, entry, clue = game.players[seat], entries[seat], ""
            if player.handicap.young and entry.mark is Mark.JUDGED:
                clue = meaning_for_a_child(entry.letters, entry.category.kind, vocabulary.language)
            note = clue or entry_note(entry, game.throws[-1], vocabulary)
            row.show_entry(player.name, entry, note, best=entry.points == most > 0)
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
        box = inset(box, 0, max(0, box.height() - rows * px(_TALLEST)) / 2)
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
        note = _NOTE_SIZES[-1] if box.width() > px(480) and any(each.note for each in rows) else 0
        largest = min(
            84 if len(rows) == 1 else 50,
            box.height() / theme.unit * 0.48,
            box.width() / theme.unit / 8,
        )
        room = _text_boxes(box, _Type(largest, note=note))[0].width()
        word = list_size((each.word for each in rows), room, largest, 18, Weight.BOLD)
        small = min(24, largest * 0.56)
        categories = all(text_width(each.where, min(14, small)) <= room for each in rows)
        above = [each.where if categories else each.name for each in rows]
        small = list_size(above, room, small, 14)
        words = widest((each.word for each in rows), word, Weight.BOLD)
        column = max(words + 8, max(text_width(each, small) for each in above) / theme.unit + 4)
        style = _Type(word, small, categories, note, column)
        if note:
            place = _text_boxes(box, style)[2]
            whole = (s for s in _NOTE_SIZES if all(fits(each.note, place, s) for each in rows))
            style = style._replace(note=next((s for s in whole if s < word * 0.7), note))
        return style
