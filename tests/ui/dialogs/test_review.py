from juste_mot_qt.robots.coach import review
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from tests.rules.playing import GOOD, begin, edit, play

LEA = (*GOOD[:3], "", *GOOD[4:])
TOM = ("rue", *[""] * 7)


def opened(family, game):
    family.launch(language="en", muted=True)
    panel = ReviewPanel(family.services, game)
    assert panel.waiting.text() == "The coach is going over the game…"
    panel.present_over(family.page)
    family.wait_for_jobs()
    return panel


def test_the_review_is_read_round_by_round_and_player_by_player(family):
    game = play(begin("Léa", "<b>Tom</b>"), LEA, TOM).game
    panel = opened(family, game)
    assert f"Played, {LEA[0]}, 3 letters" in family.reads()
    for shown, exact in zip(panel.rounds, review(game, 0, family.services.strategist), strict=True):
        assert abs(shown.loss.total - exact.loss) <= 0.5
        assert abs(shown.loss.word - exact.word_loss) <= 0.5
        assert (shown.familiar.word, shown.best.word) == (
            exact.best_familiar.word,
            exact.best_overall.word,
        )
        assert "".join(shown.throw.letters[at].symbol for at in shown.best.places) == (
            exact.best_overall.letters
        )
    missed = sum(shown.loss.total for shown in panel.rounds)
    assert f"{game.totals[0]} points scored in the game. {missed} points missed" in family.reads()
    family.press("Return")
    assert f"Played, {LEA[1]}, 4 letters" in family.reads()
    family.click(panel.round_buttons[4])
    family.press("Up")
    assert "Played, no word, 6 letters, 0 points." in family.reads()
    assert "This one was not easy to spot!" in family.reads()
    panel.player.setFocus()
    family.press("Down")
    family.wait_for_jobs()
    family.click(panel.round_buttons[0])
    assert "Played, rue, 3 letters" in family.reads()
    family.click(panel.round_buttons[7])
    family.click("Finish")
    assert family.panel is None


def test_an_unfinished_game_shows_its_rounds_and_no_loss_for_points_set_by_hand(family):
    history = edit(play(begin("Léa"), LEA[:2]), 0, "3", "1")
    panel = opened(family, history.game)
    assert [button.isEnabled() for button in panel.round_buttons] == [True] * 2 + [False] * 6
    assert panel.rounds[0].loss.total == 0 < panel.rounds[1].loss.total
    assert "the coach has nothing to add" in family.reads()


def test_a_game_with_no_throw_says_why_there_is_no_review(family):
    opened(family, begin("Léa", occasion=Occasion.PAD).game)
    assert "played with real dice" in family.reads()
    opened(family, begin("Léa").game)
    assert "Play a round first" in family.reads()
    family.press("Return")
    assert family.panel is None
