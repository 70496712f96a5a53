"""A young player, from the choice beside the name to the riddles."""

from juste_mot_qt.rules.categories import CATEGORIES, Classic
from juste_mot_qt.rules.setup import Boost, Handicap, Player
from juste_mot_qt.ui.dialogs.review.content import shown_review
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from juste_mot_qt.words.folding import letters_of
from tests.ui.family import as_typed
from tests.ui.painted import painted_cells

TOM = Player("Tom", None, Handicap(young=True))
CHILD = "For a child: the junior sheet, more time to type, and riddles"


def riddle(family, seat=0):
    return family.secrets.answers.hint(seat)


def test_a_childs_helping_hand_is_one_choice_and_is_remembered_with_the_name(family):
    start = family.launch(language="en").page
    family.type("Tom")
    family.click(start.seating.rows[0].card)
    family.click(CHILD)
    family.click("OK")
    family.click("Play")
    assert as_typed(family.game.players) == (Player("Tom", None, Handicap(60, Boost.ALL, True)),)
    assert "Child" in family.launch().reads().splitlines()


def test_a_helping_hand_that_is_none_of_the_usual_ones_outlives_a_look_at_the_card(family):
    start = family.launch(language="en", players=(TOM,)).page
    family.click(start.seating.rows[0].card)
    assert family.button("Made to measure").isChecked()
    family.click("OK")
    assert as_typed(start.players) == (TOM,)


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


def test_a_player_can_be_made_a_child_in_the_middle_of_a_round(family):
    family.search("Léa", "Tom")
    assert riddle(family, 1).clue == ""
    family.click(family.page.header.players)
    assert isinstance(family.panel, PlayersPanel)
    family.click(family.panel.rows[1].help)
    family.click(CHILD)
    family.click("OK")
    family.click("Back to the game")
    family.press("Space")
    family.click_seat(1)
    assert family.page.prompt.text() == riddle(family, 1).clue != ""
    assert family.page.note.text().startswith("Tom: Guess the word")


def test_on_paper_every_hint_stays_on_its_line(family):
    family.search(
        *(Player(name, None, Handicap(young=name != "Papy")) for name in ("Léa", "Tom", "Papy"))
    )
    for seat in (0, 0, 2, 2, 2):
        family.click_seat(seat)
    first, last = riddle(family, 0), riddle(family, 2)
    assert "".join(family.seat_says(0).split()).endswith(first.opening[0].ljust(first.length, "_"))
    assert first.clue in family.seat_says(0)
    assert family.seat_says(1) == "Tom, a hint?"
    assert family.seat_says(2).endswith(f"{last.opening}…")


def test_with_a_child_at_the_table_the_best_words_open_on_easy_ones(family):
    family.sit_at_loaded_dice(TOM, "Papy", junior_sheet=False)
    family.play(["eau"], ["rue"])
    listed = family.secrets.vocabulary.language.first_words
    assert painted_cells(family.page.results)[0][1] == listed[Classic.THREE.kind]["EAU"].clue != ""
    family.click("Best words")
    easy = painted_cells(family.panel.finds)
    shown = {each: row for each, row in zip(CATEGORIES, easy, strict=True) if row[1] != "—"}
    assert "inhabitants" in shown.pop(Classic.CITY)[3]
    assert len(shown) > 1
    for category, (_, word, _, meaning) in shown.items():
        assert meaning == listed[category.kind][letters_of(word)].clue
    family.click("Familiar words")
    assert painted_cells(family.panel.finds) != easy


def test_somebody_alone_has_nobody_to_ask(family):
    family.search("Papy")
    family.declare("chalout", Classic.LONG)
    assert "table" not in family.reads()
    family.click("Keep it anyway")
    assert family.page.prompt.text() == "Do you accept “chalout”?"


def test_the_review_answers_a_riddle_that_was_not_solved(family):
    family.search(TOM)
    family.click("Hint")
    asked = riddle(family)
    family.declare("", Classic.THREE)
    strategist = family.services.strategist(family.game.setup.language)
    slide = shown_review(family.game, 0, strategist).slides[1]
    assert slide.lead == "Here is the answer to the riddle of round 1:"
    assert (slide.lines, slide.play.category) == ((asked.clue,), asked.category)
    assert letters_of(slide.play.word).startswith(asked.opening)
