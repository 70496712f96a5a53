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
