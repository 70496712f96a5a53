"""Has the robots think away from the table, while the dice are still rolling."""

from collections.abc import Callable

from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.events import RobotsDecided
from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.moves import Declared

# Long work, for any thread. Its result goes back to the table as an event.
Job = Callable[[], RobotsDecided]
# In seconds: a longer hourglass does not make a robot slower.
_LONGEST_THOUGHT = 60


class RobotTurns:
    """What the robots of a table have been asked, and what they last answered."""

    def __init__(self) -> None:
        self._thinking = False
        self._decided = RobotsDecided(None, [])

    def note(self, decided: RobotsDecided) -> None:
        self._thinking, self._decided = False, decided

    def words(self, game: Game, strategist: Strategist) -> list[Declared]:
        """The words of the robots yet to declare; none until they have decided."""
        current = self._decided.question == _question(game, strategist)
        return self._decided.words if current else []

    def job(self, game: Game, strategist: Strategist) -> Job | None:
        """The thinking still to be done, if any. Between rounds it only prepares their plans."""
        seats, question = _waiting_robots(game), _question(game, strategist)
        setup = game.setup_for(game.revealed)
        needless = game.phase is Phase.OVER or (not seats and strategist.ready(setup))
        if self._thinking or needless or question == self._decided.question:
            return None

        def think() -> RobotsDecided:
            strategist.prepare(setup)
            return RobotsDecided(question, [choose(game, seat, strategist) for seat in seats])

        self._thinking = True
        return think


def seem_to_think(game: Game, sand: Clock) -> set[int]:
    """The robots whose word, though it is in, is not yet shown to be.

    Each takes a share of the sand that follows from the letters, but nobody ever waits for one.
    """
    if not game.searching or set(game.people).isdisjoint(game.waiting):
        return set()
    longest = min(sand.length, _LONGEST_THOUGHT)
    letters = [ord(tile.symbol) for tile in game.throws[-1].letters]
    return {
        seat
        for seat in game.turn_order
        if game.players[seat].robot
        if sand.length - sand.left < longest * (0.2 + 0.5 * Chance(seat, *letters).fraction())
    }


def _waiting_robots(game: Game) -> list[int]:
    return [seat for seat in game.waiting if game.players[seat].robot and not game.lacks_letters]


def _question(game: Game, strategist: Strategist) -> object:
    """All that the robots' words depend on."""
    sheets = [game.sheets[seat] for seat in _waiting_robots(game)]
    return strategist, game.setup_for(game.revealed), sheets, sheets and game.throws
