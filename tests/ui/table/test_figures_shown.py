"""The figures at the table are true at every moment."""

from juste_mot_qt.play.steps import Step
from juste_mot_qt.ui.table import reveal


def test_the_header_counts_the_round_whose_throw_is_asked_for(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat"])
    assert "Round 2 of 8" in family.reads()
    family.throw()
    assert "Round 2 of 8" in family.reads()


def test_the_reveal_never_shows_a_wrong_product(family, monkeypatch):
    family.search("Léa", reduced_motion=False)
    family.window.setUpdatesEnabled(True)
    texts = []
    monkeypatch.setattr(reveal, "draw_text", lambda _, __, text, *a, **k: texts.append(text))
    family.declare("chat", "animal")
    while family.step is Step.REVEAL:
        family.window.grab()
        family.wait(0.1)
    sums = {f"{text} {texts[at + 1]}" for at, text in enumerate(texts) if text.endswith("=")}
    assert sums == {"9 × 3 = 27"}


def test_the_results_frame_the_best_word_and_strike_out_a_refused_one(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé")
    family.throw()
    for seat, word in enumerate(("rat", "chat", "")):
        family.declare(word, "animal", seat)
    family.end_search()
    family.watch()
    rows = family.page.results.rows
    assert [row.points for row in rows.values()] == ["30", "27", "0"]
    assert [row.best for row in rows.values()] == [True, False, False]
    family.click(rows[0])
    family.click("Strike it")
    family.click("Strike this time")
    assert [row.best for row in rows.values()] == [False, True, False]
    assert [row.refused for row in rows.values()] == [True, False, False]
