"""At one keyboard, in turn. Every throw is Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, category_named
from juste_mot_qt.ui.kit.buttons import Kind
from tests.ui import listening
from tests.ui.painted import painted

NAMES = ("Léa", "Tom", "Mamie", "Papi", "Zoé", "Hugo", "Inès", "Noé")


def search(family, count=2, **settings):
    return family.search(*NAMES[:count], answers="keyboard", **settings)


def given(family, seat):
    entry = family.game.pending(seat)
    return entry and (entry.word, entry.category.value)


def peek(family):
    """What the field shows while F9 is held, and all else that the window then gives away."""
    QTest.keyPress(family.window.windowHandle(), Qt.Key.Key_F9)
    seen = family.page.form.field.displayText(), "\n".join(listening.in_window(family.window))
    QTest.keyRelease(family.window.windowHandle(), Qt.Key.Key_F9)
    return seen


def test_under_a_mask_no_category_is_chosen_in_advance(family):
    form = search(family)
    family.press("1")
    family.type("chat")
    family.press("Return", "Return", "Space")
    assert (family.page.prompt.text(), given(family, 0)) == ("Léa, which category?", None)
    assert not any(chip.kind is Kind.PRIMARY or chip.fits for chip in form.chips.values())
    family.click(form.chips[Classic.ANIMAL])
    assert given(family, 0) == ("chat", "animal")


def test_under_a_mask_the_arrows_reach_a_category_and_a_letter_goes_back_to_the_word(family):
    search(family)
    family.press("2")
    family.type("chat")
    family.press("Return", "Down", "Down")
    family.type("s")
    family.press("Return", "Down", "Down", "Return")
    assert given(family, 1) == ("chats", "animal")


@pytest.mark.parametrize("entry", ["masked", "open"])
def test_a_better_word_replaces_one_given_early(family, entry):
    search(family, entry=entry)
    family.declare("rat", "3", seat=0)
    family.declare("sol", "3", seat=1)
    assert (family.step, family.page.prompt.text()) == (Step.SEARCH, "Everybody has a word!")
    family.press("1")
    assert family.page.prompt.text() == "Léa, a better word?"
    family.declare("chat", "animal")
    family.click("Show the words")
    assert (family.cell("3", 0), family.cell("animal", 0), family.cell("3", 1)) == ("", "27", "4")


@pytest.mark.parametrize(
    "keys", [("Escape",), ("2",), ("Return", "Down", "Return", "Escape")], ids=str
)
def test_second_thoughts_that_come_to_nothing_leave_the_first_word(family, keys):
    search(family)
    family.declare("rat", "3", seat=0)
    family.press("1")
    family.type("ch")
    family.press(*keys)
    family.end_search()
    family.declare("", "3", seat=1)
    assert family.cell("3", 0) == "10"


def test_a_better_word_begun_before_the_sand_runs_out_can_be_finished(family):
    search(family, hourglass_seconds=10)
    family.declare("rat", "3", seat=0)
    family.declare("sol", "3", seat=1)
    family.press("1")
    family.type("ch")
    family.wait(10)
    family.declare("at", "animal")
    assert (family.cell("3", 0), family.cell("animal", 0)) == ("", "27")


@pytest.mark.parametrize(
    ("strict", "why"),
    [
        (False, "The sand has run out, so a word that is in cannot be changed."),
        (True, "The referee is strict: there is no second try."),
    ],
)
def test_a_word_is_final_after_the_sand_or_under_a_strict_referee(family, strict, why):
    search(family, 3, strict=strict)
    family.declare("rat", "3", seat=0)
    family.press(*["Ctrl+Return"] * (not strict), "1")
    assert (family.controller.holder, family.page.note.text()) == (None, why)


def test_a_slow_typist_keeps_their_word(family):
    search(family, declare_seconds=5)
    family.press("Ctrl+Return", "1")
    for letter in "sautera":
        family.type(letter)
        family.wait(9)
    family.press("Return", "Left", "Left", "Return")
    assert given(family, 0) == ("sautera", "long")


def test_no_clock_runs_while_the_keyboard_is_passed(family):
    search(family, 3, declare_seconds=5)
    family.press("Ctrl+Return", then=0)
    family.wait(600)
    assert family.says[0] == "Léa, Tom and Mamie: enter your words"
    family.declare("rat", "3", seat=2)
    family.wait(600)
    assert family.controller.holder is None
    family.declare("sol", "3", seat=0)
    family.wait(600)
    assert (family.says[0], family.page.time_left.text()) == ("Tom, your word!", "0:05")
    family.declare("chat", "animal")
    assert family.cell("animal", 1) == "27"


def test_a_clock_that_ends_says_so_and_the_table_can_grant_more(family):
    form = search(family, declare_seconds=5)
    family.press("Ctrl+Return", "1")
    family.type("ch")
    family.wait(16)
    assert family.page.prompt.text() == "Léa, time’s up!"
    family.type("a")
    assert family.says[1] == "Time is up. If everybody agrees, click “More time”."
    family.click("More time")
    assert (family.page.time_left.text(), form.more_time.isVisible()) == ("0:05", False)
    family.declare("at", "animal")
    assert given(family, 0) == ("chat", "animal")


@pytest.mark.parametrize("key", ["3", "F3"])
@pytest.mark.parametrize("first", [(), ("1",)], ids=["free", "taken"])
def test_after_the_sand_a_seats_key_gives_that_seat_the_keyboard(family, first, key):
    search(family, 3, hourglass_seconds=10)
    family.wait(11)
    family.press(*first, key, then=0)
    family.declare("chat", "animal")
    assert [given(family, seat) for seat in range(3)] == [None, None, ("chat", "animal")]


def test_coming_back_to_a_hidden_draft_typing_starts_afresh(family):
    form = search(family)
    family.press("1")
    family.type("cha")
    family.press("2", "1")
    assert family.says[1] == "Type your word afresh, or press Enter to keep these letters."
    assert len(form.field.selectedText()) == 3
    family.declare("chat", "animal")
    assert given(family, 0) == ("chat", "animal")


@pytest.mark.parametrize("restart", [False, True])
def test_a_hidden_draft_that_was_left_can_be_kept_but_not_seen(family, restart):
    search(family)
    family.press("1")
    family.type("sautera")
    if restart:
        family.come_back()
    family.press("Return" if restart else "2", "1")
    assert not any("sautera" in seen for seen in peek(family))
    family.press("Return", "Left", "Left", "Return")
    assert given(family, 0) == ("sautera", "long")


@pytest.mark.parametrize("keys", [(), ("Down",), ("Down", "Up")], ids=str)
def test_a_hidden_word_that_is_refused_is_typed_afresh(family, keys):
    search(family)
    family.declare("chaz", "animal", seat=0)
    family.press(*keys)
    family.declare("chat", "animal")
    assert given(family, 0) == ("chat", "animal")


@pytest.mark.parametrize("key", ["Return", "Space"])
@pytest.mark.parametrize("words", [1, 2])
def test_one_press_too_many_does_not_end_the_search(family, words, key):
    search(family)
    for seat in range(words):
        family.press(str(seat + 1))
        family.type("chat")
        family.press("Return", "Down", "Down", "Return", then=1)
    family.press(key, key, then=1)
    button = family.page.primary.caption
    assert family.step is Step.SEARCH
    assert family.says[1] == f"To stop the hourglass, click “{button}” or press Ctrl+Enter."
    family.click(button)
    assert not family.game.searching


@pytest.mark.parametrize("sand_ran_out", [False, True])
def test_the_next_players_digit_neither_files_nor_loses_a_hidden_word(family, sand_ran_out):
    search(family, 3)
    family.press(*["Ctrl+Return"] * sand_ran_out, "2")
    family.type("chat")
    family.press("Return")
    assert family.says == ("Tom, which category?", "Click it, or use the arrows and then Enter.")
    family.press("1")
    assert (family.controller.holder, given(family, 0), given(family, 1)) == (0, None, None)
    assert [family.seat_says(seat) for seat in range(3)] == [
        "Léa, is typing",
        "Tom, to finish, key 2",
        "Mamie, key 3",
    ]
    family.declare("rat", "3")
    family.press("2", "Return", "Down", "Down", "Return")
    assert (given(family, 0), given(family, 1)) == (("rat", "3"), ("chat", "animal"))


def test_in_the_open_too_a_digit_after_a_word_picks_a_seat(family):
    form = search(family, entry="open")
    family.press("2")
    family.type("chat")
    assert not any(each.text.isdigit() for each in painted(form.categories))
    family.press("Right", "1")
    assert (family.controller.holder, given(family, 1)) == (0, None)
    family.press("2", "Return")
    assert given(family, 1) == ("chat", "animal")


@pytest.mark.parametrize("by", ["digit", "letter", "name", "dice"])
def test_after_the_sand_the_letters_are_hidden_until_a_seat_takes_the_keyboard(family, by):
    search(family, hourglass_seconds=10)
    page, hidden = family.page, "The letters are hidden."
    letters = page.dice.accessibleName()
    assert letters.startswith("Letters: A green, L black")
    family.wait(11)
    assert page.dice.accessibleName() == hidden
    assert not any("L black" in text for text in listening.in_window(family.window))
    family.press("1")
    assert page.dice.accessibleName() == letters
    family.declare("rat", "3")
    assert (family.says[0], page.dice.accessibleName()) == ("Tom, your word!", hidden)
    {
        "digit": lambda: family.press("2"),
        "letter": lambda: family.type("c"),
        "name": lambda: family.click_seat(1),
        "dice": lambda: family.tap(0),
    }[by]()
    assert (page.dice.accessibleName(), page.form.field.text()) == (letters, "c" * (by == "letter"))
    family.wait(20)
    assert family.secrets.clock.left < 21


def test_undo_on_a_typo_wipes_ones_own_typing_and_no_more(family):
    form = search(family)
    family.declare("sautera", "long", seat=0)
    family.press("2")
    family.type("cht")
    family.undo()
    assert (family.controller.holder, form.field.text()) == (1, "")
    family.undo()
    assert family.says[1] == "You have nothing to undo, and other players’ words cannot be undone."
    assert (family.controller.holder, given(family, 0)) == (1, ("sautera", "long"))
    assert not any("sautera" in seen for seen in peek(family))
    family.press("Ctrl+Y")
    assert peek(family)[0] == "cht"


def test_a_hidden_word_that_the_table_undoes_is_gone_and_not_shown(family):
    search(family)
    family.declare("sautera", "long", seat=0)
    family.undo()
    assert (family.controller.holder, given(family, 0)) == (0, None)
    assert not any("sautera" in seen for seen in peek(family))


@pytest.mark.parametrize("restart", [False, True])
def test_hints_that_were_seen_stay_marked_after_an_undo(family, restart):
    form = family.search("Léa")
    family.declare("rat", "3")
    family.throw()
    family.press(*["Ctrl+I"] * 3)
    family.undo()
    assert len(family.game.throws) == 1
    if restart:
        family.come_back()
        family.press("Return")
        form = family.page.form
    family.click(form.chips[Classic.THREE])
    family.throw()
    assert not form.hint.isEnabled()
    family.declare("chat", "4")
    assert [entry.hinted for entry in family.game.sheets[0].entries] == [False, True]


@pytest.mark.parametrize("restart", [False, True])
def test_undo_reopens_the_search_with_or_without_a_restart(family, restart):
    search(family, 3)
    family.declare("chat", "animal", seat=0)
    family.wait(20)
    left = family.page.time_left.text()
    family.press("Ctrl+Return", then=0)
    if restart:
        family.come_back()
        family.press("Return")
    family.press("Ctrl+Z", then=0)
    assert (family.step, family.page.time_left.text()) == (Step.SEARCH, left)
    assert given(family, 0) == ("chat", "animal")


@pytest.mark.parametrize(
    "row", ["12345678", "&é\"'(-è_", "&é\"'(§è!"], ids=["qwerty", "azerty", "azerty-mac"]
)
def test_the_digit_row_picks_seats_without_shift(family, row):
    form = search(family, 8)
    words = ("chat", "Arles", "rat", "lacs", "salut", "sauter", "sautera", "tuer")
    categories = ("animal", "city", "3", "4", "5", "6", "long", "colour")
    for seat, (key, word) in enumerate(zip(row, words, strict=True)):
        family.type(key)
        assert family.controller.holder == seat
        family.type(word)
        family.press("Return")
        family.click(form.chips[category_named(categories[seat])])
    assert [given(family, seat) for seat in range(8)] == list(zip(words, categories, strict=True))


def test_on_azerty_a_word_can_start_with_the_letter_on_a_seats_key(family):
    search(family)
    family.type("é")
    family.wait(1)
    family.declare("écart", "5")
    assert given(family, 1) == ("écart", "5")


def test_on_azerty_the_second_seats_key_types_no_letter_when_that_seat_is_called(family):
    search(family)
    family.declare("rat", "3", seat=0)
    family.end_search()
    family.type("é")
    family.declare("chat", "animal")
    assert family.cell("animal", 1) == "27"


def test_tab_reaches_the_seats(family):
    search(family)
    for _ in range(20):
        if family.focus is not family.page.seats:
            family.press("Tab", then=0)
    family.press("Right", "Down", "Space")
    assert (family.controller.holder, family.focus) == (1, family.page.form.field)
