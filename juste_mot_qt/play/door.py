"""The one door for every answer. It alone decides whether a seat may answer now."""

from enum import Enum, auto

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Way


class Obstacle(Enum):
    """Why the table cannot do what a player asks just now."""

    NO_ROUND = auto()
    PAUSED = auto()
    NO_TILES = auto()
    ROBOT_SEAT = auto()
    AWAY = auto()
    NEXT_ROUND = auto()
    SAND_RUNNING = auto()
    STRICT = auto()
    SAND_RAN_OUT = auto()
    TIME_UP = auto()
    NO_HINT = auto()
    NO_RIDDLE = auto()
    LINE_CHANGED = auto()
    NOTHING_TO_UNDO = auto()


class ObstacleError(Exception):
    """An event that an obstacle stops. The table is left as it was."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.name)
        self.obstacle = obstacle


def obstacle_for(game: Game, step: Step, seat: int, robot: bool = False) -> Obstacle | None:
    """What keeps a seat from giving or replacing its word. ``robot`` says who is asking."""
    if step is Step.PAUSED:
        return Obstacle.PAUSED
    if not step.takes_answers or seat not in game.seating.order:
        return Obstacle.NO_ROUND
    if game.lacks_letters:
        return Obstacle.NO_TILES
    if robot or game.players[seat].robot:
        return None if robot and seat in game.waiting else Obstacle.ROBOT_SEAT
    if seat in game.seating.away:
        return Obstacle.AWAY
    if seat not in game.turn_order:
        return Obstacle.NEXT_ROUND
    if game.rules.way is Way.PAPER:
        # The word is on its slip. A line is only a copy of it, which the typist may mend.
        return Obstacle.SAND_RUNNING if step is Step.SEARCH else None
    if seat in game.waiting:
        return None
    if game.rules.strict:
        return Obstacle.STRICT
    return None if step is Step.SEARCH else Obstacle.SAND_RAN_OUT


def admit(game: Game, step: Step, seat: int, robot: bool = False) -> None:
    if obstacle := obstacle_for(game, step, seat, robot):
        raise ObstacleError(obstacle)
