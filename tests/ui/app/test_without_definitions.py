"""A source install that could not fetch the definitions."""

import io
import sys

import pytest

from juste_mot_qt import cli
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.ui.app.smoke_test.parts import PARTS
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError
from tests.languages import FRENCH

SAID = "installed without its definitions"


@pytest.fixture(params=[True, False], ids=["missing", "there"])
def missing(request, monkeypatch, tmp_path):
    if request.param:
        monkeypatch.setattr(FRENCH.definitions, "path", tmp_path / "missing.bin")
    return request.param


def test_a_round_is_played_and_the_dictionary_says_what_it_lacks(family, missing):
    family.search("Léa")
    family.declare("chat", "animal")
    family.watch()
    assert family.game.totals[0] > 0
    family.press("Ctrl+D")
    family.type("chat")
    family.press("Return")
    assert (SAID in family.reads()) == missing


@pytest.mark.parametrize("words", [[], ["lookup"]], ids=["window", "lookup"])
def test_the_terminal_is_told(family, missing, monkeypatch, capsys, words):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(Folders, "of_user", lambda: family.folders)
    monkeypatch.setattr(cli, "_open", lambda *_: 0)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"chat\n"))))
    assert cli.main(words) == 0
    assert (SAID in capsys.readouterr().err) == missing


def test_only_an_installer_fails_its_smoke_test_for_it(family, monkeypatch, tmp_path):
    monkeypatch.setattr(FRENCH.definitions, "path", tmp_path / "missing.bin")
    PARTS["definitions"](family.sit("Léa"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(DriverError, match="no animal is explained"):
        PARTS["definitions"](family)
