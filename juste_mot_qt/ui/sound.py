"""Plays the game's sounds, or stays silent where it cannot."""

from PySide6.QtCore import QObject

from juste_mot_qt.ui.play.home import Home
from juste_mot_qt.ui.play.show import Cue


class Sounds(QObject):
    def __init__(self, home: Home, parent: QObject) -> None:
        super().__init__(parent)
        self._home = home
        self._effects: dict[Cue, object] = {}

    def warm_up(self) -> None:
        pass

    def play(self, cue: Cue) -> None:
        pass
