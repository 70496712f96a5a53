import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from juste_mot_qt.play.cues import Cue

SPEAKER = "juste_mot_qt.ui.sound.speaker"


@pytest.fixture
def heard(monkeypatch):
    heard = []

    def speaker(_parent):
        return SimpleNamespace(
            play=lambda cue, loudness: heard.append((cue, loudness)),
            hush=lambda: heard.append("hush"),
        )

    monkeypatch.setitem(sys.modules, SPEAKER, SimpleNamespace(Speaker=speaker))
    return heard


def test_a_round_is_heard_at_the_volume_chosen(family, heard):
    family.sit("Léa", entry="masked", muted=False, volume=50).throw()
    family.services.change_settings(volume=100)
    family.declare("chat", "animal")
    family.watch()
    assert (heard[0], heard[1], heard[-1]) == ((Cue.DICE, 0.25), (Cue.TILE, 1), (Cue.SCORE, 1))


@pytest.mark.parametrize("silence", [{"muted": True}, {"muted": False, "volume": 0}])
def test_silence_loads_nothing(family, heard, silence):
    family.sit("Léa", **silence).throw()
    assert (family.window.sounds.speaker, heard) == (None, [])


def test_mute_cuts_the_sound_short(family, heard):
    family.sit("Léa", muted=False, volume=100).throw()
    family.press("Ctrl+Shift+M")
    family.declare("chat", "animal")
    family.watch()
    assert heard == [(Cue.DICE, 1), "hush"]


def test_dice_that_do_not_tumble_do_not_clatter(family, heard):
    family.sit("Léa", muted=False, volume=100, reduced_motion=True).throw()
    assert heard == [(Cue.TILE, 1)]


def test_play_goes_on_without_qt_multimedia(family, monkeypatch):
    monkeypatch.setitem(sys.modules, SPEAKER, None)
    family.sit("Léa", muted=False).throw()
    assert (family.window.sounds.speaker, len(family.game.throws)) == (None, 1)


@pytest.mark.only_on("linux")
def test_no_device_is_silence_without_a_word(tmp_path):
    pytest.importorskip(SPEAKER, exc_type=ImportError)
    program = f"""if True:
        from PySide6.QtWidgets import QApplication
        from {SPEAKER} import Cue, Speaker, _outputs
        from PySide6.QtCore import Qt
        application = QApplication([])
        import threading
        start, threading.Thread.start = threading.Thread.start, lambda thread: held.append(thread)
        held = []
        speaker = Speaker(application)
        _outputs().changed.connect(application.quit, Qt.ConnectionType.QueuedConnection)
        start(*held)
        speaker.play(Cue.DICE, 1)
        application.exec()
        speaker.play(Cue.WIN, 1)
        print(speaker.effects)
    """
    nowhere = {
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "PIPEWIRE_REMOTE": f"{tmp_path}/none",
        "QT_QPA_PLATFORM": "offscreen",
    }
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[3],
        env=os.environ | nowhere,
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"{}\n", b"")
