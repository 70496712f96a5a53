import os
import threading

import pytest
from PySide6.QtCore import QObject

from juste_mot_qt.ui.app.single_instance import Claim, Lock


@pytest.fixture
def lock(qapp, tmp_path, monkeypatch):
    for name in ("TMPDIR", "TMP"):
        monkeypatch.setenv(name, str(tmp_path))
    made = []

    def lock(home="home"):
        made.append(Lock(tmp_path / home / "data"))
        return made[-1]

    yield lock
    for each in made:
        each.release()


def test_one_holder_at_a_time_for_each_home(lock):
    first = lock()
    assert first.claim(0) is Claim.OURS
    assert lock().claim(0) is Claim.UNANSWERED
    assert lock("neighbour").claim(0) is Claim.OURS
    first.release()
    assert lock().claim(0) is Claim.OURS


def test_a_knock_is_answered(lock, qtbot):
    first, owner, heard, claims = lock(), QObject(), [], []
    first.claim()
    first.on_knock(lambda: heard.append(True), owner)
    second = threading.Thread(target=lambda: claims.append(lock().claim(60)))
    second.start()
    qtbot.waitUntil(lambda: not second.is_alive(), timeout=60_000)
    assert (claims, heard) == ([Claim.ANSWERED], [True])


def test_a_long_evening_does_not_lose_its_lock(lock, tmp_path):
    first = lock()
    first.claim()
    os.utime(tmp_path / "home/data/running/lock", (0, 1_000_000_000))
    assert lock().claim(0) is Claim.UNANSWERED


@pytest.mark.parametrize("content", [b"", bytes(64), b"1\npython\nanother-computer\n"])
def test_what_a_power_cut_leaves_is_no_lock(lock, tmp_path, content):
    left = tmp_path / "home/data/running/lock"
    left.parent.mkdir(parents=True)
    left.write_bytes(content)
    os.utime(left, (0, 1_000_000_000))
    assert lock().claim(0) is Claim.OURS
    assert lock().claim(0) is Claim.UNANSWERED


def test_a_home_that_cannot_be_written_to_still_has_one_window(lock, tmp_path):
    (tmp_path / "home").touch()
    assert lock().claim(0) is Claim.OURS
    assert lock().claim(0) is Claim.UNANSWERED
    (tmp_path / "home").unlink()
    assert lock().claim(0) is Claim.UNANSWERED
