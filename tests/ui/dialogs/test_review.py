import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from juste_mot_qt.robots.coach import review
from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.moves import Joined, SearchEnded
from juste_mot_qt.rules.plays import declaring, ruling, throwing
from juste_mot_qt.rules.setup import Handicap, Level, Occasion, Player, Rules, Setup
from juste_mot_qt.ui.dialogs.review.content import shown_review
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import FRENCH
from tests.rules.playing import GOOD, begin, edit, play
from tests.ui.painted import painted_cells

LEA = (*GOOD[:3], "", *GOOD[4:])
TOM = ("rue", *[""] * 7)


def opened(family, game, size=(1024, 600)):
    family.launch(size, language="en", muted=True)
    panel = ReviewPanel(family.services, game)
    assert panel.waiting.text() == "The coach is going over the game…"
    panel.present_over(family.page)
    family.wait_for_jobs()
    return panel


def test_enter_leads_from_praise_to_lessons_and_on_to_the_next_person(family):
    game = play(begin("Léa", "<b>Tom</b>"), LEA, TOM).game
    panel = opened(family, game)
    finest = max(game.sheet(0).entries, key=lambda entry: entry.points)
    assert "Well done, Léa!" in family.reads()
    assert f"{finest.word}: {finest.points} points" in family.reads()
    lessons = panel.review.slides[1:]
    assert lessons
    for number, slide in enumerate(lessons, 1):
        family.press("Return")
        count = f" ({number} of {len(lessons)})" * (len(lessons) > 1)
        assert f"For next time{count}\n" in family.reads()
        assert f"{slide.play.word}: {slide.play.points} points" in family.reads()
        for label in filter(QLabel.isVisible, panel.slide.findChildren(QLabel)):
            assert not label.text() or label.font().pixelSize() >= 18
            assert not label.text().endswith("…")
    family.press("Return")
    family.wait_for_jobs()
    assert "Well done, <b>Tom</b>!" in family.reads() and "1 word found." in family.reads()
    family.press(*["Return"] * len(panel.review.slides))
    assert family.panel is None


def test_the_exact_cost_is_one_click_away(family):
    game = play(begin("Léa"), LEA).game
    panel = opened(family, game)
    family.click("Compare with perfect play")
    rows = panel.comparison.rounds.items
    exact = review(game, 0, family.services.strategist("fr"))
    assert [row.cost for row in rows] == [round(each.loss) for each in exact]
    assert f"about {sum(row.cost for row in rows)} points more" in family.reads()
    for row, cells in zip(rows, painted_cells(panel.comparison.rounds), strict=True):
        assert (cells[1], cells[3]) == (row.played.word or "—", str(row.played.points))
        assert cells[-1] == (f"+{row.cost}" if row.cost else "")
    family.press("Down", "Down", "Down")
    assert rows[3].played.word == "" and rows[3].remark in family.reads()
    family.click("Back")
    assert "Well done, Léa!" in family.reads()


def test_an_unfinished_game_shows_its_rounds_and_no_cost_for_points_set_by_hand(family):
    history = edit(play(begin("Léa"), LEA[:2]), 0, "3", "1")
    panel = opened(family, history.game)
    family.click("Compare with perfect play")
    first, second = panel.comparison.rounds.items
    assert first.cost == 0 < second.cost
    assert "the coach has nothing to add" in family.reads()


def test_a_game_with_no_word_is_not_praised_for_one(family):
    opened(family, play(begin("Léa"), [""] * 8).game)
    assert "Thank you for playing, Léa!" in family.reads() and "proud" not in family.reads()


def test_a_game_with_no_throw_says_why_there_is_no_review(family):
    opened(family, begin("Léa", occasion=Occasion.PAD).game)
    assert "played with real dice" in family.reads()
    opened(family, begin("Léa").game)
    assert "Play a round first" in family.reads()
    family.press("Return")
    assert family.panel is None


@pytest.fixture(scope="module")
def strategist():
    return Strategist(TableVocabulary(FRENCH))


def seeded_game(seed, variant, strategist):
    """A child, and a grown-up who may come late. They play as robots would; one word is struck."""
    dice = next(iter(FRENCH.dice.values()))
    tom = Player("Tom", None, Handicap(young=True))
    game = Game.begin(Setup((tom,), Rules(variant=variant), dice, seed, language="fr"))
    while game.phase is not Phase.OVER:
        if len(game.players) == 1 and game.revealed == seed % 3:
            game = game.after(Joined(Player("Léa")))
        if not game.waiting:
            game = game.after(SearchEnded(early=True) if game.answering else throwing(game))
            continue
        seat = game.waiting[0]
        level = (Level.BEGINNER, Level.CASUAL, Level.PERFECT)[(seed // 3 + seat) % 3]
        seating = game.seating.with_player(seat, Player("Robot", level))
        entry = choose(replace(game, seating=seating), seat, strategist).entry
        game = game.after(declaring(game, seat, entry.category, entry.word, strategist.vocabulary))
    struck = next(index for index, entry in enumerate(game.sheet(0).rounds) if entry.stands)
    return game.after(ruling(game, 0, struck, accepted=False)), game.sheet(0).at(struck)


@pytest.mark.parametrize("variant", [False, True], ids=["standard", "variant"])
def test_advice_always_scores_more_and_nothing_carries_a_minus(variant, strategist):
    vocabulary, taught = strategist.vocabulary, 0
    for seed in range(9):
        game, struck = seeded_game(seed, variant, strategist)
        for seat in game.seats:
            shown, sheet = shown_review(game, seat, strategist), game.sheet(seat)
            opening, *lessons = shown.slides
            assert opening.play.points == max(entry.points for entry in sheet.entries)
            assert len({slide.play.word for slide in lessons}) == len(lessons) <= 3
            for slide in lessons:
                taught += 1
                category, word, points, _ = slide.play
                index, letters = game.throws.index(slide.throw), letters_of(word)
                assert category in sheet.after(index).open_categories
                verdict = judge(word, category, slide.throw, vocabulary, sheet.scoring)
                assert verdict.points == points > sheet.at(index).points
                if "riddle" not in slide.lead:
                    assert points >= sheet.at(index).points + 4
                    assert sheet.at(index).word != opening.play.word
                    assert f"“{sheet.at(index).word}”" not in " ".join(opening.lines)
                assert (letters, category.kind) != (struck.letters, struck.category.kind)
                if seat == 0 and category.value == "city":
                    assert "inhabitants" in slide.lines[0]
                elif seat == 0:
                    assert slide.lines == (FRENCH.first_words[category.kind][letters].clue,)
                else:
                    assert vocabulary.word_info(letters, category.kind).familiarity >= FAMILIAR
            assert all(row.cost >= 0 for row in shown.comparisons)
            said = [*opening.lines, *(slide.lead for slide in shown.slides)]
            said += [row.remark for row in shown.comparisons]
            assert not re.search(r"[−-]\d|\bbest\b", " ".join(said))
    assert taught > 20


def test_a_gain_is_explained_from_the_points_that_its_row_shows(strategist):
    rows = shown_review(seeded_game(1, False, strategist)[0], 0, strategist).comparisons
    split = [row for row in rows if "in this round" in row.remark]
    assert split
    for row in split:
        now, later = map(int, re.findall(r"\d+", row.remark)[:2])
        assert now == row.perfect.points - row.played.points
        assert now + (-later if "fewer" in row.remark else later) == row.cost
