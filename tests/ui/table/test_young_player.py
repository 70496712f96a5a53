"""A young player, from the tick beside the name to the riddles."""

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.setup import Handicap, Player
from juste_mot_qt.ui.dialogs.review.content import shown_review
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from juste_mot_qt.words.folding import letters_of
from tests.ui.family import as_typed

TOM = Player("Tom", None, Handicap(young=True))


def riddle(family, seat=0):
    return family.secrets.answers.hint(seat)


def test_the_tick_is_remembered_with_the_name_and_outlives_a_helping_hand(family):
    start = family.launch(language="en").page
    family.type("Tom")
    family.click("Child")
    family.click(start.seating.rows[0].help)
    family.click("OK")
    family.click("Play")
    assert as_typed(family.game.players) == (TOM,)
    assert family.launch().page.seating.rows[0].help.young.isChecked()


def test_a_hint_is_a_riddle_before_it_gives_letters(family):
    family.search(TOM)
    hint = riddle(family)
    family.press("Ctrl+I")
    assert family.page.prompt.text() == hint.clue != ""
    assert "_" not in family.page.note.text()
    for shown in (hint.opening[0], hint.opening):
        family.press("Ctrl+I")
        assert "".join(family.page.note.text().split()).endswith(shown.ljust(hint.length, "_"))
    assert family.page.prompt.text() == hint.clue


def test_the_tick_can_be_set_in_the_middle_of_a_round(family):
    family.search("Léa", "Tom")
    assert riddle(family, 1).clue == ""
    family.click(family.page.header.players)
    assert isinstance(family.panel, PlayersPanel)
    family.click(family.panel.rows[1].help.young)
    family.click("Back to the game")
    family.press("Space")
    family.click(family.page.open_categories.hints[1])
    assert family.page.prompt.text() == riddle(family, 1).clue != ""
    assert family.page.note.text().startswith("Tom: Guess the word")


def test_on_paper_every_hint_stays_on_its_line(family):
    family.search(
        *(Player(name, None, Handicap(young=name != "Papy")) for name in ("Léa", "Tom", "Papy"))
    )
    lines = family.page.open_categories
    for seat in (0, 0, 2, 2, 2):
        family.click(lines.hints[seat])
    first, last = riddle(family, 0), riddle(family, 2)
    assert "".join(lines.rows[0].hint.split()).endswith(first.opening[0].ljust(first.length, "_"))
    assert lines.rows[0].hint.startswith(first.clue)
    assert lines.rows[1].hint == ""
    assert lines.rows[2].hint.endswith(f"{last.opening}…")


def test_a_masked_riddle_shows_only_while_the_eye_is_held(family):
    family.search(TOM, "Léa", answers="keyboard")
    family.press("1", "Ctrl+I")
    assert "Hold the eye" in family.page.note.text()
    assert riddle(family).clue not in family.reads()
    family.controller.peek(True)
    assert family.page.prompt.text() == riddle(family).clue


def test_the_coach_says_kindly_that_no_childs_word_fits(family, monkeypatch):
    family.search(TOM)
    nothing = {category: [] for category in Category}
    monkeypatch.setattr("juste_mot_qt.robots.hints.child_words", lambda *_: nothing)
    family.press("Ctrl+I")
    assert "even the coach sees no easy word" in family.page.note.text()
    assert family.game.hints_taken(0) == 0


def test_with_a_child_at_the_table_the_best_words_open_on_easy_ones(family):
    family.sit_at_loaded_dice(TOM, "Papy")
    family.play(["eau"], ["rue"])
    listed = family.secrets.vocabulary.language.first_words
    assert family.page.results.rows[0].note == listed[Category.THREE.kind]["EAU"].clue != ""
    family.click("Best words")
    shown = {find.category.kind: find for find in family.panel.finds if find.word != "—"}
    assert "inhabitants" in shown.pop(Category.CITY.kind).accessibleName()
    assert len(shown) > 1
    for kind, find in shown.items():
        assert find.accessibleName().endswith(listed[kind][letters_of(find.word)].clue)
    easy = [find.word for find in family.panel.finds]
    family.click("Familiar words")
    assert [find.word for find in family.panel.finds] != easy


def test_somebody_alone_has_nobody_to_ask(family):
    family.search(TOM)
    family.declare("chalout", Category.LONG)
    assert "table" not in family.reads()
    family.click("Keep it anyway")
    assert family.page.prompt.text() == "Do you accept “chalout”?"


def test_the_review_answers_a_riddle_that_was_not_solved(family):
    family.search(TOM)
    family.click("Hint")
    asked = riddle(family)
    family.declare("", Category.THREE)
    strategist = family.services.strategist(family.game.setup.language)
    slide = shown_review(family.game, 0, strategist).slides[1]
    assert slide.lead == "Here is the answer to the riddle of round 1:"
    assert (slide.lines, slide.play.category) == ((asked.clue,), asked.category)
    assert letters_of(slide.play.word).startswith(asked.opening)
