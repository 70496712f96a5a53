"""Real pages in Chromium, at a phone's size.

Playwright blocks its caller, and the server answers only while Qt's loop turns. So each call to
the browser is made in a thread of its own, while this one keeps the window going.
"""

import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect, sync_playwright
from PySide6.QtWidgets import QApplication

from juste_mot_qt import collector

QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--disable-gpu",
]
PATIENCE = 30_000
# Keeps the page's sockets at hand, and lets the test cut the network or let it lose messages.
NETWORK = """
window.network = {down: false, deaf: false, sockets: []};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    network.sockets.push(this);
    if (network.down) this.close();
  }
  send(data) { if (!network.deaf) super.send(data); }
};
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
        self.evaluate("network.down = true; network.sockets.forEach((each) => each.close())")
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

    def choose(self, category):
        self.call(lambda: self.page.locator(f'[data-category="{category}"]').tap())

    def reads(self, text, within="#saying"):
        self.call(lambda: expect(self.page.locator(within)).to_contain_text(text))

    def spells(self, letters):
        self.call(lambda: expect(self.page.locator("#word")).to_have_text(letters))
