"""Works out the players' personal bests in the background, so that the podium never waits."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.play.personal_bests import PersonalBests, personal_bests
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.ui.runtime.controller import Controller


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
        controller.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        controller, game = self._controller, self._controller.game
        over = game.phase is Phase.OVER and not controller.step.animated
        asked = (controller.evening.key, game.seats, game.players) if over else None
        if asked == self._asked:
            return
        self._asked, self.bests = asked, {}
        if asked:
            job = partial(personal_bests, RecordBook(controller.services.household), asked[0])
            controller.services.background.run(job, partial(self._take, asked), self)

    def _take(self, asked: object, found: dict[int, PersonalBests]) -> None:
        if asked == self._asked:
            seats = enumerate(self._controller.game.seats)
            self.bests = {seat: found[column] for column, seat in seats if column in found}
            self.read.emit()
