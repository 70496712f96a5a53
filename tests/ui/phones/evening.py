"""A family whose window listens on the loopback, and their phones."""

import hashlib

from PySide6.QtWidgets import QApplication

from juste_mot_qt.network import LOOPBACK, Address
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.app.smoke_test.phone_driver import PhoneDriver, wait_until
from juste_mot_qt.ui.runtime.services import Flags
from tests.ui.family import TRIAL_SEED


def flags(answers=Way.PHONES, seed=TRIAL_SEED):
    return Flags(seed, answers=answers, listen=Address(LOOPBACK))


def rows(phone):
    return {row["category"]: row for row in phone.view["rows"]}


def actions(phone):
    phone.catch_up()
    return [action["do"] for action in phone.view["actions"]]


class PhoneEvening:
    """Its server keeps the time of ``now``, or else the test's."""

    def __init__(self, family, now=None):
        self.family, self.connected, self._now = family, [], now

    @property
    def hosting(self):
        hosting = self.family.window.phones.hosting
        hosting.server.now = self._now or self.family.clock.now
        return hosting

    @property
    def address(self):
        return self.hosting.server.address

    @property
    def key(self):
        return self.hosting.link.partition("#")[2]

    def connect(self):
        self.connected.append(PhoneDriver(self.address))
        return self.connected[-1]

    def scan(self, name=None):
        phone = self.connect()
        assert phone.join(self.key)
        if name:
            phone.do("take", name=name)
            assert phone.view["name"] == name, phone.view
        return phone

    def guest(self, phone):
        digest = hashlib.sha256(phone.token.encode()).hexdigest()
        return next(each for each in self.hosting.room.guests.all if each.digest == digest)

    def lock(self, phone):
        """The game sees a phone hang up while it listens, so that is waited for."""
        guest, lines = self.guest(phone), self.hosting._switchboard._lines
        QApplication.processEvents()
        wait_until(lambda: lines[guest].listener, "it does not listen")
        phone.hang_up()
        wait_until(lambda: not guest.awake, "it is still connected")

    def unlock(self, phone):
        again = self.connect()
        assert again.join(token=phone.token)
        return again

    def sit(self, *players, without=(), **settings):
        """Sit at loaded dice, and give a phone to each person but those ``without``."""
        self.family.sit_at_loaded_dice(*players, **{"flags": flags()} | settings)
        names = [each.name for each in self.family.game.players if not each.robot]
        phones = [self.scan(name) for name in names if name not in without]
        self.family.click("We’re all in")
        return phones

    def search(self, *players, **settings):
        phones = self.sit(*players, **settings)
        self.family.throw()
        for phone in phones:
            phone.catch_up()
        return phones
