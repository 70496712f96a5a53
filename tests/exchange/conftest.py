import pytest

from juste_mot_qt.storage import atomic


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """A file that is held is tried as often as in play, but with no wait in between."""
    monkeypatch.setattr(atomic, "_PAUSE", 0)
