"""One round. The first throw is Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, category_named
from juste_mot_qt.ui.sheet.cells import Sum


@pytest.mark.parametrize("answers", ["paper", "keyboard"])
def test_a_round_goes_from_the_throw_to_the_sheet(family, answers):
    family.sit("Léa", "Tom", answers=answers)
    assert family.page.prompt.text() == "Léa, your throw!"
    family.throw()
    assert family.step is Step.SEARCH
    family.end_search()
    family.declare("chat", "animal", seat=1)
    family.declare("salut", "5", seat=0)
    assert family.step is (Step.THROW if answers == "paper" else Step.REVEAL)
    family.watch()
    assert (family.cell("5", 0), family.cell("animal", 1)) == ("13", "27")
    assert family.cell(Sum.TOTAL, 1) == "27"
    assert family.page.prompt.text() == "Tom, your throw!"
    family.undo()
    assert family.secrets.answers.draft(family.controller.holder).text == "salut"


@pytest.mark.parametrize(
    ("answers", "call"),
    [("paper", "Léa, read out your word!"), ("keyboard", "Léa and Tom: enter your words")],
)
def test_the_hourglass_turns_once_the_dice_rest_and_its_end_is_heard(family, answers, call):
    family.sit("Léa", "Tom", hourglass_seconds=12, answers=answers)
    cues = []
    family.controller.cued.connect(cues.append)
    family.press("Space", then=1.75)
    assert family.page.time_left.text() == "0:12"
    family.wait(11.75)
    assert family.step is Step.SEARCH
    family.wait(0.25)
    assert family.page.prompt.text() == call
    assert cues == [Cue.DICE, *[Cue.TICK] * 10, Cue.TIME_UP]


def test_with_no_clocks_nobody_is_hurried(family):
    family.search("Léa", "Tom", answers="keyboard", hourglass_seconds=0, declare_seconds=0)
    family.wait(3600)
    assert (family.step, family.page.time_left.text()) == (Step.SEARCH, "∞")
    family.press("Ctrl+Return", "1")
    family.wait(3600)
    family.declare("chat", "4")
    assert family.game.pending(0).word == "chat"


def test_a_draft_waits_for_its_author(family):
    form = family.search("Léa", "Tom", answers="keyboard", entry="open")
    family.press("F2")
    family.type("chat")
    family.click("Not yet")
    family.press("F1")
    assert form.field.text() == ""
    family.press("Escape", "F2")
    assert form.field.selectedText() == "chat"
    family.press("Return")
    assert family.game.pending(1).word == "chat"


def test_whoever_is_typing_when_the_sand_runs_out_keeps_keyboard_and_place(family):
    form = family.search("Léa", "Tom", answers="keyboard", hourglass_seconds=10)
    family.press("F2")
    family.type("chat")
    family.press("Return", "Down")
    chosen = family.focus
    assert chosen in form.chips.values()
    family.wait(10)
    assert (family.step, family.controller.holder) == (Step.DECLARE, 1)
    assert family.focus is chosen


@pytest.mark.parametrize("typed", ["chat", "Le Mans"])
@pytest.mark.parametrize(
    ("answers", "advice"),
    [
        ("keyboard", "First click your name or press your number, then type."),
        ("paper", "Keep your word for now: it is typed once the sand has run out."),
    ],
)
def test_a_word_typed_without_the_keyboard_does_not_end_the_search(family, answers, advice, typed):
    family.search("Léa", "Tom", answers=answers)
    family.type(typed)
    assert family.page.note.text() == advice
    family.press("Return", "Return", then=3)
    assert family.step is Step.SEARCH


def test_open_entry_lights_tiles_and_shows_each_categorys_points(family):
    form = family.search("Léa")
    family.type("rat")
    assert family.controller.view.entry.lit == (7, 6, 9)
    fitting = [chip.text() for chip in form.chips.values() if "points" in chip.text()]
    assert fitting == ["3 letters\n10 points", "Animal\n30 points"]
    family.press("Return")
    assert family.cell("animal", 0) == "30"


@pytest.mark.parametrize(("word", "category"), [("salut", "5"), ("sautera", "long")])
def test_alone_under_a_mask_a_words_length_is_the_digit_of_its_category(family, word, category):
    family.search("Léa", entry="masked")
    family.type(word)
    family.press("Return", str(len(word)))
    assert family.game.played(0).category is category_named(category)


def test_tiles_are_tapped_in_and_out_on_the_dice_and_on_the_rack(family):
    form = family.search("Léa")
    family.tap(10, 11, 2, 0, 2)
    assert form.field.text() == "CHA"
    family.click("Sort by colour")
    tiles = [str(family.controller.view.throw.letters[place]) for place in family.page.rack.order]
    assert " ".join(tiles) == "Ar Eb Rb Tb Ub Av Qv Sv Cn Hn Ln On"
    before = family.page.rack.order
    family.click("Shuffle")
    assert sorted(family.page.rack.order) == sorted(before) and family.page.rack.order != before
    family.tap(9, 3)
    family.click(form.erase)
    family.click(form.chips[Classic.ANIMAL])
    assert family.cell("animal", 0) == "27"
    family.throw()
    assert not family.page.rack.spread


def test_a_tile_is_slid_along_the_rack(family):
    form = family.search("Léa")
    family.press("Ctrl+L")
    rack, handle = family.page.rack, family.window.windowHandle()
    start, end = (
        rack.mapTo(family.window, rack.tile_box(place).center().toPoint()) for place in (0, 3)
    )
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, end + QPoint(1, 0))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    assert (rack.order[:5], form.field.text()) == ([1, 2, 3, 0, 4], "")


@pytest.mark.parametrize(
    ("word", "category", "cause", "disputable"),
    [
        ("bat", "3", "There is no B on the dice.", False),
        ("sauter", "5", "“sauter” has 6 letters, not 5.", False),
        ("chat", "colour", "The letters of “chat” are not all of one colour.", False),
        ("a-t", "3", "Words with a hyphen or an apostrophe are not allowed.", False),
        ("Arlon", "5", "There is no N on the dice.", False),
        ("Charles", "long", "“Charles” is a proper noun.", True),
        ("salut", "animal", "“salut” is not in the list of animals.", True),
    ],
)
def test_a_refusal_names_its_cause_and_costs_nothing(family, word, category, cause, disputable):
    form = family.search("Léa")
    family.declare(word, category)
    advice = " To keep it, click “Keep it anyway” or press Enter." * disputable
    assert (family.page.note.text(), form.appeal.isVisible()) == (cause + advice, disputable)
    family.press(*["Backspace"] * len(word), then=0)
    family.declare("chat", "animal")
    assert family.cell(Sum.TOTAL, 0) == "27"


def test_a_refused_player_can_take_0_where_they_like(family):
    form = family.search("Léa")
    family.declare("bat", "3")
    family.click("Take 0")
    family.click(form.chips[Classic.CITY])
    assert (family.cell("3", 0), family.cell("city", 0)) == ("", "0")


def test_a_seats_clock_freezes_the_letters_and_picks_no_category(family):
    form = family.search("Léa", "Tom", answers="keyboard", declare_seconds=5)
    family.press("Ctrl+Return", "1")
    family.type("chat")
    family.wait(600)
    assert family.page.prompt.text() == "Léa, time’s up!"
    family.type("s")
    family.press("Backspace")
    family.tap(3)
    family.edit("5", 0, "salut")
    assert (family.secrets.answers.draft(0).text, family.game.pending(0)) == ("chat", None)
    family.click(form.chips[Classic.ANIMAL])
    assert family.page.time_left.text() == "0:05"
    family.press("2", then=600)
    assert family.page.prompt.text() == "Tom, time’s up!"
    assert family.page.note.text().startswith("Choose where the 0 goes.")
    family.click(form.chips[Classic.CITY])
    assert (family.cell("animal", 0), family.cell("city", 1)) == ("27", "0")


def test_the_strict_referee_gives_no_second_try_and_no_foresight(family):
    form = family.search("Léa", "Tom", "Zoé", answers="keyboard", strict=True, entry="open")
    family.declare("bat", "3", seat=0)
    family.edit("3", 0, "rat")
    assert family.page.note.text() == "The referee is strict: there is no second try."
    family.declare("chat", "4", seat=1)
    family.press("F3")
    family.type("qat")
    listed = form.chips[Classic.THREE].text()
    family.press("Backspace", "Backspace")
    family.type("ta")
    assert form.chips[Classic.THREE].text() == listed == "3 letters\n9 points"
    family.click(form.chips[Classic.THREE])
    assert family.page.prompt.text() == "Does the table accept “qta”?"
    family.click("No: 0 points")
    assert [family.cell(Sum.TOTAL, seat) for seat in range(3)] == ["0", "9", "0"]


@pytest.mark.parametrize(
    ("answer", "points", "remembered"),
    [("Yes, this time", "39", False), ("Yes, for good", "39", True), ("No: 0 points", "0", False)],
)
def test_the_table_rules_on_a_disputed_word(family, answer, points, remembered):
    family.search("Léa")
    family.declare("salut", "animal")
    family.click("Keep it anyway")
    assert "Léa claims 39 points in “Animal”." in family.reads()
    family.come_back()
    family.click(answer)
    assert family.cell("animal", 0) == points
    family.search("Léa")
    family.declare("salut", "animal")
    assert family.cell("animal", 0) == ("39" if remembered else "")


@pytest.mark.parametrize(("arrows", "points"), [(["Right"], "39"), (["Right"] * 3, "0")], ids=str)
def test_enter_rules_on_a_dispute_only_after_an_arrow(family, arrows, points):
    family.search("Léa")
    family.declare("salut", "animal")
    family.press("Return", "Return", "Space", "Return")
    assert family.step is Step.DISPUTE
    assert family.says[1] == "Click an answer, or use the arrows and then Enter."
    family.press(*arrows, "Return")
    assert (family.step, family.cell("animal", 0)) == (Step.THROW, points)


def test_undo_takes_a_ruling_out_of_the_house_dictionary(family):
    form = family.search("Léa")
    family.tap(4, 5, 6)
    family.click(form.chips[Classic.CITY])
    family.click("Keep it anyway")
    family.click("Yes, for good")
    family.undo()
    assert (family.step, family.services.household.house("fr").rulings) == (Step.DISPUTE, ())
    family.press("Ctrl+Y")
    assert [each.spelling for each in family.services.household.house("fr").rulings] == ["Eqa"]


def test_an_appeal_lapses_when_the_sheet_fills_its_category(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat"])
    family.throw()
    family.declare("salut", "animal")
    assert family.page.card.model.move(family.index("3", 0), Classic.ANIMAL)
    assert not family.page.form.appeal.isVisible()


def test_undo_keeps_what_another_player_had_typed(family):
    form = family.search("Léa", "Tom", answers="keyboard", entry="open")
    family.declare("chat", "4", seat=0)
    family.press("2")
    family.type("sal")
    family.press("Escape", "Ctrl+Z")
    family.click(form.chips[Classic.ANIMAL])
    family.press("2")
    assert family.game.pending(0).category == Classic.ANIMAL
    assert (family.controller.holder, form.field.text()) == (1, "sal")


def test_a_draft_does_not_follow_undo_or_redo_into_another_round(family):
    family.sit("Léa", reduced_motion=True)
    family.play(["rat"])
    family.throw()
    family.type("mo")
    field, shown = family.page.form.field, []
    for key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y"):
        family.undo() if key == "Ctrl+Z" else family.press(key)
        shown.append((len(family.game.throws), field.text()))
    assert shown == [(2, ""), (2, "mo"), (2, ""), (1, "rat"), (2, "")]


def test_undo_neither_rerolls_the_dice_nor_refills_a_spent_hourglass(family):
    family.sit("Léa", reduced_motion=True)
    family.throw()
    family.wait(40)
    family.declare("rat", "3")
    family.throw()
    second = family.page.dice.accessibleName()
    family.wait(20)
    family.press("Ctrl+Z", "Return", then=0)
    assert family.page.time_left.text() == "0:19"
    family.wait(1)
    family.click(family.page.form.chips[Classic.ANIMAL])
    family.press("Space", then=0)
    assert (family.page.dice.accessibleName(), family.page.time_left.text()) == (second, "1:00")


def test_a_search_ended_by_mistake_is_undone_with_the_sand_that_it_had(family):
    family.search("Léa", "Tom", answers="keyboard")
    family.declare("chat", "4", seat=0)
    family.wait(20)
    left = family.secrets.clock.sand
    family.press("Ctrl+Return", then=0)
    family.wait(4)
    family.click(family.page.header.undo, then=0)
    assert family.page.prompt.text() == "Everybody: find a word!"
    assert (family.secrets.clock.sand, family.game.waiting) == (left, [1])
    family.press("Ctrl+Y")
    assert family.page.prompt.text() == "Tom, your word!"


def test_redo_does_not_reopen_a_search_whose_sand_has_run_out(family):
    family.search("Léa", "Tom", answers="keyboard", hourglass_seconds=10)
    family.declare("chat", "4", seat=0)
    family.undo()
    family.press("Escape")
    family.wait(10)
    family.press("Ctrl+Y")
    assert (family.step, family.controller.holder) == (Step.DECLARE, 1)


def test_hints_come_in_three_steps_and_mark_the_sheet(family):
    form = family.search("Léa")
    notes = []
    for _ in range(3):
        family.click("Hint")
        notes.append(family.page.note.text())
    hint = family.secrets.answers.hint(0)
    assert [str(hint.length) in note.partition("”")[2] for note in notes] == [False, True, True]
    assert [hint.opening + "…" in note for note in notes] == [False, False, True]
    assert not form.hint.isEnabled()
    family.come_back()
    family.press("Return")
    assert family.page.note.text() == notes[-1]
    family.declare("chat", "4")
    assert "Found with a hint." in family.index("4", 0).data(Qt.ItemDataRole.ToolTipRole)


def test_a_table_that_allows_no_hint_gets_none(family):
    form = family.search("Léa", hints=False)
    family.press("Ctrl+I")
    assert (form.hint.isVisible(), family.game.hints) == (False, ())


def test_the_dictionary_and_the_best_words_are_shut_during_a_round(family):
    family.search("Léa")
    family.press("Ctrl+B")
    assert family.panel is None
    family.press("Ctrl+D")
    assert "No peeking!" in family.reads()
    family.press("Escape", "Return")
    family.declare("chat", "animal")
    family.press("Ctrl+D")
    assert family.panel.windowTitle() == "Dictionary"
    family.press("Escape", "Ctrl+B")
    assert family.panel.windowTitle() == "The best words that were there"


@pytest.mark.parametrize("players", [["Léa"], ["Léa", "Tom"]], ids=["alone", "two"])
@pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])
def test_after_a_panel_enter_does_what_the_prompt_says(family, players, by_mouse):
    family.search(*players)
    family.click("Menu") if by_mouse else family.press("F10")
    family.wait(600)
    family.press("Escape")
    assert family.page.prompt.text() == "Paused"
    family.press("Return")
    assert (family.panel, family.step) == (None, Step.SEARCH)
    assert family.page.time_left.text() == "0:59"
