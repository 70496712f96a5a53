"""What a phone is sent, byte by byte."""

import re

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import Level, Player
from tests.ui.phones.evening import flags

SEED = 987_654_321_987


def heard(phone):
    phone.catch_up()
    return phone.received.decode(errors="replace")


def test_a_phone_is_sent_the_same_bytes_whatever_its_rivals_write(family, evening, tmp_path):
    def overheard(word, category, typed):
        family.folders = family.folders.under(tmp_path / word)
        players = ("Léa", "Tom", "Mamie", Player("Bip", Level.BEGINNER))
        lea, tom = evening.search(*players, without=["Mamie"], flags=flags(seed=SEED))
        tom.received = b""
        lea.do("write", taps=lea.taps(word))
        lea.do("hint")
        lea.give(word, category)
        family.declare(typed, "4", 2)
        assert [family.game.pending(seat).letters for seat in (0, 2)] == [word, typed.upper()]
        # How often it is answered depends on timing, and a game's id on chance.
        told = re.sub(r'"answered": \d+|"turn": "\w+|"clock": {[^}]*}', "", heard(tom))
        return set(told.replace("}{", "}\n{").splitlines())

    one, other = overheard("CHATS", "animal", "tuer"), overheard("ARLES", "city", "rats")
    assert one == other != set()


def test_no_seed_and_no_word_of_a_rival_is_ever_sent(family, evening):
    lea, tom = evening.search("Léa", "Tom", flags=flags(seed=SEED))
    lea.give("CHALEURS", "long")
    tom.give("EAU", "3")
    seed = family.game.setup.seed
    assert seed > 10**9
    assert "chaleurs" in heard(lea).lower()
    assert not re.search(f"chaleurs|{SEED}|{seed}", heard(tom).lower())


def test_the_variant_sends_no_value_before_the_number_die_has_landed(family, evening):
    lea, tom = evening.search("Léa", "Tom", variant=True, reduced_motion=False)
    lea.do("write", taps=lea.taps("CHATS"))
    for phone in (lea, tom):
        phone.give("CHATS", "animal")
    family.end_search()
    lea.do("throw")
    assert family.step is Step.ROLLING
    numbers = r'"(?:value|points|total)": "?([1-9]\d*)|([1-9]\d*) points?\b'
    assert re.findall(numbers, heard(lea)) == []
    family.watch()
    assert ("33", "") in re.findall(numbers, heard(lea))


def test_no_letter_is_sent_while_the_dice_roll_nor_to_a_phone_with_no_name(family, evening):
    (lea,) = evening.sit("Léa", "Tom", without=["Tom"], reduced_motion=False)
    onlooker = evening.scan()
    lea.do("throw")
    assert family.step is Step.ROLLING
    assert '"letter"' not in heard(lea)
    family.watch()
    assert '"letter"' in heard(lea)
    assert '"letter"' not in heard(onlooker)


@pytest.mark.parametrize("given", [False, True])
def test_a_seat_cannot_be_taken_to_read_what_was_typed_at_the_keyboard(family, evening, given):
    (lea,) = evening.search("Léa", "Mamie", without=["Mamie"])
    family.press("F2")
    family.type("chaleurs")
    if given:
        family.click(family.page.form.chips[family.game.sheet(1).open_categories[6]])
    lea.do("release")
    lea.do("take", name="Mamie")
    lea.do("choose", category="3", taps=[4, 6, 8])
    assert lea.view["line"] == "Ask the table"
    assert ("rows" in lea.view, family.secrets.phones) == (False, {})
    assert "chaleurs" not in heard(lea).lower()


def test_nor_from_the_start_screen_even_across_a_restart(family, evening):
    (lea,) = evening.search("Léa", "Mamie", without=["Mamie"])
    family.declare("chaleurs", "long", 1)
    family.window.go_home()
    lea.do("release")
    lea.do("take", name="Mamie")
    family.launch(flags=flags())
    lea = evening.unlock(lea)
    family.click(family.page.resume)
    family.press("Space")
    assert family.step is Step.SEARCH
    assert "chaleurs" not in heard(lea).lower()
    family.declare("eau", "3", 0)
    family.end_search()
    lea.catch_up()
    assert (lea.view["name"], lea.view["total"]) == ("Mamie", "36 points")


def test_a_phone_acts_for_its_own_seat_alone(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("take", name="Tom")
    lea.do("choose", category="3", taps=lea.taps("EAU"), seat=1, name="Tom")
    assert [bool(family.game.pending(seat)) for seat in (0, 1)] == [True, False]
