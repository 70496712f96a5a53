"""A save may be absurd and still well formed. Either it is refused, or it can be played."""

import json
import sqlite3
from contextlib import closing

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Level, Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.shortcuts import Command
from tests.rules.playing import GOOD, begin, declare, edit, play, throw
from tests.storage.homes import key, store


def last_round():
    history = play(begin("Léa", Player("Bip", Level.BEGINNER)), GOOD[:7], GOOD[:7])
    return declare(throw(history), 1, "colour", GOOD[7])


def score_pad():
    history = begin("Léa", occasion=Occasion.PAD)
    for category in CATEGORIES:
        history = edit(history, 0, category, "12")
    return history


def start_with(family, history, changes):
    household = Household(family.folders)
    store(household, key(5), history)
    content = json.loads(household.games.row(key(5)).log)
    holders = content | {"entry": content["moves"][-1]["entry"]}
    holders["scoring"] = content["setup"]["rules"]["scoring"]
    for holder, values in changes.items():
        holders[holder] |= values
    with closing(sqlite3.connect(household.database.path)) as connection, connection:
        connection.execute("UPDATE games SET log = ?", (json.dumps(content),))
    family.launch(size=(800, 470), language="en")


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (score_pad, {"entry": {"mark": "judged"}}),
        (score_pad, {"entry": {"mark": "struck"}}),
        (last_round, {"setup": {"language": "../fr"}}),
    ],
)
def test_what_no_game_could_have_written_is_refused_and_another_can_be_played(
    family, game, changes
):
    start_with(family, game(), changes)
    family.click(family.page.resume)
    assert "This game cannot be opened" in family.reads()
    family.press("Return")
    family.click("Play")
    if family.panel:
        family.click("New game")
    assert family.step is Step.THROW


@pytest.mark.parametrize(
    "changes",
    [
        {
            "entry": {"word": "", "letters": "", "claim": 0},
            "setup": {"started": "0001-01-01T00:00:00", "seed": 0},
            "scoring": {"upper_target": 1, "upper_bonus": 0},
            "progress": {"hourglasses": {7: {"length": 1, "left": 0}}},
        },
        {
            "entry": {"word": "\n\t<b>\0{0} %1" * 15, "letters": "é1 Z" * 50, "claim": 9999},
            "setup": {"started": "9999-12-31T23:59:59+23:00", "seed": 2**64},
            "scoring": {"upper_target": 9999, "upper_bonus": 9999, "multipliers": [20] * 8},
            "progress": {"hourglasses": {7: {"length": 7_200_000, "left": 7_200_000}}},
        },
    ],
    ids=["least", "most"],
)
def test_extreme_values_are_played_shown_and_printed(family, changes):
    start_with(family, last_round(), changes)
    family.click("Continue the game")
    family.click("Carry on")
    family.declare("", "colour")
    family.watch()
    assert family.step is Step.PODIUM
    assert family.cell("colour", 1) == str(changes["entry"]["claim"])
    for command in (Command.REVIEW, Command.PRINT, Command.RECORDS):
        family.window.panels.close_all()
        family.window.commands.run(command)
        family.wait_for_jobs()
        family.wait(0)
    tabs = family.panel.findChild(Tabs)
    for tab in range(tabs.count()):
        family.click(tabs.tabText(tab))
    assert [game.finished for game in family.panel.book.games()] == [True]
