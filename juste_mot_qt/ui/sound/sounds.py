"""Plays the game's sounds, or stays silent where it cannot."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from juste_mot_qt.play.cues import Cue
from juste_mot_qt.ui.runtime.services import Services

if TYPE_CHECKING:
    from juste_mot_qt.ui.sound.speaker import Speaker

# After the table's first paint, and before it takes a throw.
_WARM_UP_MILLISECONDS = 100
_ROLLS = (Cue.DICE, Cue.DIE)


class Sounds(QObject):
    """Plays the game's sounds, as the settings allow.

    ``speaker`` is None until a sound is wanted, and for good if QtMultimedia cannot load.
    """

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.speaker: Speaker | None = None
        self._services = services
        self._tried = self._warm = False
        services.settings_changed.connect(self._follow_settings)

    def warm_up(self) -> None:
        """Get ready while nothing is moving."""
        self._warm = True
        if self._loudness and not self._tried:
            QTimer.singleShot(_WARM_UP_MILLISECONDS, self, self._load)

    def play(self, cue: Cue) -> None:
        self._load()
        if self.speaker and self._loudness:
            # Dice that do not tumble are put down with one knock.
            still = cue in _ROLLS and self._services.settings.reduced_motion
            self.speaker.play(Cue.TILE if still else cue, self._loudness)

    def hush(self) -> None:
        if self.speaker:
            self.speaker.hush()

    @property
    def _loudness(self) -> float:
        """Squared, so that the setting's steps sound even."""
        settings = self._services.settings
        return 0.0 if settings.muted else (settings.volume / 100) ** 2

    def _load(self) -> None:
        if self._tried or not self._loudness:
            return
        self._tried = True
        try:
            from juste_mot_qt.ui.sound.speaker import Speaker
        except ImportError:
            return
        self.speaker = Speaker(self)

    def _follow_settings(self) -> None:
        if not self._loudness:
            self.hush()
        elif self._warm:
            self.warm_up()
