"""The first start after release 1.1: its progress bar, and its question about a held file."""

import errno
import io
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QProgressBar, QPushButton

from juste_mot_qt.storage.database import FILE_NAME
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app import moving_in, translation
from juste_mot_qt.ui.app.moving_in import NotNowError, move_in
from tests.storage.homes import key, released_home

# The off-screen platform has no windows to size, and says so.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
GAMES = 7
# The one game of its evening.
HELD = key(3)
STOPS = {
    "button": lambda bar: press(bar, "Quit"),
    "Escape": lambda bar: QTest.keyClick(bar, Qt.Key.Key_Escape),
    "close": QDialog.close,
}


@pytest.fixture
def old(family, tmp_path, monkeypatch):
    """Folders of 1.1, on a computer so slow that each game is a step of the bar."""
    monkeypatch.setattr(moving_in, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(moving_in, "_UNSEEN_MILLISECONDS", 0)
    translation.speak("en")
    family.folders = released_home(tmp_path, "1.1")
    return family.folders


def start(folders, watch):
    """Open the household, showing ``watch`` each dialog for as long as it is on the screen."""

    def look():
        for widget in QApplication.topLevelWidgets():
            if isinstance(widget, QDialog) and widget.isVisible():
                watch(widget)

    timer = QTimer(interval=0)
    timer.timeout.connect(look)
    timer.start()
    try:
        return Household(folders, read_old=move_in)
    finally:
        timer.stop()


def press(dialog, caption):
    buttons = dialog.findChildren(QPushButton)
    next(each for each in buttons if each.text().replace("&", "") == caption).click()


def holding(still):
    """Another program has the held game's files open, for as long as ``still`` says."""
    opening = io.FileIO

    def refusing(path):
        if path.parent.name == HELD.evening and still():
            raise PermissionError(errno.EACCES, "Access is denied")
        return opening(path)

    return patch("juste_mot_qt.storage.old_files.folder.io", SimpleNamespace(FileIO=refusing))


def answering(*captions):
    answers, asked = iter(captions), []

    def watch(dialog):
        if isinstance(dialog, QMessageBox):
            asked.append(dialog.text())
            press(dialog, next(answers))

    return watch, asked


def test_a_bar_advances_and_then_the_family_finds_its_evening(family, old):
    shown = []
    household = start(old, lambda bar: shown.append(bar.findChild(QProgressBar).text()))
    percents = [int(text.strip("%")) for text in shown]
    assert percents == sorted(percents) and len(set(percents)) > 3
    assert len(household.games.summaries()) == GAMES
    assert not any(each.isVisible() for each in QApplication.topLevelWidgets())
    family.launch(language="en")
    assert (family.panel, family.page.resume.isVisible()) == (None, True)


def test_it_happens_only_once(old):
    start(old, lambda _: None)
    shown = []
    start(old, shown.append)
    assert shown == []


@pytest.mark.parametrize("stop", STOPS)
def test_quitting_at_the_bar_writes_nothing(old, stop):
    with pytest.raises(NotNowError):
        start(old, STOPS[stop])
    assert not (old.data / FILE_NAME).exists()


def test_a_held_file_is_asked_about_until_it_can_be_read(old):
    watch, asked = answering("Retry", "Retry")
    with holding(lambda: len(asked) < 2):
        household = start(old, watch)
    first, second = asked
    assert first == second and "has the file open" in first and HELD.evening in first
    assert (len(household.games.summaries()), household.database.notices) == (GAMES, [])


def test_a_held_file_is_left_behind_only_if_the_family_says_so(old):
    with holding(lambda: True):
        with pytest.raises(NotNowError):
            start(old, answering("Close")[0])
        assert not (old.data / FILE_NAME).exists()
        household = start(old, answering("Ignore")[0])
    assert len(household.games.summaries()) == GAMES - 1


def test_a_damaged_file_is_named_once_the_window_is_open(family, old):
    for path in (old.data / HELD.path).parent.iterdir():
        path.write_bytes(b"{")
    family.launch(language="en")
    text = family.reads().replace("\u200b", "")
    assert "could not be read. It is left as it was" in text and str(old.data / HELD.path) in text
    assert family.launch().panel is None
