import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from juste_mot_qt.language import untranslated, use_translator
from juste_mot_qt.storage.folders import Folders
from tests.ui.family import Family


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """The computer's network adapters: none, unless a test makes some up on the loopback."""
    listed = []
    monkeypatch.setattr("juste_mot_qt.ui.phones.interfaces.interfaces", lambda: listed)
    return listed


@pytest.fixture
def family(qtbot, qapp, tmp_path):
    if qapp.style().name() != "fusion":
        qapp.setStyle("Fusion")
    family = Family(qtbot, Folders.under(tmp_path))
    yield family
    family.quit()
    use_translator(untranslated)
