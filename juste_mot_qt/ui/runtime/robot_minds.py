"""Has the robots think in the background, while the dice are still rolling."""

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.robots.levels import choose
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.moves import Declared
from juste_mot_qt.ui.runtime.services import Services


class RobotMinds(QObject):
    decided = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._busy = False
        self._answered: object = None
        self._words: list[Declared] = []

    def words(self, game: Game) -> list[Declared]:
        """The words of the robots yet to declare; none while they think, until ``decided``.

        Between rounds it only has them prepare their plans.
        """
        setup = game.setup
        if len(setup.people) == len(setup.players) or game.phase is Phase.OVER:
            return []
        seats = [seat for seat in game.waiting if seat not in setup.people]
        strategist = self._services.strategist
        question = (
            strategist,
            setup,
            seats and (game.throws, [game.sheets[each] for each in seats]),
        )
        if question == self._answered:
            return self._words
        if self._busy or (not seats and strategist.ready(setup)):
            return []

        def think() -> list[Declared]:
            strategist.prepare(setup)
            return [choose(game, seat, strategist) for seat in seats]

        def remember(words: list[Declared]) -> None:
            self._busy, self._answered, self._words = False, question, words
            self.decided.emit()

        self._busy = True
        self._services.background.run(think, remember, self)
        return []
