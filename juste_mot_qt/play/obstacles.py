"""The reasons for which the table says no."""

from enum import Enum, auto


class Obstacle(Enum):
    """Why the table cannot do what a player asks just now."""

    NO_ROUND = auto()
    PAUSED = auto()
    NO_TILES = auto()
    ROBOT_SEAT = auto()
    AWAY = auto()
    NEXT_ROUND = auto()
    ON_PHONE = auto()
    AT_KEYBOARD = auto()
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
