"""The game of the day, played by two people over a week of a calendar that the test turns."""

import os
import time
from datetime import date, datetime

import pytest
from PySide6.QtGui import QGuiApplication

from juste_mot_qt.play.steps import Step
from juste_mot_qt.robots.par import par_of
from juste_mot_qt.rules.categories import CATEGORIES, WordKind
from juste_mot_qt.rules.setup import Player, Rules
from juste_mot_qt.ui.choices.player_card import FOR_A_CHILD
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.rules.playing import GOOD
from tests.ui import listening

BOTH = (Player("Léa"), Player("Tom", handicap=FOR_A_CHILD))


def turn_to(family, day, hour=20, minute=0):
    """Set the wall clock, in March 2027, and open the start screen afresh."""
    moment = datetime(2027, 3, day, hour, minute).timestamp()
    family.clock.wall_start = moment - family.clock.elapsed
    family.window.go_home()
    family.wait(1)


@pytest.fixture
def home(family):
    family.painting = False
    turn_to(family.launch(players=BOTH, language="en", reduced_motion=True, guide_seen=True), 22)
    return family


def calendar(family, name):
    family.click(family.page.daily)
    chooser = family.panel.player
    chooser.setCurrentIndex(chooser.findText(name))
    return family.panel


def play_rounds(family, rounds, well=True):
    """Par's own words or, if not ``well``, only its first."""
    par = par_of(family.game.setup)
    for index in range(family.game.revealed, rounds):
        entry = par.at(index)
        if family.step is Step.PAUSED:
            family.press("Space")
        else:
            family.throw()
        family.declare(entry.word * (well or not index), entry.category)
    family.watch()
    return par


def play_today(family, name, well=True):
    family.click(calendar(family, name).go)
    return play_rounds(family, 8, well)


def figures(family, name):
    calendar(family, name)
    said = next(line for line in family.reads().splitlines() if line.startswith("Streak"))
    family.press("Esc")
    return said.split(" · Best")[0]


def test_a_week_with_a_missed_day_and_a_late_one(home):
    streaks = []
    for day in range(22, 29):
        turn_to(home, day)
        for name in ("Léa", "Tom")[: 1 if day == 25 else 2]:
            play_today(home, name, well=name == "Léa" and day == 28)
            turn_to(home, day)
        streaks.append([figures(home, name).split()[1] for name in ("Léa", "Tom")])
    assert streaks == [list(each) for each in ("11", "22", "33", "43", "51", "62", "73")]
    panel = calendar(home, "Tom")
    home.click_cell_of(panel.month.days, *place_of(panel, date(2027, 3, 25)))
    assert "marked as late" in home.reads()
    home.click("Play as Tom")
    play_rounds(home, 8)
    home.click("Calendar and ranking")
    ranking = [home.panel.ranking.cells(row)[1] for row in range(2)]
    assert [(each.text, each.detail) for each in ranking] == [("Tom", "played late"), ("Léa", "")]
    home.press("Esc")
    assert figures(home, "Tom") == "Streak: 3 days · Longest: 3"
    turn_to(home, 30)
    assert figures(home, "Léa") == "Streak: 0 days · Longest: 7"


def place_of(panel, day):
    return next((r, w.index(day)) for r, w in enumerate(panel.month.days.items) if day in w)


def test_the_start_screen_knows_how_far_today_has_got_and_the_family_stays_seated(home):
    assert home.page.daily.caption == "Game of the day · to play"
    home.click(calendar(home, "Léa").go)
    play_rounds(home, 3)
    turn_to(home, 22)
    assert home.page.daily.caption == "Game of the day · half played"
    assert not home.page.resume.isVisible()
    home.click(home.page.daily)
    home.click("Carry on as Léa")
    par = play_rounds(home, 8).total
    assert home.says[0] == f"Léa: {par}, for a par of {par}. Masterly!"
    turn_to(home, 22)
    assert home.page.daily.caption == f"Game of the day · 1/2 ✓ {par}"
    assert [each.handicap for each in home.page.players] == [each.handicap for each in BOTH]
    assert calendar(home, "Léa").go.caption == "See Léa’s sheet"


def test_names_typed_for_a_first_game_of_the_day_are_kept_with_their_emblems(family):
    turn_to(family.launch(language="en", reduced_motion=True, guide_seen=True), 22)
    family.type("Mamie")
    family.click("Add a player")
    family.type("Papi")
    typed = [(each.name, each.emblem) for each in family.page.players]
    family.click(calendar(family, "Papi").go)
    assert family.says[0] == "Papi, your throw!"
    assert family.game.players[0].emblem == typed[1][1]
    play_rounds(family, 2)
    turn_to(family, 22)
    assert [(each.name, each.emblem) for each in family.page.players] == typed
    assert family.page.daily.caption == "Game of the day · half played"
    assert calendar(family, "Papi").go.caption == "Carry on as Papi"


def test_a_blank_line_becomes_a_player_only_by_playing(family):
    turn_to(family.launch(language="en", reduced_motion=True, guide_seen=True), 22)
    family.click(calendar(family, "Player 1").go)
    assert family.says[0] == "Player 1, your throw!"
    turn_to(family, 22)
    family.type("Mamie")
    family.click("Add a player")
    family.click(calendar(family, "Mamie").go)
    known = family.services.household.players.roster.known
    assert [each.name for each in known] == ["Mamie", "Player 1"]


def test_the_end_sets_ones_own_sheet_beside_pars_and_the_shared_text_has_no_word(home):
    par = play_today(home, "Léa", well=False)
    rows = {row[0].text: [cell.text for cell in row[1:]] for row in home.page.par.items}
    animal = par.entry(CATEGORIES[4])
    assert rows["Animal"][2:4] == [animal.word, str(animal.points)] and len(rows["Animal"][4]) > 12
    assert rows["Total"][1::2] == [str(par.at(0).points), str(par.total)]
    home.click("Share")
    assert "★ as good as the best familiar word" in home.reads()
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Le juste mot · Game of the day no. 811 · French words",
        f"⭐⚫⚫⚫⚫⚫⚫⚫ Léa · {par.at(0).points}/{par.total} · It’s a start!",
    ]


def in_the_book(family, word):
    family.window.commands.run(Command.RECORDS)
    family.wait(1)
    said = " ".join(listening.in_window(family.window))
    family.press("Esc")
    return word in said


def test_a_past_day_is_a_secret_on_the_day_it_is_played_and_the_next_can_be_shared(home):
    panel = calendar(home, "Léa")
    home.click_cell_of(panel.month.days, *place_of(panel, date(2027, 3, 20)))
    home.click(panel.go)
    word = play_rounds(home, 8).entry(CATEGORIES[6]).word
    home.click("Calendar and ranking")
    home.click_cell_of(home.panel.month.days, *place_of(home.panel, date(2027, 3, 21)))
    assert home.panel.together.isVisible()
    home.press("Esc")
    assert not in_the_book(home, word)
    turn_to(home, 23)
    assert in_the_book(home, word)


def test_the_others_words_stay_hidden_until_one_has_played(home):
    word = play_today(home, "Léa").entry(CATEGORIES[6]).word
    turn_to(home, 22)
    assert not in_the_book(home, word)
    home.click_cell_of(calendar(home, "Tom").ranking, 0, 1)
    assert "stay hidden until you have played" in home.reads()
    home.press("Esc")
    home.click(calendar(home, "Léa").go)
    assert "Are you Léa?" in home.reads() and "Still to play: Tom." in home.reads()
    home.press("Return", "Esc")
    assert home.window.controller is None
    home.window.commands.run(Command.RECORDS)
    home.click("Players")
    home.click("Collection")
    assert "0 found" in home.reads() and "once the others have played" in home.reads()
    home.press("Esc", "Esc")
    play_today(home, "Tom")
    turn_to(home, 22)
    assert in_the_book(home, word)


def test_no_setting_house_word_helping_hand_or_second_thought_bears_on_it(home):
    home.services.change_settings(animal_bonus=9, variant=True, sheet="short", hourglass_seconds=0)
    home.click(calendar(home, "Tom").go)
    assert (home.game.rules, home.game.sheets[0].scoring) == (Rules(), Rules().scoring)
    home.throw()
    made_up = "".join(tile.symbol for tile in home.game.throws[0].letters[:7])
    house = HouseDictionary([Ruling(made_up.lower(), WordKind.WORD, True)])
    home.services.household.keep_house("fr", house)
    home.declare(made_up, "long")
    home.press("Return")
    assert "the referee has the last word" in home.page.note.said and home.game.revealed == 0
    home.declare("", "long")
    home.press("Ctrl+Z")
    home.edit("long", 0, "20")
    assert (home.step, home.cell("long", 0)) == (Step.THROW, "0")
    home.window.commands.run(Command.PLAYERS)
    assert home.panel.rows[0].presence.isVisible() and not home.panel.add_robot.isVisible()


def test_the_record_book_says_which_day_was_played_late(home):
    home.services.change_settings(language="fr")
    panel = calendar(home, "Léa")
    home.click_cell_of(panel.month.days, *place_of(panel, date(2027, 3, 1)))
    assert "Lundi 1er mars 2027" in home.reads()
    home.click(home.panel.go)
    play_rounds(home, 1)
    home.window.commands.run(Command.RECORDS)
    assert "Partie du jour nº 790" in home.reads()


def test_a_game_begun_before_midnight_counts_for_its_day(home):
    turn_to(home, 22, 23, 59)
    home.click(calendar(home, "Léa").go)
    play_rounds(home, 2)
    home.wait(120)
    play_rounds(home, 8, well=False)
    turn_to(home, 23, 0, 5)
    assert (home.page.daily.caption[-7:], figures(home, "Léa")[:13]) == ("to play", "Streak: 1 day")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_a_streak_outlasts_daylight_saving_and_a_flight_west(home):
    def fly_to(zone):
        os.environ["TZ"] = zone
        time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "")
        fly_to("CET-1CEST,M3.5.0,M10.5.0/3")
        for day, hour in ((27, 23), (28, 23), (29, 0)):
            turn_to(home, day, hour, 30)
            play_today(home, "Léa", well=False)
        fly_to("PST8")
        home.window.go_home()
        seen = home.services.today, figures(home, "Léa")
    time.tzset()
    assert seen == (date(2027, 3, 28), "Streak: 3 days · Longest: 3")


def test_a_first_find_is_marked_and_goes_into_the_collection(family):
    family.sit_at_loaded_dice("Léa")
    family.play([*GOOD[:4], "chat", *GOOD[5:]])
    notes = []
    for word in ("chats", "rat"):
        family.sit_at_loaded_dice("Léa").throw()
        family.declare(word, "animal")
        notes.append(family.page.results.items[0].cells[1].note)
    assert notes == ["", "★ New in Léa’s collection!"]
    family.window.go_home()
    family.window.commands.run(Command.RECORDS)
    family.click("Players")
    family.click("Collection")
    assert "chat · rat" in family.reads() and "2 found · " in family.reads()
    family.click("City")
    assert "Arles" in family.reads()
