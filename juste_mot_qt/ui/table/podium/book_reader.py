"""Reads the players' personal bests between two frames, so that the podium never waits."""

from PySide6.QtCore import QObject, QTimer, Signal

from juste_mot_qt.play.personal_bests import PersonalBests, personal_bests
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.storage.records.book import RecordBook
from juste_mot_qt.storage.steps import Steps
from juste_mot_qt.ui.runtime.controller import Controller

_SLICE_SECONDS = 0.004


class BookReader(QObject):
    """The personal bests of a finished game's players, by seat: none until ``read`` is sent.

    It starts as soon as the last round is counted, and so is usually done before the podium.
    """

    read = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.bests: dict[int, PersonalBests] = {}
        self._controller = controller
        self._asked: object = None
        self._reading: tuple[RecordBook, Steps[None]] | None = None
        controller.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        controller, game = self._controller, self._controller.game
        over = game.phase is Phase.OVER and not controller.step.animated
        asked = (controller.evening.current.key, game.seats, game.players) if over else None
        if asked == self._asked:
            return
        self._asked, self.bests, self._reading = asked, {}, None
        if over:
            book = RecordBook(controller.services.household)
            self._reading = book, book.reading()
            QTimer.singleShot(0, self, self._advance)

    def _advance(self) -> None:
        if self._reading is None:
            return
        book, steps = self._reading
        if not steps.advance(_SLICE_SECONDS):
            QTimer.singleShot(1, self, self._advance)
            return
        self._reading, seats = None, self._controller.game.seats
        found = personal_bests(book, self._controller.evening.current.key)
        self.bests = {seat: found[column] for column, seat in enumerate(seats) if column in found}
        self.read.emit()
