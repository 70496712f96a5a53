"""Choosing phones, the QR card, and who holds which name."""

import shutil
import subprocess
import sys

import pytest

from juste_mot_qt.network import LOOPBACK, Address, Interface
from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.moves import Left
from juste_mot_qt.rules.setup import Handicap, Player, Way
from juste_mot_qt.ui.app.smoke_test.phone_driver import Wire, wait_until
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError
from juste_mot_qt.ui.phones.join_panel import JoinPanel
from juste_mot_qt.ui.phones.server import Server
from juste_mot_qt.ui.runtime.services import Flags
from tests.ui.family import as_typed
from tests.ui.phones.evening import actions, flags
from tests.ui.table.seating import (
    headings,
    merge_in_the_book,
    rename_at_the_table,
    rename_in_the_book,
)


def statuses(family):
    return {row.name.text(): row.status.text() for row in family.panel.guests.rows}


def names(phone):
    phone.catch_up()
    return {each["name"]: each["free"] for each in phone.view["names"]}


def test_nothing_listens_until_phones_are_chosen_nor_once_they_are_not(family, evening):
    family.launch(flags=flags(answers=None), language="en")
    assert family.window.phones.hosting is None
    family.choose("On phones")
    assert isinstance(family.panel, JoinPanel)
    address, phone = evening.address, evening.scan()
    family.press("Escape")
    family.choose("On paper")
    wait_until(lambda: phone.closed, "the phone is still connected")
    assert phone.farewell == "closed"
    with pytest.raises(DriverError, match="nothing listens"):
        Wire(address)


def test_a_start_without_phones_imports_nothing_of_them():
    program = (
        "import sys, juste_mot_qt.cli, juste_mot_qt.ui.app.launch, juste_mot_qt.ui.table.page\n"
        "print([m for m in sys.modules if m.endswith(('.ui.phones', 'websockets', 'QtNetwork'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_names_are_taken_and_added_on_the_start_screen_and_kept_at_the_table(family, evening):
    zoe = Player("Zoé", handicap=Handicap(30, young=True))
    family.launch(flags=flags(None), language="en", players=(Player("Léa"),), known=(zoe,))
    family.choose("On phones")
    lea, other = evening.scan("Léa"), evening.scan()
    assert names(other) == {"Léa": False}
    assert statuses(family) == {"Léa": "✓ on a phone", "A phone": "choosing a name…"}
    other.do("take", name=" zoé ")
    family.click("We’re all in")
    family.click("Play")
    assert (as_typed(family.game.players), family.panel) == ((Player("Léa"), zoe), None)
    assert (actions(lea), actions(other)) == (["throw", "release"], ["release"])


@pytest.mark.parametrize(
    ("name", "reason"),
    [("LÉA", "on another phone"), ("\u200b ", "Type your name"), ("x" * 31, "30 characters")],
)
def test_a_name_that_cannot_be_had_is_refused_with_the_reason(family, evening, name, reason):
    evening.sit("Léa")
    late = evening.scan()
    late.do("take", name=name)
    assert (late.view["name"], len(family.game.players)) == ("", 1)
    assert reason in late.view["note"]


def test_a_ninth_player_is_told_that_the_table_is_full(evening):
    evening.sit(*"ABCDEFGH", without="BCDEFGH")
    late = evening.scan()
    late.do("take", name="Ninth")
    assert late.view["note"] == "The table seats 8 players at most."


def test_a_latecomer_joins_the_round_and_somebody_who_left_comes_back(family, evening):
    evening.search("Léa", "Tom", without=["Tom"])
    family.controller.send(events.Reseat(Left(1)))
    for name in ("Papi", "Tom"):
        evening.scan(name).give("EAU", "3")
    assert [family.game.pending(seat) is not None for seat in range(3)] == [False, True, True]


def test_a_wrong_name_can_be_given_back(evening):
    (phone,) = evening.sit("Léa", "Tom", without=["Tom"])
    phone.do("release")
    assert names(phone) == {"Léa": True, "Tom": True}


def test_a_phone_follows_its_player_through_a_rename_and_its_undo(family, evening):
    lea, _ = evening.sit("Léa", "Tom")
    for event, name in ((events.Rename(0, "Lea"), "Lea"), (events.Undo(), "Léa")):
        family.controller.send(event)
        lea.catch_up()
        assert (lea.view["name"], family.secrets.phones) == (name, {0: True, 1: True})


def test_a_phone_that_is_asleep_follows_a_rename_in_the_book_with_its_word(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.give("CHAT", "animal")
    evening.lock(lea)
    rename_in_the_book(family, "Léa", "Maman")
    family.click("Carry on")
    lea = evening.unlock(lea)
    lea.catch_up()
    assert (lea.view["name"], lea.view["given"]) == ("Maman", "CHAT is in “Animal”")


def test_a_phone_follows_a_merge_into_the_next_game(family, evening):
    _, phone = evening.sit("Léa", "Tmo", known=(Player("Tom"),))
    merge_in_the_book(family, "Tmo", "Tom")
    phone.catch_up()
    assert phone.view["name"] == "Tom"
    family.press("Ctrl+N")
    family.click("Play")
    family.throw()
    phone.catch_up()
    phone.give("CHAT", "animal")
    assert (phone.view["name"], phone.view["given"]) == ("Tom", "CHAT is in “Animal”")


def test_a_phone_stays_with_a_seat_that_is_handed_over_and_back(family, evening):
    _, phone = evening.search("Léa", "Tom", known=(Player("Mamie"),))
    phone.do("write", taps=[10, 11])
    rename_at_the_table(family, "Tom", "Mamie")
    family.click("This is Mamie")
    family.press("Esc")
    family.click("Carry on")
    phone.catch_up()
    assert (phone.view["name"], phone.view["taps"]) == ("Mamie", [10, 11])
    family.press("Ctrl+Z")
    phone.catch_up()
    assert (phone.view["name"], phone.view["taps"]) == ("Tom", [10, 11])


@pytest.mark.parametrize("seated", [False, True], ids=["known", "at the table"])
def test_a_name_without_its_accents_is_the_known_player(family, evening, seated):
    table = ["Léa", "Hélène"][: 1 + seated]
    evening.sit(*table, without=["Hélène"], known=(Player("Hélène"),))
    phone = evening.scan()
    phone.do("take", name="helene")
    assert (phone.view["name"], headings(family)) == ("Hélène", ["Léa", "Hélène"])


def test_a_freed_seat_goes_to_another_phone_with_its_draft(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("write", taps=[10, 11])
    evening.lock(lea)
    family.click(family.page.header.phones)
    assert statuses(family) == {"Léa": "phone asleep", "Tom": "✓ on a phone"}
    family.click(family.panel.guests.rows[0].free)
    spare = evening.scan("Léa")
    family.click("We’re all in")
    family.press("Space")
    spare.catch_up()
    assert spare.view["taps"] == [10, 11]
    assert names(evening.unlock(lea)) == {"Léa": False, "Tom": False}


def test_a_phone_that_is_sent_away_cannot_come_back_with_what_it_has_seen(family, evening):
    _, tom = evening.sit("Léa", "Tom")
    key = evening.key
    family.click(family.page.header.phones)
    family.click(family.panel.guests.rows[1].send_away)
    wait_until(lambda: tom.closed, "the phone is still connected")
    assert (tom.farewell, statuses(family)["Tom"]) == ("sent-away", "at the keyboard")
    assert not evening.connect().join(key, tom.token)
    assert evening.scan("Tom")


def test_a_throw_puts_the_card_away_only_once_everybody_is_in(family, evening):
    family.sit_at_loaded_dice("Léa", "Tom", flags=flags())
    lea = evening.scan("Léa")
    lea.do("throw")
    assert (family.step, actions(lea)) == (Step.THROW, ["release"])
    evening.scan("Tom")
    lea.do("throw")
    assert (family.step, family.panel) == (Step.SEARCH, None)


def test_when_nobody_gets_through_the_card_says_what_to_check_and_offers_paper(family):
    family.sit_at_loaded_dice("Léa", "Tom", flags=flags())
    assert "firewall" not in family.reads()
    family.wait(45)
    assert "firewall" in family.reads()
    family.click("A phone cannot get in?")
    assert all(cause in family.reads() for cause in ("mobile data", "guest network", "VPN"))
    family.click("Play on paper")
    assert (family.panel, family.game.rules.way) == (None, Way.PAPER)
    assert family.window.phones.hosting is None


def test_a_vpn_is_not_listened_on_unless_the_table_picks_it(family, evening, adapters):
    family.sit_at_loaded_dice("Léa", flags=Flags(answers=Way.PHONES))
    adapters.append(Interface("tun0", LOOPBACK, tunnel=True))
    family.wait(3)
    assert "does not seem to be on a home network" in family.reads()
    assert family.window.phones.hosting.server is None
    family.click("A phone cannot get in?")
    family.panel.addresses.setFocus()
    family.press("Down")
    assert family.panel.address.text() == str(evening.address)
    adapters.clear()
    family.wait(3)
    assert family.window.phones.hosting.server is None


def test_a_port_in_use_is_named_on_the_card_and_on_standard_error(family, qapp, capsys):
    other = Server(Address(LOOPBACK), qapp)
    family.sit_at_loaded_dice("Léa", flags=Flags(answers=Way.PHONES, listen=other.address))
    family.wait(5)
    other.close()
    said = f"Phones cannot connect at {other.address}"
    assert said in family.reads()
    assert capsys.readouterr().err.count(said) == 1


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg, from zbar-tools")
@pytest.mark.parametrize("look", ["light", "dark"])
def test_a_screenshots_qr_code_is_the_printed_line(family, evening, look, tmp_path, capsys):
    family.sit("Léa", "Tom", flags=flags(), look=look)
    family.window.grab().save(str(tmp_path / "card.png"))
    command = ["zbarimg", "--quiet", "--raw", tmp_path / "card.png"]
    decoded = subprocess.run(command, capture_output=True, text=True).stdout
    assert decoded == capsys.readouterr().out == f"http://{evening.address}/#{evening.key}\n"
