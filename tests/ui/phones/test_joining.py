"""Choosing phones, the QR card, and who holds which name."""

import shutil
import subprocess
import sys

import pytest

from juste_mot_qt.network import LOOPBACK, Address, Interface
from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.moves import Left
from juste_mot_qt.rules.setup import Handicap, Player, Way
from juste_mot_qt.ui.app.smoke_test.phone_driver import Wire, wait_until
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.phones.help_panel import likely_causes
from juste_mot_qt.ui.phones.server import Server
from juste_mot_qt.ui.runtime.services import Flags
from tests.ui.family import as_typed
from tests.ui.phones.evening import actions, flags
from tests.ui.table.seating import (
    headings,
    merge_in_the_book,
    rename_at_the_table,
    rename_in_the_book,
    retype,
)


def statuses(family):
    return {row.name.text(): row.status.text() for row in family.panel.guests.rows}


def lobby(family):
    """Each name on the start screen, and whether it shows a phone."""
    return {row.name.text(): row.phone.isVisible() for row in family.page.seating.rows}


def names(phone):
    phone.catch_up()
    return {each["name"]: each["free"] for each in phone.view["names"]}


def test_nothing_listens_until_phones_are_chosen_nor_once_they_are_not(family, evening):
    family.launch(flags=flags(answers=None), language="en")
    assert family.window.phones.hosting is None
    family.choose("On phones")
    assert family.panel is None and family.page.invitation.qr_code.isVisible()
    address, phone = evening.address, evening.scan()
    family.choose("On paper")
    wait_until(lambda: phone.closed, "the phone is still connected")
    assert (phone.farewell, family.page.title_dice.isVisible()) == ("closed", True)
    with pytest.raises(DriverError, match="nothing listens"):
        Wire(address)


def test_a_start_without_phones_imports_nothing_of_them():
    program = (
        "import sys, juste_mot_qt.cli, juste_mot_qt.ui.app.launch, juste_mot_qt.ui.table.page\n"
        "print([m for m in sys.modules if m.endswith(('.ui.phones', 'h11', 'QtNetwork'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_names_are_taken_and_added_on_the_start_screen_and_kept_at_the_table(family, evening):
    zoe = Player("Zoé", handicap=Handicap(30, young=True))
    family.launch(flags=flags(None), language="en", players=(Player("Léa"),), known=(zoe,))
    family.choose("On phones")
    lea, other = evening.scan("Léa"), evening.scan()
    assert names(other) == {"Léa": False}
    family.click("Phones")
    assert statuses(family) == {"Léa": "✓ on a phone", "A phone": "choosing a name…"}
    family.click("We’re all in")
    other.do("take", name=" zoé ")
    assert lobby(family) == {"Léa": True, "Zoé": True}
    family.click("Play")
    assert (as_typed(family.game.players), family.panel) == ((Player("Léa"), zoe), None)
    assert (actions(lea), actions(other)) == (["throw", "release"], ["release"])


@pytest.mark.parametrize(
    ("name", "reason"),
    [("\u200b ", "Type your name"), ("x" * 31, "30 characters")],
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
    assert (late.view["may_add"], late.view["note"]) == (
        False,
        "The table is full: 8 players at most.",
    )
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
    family.undo()
    phone.catch_up()
    assert (phone.view["name"], phone.view["taps"]) == ("Tom", [10, 11])


@pytest.mark.parametrize("seated", [False, True], ids=["known", "at the table"])
def test_a_name_without_its_accents_is_the_known_player(family, evening, seated):
    table = ["Léa", "Hélène"][: 1 + seated]
    evening.sit(*table, without=["Hélène"], known=(Player("Hélène"),))
    phone = evening.scan()
    phone.do("take", name="helene")
    assert (phone.view["name"], headings(family)) == ("Hélène", ["Léa", "Hélène"])


def test_a_seat_goes_to_another_phone_with_its_draft_once_the_table_says_yes(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("write", taps=[10, 11])
    evening.lock(lea)
    family.click(family.page.header.phones)
    assert statuses(family) == {"Léa": "phone asleep", "Tom": "✓ on a phone"}
    family.click("We’re all in")
    family.press("Space")
    spare, bar = evening.scan(), family.window.phones.requests
    for answer, line in ((bar.no, "Who are you?"), (bar.yes, "Find a word!")):
        spare.do("take", name="LÉA")
        assert (spare.view["line"], "taps" in spare.view) == ("Ask the table", False)
        assert bar.question.text() == "A phone asks to play as Léa. Is it Léa’s?"
        family.click(answer)
        spare.catch_up()
        assert (spare.view["line"], bar.isVisible(), family.step) == (line, False, Step.SEARCH)
    assert spare.view["taps"] == [10, 11]
    lea = evening.unlock(lea)
    assert (lea.view["note"], names(lea)) == (
        "Léa now plays on another phone.",
        {"Léa": False, "Tom": False},
    )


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
    assert "cannot tell which of this computer’s addresses" in family.reads()
    assert family.window.phones.hosting.server is None
    family.click("A phone cannot get in?")
    family.panel.addresses.setFocus()
    family.press("Down")
    assert family.panel.invitation.address.text() == str(evening.address)
    adapters.clear()
    family.wait(3)
    assert "does not seem to be on a home network" in family.reads()


@pytest.mark.parametrize(
    ("system", "first", "step"),
    [
        ("win32", "The firewall", "Change settings"),
        ("darwin", "The same Wi-Fi", "Local Network"),
        ("linux", "The same Wi-Fi", "sudo ufw allow 8585/tcp"),
    ],
)
def test_the_help_is_that_of_this_system(system, first, step):
    causes = dict(likely_causes(system, 8585))
    assert next(iter(causes)) == first and step in causes["The firewall"]
    assert "Nearby devices" in causes["The phone’s questions"]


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


@pytest.fixture
def at_home(family):
    family.painting = False
    return family.launch(flags=flags(), language="en", reduced_motion=True, guide_seen=True)


def seated(family):
    return [player.name for player in family.game.seating.at_table]


def test_a_name_that_begins_as_another_does_not_overwrite_it(at_home, evening):
    for name in ("Paul", "Pauline"):
        evening.scan(name)
    assert lobby(at_home) == {"Paul": True, "Pauline": True}


def test_a_phone_follows_its_line_as_it_is_retyped_even_through_another_name(at_home, evening):
    tom, lea = evening.scan("Tom"), evening.scan("Léa")
    evening.lock(lea)
    retype(at_home, at_home.page.seating.rows[1].name, "Tommy")
    at_home.click("Play")
    tom.catch_up()
    assert (tom.view["name"], evening.unlock(lea).view["name"]) == ("Tom", "Tommy")
    assert at_home.secrets.phones == {0: True, 1: True}


@pytest.mark.parametrize("play_first", [False, True])
def test_only_those_who_joined_are_waited_for(at_home, evening, play_first):
    at_home.click("Add a player")
    at_home.click("Add a player")
    if play_first:
        at_home.click("Play")
    for name in ("Léa", "Tom"):
        evening.scan(name)
    if not play_first:
        at_home.click("Play")
    assert seated(at_home) == ["Léa", "Tom"]


@pytest.mark.parametrize("others", [(), ("Léa",)], ids=["alone", "in company"])
@pytest.mark.parametrize("play_first", [False, True])
@pytest.mark.parametrize("mend", [("release", "take"), ("rename",)])
def test_a_mistyped_name_is_mended_from_its_phone(at_home, evening, others, play_first, mend):
    if play_first:
        at_home.click("Play")
    *_, phone = (evening.scan(name) for name in (*others, "Mxa"))
    for verb in mend:
        phone.do(verb, name="Max")
    if not play_first:
        at_home.click("Play")
    phone.catch_up()
    assert (seated(at_home), phone.view["name"]) == ([*others, "Max"], "Max")


def test_whoever_joins_while_the_table_is_asked_about_another_game_is_in_it(family, evening):
    (lea,) = evening.search("Léa")
    lea.give("EAU", "3")
    family.press("Ctrl+N")
    family.click("Play")
    evening.scan("Tom")
    family.click("New game")
    assert seated(family) == ["Léa", "Tom"]


def test_whoever_joins_in_the_lobby_can_join_a_game_that_is_continued(family, evening):
    (lea,) = evening.search("Léa")
    lea.give("EAU", "3")
    family.press("Ctrl+N")
    tom = evening.scan("Tom")
    family.click("Continue the game")
    family.window.panels.close_all()
    assert (actions(tom), tom.view["line"]) == (["return", "release"], "You are not at the table")
    tom.do("return")
    assert seated(family) == ["Léa", "Tom"]


def test_whoever_joins_on_the_podium_is_in_the_next_game_and_is_told_so(family, evening):
    (lea,) = evening.sit("Léa")
    for category in CATEGORIES:
        family.throw()
        lea.give("", category.value)
        family.wait(1)
    family.press("Space")
    tom = evening.scan("Tom")
    assert (tom.view["note"], len(tom.view["board"])) == ("You play from the next game.", 1)
    family.click("Next game")
    assert seated(family) == ["Léa", "Tom"]


@pytest.mark.parametrize("same_phone", [False, True])
def test_a_phone_leaves_the_table_and_there_is_a_way_back(family, evening, same_phone):
    lea, tom = evening.sit("Léa", "Tom")
    tom.do("leave")
    lea.catch_up()
    assert (seated(family), lea.view["own_actions"]) == (["Léa"], [])
    if same_phone:
        tom.do("return")
    else:
        tom = evening.scan()
        tom.do("take", name="Tom")
        family.click(family.window.phones.requests.yes)
    family.throw()
    tom.give("EAU", "3")
    assert family.game.pending(1)


@pytest.mark.parametrize(
    ("offered", "farewell"),
    [({}, "needs-code"), ({"code": "12345"}, "short-code"), ({"key": "yesterday"}, "old-link")],
)
def test_a_phone_that_is_not_let_in_is_told_what_is_wrong(evening, offered, farewell):
    evening.sit("Léa")
    phone = evening.connect()
    assert (phone.join(**offered), phone.farewell) == (False, farewell)


def test_only_one_phone_at_a_time_can_ask_for_a_seat(family, evening):
    evening.search("Léa", "Tom")
    first, second = evening.scan(), evening.scan()
    first.do("take", name="Léa")
    second.do("take", name="Léa")
    assert second.view["note"] == "Another phone is already asking to play as Léa."
    family.click(family.window.phones.requests.yes)
    first.catch_up()
    assert first.view["name"] == "Léa"


def test_the_qr_code_takes_the_place_of_the_title_dice(family, evening):
    family.launch(flags=flags(answers=None), language="en")
    family.wait(2)
    [dice] = family.page.findChildren(DiceArea)
    family.choose("On phones")
    assert family.page.invitation.isVisible() and not dice.isVisible()
