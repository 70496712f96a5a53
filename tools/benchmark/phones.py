"""Eight phones on the loopback. The window is in one process, and the phones in another.

python -m tools.benchmark.phones play|flood FOLDER
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QApplication

from juste_mot_qt.network import LOOPBACK, Address
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.phone_driver import PhoneDriver, Wire, fetch, wait_until
from juste_mot_qt.ui.app.smoke_test.window_driver import expect
from juste_mot_qt.ui.app.tuning import tune
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.runtime.services import Flags, Services
from tools.benchmark.figures import FULL_HD, Figures, spread
from tools.screens.tour import TABLES

_SECONDS = 25
_TAP_EVERY = 330
_WORDS_IN_TAPS = 15
# In the page: how long a tap takes to light its tile, before anything can have come back.
_TAPPING = f"""
window.taps = [];
setInterval(() => {{
  const tile = document.querySelectorAll(".tile")[taps.length % 12];
  const [before, began] = [tile.getAttribute("aria-pressed"), performance.now()];
  tile.click();
  const lit = tile.getAttribute("aria-pressed") !== before && tile.offsetWidth;
  taps.push(lit ? performance.now() - began : null);
}}, {_TAP_EVERY});
"""


def table(home: Path, visitors: str) -> Figures:
    """Keep a round going on the real clock, and time the hourglass while the visitors are there."""
    household = Household(Folders.under(home))
    household.change_settings(muted=True, guide_seen=True, dice="starter")
    flags = Flags(226, timer=600, answers=Way.PHONES, listen=Address(LOOPBACK))
    window = Window(Services(household, flags))
    window.resize(FULL_HD)
    window.show()
    window.start(TABLES[8])
    wait_until(lambda: window.panels.top, "the QR card does not open")
    hosting, controller = window.phones.hosting, window.controller
    assert hosting and hosting.server and controller
    window.panels.close_all()
    controller.advance()
    wait_until(lambda: controller.step.takes_answers, "the dice do not land")
    address = hosting.server.address
    size = sum(len(fetch(address, path)) for path in hosting.server.site.paths)
    beats: list[float] = []
    window.services.ticker.beat.connect(lambda: beats.append(time.perf_counter()))
    command = [sys.executable, "-m", __spec__.name, f"visit-{visitors}", hosting.link]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        watch = QTimer(interval=200)
        watch.timeout.connect(lambda: child.poll() is None or QApplication.exit())
        watch.start()
        QApplication.exec()
        figures: Figures = json.loads(child.communicate()[0])
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(beats)]
    return figures | spread("beat", gaps) | {"page": size / 1000}


def _every(milliseconds: int, action: Callable[[], object]) -> QTimer:
    timer = QTimer(interval=milliseconds)
    timer.timeout.connect(action)
    timer.start()
    return timer


def _run() -> None:
    QTimer.singleShot(1000 * _SECONDS, QCoreApplication.quit)
    QCoreApplication.exec()


def _address_in(link: str) -> Address:
    return Address.parse(link.split("/")[2])


class _Tapper(PhoneDriver):
    """A phone that taps without a pause, and now and then tries a category."""

    def __init__(self, link: str, seat: int) -> None:
        self.times: list[float] = []
        self._sent: dict[int, float] = {}
        super().__init__(_address_in(link))
        self._chance, self._taps = Random(seat), 0
        expect(self.join(link.partition("#")[2]), "a phone is not let in")
        self.do("take", name=TABLES[8][seat].name)

    def tap(self) -> None:
        self._taps += 1
        if self._taps % _WORDS_IN_TAPS == 0:
            self.post("choose", category="animal", taps=self.taps("CHAT"))
        else:
            self._sent[self.number + 1] = time.perf_counter()
            self.post("write", taps=self._chance.sample(range(12), 1 + self._taps % 8))

    def hear(self, status: int, body: bytes) -> None:
        super().hear(status, body)
        for number in [each for each in self._sent if each <= self.answered]:
            self.times.append(1000 * (time.perf_counter() - self._sent.pop(number)))


def play(link: str) -> Figures:
    """Seven phones without a browser, and the page in Chromium."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(link)
        page.get_by_role("button", name=TABLES[8][7].name).click()
        page.wait_for_selector(".tile")
        phones = [_Tapper(link, seat) for seat in range(7)]
        page.evaluate(_TAPPING)
        timers = [_every(_TAP_EVERY + 7 * seat, each.tap) for seat, each in enumerate(phones)]
        _run()
        for timer in timers:
            timer.stop()
        taps = page.evaluate("taps")
    expect(None not in taps, "a tile waited for the game before it lit")
    expect(not any(phone.closed for phone in phones), "a phone was cut off")
    return spread("points", [each for one in phones for each in one.times]) | spread("tap", taps)


def flood(link: str) -> Figures:
    """Connections as fast as they can be made, each with a request and a pile of rubbish."""
    address, wires = _address_in(link), []
    request = f"GET /page.css HTTP/1.1\r\nHost: {address}\r\n\r\n".encode()

    def knock(rubbish: bytes) -> None:
        wires.append(Wire(address))
        wires[-1].write(request + rubbish if len(wires) % 2 else rubbish)
        if len(wires) > 200:
            wires[-200].hang_up()

    timer = _every(2, partial(knock, b"x" * 20_000))
    _run()
    timer.stop()
    return {"connections": len(wires) / _SECONDS}


if __name__ == "__main__":
    role, argument = sys.argv[1:]
    if role.startswith("visit-"):
        loop = QCoreApplication([])
        print(json.dumps({"visit-play": play, "visit-flood": flood}[role](argument)))
    else:
        tune()
        application = QApplication([])
        application.setStyle("Fusion")
        print(json.dumps(table(Path(argument), role)))
