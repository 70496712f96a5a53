"""The smoke test's part for phones. It listens only if they are the way to answer."""

from juste_mot_qt.network import LOOPBACK, Address
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.app.smoke_test.phone_driver import PhoneDriver, fetch
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError, WindowDriver, expect
from juste_mot_qt.ui.phones.hosting import Hosting
from juste_mot_qt.ui.phones.qr_code import QrCode
from juste_mot_qt.ui.phones.site import Site


class Phones:
    """A phone for each person. It connects only to answer, as if it were locked in between."""

    def __init__(self, driver: WindowDriver, hosting: Hosting) -> None:
        if hosting.server is None:
            raise DriverError(hosting.problem)
        hosting.server.now = driver.clock.now
        self._address, self._tokens = hosting.server.address, {}
        for seat in driver.game.people:
            phone = PhoneDriver(self._address)
            expect(phone.join(hosting.link.partition("#")[2]), "the QR code’s key is refused")
            phone.do("take", name=driver.game.players[seat].name)
            self._tokens[seat] = phone.token
            phone.hang_up()
        driver.window.panels.close_all()

    def give(self, seat: int, letters: str, category: Category) -> None:
        phone = PhoneDriver(self._address)
        expect(phone.join(token=self._tokens[seat]), "a phone cannot come back")
        phone.give(letters, category.value)
        phone.hang_up()


def check_page(driver: WindowDriver) -> None:
    """The page and the QR code can be made and, if the game is listening, the page is served."""
    code = QrCode(100)
    code.show_link(f"http://{LOOPBACK}/")
    code.deleteLater()
    paths = Site(Address(LOOPBACK)).paths
    expect("/main.js" in paths, "the page has no script")
    hosting = driver.window.phones.hosting
    if server := hosting and hosting.server:
        for path in paths:
            head, _, body = fetch(server.address, path).partition(b"\r\n\r\n")
            expect(head.startswith(b"HTTP/1.1 200") and body, f"{path} is not served")
