"""Where a family's files are kept on Linux."""

import pytest

from juste_mot_qt.storage.folders import Folders

pytestmark = pytest.mark.only_on("linux")


def folders_with(monkeypatch, value):
    monkeypatch.setenv("HOME", "/home/lea")
    for kind in ("CONFIG", "DATA", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", value)
    return list(map(str, Folders.of_user()))


@pytest.mark.parametrize("value", ["", "share", "~/share"])
def test_the_folders_do_not_depend_on_where_the_game_is_started(monkeypatch, value):
    assert folders_with(monkeypatch, value) == [
        "/home/lea/.config/juste-mot",
        "/home/lea/.local/share/juste-mot",
        "/home/lea/.cache/juste-mot",
        "/home/lea/.cache/juste-mot/log",
    ]


def test_folders_that_were_moved_are_followed(monkeypatch):
    assert folders_with(monkeypatch, "/disk") == [*["/disk/juste-mot"] * 3, "/disk/juste-mot/log"]
