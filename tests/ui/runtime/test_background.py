import gc
import threading

import pytest
from PySide6.QtCore import QObject

from juste_mot_qt.ui.runtime.background import Background


def test_a_job_frees_nothing_of_the_windows(qtbot):
    freed_in, results = [], []

    class Litter:
        def __del__(self):
            freed_in.append(threading.current_thread())

    def job():
        return len([[] for _ in range(300_000)])

    background, litter = Background(), Litter()
    litter.itself = litter
    del litter
    background.run(job, results.append, background)
    qtbot.waitUntil(lambda: results == [300_000])
    assert gc.isenabled()
    gc.collect()
    assert freed_in == [threading.main_thread()]


def test_a_failure_comes_back_to_the_windows_thread(qtbot):
    background = Background()
    with qtbot.captureExceptions() as caught:
        background.run(lambda: 1 / 0, pytest.fail, background)
        qtbot.waitUntil(lambda: not background.jobs)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_a_result_is_dropped_once_its_owner_has_gone(qtbot):
    background, owner, go, results = Background(), QObject(), threading.Event(), []
    background.run(lambda: go.wait(30), results.append, owner)
    with qtbot.waitSignal(owner.destroyed):
        owner.deleteLater()
    go.set()
    qtbot.waitUntil(lambda: not background.jobs)
    assert results == []
