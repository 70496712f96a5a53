"""The computer's sound output. The only module that imports QtMultimedia."""

import os
import threading
import time
from functools import cache

from PySide6.QtCore import QEventLoop, QLoggingCategory, QObject, Qt, QUrl, Signal

from juste_mot_qt.play.cues import Cue
from juste_mot_qt.shipped import RESOURCES

_QUIET = "qt.multimedia*=false"
# Before 6.12, Qt remarks on an absent PipeWire as soon as it is imported.
QLoggingCategory.setFilterRules(_QUIET)

from PySide6.QtMultimedia import QAudioDevice, QMediaDevices, QSoundEffect  # noqa: E402

# A cue that finds its sound still loading is played this late, or not at all.
_LATEST_SECONDS = 0.3


class _Outputs(QObject):
    """Looks for a device in a thread of its own, since a sound server can take 30 s to answer."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.device = QAudioDevice()
        self.answered = False
        os.environ.setdefault("PIPEWIRE_DEBUG", "0")
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        # Qt's complaint of an absent sound server has no category of its own.
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        devices, loop = QMediaDevices(), QEventLoop()
        devices.audioOutputsChanged.connect(self._look, Qt.ConnectionType.DirectConnection)
        self._look()
        QLoggingCategory.setFilterRules(_QUIET)
        # Qt hears of a television or headphones being plugged in through the first thread to ask.
        loop.exec()

    def _look(self) -> None:
        self.device = QMediaDevices.defaultAudioOutput()
        self.answered = True
        self.changed.emit()


_outputs = cache(_Outputs)


class Speaker(QObject):
    """The sound effects, loaded on the current output device.

    ``effects`` is empty while there is no device.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.effects: dict[Cue, QSoundEffect] = {}
        self._device = QAudioDevice()
        self._awaited: tuple[Cue, float, float] | None = None
        _outputs().changed.connect(self._plug_in, Qt.ConnectionType.QueuedConnection)
        self._plug_in()

    @property
    def answered(self) -> bool:
        """Whether the system has said yet which device it has, if any."""
        return _outputs().answered

    def play(self, cue: Cue, loudness: float) -> None:
        self._awaited = cue, loudness, time.monotonic() + _LATEST_SECONDS
        self._play_awaited()

    def hush(self) -> None:
        self._awaited = None
        for effect in self.effects.values():
            effect.stop()

    def _plug_in(self) -> None:
        device = _outputs().device
        if device.id() == self._device.id():
            return
        self._device = device
        while self.effects:
            self.effects.popitem()[1].deleteLater()
        for cue in () if device.isNull() else Cue:
            effect = self.effects[cue] = QSoundEffect(device, self)
            effect.statusChanged.connect(self._play_awaited, Qt.ConnectionType.QueuedConnection)
            effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{cue.value}.wav"))

    def _play_awaited(self) -> None:
        if self._awaited is None:
            return
        cue, loudness, latest = self._awaited
        effect = self.effects.get(cue)
        if effect and effect.isLoaded() and time.monotonic() < latest:
            self._awaited = None
            effect.setVolume(loudness)
            effect.play()
