"""Dice at rest are painted once for a throw, however often the scene changes."""

from juste_mot_qt.ui.dice.cube import Cube


def test_dice_that_get_smaller_are_not_painted_again(family, monkeypatch):
    page = family.sit("Léa", "Tom", size=(1920, 1080), reduced_motion=True).page
    family.throw()
    large, painted = page.dice.tile_box(0), []
    before = page.grab(large.toRect()).toImage()
    monkeypatch.setattr(Cube, "draw", lambda *asked: painted.append(asked))
    family.end_search()
    small = page.dice.tile_box(0)
    after = page.grab(small.toRect()).toImage()
    assert small.width() < 0.8 * large.width() and painted == []
    # The tile's own tint, between its letter and its left edge.
    tints = (each.pixelColor(each.width() // 12, each.height() // 2) for each in (before, after))
    assert len({tint.name() for tint in tints}) == 1


def test_a_lone_players_dice_stay_put_when_the_round_is_counted(family):
    family.search("Léa")
    searched = family.page.dice.tile_box(0)
    family.declare("chat", "animal")
    family.watch()
    assert family.page.results.isVisible()
    assert family.page.dice.tile_box(0) == searched
