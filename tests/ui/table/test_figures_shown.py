"""The figures at the table are true at every moment."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from juste_mot_qt.play.steps import Step
from juste_mot_qt.ui.table import reveal
from juste_mot_qt.ui.table.podium.places import _Step
from tests.rules.playing import FAIR, GOOD, NOTHING
from tests.ui import counting
from tests.ui.painted import painted, painted_cells


def test_the_header_counts_the_round_whose_throw_is_asked_for(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat"])
    assert "Round 2 of 8" in family.reads()
    family.throw()
    assert "Round 2 of 8" in family.reads()


def test_the_reveal_never_shows_a_wrong_product(family, monkeypatch):
    family.search("Léa", entry="masked", reduced_motion=False)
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
    results = family.page.results

    def framed():
        return [results.cells(row)[0].framed for row in range(3)]

    def words_and_points():
        return [(cells[0].split()[0], cells[2]) for cells in painted_cells(results)]

    assert words_and_points() == [("rat", "30"), ("chat", "27"), ("no", "0")]
    assert framed() == [True, False, False]
    family.click_result(0)
    for caption in ("Correct or dispute it…", "Strike it", "Strike this time"):
        family.click(caption)
    assert words_and_points() == [("~rat~", "0"), ("chat", "27"), ("no", "0")]
    assert framed() == [False, True, False]
    assert on_the_sheet(family)["Animal"] == ["0 ~rat~", "27 chat", "0"]


def on_the_sheet(family):
    model, cells = family.page.card.model, painted_cells(family.page.card.view)
    return {model.headerData(row, Qt.Orientation.Vertical): each for row, each in enumerate(cells)}


@pytest.mark.parametrize("layout", ["desk", "sofa"])
def test_the_sheet_paints_every_word_score_and_sum(family, layout):
    family.sit_at_loaded_dice("Léa", "Tom", layout=layout)
    family.play(GOOD, FAIR)
    family.press("Ctrl+F")
    tiles = counting.tiles_written(str(family.game.throws[0]))
    columns = list(zip(*on_the_sheet(family).values(), strict=True))
    for words, column in zip((GOOD, FAIR), columns, strict=True):
        played = dict(zip(counting.NAMES, words, strict=True))
        points = {name: counting.points(word, name, tiles) for name, word in played.items()}
        cells = [f"{points[name]} {word}" for name, word in played.items()]
        upper = sum(list(points.values())[:4])
        sums = [str(upper), "+20" if upper >= 50 else "–"]
        expected = [*cells[:4], *sums, *cells[4:], str(counting.total(points))]
        assert [set(each.split()) for each in column] == [set(each.split()) for each in expected]


def test_the_sofas_results_paint_each_total(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.play(["rat", "chat"], ["sol", "lacs"])
    assert [cells[2:] for cells in painted_cells(family.page.results)] == [
        ["9", "19 total"],
        ["8", "12 total"],
    ]


def test_the_podiums_steps_paint_each_name_over_its_rank_and_total(family):
    family.sit_at_loaded_dice("Tom", "Léa", "Zoé")
    family.play(FAIR, GOOD, NOTHING)
    steps = sorted(family.page.podium.steps.findChildren(_Step), key=QWidget.x)
    assert [[each.text for each in painted(step)[:3]] for step in steps] == [
        ["Tom", "2", "194 points"],
        ["Léa", "1", "215 points"],
        ["Zoé", "3", "0 points"],
    ]
    assert [each.text for each in painted(family.page.prompt)] == ["Léa wins with 215 points!"]


def test_a_crowded_podium_paints_a_row_for_each_player(family):
    family.sit_at_loaded_dice(*"ABCDE")
    family.play(NOTHING, FAIR, GOOD, FAIR, NOTHING)
    shown = [(*cells[:2], cells[3]) for cells in painted_cells(family.page.podium.rows)]
    assert shown == [
        ("1", "C", "215"),
        ("2", "B", "194"),
        ("2", "D", "194"),
        ("4", "A", "0"),
        ("4", "E", "0"),
    ]
