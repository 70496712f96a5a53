"""A save may be absurd and still well formed. Either it is set aside, or it can be played."""

import json

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Level, Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import GAME, GameKey, SavedGame
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.shortcuts import Command
from tests.rules.playing import GOOD, begin, declare, edit, play, throw


def last_round():
    history = play(begin("Léa", Player("Bip", Level.BEGINNER)), GOOD[:7], GOOD[:7])
    return declare(throw(history), 1, "colour", GOOD[7])


def score_pad():
    history = begin("Léa", occasion=Occasion.PAD)
    for category in CATEGORIES:
        history = edit(history, 0, category, "12")
    return history


def start_with(family, history, changes):
    content = json.loads(GAME.encode(SavedGame(history)))
    holders = {"move": content["moves"][-1], "setup": content["setup"], "save": content}
    holders["scoring"] = content["setup"]["rules"]["scoring"]
    for holder, values in changes.items():
        holders[holder] |= values
    path = Household(family.folders).evenings.path(GameKey("20250305-200000"))
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(content))
    family.launch(size=(800, 470), language="en")
    return path


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (score_pad, {"move": {"mark": "judged"}}),
        (score_pad, {"move": {"mark": "struck"}}),
        (last_round, {"setup": {"language": "../fr"}}),
    ],
)
def test_what_no_game_could_have_written_is_set_aside(family, game, changes):
    path = start_with(family, game(), changes)
    assert "A file was damaged" in family.reads()
    assert [each.name for each in path.parent.iterdir()] == [f"{path.name}.damaged-1"]


@pytest.mark.parametrize(
    "changes",
    [
        {
            "move": {"word": "", "letters": "", "claim": 0},
            "setup": {"started": "0001-01-01T00:00:00", "seed": 0},
            "scoring": {"upper_target": 1, "upper_bonus": 0},
            "save": {"sand": {"length": 1, "left": 0}},
        },
        {
            "move": {"word": "\n\t<b>\0{0} %1" * 15, "letters": "é1 Z" * 50, "claim": 9999},
            "setup": {"started": "9999-12-31T23:59:59+23:00", "seed": 2**64},
            "scoring": {"upper_target": 9999, "upper_bonus": 9999, "multipliers": [20] * 8},
            "save": {"sand": {"length": 7_200_000, "left": 7_200_000}},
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
    family.click("Who won?")
    assert family.step is Step.PODIUM
    assert family.cell("colour", 1) == str(changes["move"]["claim"])
    for command in (Command.REVIEW, Command.PRINT, Command.RECORDS):
        family.window.panels.close_all()
        family.window.commands.run(command)
        family.wait_for_jobs()
        family.wait(0)
    family.qtbot.waitUntil(lambda: family.panel.ready)
    for tab in family.panel.findChild(Tabs).buttons:
        family.click(tab)
    assert [game.finished for game in family.panel.book.games()] == [True]
