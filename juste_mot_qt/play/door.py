"""The one door for every answer. It alone decides whether a seat may answer now."""

from juste_mot_qt.play.obstacles import Obstacle, ObstacleError
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.ways import way_of
from juste_mot_qt.rules.game import Game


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
    return way_of(game.rules).obstacle(game, step, seat)


def admit(game: Game, step: Step, seat: int, robot: bool = False) -> None:
    if obstacle := obstacle_for(game, step, seat, robot):
        raise ObstacleError(obstacle)
