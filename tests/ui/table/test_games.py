"""Whole games, played through the widgets."""

import threading

import pytest
from PySide6.QtCore import Qt

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import category_named
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.words.solver import solve
from tests.rules.playing import FAIR, FAIR_TOTAL, GOOD, GOOD_TOTAL, NOTHING
from tests.ui import counting

NAMES = ("Léa", "Tom", "Mamie", "Papi", "Zoé", "Hugo", "Inès", "Noé")
DIGITS = dict(zip(counting.NAMES, "34561278", strict=True))


class Keyboard:
    def __init__(self, family):
        self.family = family

    def start(self, names):
        for name in names:
            self.family.type(name)
            self.family.press("Return")
        self.family.press("Return")

    def go_on(self):
        self.family.press("Return")

    def end_search(self):
        self.family.press("Ctrl+Return")

    def take(self, seat):
        self.family.press(str(seat + 1))

    def declare(self, word, category):
        family = self.family
        free = family.controller.view.entry.sheet.open_categories
        shared = family.game.rules.hides_words
        family.type(word)
        if not word or (shared and len(free) > 1):
            family.press("Return")
        if shared and len(free) > 1:
            family.press(*["Right"] * (free.index(category_named(category)) + 1), then=0)
        family.press("Return" if shared or len(free) == 1 else DIGITS[category])


class Mouse:
    def __init__(self, family):
        self.family = family

    def start(self, names):
        for _ in names[1:]:
            self.family.click("Add a player")
        self.family.click("Play")

    def go_on(self):
        page = self.family.page
        self.family.click(page.primary if page.primary.isVisible() else page.prompt)

    def end_search(self):
        self.family.click("We’re ready")

    def take(self, seat):
        self.family.click_seat(seat)

    def declare(self, word, category):
        family, dice = self.family, self.family.page.dice
        if family.controller.view.throw is None:
            self.take(family.controller.holder)
        free = [tile.symbol for tile in family.controller.view.throw.letters]
        for letter in counting.plain(word):
            place = free.index(letter)
            free[place] = ""
            family.click(dice, dice.tile_box(place).center().toPoint(), then=0)
        if not word:
            family.click("No word")
        family.click(family.page.form.chips[category_named(category)])


def shown_totals(family):
    return [int(family.cell(Sum.TOTAL, seat)) for seat in family.game.seats]


@pytest.mark.parametrize("variant", [False, True], ids=["standard", "variant"])
@pytest.mark.parametrize(
    ("answers", "count"),
    [("keyboard", 1), ("keyboard", 3), ("keyboard", 8), ("paper", 3), ("paper", 8)],
)
@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_whole_game_adds_up(family, hands, answers, count, variant):
    # One game in each way is enough to paint every scene.
    family.painting = (hands, count, variant) == (Keyboard, 3, True)
    family.launch(flags=Flags(seed=count), language="en", variant=variant, answers=answers)
    hand = hands(family)
    hand.start(NAMES[:count])
    assert len(family.game.sheets) == count
    cells = [{} for _ in range(count)]
    for number in range(8):
        order = [(number + step) % count for step in range(count)]
        thrower = family.game.setup.players[order[0]].name
        assert family.page.prompt.text() == f"{thrower}, your throw!"
        hand.go_on()
        hand.go_on()
        letters = Throw(family.controller.view.throw.letters)
        found = solve(letters, family.services.vocabulary("fr"), family.game.setup.rules.scoring)
        played = {}
        for seat in [order[-1], *order[:-1]]:
            # At the keyboard the first word is given while the sand runs.
            if family.step is Step.SEARCH and (played or answers == "paper"):
                hand.end_search()
            if count > 1 and (not played or (answers == "keyboard" and seat != order[-2])):
                hand.take(seat)
            assert family.controller.holder == seat
            category = counting.NAMES[(number + 3 * seat) % 8]
            words = [play.word for play in found[category_named(category)]]
            word = words[seat % len(words)] if words and (number + seat) % 7 else ""
            hand.declare(word, category)
            played[seat] = word, category
        if variant:
            assert family.step is Step.NUMBERS
            hand.go_on()
            hand.go_on()
        counted = variant or number == 7 or (answers == "keyboard" and count > 1)
        assert (family.step is Step.REVEAL) == counted
        tiles = counting.tiles_heard(family.page.dice.accessibleName())
        if counted:
            family.wait(0.6)
            hand.go_on()
        for seat, (word, category) in played.items():
            cells[seat][category] = counting.points(word, category, tiles)
            assert family.cell(category, seat) == str(cells[seat][category])
    totals = [counting.total(each) for each in cells]
    assert shown_totals(family) == totals
    assert min(totals) > 50
    assert family.game.setup.players[totals.index(max(totals))].name in family.page.prompt.text()
    assert f"{max(totals)} points" in family.page.prompt.text()


def test_the_upper_bonus_comes_at_50_and_not_at_49(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(GOOD[:4], FAIR[:4])
    assert [family.cell(Sum.SUBTOTAL, seat) for seat in (0, 1)] == ["50", "49"]
    assert [family.cell(Sum.BONUS, seat) for seat in (0, 1)] == ["+20", "–"]
    assert family.index(Sum.BONUS, 1).data(Qt.ItemDataRole.AccessibleTextRole) == "no bonus"
    assert "A bonus of 20 for Léa!" in family.page.note.said
    family.play(GOOD[4:], FAIR[4:])
    assert shown_totals(family) == [GOOD_TOTAL, FAIR_TOTAL]
    assert family.page.prompt.text() == "Léa wins with 215 points!"


def test_a_tie_is_shared_and_the_next_game_takes_the_next_column(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(GOOD, GOOD)
    assert family.page.prompt.text() == "Léa and Tom share the win with 215 points!"
    places = family.page.podium.accessibleName().splitlines()
    assert [place.split(" points")[0] for place in places] == ["1. Léa, 215", "1. Tom, 215"]
    family.press("Return")
    assert family.page.prompt.text() == "Tom, your throw!"
    assert shown_totals(family) == [0, 0]
    family.play(["rue"], ["eau"])
    family.come_back()
    assert "Game 2 · Round 2 of 8" in family.reads()
    family.click("By player")
    assert [family.cell(Sum.TOTAL, game) for game in range(3)] == ["215", "9", ""]


@pytest.mark.parametrize("seed", [None, 7])
def test_the_next_games_throws_follow_from_the_last_only_under_a_seed(family, tmp_path, seed):
    def next_game(folder):
        family.folders = Folders.under(tmp_path / folder)
        family.sit_at_loaded_dice("Léa", flags=Flags(seed=7))
        family.play(NOTHING)
        family.launch(flags=Flags(seed=seed))
        family.click("Continue the evening")
        family.click("Next game")
        assert "Game 2 · Round 1 of 8" in family.reads()
        return family.game.setup.seed

    assert (next_game("one") == next_game("other")) is (seed is not None)


@pytest.mark.parametrize("variant", [False, True], ids=["standard", "variant"])
@pytest.mark.parametrize("answers", ["paper", "keyboard"])
def test_robots_play_their_own_seats(family, answers, variant):
    robots = Player("Bip", Level.BEGINNER), Player("Bop", Level.CASUAL)
    family.painting = False
    family.sit(robots[0], "Léa", robots[1], answers=answers, variant=variant, reduced_motion=True)
    assert family.page.prompt.text() == "Throw the dice for Bip"
    cells = [{}, {}, {}]
    for category in counting.NAMES:
        family.throw()
        assert family.game.waiting == [1]
        family.declare("", category)
        if variant:
            family.throw()
        tiles = counting.tiles_heard(family.page.dice.accessibleName())
        for seat, sheet in enumerate(family.game.sheets):
            word, name = sheet.entries[-1].word, sheet.entries[-1].category.value
            cells[seat][name] = counting.points(word, name, tiles)
    family.watch()
    assert shown_totals(family) == [counting.total(each) for each in cells]
    assert [(len(each), any(each.values())) for each in cells] == [(8, True), (8, False), (8, True)]


def test_the_table_waits_for_a_robot_that_is_still_preparing(family, monkeypatch):
    family.sit("Léa", Player("Bip", Level.CASUAL), reduced_motion=True)
    family.wait_for_jobs()
    ready = threading.Event()
    monkeypatch.setattr(family.services.strategist("fr"), "prepare", lambda setup: ready.wait(30))
    family.press("Space")
    family.declare("chat", "animal")
    family.press("Return")
    assert family.page.prompt.text() == "The robots are thinking…"
    ready.set()
    family.wait_for_jobs()
    assert family.cell("animal", 0) == "27"


def test_the_game_of_the_day_depends_on_the_date_alone(family):
    def first_throw(seed, days, dice):
        settings = {"players": (Player(f"Léa {seed}{days}"),), "dice": dice, "reduced_motion": True}
        family.launch(flags=Flags(seed=seed), language="en", **settings)
        family.clock.wall_start += days * 86400
        family.click(family.page.daily)
        family.click(family.panel.go)
        assert "Game of the day no. " in family.reads()
        family.throw()
        return family.page.dice.accessibleName()

    assert first_throw(1, 0, "") == first_throw(2, 0, "starter") != first_throw(1, 1, "")


def test_the_score_pad_is_an_hourglass_and_a_sheet(family):
    family.launch(language="en", players=(Player("Léa"), Player("Tom")), hourglass_seconds=10)
    family.click("Other games")
    family.click("Just the score sheet")
    assert not family.page.dice.isVisible()
    family.press("Space")
    assert family.page.time_left.text() == "0:10"
    family.edit("3", 0, "13")
    family.wait(10)
    family.come_back()
    assert family.page.primary.caption == "Turn the hourglass"
    family.edit("3", 0, "chat")
    assert family.page.note.text() == "Points are a whole number from 0 to 9999."
    for category in counting.NAMES:
        family.edit(category, 0, "13")
        family.edit(category, 1, "0" if category == "city" else "12")
    assert shown_totals(family) == [8 * 13 + 20, 7 * 12]
    family.press("Escape")
    assert family.page.prompt.text() == "Léa wins with 124 points!"
    family.press("Return")
    assert family.page.header.title.text() == "Game 2"


def test_the_score_pad_works_by_mouse_alone(family):
    family.launch(language="en")
    family.click("Other games")
    family.click("Just the score sheet")
    family.click_cell("city", 0)
    family.click(family.page.card.details)
    points = family.panel.points
    for _ in range(3):
        family.click(points, points.rect().center() + (points.rect().topRight() * 0.46))
    family.click("Set the points")
    assert family.cell(Sum.TOTAL, 0) == "3"


def test_a_handicap_gives_time_and_multipliers_and_shows_on_the_sheet(family):
    family.sit_at_loaded_dice(
        Player("Zoé", handicap=Handicap(30, Boost.LOWER)), "Tom", answers="keyboard"
    )
    heading = family.page.card.model.headerData(
        0, Qt.Orientation.Horizontal, Qt.ItemDataRole.AccessibleTextRole
    )
    assert heading == "Zoé multipliers +1 · 30 s more"
    family.throw()
    family.press("Ctrl+Return", "1")
    assert family.page.time_left.text() == "1:00"
    family.declare("chat", "animal")
    assert family.page.time_left.text() == "0:30"
    family.declare("chat", "animal")
    assert shown_totals(family) == [9 * 4, 9 * 3]


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_nothing_to_wait_for(family, reduced):
    family.sit("Léa", entry="masked", reduced_motion=reduced)
    family.press("Space")
    assert family.step is (Step.SEARCH if reduced else Step.ROLLING)
    family.watch()
    family.declare("chat", "animal")
    assert family.cell(Sum.TOTAL, 0) == ("27" if reduced else "0")


def test_a_newcomer_is_playing_within_three_clicks_and_is_guided(family):
    family.launch(language="en", dice="starter")
    family.click("Play")
    assert "Welcome!" in family.reads()
    family.click("Throw the dice")
    family.watch()
    assert "Make a word with any of the letters" in family.reads()
    family.declare("chat", "animal")
    family.watch()
    assert family.cell(Sum.TOTAL, 0) == "27"
    family.throw()
    assert not family.page.guide.isVisible()
    family.come_back()
    assert not family.page.guide.isVisible()
