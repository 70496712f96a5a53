import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from juste_mot_qt.language import untranslated, use_translator
from juste_mot_qt.storage.folders import Folders
from tests.ui.family import Family


@pytest.fixture
def family(qtbot, qapp, tmp_path):
    if qapp.style().name() != "fusion":
        qapp.setStyle("Fusion")
    family = Family(qtbot, Folders.under(tmp_path))
    yield family
    family.quit()
    use_translator(untranslated)
