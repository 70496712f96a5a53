"""The real window, and the real page in Chromium."""

import shutil
import time

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, Classic
from juste_mot_qt.ui.app.smoke_test.phone_driver import wait_until
from juste_mot_qt.wording import category_name
from tests.ui.phones.browser import Browser, Phone
from tests.ui.phones.evening import PhoneEvening, flags

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")

# On the trial throw, in the order of the sheet.
LEAS = ("EAU", "CHAT", "SALUT", "CHALET", "ORQUE", "ARLES", "CHALEURS", "TUER")
TOMS = ("COL", "TUER", "ATLAS", "", "CHATS", "TOURS", "ECOUTAS", "COL")
# From tests/data/trials.tsv, but for COL (3) and TUER (12) by their length.
LEAS_TOTAL = 10 + 9 + 13 + 13 + 36 + 39 + 36 + 36
TOMS_TOTAL = 3 + 12 + 12 + 0 + 33 + 36 + 34 + 9


@pytest.fixture(scope="module")
def browser(qapp):
    browser = Browser(CHROMIUM)
    yield browser
    browser.close()


@pytest.fixture
def evening(family):
    """A page hangs up on a server that has been silent for seconds, so both keep the real time."""
    return PhoneEvening(family, time.monotonic)


@pytest.fixture
def scan(browser, evening):
    phones = []

    def scan(name=None, link=None, **options):
        phones.append(Phone(browser, link or evening.hosting.link, **options))
        if name:
            phones[-1].press(name)
            phones[-1].reads(name, within="h1")
        return phones[-1]

    yield scan
    for phone in phones:
        phone.close()
        assert phone.faults == []


def drafted(family, seat, letters):
    table = family.secrets
    wait_until(lambda: table.answers.draft(seat).text == letters, f"{letters} did not arrive")


@pytest.mark.parametrize("variant", [False, True])
def test_a_whole_game_with_drops_and_reloads(family, scan, variant):
    family.sit_at_loaded_dice("Léa", "Tom", flags=flags(), variant=variant)
    lea, tom = scan("Léa"), scan("Tom", size=(640, 320), color_scheme="dark")
    for number, (category, hers, his) in enumerate(zip(CATEGORIES, LEAS, TOMS, strict=True)):
        thrower = (lea, tom)[number % 2]
        thrower.press("Throw the dice")
        lea.spell(hers[:2])
        if number == 1:
            lea.reload()
        elif number == 2:
            lea.lose_network()
        lea.spells(hers[:2])
        (lea.spell_with_two_thumbs if number in (3, 6) else lea.spell)(hers[2:])
        lea.choose(category.value)
        if number == 2:
            lea.reads("Sending your word")
            assert family.game.pending(0) is None
            lea.reload()
        lea.reads(f"is in “{category_name(category)}”")
        lea.press("I’m done")
        tom.spell(his) if his else tom.press("No word")
        if number == 4:
            drafted(family, 1, his)
            family.wait(60)
            tom.reads("Time’s up")
            tom.choose(category.value)
        elif number == 7:
            drafted(family, 1, his)
            tom.lose_network()
            family.wait(80)
            tom.find_network()
        else:
            tom.choose(category.value)
            tom.press("I’m done")
        if variant:
            thrower.press("Throw the number die")
        wait_until(lambda: family.step in (Step.THROW, Step.REVEAL), f"round {number + 1} goes on")
        family.wait(2)
    family.watch()
    assert family.game.totals == [LEAS_TOTAL, TOMS_TOTAL]
    lea.reads("Your place: 1 of 2")
    tom.reads(f"1Léa{LEAS_TOTAL}2Tom{TOMS_TOTAL}", within="#board")
    family.press("Space")
    tom.press("Throw the dice")
    lea.reads("Round 1 of 8", within="#title")


def test_a_tile_lights_with_no_answer_and_a_mute_game_is_not_called_connected(family, scan):
    family.sit_at_loaded_dice("Léa", "Tom", flags=flags())
    lea = scan("Léa")
    family.press("Escape", "Space")
    lea.reads("Find a word")
    lea.evaluate("network.deaf = true")
    lea.spell("CHAT")
    lea.spells("CHAT")
    lea.choose("animal")
    lea.reads("No connection")
    assert family.game.pending(0) is None
    lea.find_network()
    lea.reads("CHAT is in “Animal”")
    assert family.game.pending(0).category == Classic.ANIMAL


def test_a_draft_comes_back_by_itself_after_a_kill(family, evening, scan, tmp_path):
    family.sit_at_loaded_dice("Léa", flags=flags(), answers="phones")
    lea = scan("Léa")
    lea.press("Throw the dice")
    lea.spell("CHA")
    drafted(family, 0, "CHA")
    shutil.copytree(family.folders.data, tmp_path / "killed" / "data")
    family.folders = family.folders.under(tmp_path / "killed")
    family.launch(flags=flags(answers=None))
    lea.reads("The game starts on the big screen")
    lea.reload()
    family.click(family.page.resume)
    assert family.secrets.answers.draft(0).text == ""
    family.press("Space")
    drafted(family, 0, "CHA")
    lea.spells("CHA")


def test_a_device_with_no_camera_types_the_code_and_a_name_stays_text(family, evening, scan):
    family.sit_at_loaded_dice("Léa", flags=flags(), language="fr")
    name, code = "<img src=x onerror=a()>", evening.hosting.room.guests.code
    phone = scan(link=f"http://{family.panel.invitation.address.text()}")
    phone.fill("Code", f"{(int(code) + 1) % 10**6:06}")
    phone.press("Entrer")
    phone.reads("Ce n’est pas le bon code")
    phone.fill("Code", f"{code[:3]} {code[3:]}")
    phone.press("Entrer")
    phone.fill("Ajoutez votre prénom", name)
    phone.press("M’ajouter")
    phone.reads(name, within="h1")
    other = scan()
    other.reads(name, within="#names")
    assert not any(
        each.evaluate("document.querySelector('img:not(.emblem)')") for each in (phone, other)
    )
    assert other.evaluate("[document.documentElement.lang, location.hash]") == ["fr", ""]
    family.services.change_settings(language="en")
    other.reads("Add your name", within="#newcomer")


MISFITS = """[...document.querySelectorAll("button")].filter((each) => {
  const box = each.getBoundingClientRect();
  const inside = box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
  const named = each.getAttribute("aria-label") || each.textContent;
  const whole = each.scrollWidth <= each.clientWidth;
  return box.width && !(inside && named && whole && Math.min(box.width, box.height) >= 43.5);
}).map((each) => each.outerHTML)"""


def test_every_target_is_large_named_and_in_sight_from_320_pixels(family, scan):
    family.sit_at_loaded_dice("Léa", flags=flags(), language="fr")
    lea = scan("Léa")
    lea.press("Lancer les dés")
    lea.spell("CHALEURS")
    lea.reads("36", within='[data-category="long"]')
    for width, height in ((320, 480), (568, 300), (390, 664), (844, 340), (768, 954), (1024, 698)):
        size = {"width": width, "height": height}
        lea.call(lambda size=size: lea.page.set_viewport_size(size))
        assert lea.evaluate("innerWidth") == width
        assert lea.evaluate(MISFITS) == [], size


def test_the_rules_and_ones_own_name_are_at_hand_and_a_key_presses_a_tile(family, scan):
    family.sit_at_loaded_dice("Léa", flags=flags())
    lea = scan("Léa")
    lea.press("Rules and name")
    lea.reads("In each round", within="#menu")
    lea.fill("Change my name", "Lili")
    lea.press("OK")
    lea.reads("Lili", within="h1")
    lea.press("Throw the dice")
    lea.call(lambda: lea.page.locator(".tile").first.press("Enter"))
    lea.spells("A")


def test_letters_tapped_offline_as_the_sand_ends_are_said_to_be_too_late(family, scan):
    family.sit_at_loaded_dice("Léa", flags=flags())
    lea = scan("Léa")
    lea.press("Throw the dice")
    lea.spell("CHAT")
    drafted(family, 0, "CHAT")
    lea.lose_network()
    lea.spell("S")
    family.wait(60)
    lea.find_network()
    lea.reads("came too late")
    lea.spells("CHAT")
