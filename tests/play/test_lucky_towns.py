"""A lucky town at the table: “château” is worth 34 points as a word, and 51 as a village."""

from dataclasses import replace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.remedies import Remedy, other_categories
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, Classic
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.sheet import Mark
from tests.play.sitting import MASKED, OPEN, PAPER

CITY, LONG = Classic.CITY, Classic.LONG


def offered(table, text):
    table.type(0, text)
    offer = table.seat(0).offer
    return dict(offer.fits), offer.best


def put_to_the_table(table):
    table.give(0, "city", "chateau")
    assert table.send(events.Appeal(0)) is None


def test_only_a_lucky_town_is_missing_from_the_offer(sit):
    table = sit("Léa")
    assert offered(table, "chateau") == ({LONG: 34}, LONG)
    # A well-known town that is a word, and a little-known one that is none.
    assert offered(table, "tours")[1] is offered(table, "Lauret")[1] is CITY


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("rules", [OPEN, MASKED, PAPER], ids=["open", "masked", "paper"])
@pytest.mark.parametrize(("accepted", "points"), [(True, 51), (False, 0)])
def test_its_player_is_asked_and_the_table_rules(sit, rules, variant, accepted, points):
    table = sit("Léa", "Tom", rules=replace(rules, variant=variant))
    table.send(events.EndSearch())
    table.give(0, "city", "chateau")
    asked = table.seat(0).refusal
    assert (asked.reason, asked.may_appeal, table.seat(0).given) == (Reason.LUCKY, True, None)
    assert (table.screen.entry.refusal.verdict is None) == rules.hides_words
    table.send(events.Appeal(0))
    assert table.seat(0).given.for_the_table
    table.give(1, "long", "chateau")
    if variant:
        table.send(events.Advance())
    table = table.restarted()
    assert (table.step, table.game.disputes) == (Step.DISPUTE, [0])
    table.send(events.Rule(table.key, 0, CITY, accepted))
    assert table.game.totals == [points, 34]


def test_a_strict_referee_asks_only_after_the_reveal(sit):
    table = sit("Léa", "Tom", rules=replace(OPEN, strict=True))
    assert offered(table, "chateau") == offered(table, "uaetahc")
    table.give(0, "city", "chateau")
    assert not table.seat(0).given.for_the_table
    table.give(1, "3")
    assert (table.step, table.game.played(0).reason) == (Step.DISPUTE, Reason.LUCKY)


def test_with_only_city_left_enter_brings_the_question(sit):
    table = sit("Léa")
    for category in CATEGORIES:
        if category is not CITY:
            table.give(0, category)
            table.send(events.Advance())
    assert offered(table, "chateau") == ({}, None)
    table.send(events.AskWhy(0))
    assert table.seat(0).refusal.reason is Reason.LUCKY


@pytest.mark.parametrize("for_good", [False, True])
def test_accepted_for_good_it_is_lucky_no_more_until_that_is_undone(sit, for_good):
    table = sit("Léa")
    put_to_the_table(table)
    table.send(events.Rule(table.key, 0, CITY, True, for_good))
    assert table.restarted().table.vocabulary.is_lucky("CHATEAU", CITY.kind) != for_good
    table.send(events.Undo())
    assert table.step is Step.DISPUTE
    assert table.table.vocabulary.is_lucky("CHATEAU", CITY.kind)


def test_enter_takes_a_town_that_the_house_has_accepted(sit):
    table = sit("Léa", "Tom")
    table.give(0, "3")
    table.give(1, "city", "chateau")
    table.send(events.Appeal(1), events.EndSearch())
    table.send(events.Rule(table.key, 1, CITY, True, for_good=True), events.Advance())
    assert offered(table, "chateau") == ({CITY: 51, LONG: 34}, CITY)


def test_the_setting_lets_it_pass_and_turning_that_off_changes_no_past_word(sit):
    table = sit("Léa")
    table.household.change_settings(lucky_towns_pass=True)
    table.give(0, "city", "chateau")
    table.household.change_settings(lucky_towns_pass=False)
    table = table.restarted()
    assert table.table.vocabulary.is_lucky("CHATEAU", CITY.kind)
    assert (table.game.played(0).mark, table.game.totals) == (Mark.JUDGED, [51])


def test_a_correction_needs_the_table_as_for_a_word_that_is_no_town(sit):
    table = sit("Léa")
    table.give(0, "long", "chateau")
    others = other_categories(table.game, 0, LONG, table.table.vocabulary)
    assert Remedy("Château", CITY, 51, unlisted=True) in others
    move = events.MoveEntry(table.key, 0, LONG, CITY)
    asked = table.send(move)
    assert (asked.reason, asked.correction) == (Reason.LUCKY, True)
    table.send(replace(move, appeal=True))
    assert (table.game.played(0).mark, table.game.totals) == (Mark.ACCEPTED, [51])
