"""Sending a challenge, and taking it up in another home."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from juste_mot_qt.exchange.challenge_code import read_code, write_code
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import Occasion, Player, RoundRules, Way
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.summary import Feature
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.sheet.cells import DOTS
from tests.languages import FRENCH
from tests.rules.playing import GOOD, GOOD_TOTAL, NOTHING
from tests.storage.homes import keep_game, key
from tests.ui.dialogs.records.visits import open_book, words
from tests.ui.painted import painted
from tests.ui.table.seating import leave, play_rounds

ROUNDS = (RoundRules(False, False, 90), *[RoundRules(True, True, 30)] * 7)
ODD = Challenge(5, FRENCH.dice["olive"], Scoring(upper_bonus=35), True, ROUNDS, "fr")
USUAL = replace(ODD, scoring=Scoring(), strict=False, rounds=ROUNDS[:1] * 8)


def open_home(family, name="Zoé", flags=None, **settings):
    family.painting = False
    usual = {"language": "en", "guide_seen": True, "reduced_motion": True}
    family.launch(flags=flags, players=(Player(name),), **usual | settings)


def ask_for_code(family):
    family.click("Other games")
    family.click("A challenge")


def take_up(family, text):
    ask_for_code(family)
    QGuiApplication.clipboard().setText(text)
    family.press("Ctrl+V", "Return")


def finish(family, column=NOTHING):
    family.play(column)


def features(family):
    return [game.features for game in RecordBook(family.services.household).games()]


def test_a_cousin_plays_the_same_throws_from_the_podium_s_message(family, tmp_path):
    family.sit_at_loaded_dice("Léa", hourglass_seconds=120)
    finish(family, GOOD)
    sent = family.game
    family.click("Send a challenge")
    message = QGuiApplication.clipboard().text()
    assert f"⭐🔶🟩⭐🔶⭐🟩⭐ Léa · {GOOD_TOTAL} points" in message
    assert message.replace("⭐🔶🟩⭐🔶⭐🟩⭐", "★◆■★◆★■★") in family.reads()
    assert not {word.lower() for word in GOOD} & set(message.lower().split())

    family.quit()
    family.folders = Folders.under(tmp_path / "cousin")
    open_home(family, answers="paper", animal_bonus=9)
    take_up(family, message)
    assert (family.game.rules.way, family.game.rules.hourglass_seconds) == (Way.PAPER, 120)
    finish(family, GOOD)
    assert (family.game.throws, family.game.totals) == (sent.throws, [GOOD_TOTAL])
    assert features(family) == [(Feature.OWN_DICE, Feature.CHALLENGE)]

    family.press("Return")
    setup = family.game.setup
    assert (setup.occasion, setup.fixed_rounds) == (Occasion.FRESH, ())
    assert setup.seed != sent.setup.seed
    assert (setup.rules.hourglass_seconds, setup.rules.scoring.multipliers[4]) == (60, 9)


def test_the_rules_hold_against_settings_flags_undo_and_a_restart(family):
    open_home(family, flags=Flags(timer=10, variant=True), dice="prune", upper_bonus=5)
    take_up(family, write_code(ODD))
    family.services.change_settings(hints=True, strict=False, dice="figue", answers="paper")
    assert family.game.rules.way is Way.PAPER
    family.play(NOTHING[:2])
    family.press("Ctrl+Z", "Ctrl+Y")
    open_home(family, flags=Flags(timer=600))
    family.click(family.page.resume)
    family.services.change_settings(variant=False, hints=False, answers="keyboard")
    family.play(NOTHING[2:])
    game = family.game
    assert tuple(map(RoundRules.of, game.past_rules)) == ROUNDS
    assert (game.setup.dice, game.rules.scoring, game.rules.strict) == (ODD.dice, ODD.scoring, True)
    assert game.past_rules[-1].way is Way.KEYBOARD


def test_the_settings_say_what_the_challenge_sets_and_keep_the_family_s_own(family):
    open_home(family, hourglass_seconds=45, upper_bonus=5)
    take_up(family, write_code(ODD))
    family.press("Ctrl+,")
    assert family.button("90 s").isChecked()
    assert not family.button("30 s").isEnabled()
    family.click(family.panel.turn)
    assert "Set by the challenge." in family.reads()
    assert not family.button("Allow hints (marked on the sheet)").isEnabled()
    family.click("Restore defaults")
    family.click("OK")
    settings = family.services.settings
    assert (settings.hourglass_seconds, settings.upper_bonus, settings.strict) == (45, 5, False)


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda code: code[:-3], "seems to be missing"),
        (lambda code: code[:-2] + code[-1] + code[-2], "not quite right"),
        (lambda code: code[:-1] + "{", "never has “{”"),
    ],
)
def test_a_wrong_code_is_refused_kindly_and_can_be_mended(family, spoil, says):
    open_home(family)
    code = write_code(USUAL).lower()
    ask_for_code(family)
    family.type(spoil(code))
    family.press("Return")
    assert says in family.reads()
    assert (family.window.controller, family.panel.field.text()) == (None, spoil(code))
    family.press("Ctrl+A")
    family.type(code)
    assert "The code is right. French words · Hourglass: 90 s · No hints" in family.reads()
    family.press("Return")
    assert family.game.setup.seed == USUAL.seed


def test_one_s_own_code_is_a_replay_whose_first_words_stay_hidden(family):
    family.sit_at_loaded_dice("Léa")
    finish(family, GOOD)
    family.press("Ctrl+J")
    family.click("Games")
    family.click("Send a challenge")
    message = QGuiApplication.clipboard().text()
    open_home(family, "Léa")
    take_up(family, message)
    assert len(family.secrets.evening.games) == 1
    family.play(NOTHING[:1])
    book = open_book(family, "Games")
    book.games.list.go_to_first(lambda game: game.finished)
    assert set(words(book)) == {DOTS}
    family.press("Escape")
    family.play(NOTHING[1:])
    assert features(family)[-1] == (Feature.OWN_DICE, Feature.CHALLENGE, Feature.REPLAY)


def test_a_challenge_is_standard_until_the_same_player_tries_again(family):
    household = Household(family.folders)
    challenge = {"occasion": Occasion.CHALLENGE, "fixed_rounds": USUAL.rounds}
    for day, name in enumerate(("Léa", "Tom", "Léa"), 1):
        keep_game(household, key(day), {name: GOOD}, **challenge)
    assert [game.standard for game in RecordBook(household).games()] == [True, True, False]


def test_a_short_game_is_told_apart_in_the_message(family):
    family.sit_at_loaded_dice("Tom", "Léa")
    play_rounds(family, 2)
    leave(family, "Tom")
    play_rounds(family, 6)
    family.click("Send a challenge")
    message = QGuiApplication.clipboard().text()
    assert message.splitlines()[2] == "⭐🔶➖➖➖➖➖➖ Tom · 19 points · 2 rounds of 8"
    assert read_code(message).seed == family.game.setup.seed


def test_a_challenge_asks_before_replacing_a_game_under_way(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat"])
    family.press("Ctrl+N")
    take_up(family, write_code(USUAL))
    assert (family.panel.windowTitle(), family.window.controller) == ("Start another game?", None)
    family.click("New game")
    assert family.game.setup.seed == USUAL.seed


def test_a_name_that_reads_from_right_to_left_does_not_turn_its_line_round(family):
    name = "נועה"
    keep_game(Household(family.folders), key(1), {name: GOOD}, seed=11)
    open_home(family, name)
    ask_for_code(family)
    assert f"Playing: \u200e\u2067{name}\u2069" in family.reads()
    family.press("Esc")
    open_book(family)
    family.click("Send a challenge")
    copied = QGuiApplication.clipboard().text()
    assert f"⭐🔶🟩⭐🔶⭐🟩⭐ \u200e\u2067{name}\u2069 · {GOOD_TOTAL} points" in copied
    assert read_code(copied).seed == 11
    across = {each.text: each.at.x() for each in painted(family.panel.message)}
    total = next(x for text, x in across.items() if str(GOOD_TOTAL) in text)
    assert across[name] < total
