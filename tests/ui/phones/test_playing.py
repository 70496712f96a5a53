"""Rounds played through the server, and what survives a lost connection or a kill."""

import shutil
from dataclasses import replace

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import Handicap, Level, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.phone_driver import wait_until
from juste_mot_qt.ui.phones import limits
from tests.play.sitting import latest_game
from tests.storage.homes import full_disk
from tests.ui import listening
from tests.ui.phones.evening import actions, flags, rows


def words(family):
    return [entry and entry.word for entry in map(family.game.played, family.game.seats)]


def test_open_categories_show_their_points_as_tiles_are_tapped(evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("write", taps=[10, 11, 6, 9])
    shown = {name: (row["points"], row["state"]) for name, row in rows(lea).items()}
    assert {name: each for name, each in shown.items() if each[0]} == {
        "4": ("9", "fits"),
        "animal": ("27", "best"),
    }
    assert lea.view["tiles"][6] == {
        "letter": "A",
        "colour": "red",
        "value": 4,
        "label": "A, red, 4 points",
    }
    assert lea.clock["left"] <= lea.clock["length"] == 60


def test_phones_and_the_keyboard_answer_in_one_round(family, evening):
    lea, tom = evening.search("Léa", "Mamie", "Tom", without=["Mamie"])
    family.type("ea")
    lea.give("CHAT", "animal")
    tom.give("", "city")
    family.type("u")
    family.click(family.page.form.chips[family.game.sheet(1).open_categories[0]])
    for phone in (lea, tom):
        phone.do("ready")
    assert (family.step, words(family)) == (Step.THROW, ["chat", "eau", ""])
    lea.catch_up()
    assert lea.view["note"].startswith("Léa wins the round!") and lea.view["total"] == "27 points"


def test_the_table_says_whom_it_waits_for_and_need_not_wait(family, evening):
    lea, tom = evening.search("Léa", "Tom")
    lea.give("EAU", "3")
    tom.do("write", taps=tom.taps("CHAT"))
    evening.lock(tom)
    assert family.seat_says(1).startswith("Tom, phone asleep")
    family.wait(60)
    assert family.says[0] == "Tom: choose a category on your phone"
    family.press("Return", "Space")
    assert family.step is Step.DECLARE
    family.click("Don’t wait")
    assert words(family) == ["eau", "chat"]


@pytest.mark.parametrize("sand", [0, 60])
def test_the_big_button_leaves_phones_the_last_seconds_to_finish_a_word(family, evening, sand):
    lea, _ = evening.search("Léa", "Tom", hourglass_seconds=sand)
    lea.do("write", taps=lea.taps("CHA"))
    for _ in range(2):
        family.click("Last 10 seconds")
    lea.do("write", taps=lea.taps("CHAT"))
    assert (lea.clock["left"], len(lea.view["taps"])) == (9, 4)
    family.wait(9)
    assert family.step is Step.DECLARE


def test_a_given_word_can_be_changed_or_kept(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.give("CHAT", "animal")
    assert actions(lea) == ["edit", "ready"]
    lea.do("edit")
    assert lea.view["taps"] == [10, 11, 6, 9]
    assert lea.view["actions"][0]["caption"] == "Keep CHAT"
    lea.do("keep")
    assert (lea.view["taps"], lea.view["line"]) == ([], "CHAT is in “Animal”")
    lea.give("CHATS", "animal")
    assert family.game.pending(0).claim == 33


def test_a_category_tapped_before_any_letter_takes_no_zero(family, evening):
    (lea,) = evening.search("Léa")
    for _ in range(2):
        lea.do("choose", category="3", taps=[])
    assert (lea.view["note"], words(family)) == ("First tap the letters of your word.", [None])


def test_a_refusal_says_why_and_the_table_can_be_asked(family, evening):
    lea, tom = evening.search("Léa", "Tom")
    lea.give("CHAT", "5")
    assert (lea.view["note"], "appeal" in actions(lea)) == ("“CHAT” has 4 letters, not 5.", False)
    lea.give("CHALET", "animal")
    assert "not in the list of animals" in lea.view["note"]
    assert actions(lea) == ["no-word", "appeal", "hint"]
    lea.do("appeal")
    tom.give("EAU", "3")
    family.end_search()
    assert family.game.disputes == [0]


def test_a_strict_referee_tells_nothing_and_takes_no_second_word(family, evening):
    lea, _ = evening.search("Léa", "Tom", strict=True)
    lea.do("write", taps=lea.taps("CHALET"))
    assert rows(lea)["animal"]["points"] == rows(lea)["city"]["points"] != ""
    lea.give("CHALET", "animal")
    lea.give("CHAT", "animal")
    assert (lea.view["writable"], words(family)[0]) == (False, "chalet")


def test_a_hint_goes_to_its_own_phone_alone(family, evening):
    zoe, tom = evening.search(Player("Zoé", handicap=Handicap(young=True)), "Tom")
    zoe.do("hint")
    tom.catch_up()
    clue = family.secrets.answers.hint(0).clue
    assert zoe.view["line"] == clue
    assert clue not in tom.received.decode(errors="replace") + family.reads()


def test_only_the_thrower_throws_but_anybody_may_for_a_robot(family, evening):
    lea, tom = evening.sit("Léa", Player("Bip", Level.BEGINNER), "Tom")
    tom.do("throw")
    assert family.step is Step.THROW
    lea.do("throw")
    for phone in (lea, tom):
        phone.give("EAU", "3")
    family.watch()
    family.end_search()
    assert actions(lea) == actions(tom) == ["throw"]


def test_a_pause_hides_the_letters_and_keeps_the_draft(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("write", taps=[10, 11])
    family.press("Pause")
    lea.do("write", taps=[1])
    assert (lea.view["tiles"], lea.view["taps"], lea.clock) == ([], [], None)
    family.press("Pause")
    lea.catch_up()
    assert lea.view["taps"] == [10, 11]


def test_a_word_is_not_said_to_be_in_until_it_is_saved(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    with full_disk():
        lea.give("CHAT", "animal")
        assert (lea.view["line"], lea.view["given"]) == ("Not saved yet", "")
        assert b"is in" not in lea.received
    family.wait(1)
    lea.catch_up()
    assert lea.view["given"] == "CHAT is in “Animal”"
    assert latest_game(Household(family.folders)).history.game.pending(0).word == "chat"


def test_a_message_that_comes_twice_or_late_changes_nothing(family, evening):
    lea, tom = evening.sit("Léa", "Tom", variant=True)
    lea.catch_up()
    first_throw = lea.view["turn"]
    lea.do("throw")
    lea.give("CHAT", "animal")
    early = {"do": "choose", "category": "animal", "taps": lea.taps("CHAT")}
    early |= {"turn": lea.view["turn"], "number": lea.number}
    lea.give("CHATS", "animal")
    lea.send(early)
    tom.give("EAU", "3")
    family.end_search()
    lea.do("throw", turn=first_throw)
    assert (family.step, words(family)[0]) == (Step.NUMBERS, "chats")
    lea.do("throw")
    tom.catch_up()
    tom.do("throw")
    lea.do("choose", category="4", taps=early["taps"], turn=early["turn"])
    assert (family.game.round_index, words(family)) == (1, [None, None])


def test_a_second_tab_takes_over_and_the_first_is_no_longer_heard(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("write", taps=[10, 11])
    again = evening.unlock(lea)
    wait_until(lambda: lea.farewell, "the first tab is not told")
    lea.do("write", taps=[1])
    again.catch_up()
    assert (lea.farewell, again.view["name"], again.view["taps"]) == ("other-tab", "Léa", [10, 11])


def test_a_phone_finds_its_seat_and_its_word_after_a_kill(family, evening, tmp_path):
    lea, tom = evening.search("Léa", "Tom", answers="phones")
    tom.do("write", taps=[4, 6])
    lea.give("CHAT", "animal")
    address, left = evening.address, tmp_path / "killed"
    shutil.copytree(family.folders.data, left / "data")
    family.folders = family.folders.under(left)
    family.launch(flags=flags(answers=None))
    lea, tom = evening.unlock(lea), evening.unlock(tom)
    assert (evening.address, lea.view["name"]) == (address, "Léa")
    family.click(family.page.resume)
    family.press("Space")
    for phone in (lea, tom):
        phone.catch_up()
    assert (lea.view["given"], tom.view["taps"]) == ("CHAT is in “Animal”", [4, 6])


def test_a_phone_from_another_day_has_to_scan_again(family, evening):
    (lea,) = evening.sit("Léa")
    family.quit()
    household = Household(family.folders)
    assert lea.token.encode() not in household.database.path.read_bytes()
    (phone,) = household.phones
    household.keep_phones([phone._replace(seen=phone.seen - limits.REMEMBERED_FOR - 60)])
    family.launch(flags=flags())
    assert not evening.connect().join(token=lea.token)


def test_phones_chosen_in_mid_round_wait_for_the_next_throw(family, evening):
    family.search("Léa", "Tom", flags=replace(flags(), answers=None))
    family.services.change_settings(answers="phones")
    family.wait(0)
    lea = evening.scan("Léa")
    family.click("We’re all in")
    family.press("Space")
    lea.do("choose", category="3", taps=[4, 6, 8])
    assert (lea.view["note"], lea.view["tiles"]) == ("Phones join in from the next throw.", [])
    assert words(family) == [None, None]


def test_a_click_and_f9_show_nothing_of_a_phones_word(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.do("hint")
    lea.do("write", taps=lea.taps("CHALEURS"))
    family.click_seat(0)
    assert family.says[1] == "Léa answers on a phone. Move Léa to the keyboard?"
    family.hold("F9")
    assert not any("chaleurs" in text.lower() for text in listening.in_window(family.window))
    family.click_seat(0)
    family.click("Move")
    family.hold("F9")
    assert not any("chaleurs" in text.lower() for text in listening.in_window(family.window))


def test_a_wrong_digit_does_not_replace_a_phones_word(family, evening):
    lea, _ = evening.search("Léa", "Tom", "Mamie", without=["Mamie"])
    lea.give("CHAT", "animal")
    family.press("1")
    family.type("eau")
    family.press("Return", "Down", "Return")
    assert [family.secrets.game.pending(seat).word for seat in (0, 2)] == ["chat", "eau"]


def test_a_dead_phones_letters_give_way_to_the_word_that_is_typed(family, evening):
    lea, tom = evening.search("Léa", "Tom")
    tom.give("EAU", "3")
    lea.do("write", taps=lea.taps("CHA"))
    evening.lock(lea)
    family.wait(60)
    family.click_seat(0)
    family.click("Move")
    family.declare("chalet", "6")
    assert words(family) == ["chalet", "eau"]
    lea = evening.unlock(lea)
    assert lea.view["note"] == "The table has moved Léa to the keyboard."
    lea.do("take", name="Léa")
    assert lea.view["total"] == "13 points"


@pytest.mark.parametrize("variant", [False, True])
def test_a_phone_is_told_that_the_game_chose_even_after_a_restart(family, evening, variant):
    lea, tom = evening.search("Léa", "Tom", strict=True, variant=variant, answers="phones")
    tom.give("EAU", "3")
    lea.do("write", taps=lea.taps("ARLES"))
    evening.lock(lea)
    family.wait(80)
    family.launch(flags=flags())
    told = "Round 1: time ran out, so the game put ARLES in “City” for you."
    assert evening.unlock(lea).view["note"] == told


def test_undo_asks_before_it_takes_a_phones_word_and_both_are_told(family, evening):
    lea, tom = evening.search("Léa", "Tom")
    tom.do("write", taps=tom.taps("EAU"))
    lea.give("CHAT", "animal")
    family.press("Ctrl+Z", "Ctrl+Z")
    assert family.says[1] == "Undo the answer of Léa?" and family.game.pending(0)
    tom.do("write", taps=tom.taps("EAUS"))
    family.click("Yes, undo")
    assert family.says[1] == "Undone: the answer of Léa."
    lea.catch_up()
    assert (lea.view["given"], len(lea.view["taps"])) == ("", 4)
    assert lea.view["note"] == "Round 1: the table took your last answer back."
    family.press("Ctrl+Y")
    for phone in (lea, tom):
        phone.catch_up()
    assert (lea.view["given"], len(tom.view["taps"])) == ("CHAT is in “Animal”", 4)


def test_undo_asks_before_it_reopens_a_round(family, evening):
    lea, tom = evening.search("Léa", "Tom", strict=True)
    lea.give("CHAT", "animal")
    tom.give("EAU", "3")
    family.wait(1)
    family.throw()
    family.press("Ctrl+Z")
    assert family.says[1] == "Undo the answer of Tom? Round 1 would be reopened."
    assert family.game.round_index == 1


@pytest.mark.parametrize("before", ["refusal", "no word", "sound word"])
def test_each_hint_is_shown_whatever_the_phone_was_saying(family, evening, before):
    lea, _ = evening.search("Léa", "Tom")
    shown = set()
    for _ in range(3):
        if before == "no word":
            lea.do("no-word")
        elif before == "refusal":
            lea.give("CHAT", "5")
        else:
            lea.do("write", taps=lea.taps("CHALEURS"))
        lea.do("hint")
        shown.add(lea.view["note"])
    assert len(shown) == 3 and all(note.startswith("Hint") for note in shown)


@pytest.mark.parametrize(("word", "target"), [("", "city"), ("CHAT", "4")])
def test_what_was_given_moves_to_the_category_that_is_tapped(evening, word, target):
    lea, _ = evening.search("Léa", "Tom")
    lea.give(word, "animal")
    lea.do("choose", category=target, taps=[])
    assert [name for name, row in rows(lea).items() if row["state"] == "given"] == [target]
    assert lea.view["given_word"] == (word and f"✓ {word}")


@pytest.mark.parametrize("table", [{}, {"strict": True}, {"without": ["Tom"]}])
@pytest.mark.parametrize("letters", ["", "CHAT"])
@pytest.mark.parametrize("last", [False, True])
def test_a_category_tapped_twice_gives_the_word_and_no_error(family, evening, table, letters, last):
    lea, *_ = evening.search(*("Léa", "Tom")[: 2 - last], **table)
    again = {"category": "animal", "taps": lea.taps(letters), "turn": lea.view["turn"]}
    lea.give("CHAT", "animal")
    lea.do("choose", **again)
    assert (lea.view["tone"] != "error", words(family)[0]) == (True, "chat")


@pytest.mark.parametrize("seconds", [60, 80])
def test_letters_that_come_after_the_sand_are_said_to_be_too_late(family, evening, seconds):
    lea, tom = evening.search("Léa", "Tom")
    tom.give("EAU", "3")
    late = {"taps": lea.taps("CHATS"), "turn": lea.view["turn"]}
    lea.do("write", taps=lea.taps("CHAT"))
    family.wait(seconds)
    lea.do("write", **late)
    assert lea.view["note"].startswith("Your last taps came too late")


def test_a_pause_shows_the_given_word_and_that_its_player_is_done(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.give("CHAT", "animal")
    lea.do("ready")
    family.press("Pause")
    lea.catch_up()
    assert (rows(lea)["animal"]["word"], lea.view["note"][:10]) == ("chat", "✓ I’m done")


def test_in_the_variant_a_phone_keeps_its_word_in_view_until_its_points_land(family, evening):
    (lea,) = evening.search("Léa", variant=True, reduced_motion=False)
    lea.give("CHAT", "animal")
    for step in (Step.NUMBERS, Step.ROLLING):
        assert (family.step, lea.view["line"]) == (step, "CHAT is in “Animal”")
        assert rows(lea)["animal"]["points"] == "✓"
        lea.do("throw")


def test_after_the_count_a_phone_shows_every_word_and_the_standings(family, evening):
    lea, tom = evening.search("Léa", "Tom", strict=True)
    lea.give("QTA", "3")
    assert lea.view["board"] == []
    tom.give("CHAT", "animal")
    family.wait(1)
    family.click("No: 0 points")
    lea.catch_up()
    keys = ("rank", "name", "word", "detail", "struck", "total", "own")
    assert [tuple(row[key] for key in keys) for row in lea.view["board"]] == [
        (1, "Tom", "chat", "Animal · 27", False, 27, False),
        (2, "Léa", "QTA", "3 letters · struck", True, 0, True),
    ]


def test_news_reaches_a_phone_that_only_listens(family, evening):
    (lea,) = evening.sit("Léa", "Tom", without=["Tom"])
    family.throw()
    wait_until(lambda: lea.view.get("tiles"), "the letters do not come")
    family.click("Last 10 seconds")
    wait_until(lambda: lea.clock["left"] <= 10, "the hurried clock does not come")


def test_a_phone_is_helped_with_its_spelling_once_the_sand_has_run_out(family, evening):
    lea, _ = evening.search("Léa", "Tom")
    lea.give("CROTAL", "animal")
    assert "spelling" not in [each["do"] for each in lea.view["actions"]]
    family.wait(60)
    lea.catch_up()
    assert lea.view["actions"][0]["caption"] == "“crotale”?"
    lea.do("spelling", name="crotale")
    lea.do("choose", category="animal", taps=lea.view["taps"])
    assert family.game.pending(0).word == "crotale"


def test_each_phone_has_the_rows_of_its_own_sheet(family, evening):
    zoe = Player("Zoé", handicap=Handicap(young=True))
    lea, zoe = evening.search("Léa", zoe, sheet="short", second_theme="own", second_title="Home")
    assert [row["name"] for row in lea.view["rows"]] == ["4 letters", "5 letters", "Animal", "Home"]
    assert [row["name"] for row in zoe.view["rows"]] == ["3 letters", "4 letters", "Animal", "Home"]
    lea.give("LOUCHE", "own:Home")
    assert lea.view["given_word"] == "? LOUCHE"
    zoe.give("SALUT", "5")
    assert family.game.pending(1) is None
