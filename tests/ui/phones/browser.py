"""Real pages in Chromium, at a phone's size.

Playwright blocks its caller, and the server answers only while Qt's loop turns. So each call to
the browser is made in a thread of its own, while this one keeps the window going.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from playwright.sync_api import expect, sync_playwright
from PySide6.QtWidgets import QApplication

from juste_mot_qt import collector

QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--disable-gpu",
]
PATIENCE = 30_000
# Lets the test cut the page's network, or have it lose requests without a word.
NETWORK = """
window.network = {down: false, deaf: false, cuts: new Set()};
const realFetch = window.fetch;
window.fetch = (url, options) => new Promise((resolve, reject) => {
  network.cuts.add(reject);
  if (options) options.signal.addEventListener("abort", reject);
  if (network.down) reject();
  else if (!network.deaf) realFetch(url, options).then(resolve, reject);
});
"""


class Browser:
    def __init__(self, program):
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.call(lambda: sync_playwright().start())
        launch = self._playwright.chromium.launch
        self.chromium = self.call(lambda: launch(executable_path=program, args=QUIET))
        expect.set_options(timeout=PATIENCE)

    def call(self, action):
        with collector.resting():
            done = self._thread.submit(action)
            while not done.done():
                QApplication.processEvents()
                time.sleep(0.005)
            return done.result()

    def close(self):
        self.call(self.chromium.close)
        self.call(self._playwright.stop)
        self._thread.shutdown()


class Phone:
    """A browser of its own on a touch screen, used through what a player sees."""

    def __init__(self, browser, link, size=(360, 640), **options):
        self.call, self.faults = browser.call, []
        viewport = dict(zip(("width", "height"), size, strict=True))
        options |= {"viewport": viewport, "has_touch": True, "is_mobile": True}
        self.context = self.call(lambda: browser.chromium.new_context(**options))
        self.page = self.call(self._new_page)
        self.open(link)

    def _new_page(self):
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(NETWORK)
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))
        return page

    def open(self, link):
        self.call(lambda: self.page.goto(link))

    def close(self):
        self.call(self.context.close)

    def reload(self):
        self.call(self.page.reload)

    def evaluate(self, script):
        return self.call(lambda: self.page.evaluate(script))

    def lose_network(self):
        self.evaluate("network.down = true; network.cuts.forEach((cut) => cut())")
        self.reads("No connection")

    def find_network(self):
        self.evaluate("network.down = network.deaf = false; dispatchEvent(new Event('online'))")

    def press(self, caption):
        self.call(lambda: self.page.get_by_role("button", name=caption, exact=True).tap())

    def fill(self, label, text):
        self.call(lambda: self.page.get_by_label(label, exact=True).fill(text))

    def spell(self, letters):
        def tap():
            for letter in letters:
                free = self.page.locator(f'.tile[aria-label^="{letter},"][aria-pressed="false"]')
                free.first.tap()

        self.call(tap)

    def spell_with_two_thumbs(self, letters):
        """Each touch begins before the last has ended, and a third finger rests on the edge."""

        def tap():
            session, free = (
                self.context.new_cdp_session(self.page),
                self.page.locator(".tile").all(),
            )
            points = []
            for number, letter in enumerate(letters, 1):
                unlit = (each for each in free if each.get_attribute("aria-pressed") == "false")
                tile = next(each for each in unlit if each.inner_text().startswith(letter))
                free.remove(tile)
                box = tile.bounding_box()
                points.append({"x": box["x"] + 20, "y": box["y"] + 20, "id": number})

            def touch(kind, *fingers):
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

            resting = {"x": 2, "y": 300, "id": 0}
            touch("touchStart", resting)
            self.page.wait_for_timeout(500)
            touch("touchStart", resting, points[0])
            for last, point in pairwise(points):
                touch("touchStart", resting, last, point)
                touch("touchEnd", last)
            touch("touchEnd")

        self.call(tap)

    def choose(self, category):
        self.call(lambda: self.page.locator(f'[data-category="{category}"]').tap())

    def reads(self, text, within="#saying"):
        self.call(lambda: expect(self.page.locator(within)).to_contain_text(text))

    def spells(self, letters):
        self.call(lambda: expect(self.page.locator("#word")).to_have_text(letters))
