"""A month of one player's games of the day."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.days import FIRST_DAY
from juste_mot_qt.records.days import DayResult
from juste_mot_qt.ui.dialogs.day.captions import long_date, result_text
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import dotted

_WEEK = 7


class Month(QWidget):
    """The days up to ``today``, each with its score. ``chosen`` follows a click or the arrows."""

    moved = Signal()

    def __init__(self, today: date, result_of: Callable[[date], DayResult | None]) -> None:
        super().__init__()
        self.chosen = self._today = today
        self._result_of = result_of
        locale = QLocale()
        self._calendar = Calendar(locale.firstDayOfWeek().value - 1)
        names = (
            locale.dayName(day + 1, QLocale.FormatType.ShortFormat)
            for day in self._calendar.iterweekdays()
        )
        columns = [ListColumn(name, size=17, weight=Weight.BOLD, align=CENTRE) for name in names]
        self.days = ItemList[list[date]](
            tr("Calendar"), columns, self._cells, 52, Use.OPEN_CELL, fitted=True
        )
        self._title = Label(19, Weight.BOLD, align=CENTRE)
        self.earlier = Button(
            tr("Previous month"), partial(self._turn, -1), Kind.QUIET, "left", bare=True
        )
        self.later = Button(
            tr("Next month"), partial(self._turn, 1), Kind.QUIET, "right", bare=True
        )
        self.setLayout(
            Column(Row(self.earlier, (self._title, 1), self.later), (self.days, 1), gap=0)
        )
        self.days.moved.connect(self._follow)

    def refresh(self) -> None:
        day, weeks = self.chosen, self._calendar.monthdatescalendar(*self.chosen.timetuple()[:2])
        self._title.say(f"{QLocale().standaloneMonthName(day.month).capitalize()} {day.year}")
        self.earlier.setEnabled(day.replace(day=1) > FIRST_DAY)
        self.later.setEnabled(day.replace(day=1) < self._today.replace(day=1))
        with QSignalBlocker(self.days):
            self.days.show_items(weeks)
            row = next(row for row, week in enumerate(weeks) if day in week)
            self.days.setCurrentIndex(self.days.model().index(row, weeks[row].index(day)))
        self.moved.emit()

    def _turn(self, months: int) -> None:
        first = self.chosen.replace(day=1)
        self._choose(first - timedelta(1) if months < 0 else (first + timedelta(31)).replace(day=1))

    def _follow(self) -> None:
        index = self.days.currentIndex()
        if index.isValid():
            self._choose(self.days.items[index.row()][index.column()])

    def _choose(self, day: date) -> None:
        self.chosen = min(max(day, FIRST_DAY), self._today)
        # The list cannot be filled again while it is telling of its own move.
        QTimer.singleShot(0, self, self.refresh)

    def _cells(self, week: list[date]) -> list[ListCell]:
        return list(map(self._cell, week))

    def _cell(self, day: date) -> ListCell:
        if day.month != self.chosen.month:
            return ListCell()
        if day > self._today:
            return ListCell(str(day.day), tone="line", spoken=long_date(day))
        result = self._result_of(day)
        on_time = result and result.finished and not result.late
        score = "" if result is None else str(result.total) if result.finished else "…"
        return ListCell(
            str(day.day),
            f"({score})" if result and result.late else score,
            plate="primary" if on_time else "raised",
            framed=day == self.chosen,
            spoken=dotted((long_date(day), result_text(result))),
        )
