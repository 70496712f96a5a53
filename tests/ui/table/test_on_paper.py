"""A round on paper. Every throw is Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n."""

import pytest
from PySide6.QtCore import Qt

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.ui.kit.buttons import Kind
from juste_mot_qt.ui.sheet.cells import Sum
from tests.ui import listening
from tests.ui.family import QUICKLY
from tests.ui.painted import painted, painted_cells, rows

THREE = ("Léa", "Tom", "Mamie")


def read_out(family, *players, **settings):
    form = family.search(*players or THREE, **settings)
    family.end_search()
    return form


def enter(family, word, *keys):
    family.type(word)
    family.press(*keys or ["Return"])


def lines(family):
    return [family.seat_says(seat).partition(", key ")[0] for seat in family.game.seats]


def totals(family):
    return [family.cell(Sum.TOTAL, seat) for seat in family.game.seats]


def fitting(form):
    return [chip.text().replace("\n", ", ") for chip in form.chips.values() if chip.fits]


def gold(form):
    return [each.value for each, chip in form.chips.items() if chip.kind is Kind.PRIMARY]


def test_the_letters_are_larger_while_the_sand_runs(family):
    family.search(*THREE, answers="keyboard")
    family.press("1")
    tile = family.page.dice.tile_box(0).width()
    family.search(*THREE, answers="auto", hourglass_seconds=10)
    page = family.page
    assert page.card.isVisible() and not page.form.isVisible()
    assert page.dice.tile_box(0).width() > tile
    family.wait(10)
    assert page.card.isVisible() and not page.hourglass.isVisible()
    assert (page.prompt.text(), family.focus) == ("Léa, read out your word!", page.form.field)


def test_from_the_sofa_everybody_sees_what_they_choose_by(family):
    read_out(family, "Léa", "Tom", layout="sofa")
    enter(family, "chat")
    enter(family, "salut")
    family.throw()
    titles = [each.text for each in painted(family.page.seats.horizontalHeader())]
    assert titles == ["3", "4", "5", "6", "Animal", "City", "7+", "Colour", "Bonus", "Total"]
    assert [cells[1:] for cells in painted_cells(family.page.seats)] == [
        ["×1", "×1", "×1", "×1", "", "×3", "×2", "×3", "0/50", "27"],
        ["×1", "×1", "", "×1", "×3", "×3", "×2", "×3", "13/50", "13"],
    ]


def test_no_word_is_taken_while_the_sand_runs(family):
    family.search(*THREE)
    why = "Keep your word for now: it is typed once the sand has run out."
    for attempt in (lambda: family.press("2"), lambda: family.tap(0), lambda: family.type("chat")):
        family.press("Return")
        attempt()
        assert (family.controller.holder, family.page.note.text()) == (None, why)
    family.click("We’re ready")
    assert family.page.form.field.text() == ""


def test_a_word_costs_its_letters_and_enter_however_fast_they_come(family):
    read_out(family)
    for word in ("chat", "salut", "Arles"):
        family.type(word)
        family.press("Return", then=0)
    assert (family.step, totals(family)) == (Step.THROW, ["27", "13", "39"])


def test_the_thrower_reads_out_first(family):
    family.sit_at_loaded_dice(*THREE)
    family.play(*[["rat"]] * 3)
    family.throw()
    family.end_search()
    for name in ("Tom", "Mamie", "Léa"):
        assert family.page.prompt.text() == f"{name}, read out your word!"
        enter(family, "chat")


@pytest.mark.parametrize(
    ("word", "keys", "line"),
    [
        ("chat", ("4",), "Léa, chat, 4 letters · 9 points"),
        ("chat", ("Right", "Return"), "Léa, chat, 4 letters · 9 points"),
        ("chat", ("Left", "Return"), "Léa, chat, 4 letters · 9 points"),
        ("", ("Return", "2"), "Léa, no word, City · 0 points"),
        ("salut", ("1", "Return"), "Léa, salut, Animal · the table decides"),
        ("qta", ("Return", "Return"), "Léa, qta, 3 letters · the table decides"),
    ],
    ids=["digit", "right", "left", "zero", "disputed animal", "disputed word"],
)
def test_anything_else_costs_two_keys_at_most(family, word, keys, line):
    read_out(family)
    enter(family, word, *keys)
    assert (lines(family)[0], family.controller.holder) == (line, 1)


@pytest.mark.parametrize(("answer", "points"), [("Yes, this time", "39"), ("No: 0 points", "0")])
def test_the_table_rules_once_all_the_words_are_in(family, answer, points):
    read_out(family, "Léa", "Tom")
    enter(family, "salut", "1", "Return")
    enter(family, "chat")
    assert family.page.prompt.text() == "Does the table accept “salut”?"
    family.click(answer)
    assert totals(family) == [points, "27"]


def test_the_word_shows_its_tiles_light_and_the_categories_that_it_fits_show_points(family):
    form = read_out(family)
    family.type("rat")
    assert (form.field.displayText(), family.controller.view.entry.lit) == ("rat", (7, 6, 9))
    assert (fitting(form), gold(form)) == (
        ["3 letters, 10 points", "Animal, 30 points"],
        ["animal"],
    )
    family.type("z")
    assert (fitting(form), gold(form)) == ([], [])


def test_a_typing_slip_is_told_and_mended_on_its_line(family):
    read_out(family)
    enter(family, "chaz")
    said = "There is no Z on the dice. Click the word that you meant."
    assert (family.controller.holder, family.says[1]) == (0, said)
    family.press("Backspace")
    enter(family, "t")
    assert lines(family)[0] == "Léa, chat, Animal · 27 points"


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("by", ["arrows", "digit", "click"])
def test_any_line_can_be_changed_until_all_are_in(family, by, strict):
    form = read_out(family, strict=strict)
    enter(family, "rat", "3")
    enter(family, "salut")
    if by == "click":
        family.click_seat(0)
    else:
        family.press(*["Up", "Up"] if by == "arrows" else "1")
    assert form.field.selectedText().lower() == "rat"
    enter(family, "chat", "1")
    assert family.page.prompt.text() == "Mamie, read out your word!"
    enter(family, "sol")
    assert (family.cell("3", 0), totals(family)) == ("", ["27", "13", "4"])


@pytest.mark.parametrize(
    ("typed", "keys", "where"),
    [
        ("", ("Return",), "4 letters · 9 points"),
        ("sol", ("Escape",), "4 letters · 9 points"),
        ("", ("Right", "Return"), "Animal · 27 points"),
    ],
)
def test_a_line_that_is_visited_keeps_its_word(family, typed, keys, where):
    read_out(family)
    enter(family, "chat", "4")
    family.press("Up")
    enter(family, typed, *keys)
    assert (lines(family)[0], family.controller.holder) == (f"Léa, chat, {where}", 1)


@pytest.mark.parametrize("by", ["Down", "F3", "click"])
@pytest.mark.parametrize(
    ("way_out", "line"),
    [("Return", "sol, 3 letters · 4 points"), ("Leave as it was", "chat, Animal · 27 points")],
)
def test_a_retyped_line_is_not_left_in_silence(family, by, way_out, line):
    form = read_out(family)
    enter(family, "chat")
    family.press("Up")
    family.type("sol")
    family.click_seat(2) if by == "click" else family.press(by)
    assert (family.controller.holder, form.field.text()) == (0, "sol")
    assert family.says[1] == "First press Enter to take this word, or “Leave as it was”."
    family.press(way_out) if way_out == "Return" else family.click(way_out)
    assert (lines(family)[0], family.controller.holder) == (f"Léa, {line}", 1)


def test_a_word_that_fits_only_a_used_category_says_so(family):
    read_out(family, "Léa", "Tom")
    enter(family, "salut")
    enter(family, "sol")
    family.throw()
    family.end_search()
    enter(family, "chat")
    enter(family, "salut")
    assert family.says == (
        "Léa, another word?",
        "This word would go in “5 letters”, which is already used.",
    )
    family.press("Return")
    assert family.game.waiting == [0]


@pytest.mark.parametrize(
    "row", ["12345678", "&é\"'(-è_", "&é\"'(§è!"], ids=["qwerty", "azerty", "azerty-mac"]
)
def test_the_digit_row_picks_categories_without_shift(family, row):
    read_out(family, *"ABCDEFGH")
    words = ("chat", "Arles", "rat", "lacs", "salut", "sauter", "sautera", "tuer")
    for key, word in zip(row, words, strict=True):
        enter(family, word, "Right")
        family.type(key)
        family.wait(1)
    categories = ("animal", "city", "3", "4", "5", "6", "long", "colour")
    filed = [(entry.word, entry.category.value) for _, entry in family.game.round_entries]
    assert filed == list(zip(words, categories, strict=True))


def test_a_digit_pressed_twice_chooses_a_category_and_no_line(family):
    read_out(family)
    family.type("chat")
    family.press("1", "1", then=QUICKLY)
    assert (lines(family)[0], family.controller.holder) == ("Léa, chat, Animal · 27 points", 1)


def test_enter_twice_does_not_give_the_next_player_a_0(family):
    read_out(family)
    family.type("chat")
    family.press("Return", "Return", then=QUICKLY)
    assert family.page.prompt.text() == "Tom, read out your word!"
    family.wait(1)
    family.press("Return", "Return")
    assert (family.page.prompt.text(), family.game.waiting) == ("Tom, where does the 0 go?", [1, 2])
    enter(family, "salut")
    assert lines(family)[1] == "Tom, salut, 5 letters · 13 points"


def test_there_is_no_second_clock(family):
    read_out(family, declare_seconds=5)
    family.type("ch")
    family.wait(3600)
    enter(family, "at")
    assert lines(family)[0] == "Léa, chat, Animal · 27 points"


def test_undo_takes_back_the_typing_then_the_lines_then_the_end_of_the_search(family):
    form = read_out(family)
    enter(family, "chat")
    enter(family, "sal", "Ctrl+Z")
    assert (family.controller.holder, form.field.text()) == (1, "")
    family.undo()
    assert (family.controller.holder, form.field.text(), family.game.pending(0)) == (
        0,
        "chat",
        None,
    )
    family.undo()
    assert (family.step, family.page.time_left.text()) == (Step.SEARCH, "0:59")


def test_the_variant_shows_no_points_until_the_number_die(family):
    form = read_out(family, "Léa", "Tom", variant=True)
    enter(family, "salut")
    family.type("rat")
    assert (lines(family)[0], fitting(form)) == (
        "Léa, salut, 5 letters",
        ["3 letters", "Animal, ×3"],
    )
    family.press("Return")
    assert (family.step, totals(family)) == (Step.NUMBERS, ["0", "0"])
    family.throw()
    assert totals(family) == ["13", "30"]


def test_a_strict_referee_gives_no_foresight(family):
    form = read_out(family, strict=True)
    shown = []
    for word in ("qat", "qta"):
        family.type(word)
        shown.append((fitting(form), gold(form), family.says[1]))
        family.press("Return")
    assert shown[0] == shown[1]
    assert lines(family)[:2] == ["Léa, QAT, 3 letters · 9 points", "Tom, QTA, 3 letters · 9 points"]
    enter(family, "bat", "3")
    assert family.page.prompt.text() == "Does the table accept “qta”?"
    family.click("No: 0 points")
    assert totals(family) == ["9", "0", "0"]


def test_a_robots_line_is_ready_and_the_typist_passes_over_it(family):
    read_out(family, "Léa", Player("Bip", Level.CASUAL), "Tom")
    word = family.game.pending(1).word
    assert lines(family)[1] == "Bip, has answered"
    family.press("2")
    assert family.says == ("Léa, read out your word!", "A robot enters its own words.")
    family.press("Down")
    assert family.controller.holder == 2
    enter(family, "salut")
    assert family.controller.holder == 0
    enter(family, "sol")
    assert word in rows(family.page.results)[1]


def test_a_click_on_a_name_gives_that_player_a_hint_and_marks_their_word(family):
    family.search("Léa", "Tom")
    family.press("Ctrl+I")
    assert family.page.note.text() == "For a hint, click your name."
    for _ in range(3):
        family.click_seat(1)
    hint = family.secrets.answers.hint(1)
    assert family.page.note.text().startswith("Tom: Hint")
    assert family.page.note.text().endswith(
        f"{hint.length} letters that starts with {hint.opening}…"
    )
    assert ["a hint?" in line for line in lines(family)] == [True, False]
    family.press("Return")
    assert (family.step, family.game.hints_taken(0)) == (Step.SEARCH, 0)
    family.end_search()
    enter(family, "chat")
    enter(family, "chat")
    tips = [family.index("animal", seat).data(Qt.ItemDataRole.ToolTipRole) for seat in (0, 1)]
    assert ["Found with a hint." in tip for tip in tips] == [False, True]


def test_a_table_that_allows_no_hint_offers_none(family):
    family.search("Léa", "Tom", hints=False)
    assert not any("hint" in text.lower() for text in listening.in_window(family.window))


def test_lines_and_drafts_survive_a_restart(family):
    read_out(family)
    enter(family, "chat")
    enter(family, "sal", "Down")
    family.type("sol")
    family.come_back()
    assert lines(family) == ["Léa, chat, Animal · 27 points", "Tom", "Mamie, to finish"]
    assert family.page.form.field.selectedText() == "sal"
    enter(family, "salut")
    enter(family, "")
    assert totals(family) == ["27", "13", "4"]


def test_words_can_be_tapped_in_with_the_mouse(family):
    form = read_out(family)
    family.tap(10, 11, 6, 9)
    family.click(form.chips[Classic.ANIMAL])
    assert lines(family)[0] == "Léa, chat, Animal · 27 points"


def test_the_guide_leaves_the_hints_within_reach(family):
    family.search(*THREE, guide_seen=False)
    page = family.page
    assert page.guide.isVisible()
    assert not page.guide.geometry().intersects(page.seats.geometry())
    family.click_seat(1)
    assert family.controller.view.seats[1].hint


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("word", ["chalutsa", "qhalotersa"])
def test_a_line_that_waits_for_the_table_shows_that_it_waits(family, language, word):
    form = read_out(family, *THREE, "Papy", language=language)
    family.declare(word, Classic.LONG)
    family.click(form.appeal)
    shown = painted_cells(family.page.seats)[0][0]
    assert shown.endswith(f"{word} · ?")
