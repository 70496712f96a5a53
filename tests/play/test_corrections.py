"""Corrections of the sheet over an evening, the house dictionary, and undoing both."""

from dataclasses import replace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import Fault
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.play.sitting import OPEN, Sitting
from tests.rules.playing import GOOD, GOOD_TOTAL, begin, play
from tests.storage.homes import key, store

FIRST = key(1)
THREE, FOUR, ANIMAL = Classic.THREE, Classic.FOUR, Classic.ANIMAL
restarts = pytest.mark.parametrize("restarted", [False, True], ids=["at once", "after a restart"])


@pytest.fixture
def table(tmp_path):
    """Léa has finished a game, and has thrown the dice of the next."""
    history = play(begin("Léa", rules=OPEN), GOOD)
    Sitting(tmp_path).household.change_settings(reduced_motion=True)
    store(Sitting(tmp_path).household, FIRST, history)
    table = Sitting(tmp_path)
    table.send(events.NextGame(history.setup), events.Advance())
    return table


def totals(table):
    return [game.history.game.totals[0] for game in table.table.evening.games]


def resumed(table, restarted):
    table = table.restarted() if restarted else table
    if table.step is Step.PAUSED:
        table.send(events.Advance())
    return table


@restarts
def test_undo_goes_back_through_the_evening_in_the_order_of_events(table, restarted):
    table.send(events.EditCell(FIRST, 0, ANIMAL, "31"))
    table.give(0, "3", "eau")
    table.send(events.EditCell(FIRST, 0, ANIMAL, "32"), events.EditCell(table.key, 0, THREE, "5"))
    table = resumed(table, restarted)
    states = [totals(table)]
    for _ in range(5):
        table.send(events.Undo())
        states.append(totals(table))
    assert states == [[217, 5], [217, 10], [216, 10], [216, 0], [215, 0], [215, 0]]
    for expected in reversed(states[:4]):
        table.send(events.Redo())
        assert totals(table) == totals(table.restarted()) == expected


def test_correcting_an_earlier_game_leaves_the_round_in_play_alone(table):
    table.wait(5)
    table.type(0, "cha")
    table.send(events.EditCell(FIRST, 0, FOUR, "tuer"))
    assert (table.step, table.seat(0).text, table.table.clock.left) == (Step.SEARCH, "cha", 55)
    assert totals(table.restarted()) == [GOOD_TOTAL + 3, 0]


def test_a_refused_correction_changes_nothing_unless_the_table_overrules_it(table):
    assert table.send(events.EditCell(FIRST, 0, ANIMAL, "eau")).reason is Reason.NOT_ANIMAL
    assert table.send(events.EditCell(FIRST, 0, FOUR, "eau", True)).reason is Reason.WRONG_LENGTH
    assert table.send(events.MoveEntry(FIRST, 0, FOUR, ANIMAL)) is Fault.CATEGORY_USED
    assert table.send(events.Rule(table.key, 0, FOUR, False)) is Fault.NOT_REVEALED
    assert totals(table) == [GOOD_TOTAL, 0]
    table.send(events.EditCell(FIRST, 0, ANIMAL, "sauter", appeal=True))
    assert totals(table) == [GOOD_TOTAL - 30 + 54, 0]


@restarts
def test_undoing_a_ruling_for_good_puts_the_house_dictionary_back(table, restarted):
    before = (Ruling("eau", WordKind.ANIMAL, True),)
    after = (Ruling("eau", WordKind.WORD, False),)
    table.household.keep_house("fr", HouseDictionary(before))
    table.send(events.Rule(FIRST, 0, THREE, accepted=False, for_good=True))
    table = resumed(table, restarted)
    table.type(0, "eau")
    assert (table.household.house("fr").rulings, table.seat(0).offer.fits) == (after, ())
    table.send(events.Undo(), events.Undo())
    assert (table.restarted().household.house("fr").rulings, totals(table)) == (
        before,
        [GOOD_TOTAL, 0],
    )


def test_undo_leaves_a_house_word_that_has_been_changed_since(table):
    table.send(events.Rule(FIRST, 0, THREE, accepted=False, for_good=True))
    later = HouseDictionary([Ruling("eau", WordKind.WORD, True)])
    table.household.keep_house("fr", later)
    table.send(events.Undo())
    assert (table.household.house("fr"), totals(table)) == (later, [GOOD_TOTAL, 0])


def test_a_ruling_goes_to_the_house_words_of_the_game_that_it_corrects(tmp_path):
    history = play(begin("Léa", rules=OPEN), GOOD)
    store(Sitting(tmp_path).household, FIRST, history)
    table = Sitting(tmp_path)
    table.send(events.NextGame(replace(history.setup, language="en")))

    def rulings():
        return [len(table.household.house(language).rulings) for language in ("fr", "en")]

    table.send(events.Rule(FIRST, 0, THREE, accepted=False, for_good=True))
    assert rulings() == [1, 0]
    table.send(events.Undo())
    assert rulings() == [0, 0]
    table.send(events.Redo())
    assert rulings() == [1, 0]
