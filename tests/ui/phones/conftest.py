import pytest

from juste_mot_qt.ui.phones import limits
from tests.ui.phones.evening import PhoneEvening


@pytest.fixture
def evening(family, monkeypatch):
    """The server keeps the test's clock, on which a phone is not expected to keep pinging."""
    monkeypatch.setattr(limits, "LONGEST_SILENCE", float("inf"))
    evening = PhoneEvening(family)
    yield evening
    for phone in evening.connected:
        phone.hang_up()
