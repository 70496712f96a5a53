"""Playing in one language or the other, whatever the language of the interface."""

from dataclasses import replace

import pytest

from juste_mot_qt.exchange.challenge_code import write_code
from juste_mot_qt.rules.categories import Scoring, WordKind
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import Player, RoundRules
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.word_language import LanguageDice
from tests.languages import ENGLISH, FRENCH
from tests.rules.playing import FAIR, GOOD, LOADED
from tests.storage.homes import keep_game, key
from tests.ui.dialogs.records.visits import open_book
from tests.ui.painted import rows

LEA = (Player("Léa"),)


def launch(family, **settings):
    family.painting = False
    usual = {"language": "en", "players": LEA, "guide_seen": True, "reduced_motion": True}
    return family.launch(**usual | settings)


def open_panel(family, command):
    family.window.commands.run(command)
    family.wait(0.5)
    return family.panel


def in_english(family):
    """Whether the game on the table has English words and dice, and not French ones."""
    setup = family.game.setup
    assert setup.dice in {"fr": FRENCH, "en": ENGLISH}[setup.language].dice.values()
    return setup.language == "en"


def test_the_settings_choose_the_words_and_leave_the_interface(family):
    launch(family, language="fr").choose("Mots anglais")
    family.click("Jouer")
    assert in_english(family) and "Mots anglais" in family.reads()
    assert family.launch().page.summary.text().endswith("Mots anglais")


def test_the_flag_holds_for_a_run_and_a_saved_game_keeps_its_language(family):
    launch(family, flags=Flags(words="en")).click("Play")
    family.throw()
    launch(family)
    assert family.page.summary.text().endswith("French words")
    assert "Léa · round 1 of 8 · English words" in family.reads()
    family.click(family.page.resume)
    assert in_english(family)


@pytest.mark.parametrize("chosen", ["", "French words"])
def test_an_evening_goes_on_in_its_language_until_another_is_chosen(family, chosen):
    keep_game(Household(family.folders), key(1), {"Léa": GOOD}, language="en")
    launch(family)
    family.click("Continue the evening")
    if chosen:
        family.choose(chosen)
    family.press("Space")
    assert in_english(family) == (not chosen)
    assert len(family.secrets.evening.games) == 2


def test_a_challenge_and_a_replay_bring_their_language(family):
    dice = next(iter(ENGLISH.dice.values()))
    code = write_code(
        Challenge(5, dice, Scoring(), False, (RoundRules(False, True, 60),) * 8, "en")
    )
    assert len(code.replace("-", "")) == 20
    launch(family, flags=Flags(words="fr")).click("Other games")
    family.click("A challenge")
    family.type(code)
    assert "The code is right. English words" in family.reads()
    family.click("Play")
    assert in_english(family)
    family.window.begin(family.services.new_games().replay(LEA, family.game.setup))
    assert in_english(family) and family.services.settings.words == "fr"


def test_the_settings_change_the_language_until_the_first_throw(family):
    launch(family, dice="olive").click("Play")
    open_panel(family, Command.SETTINGS).controls["words"].choose("en")
    family.click("More settings")
    family.click("Restore defaults")
    family.click("OK")
    assert in_english(family)
    family.throw()
    open_panel(family, Command.SETTINGS).controls["words"].choose("fr")
    family.click("OK")
    assert in_english(family) and family.services.settings.words == "fr"


def test_the_referee_and_its_rulings_are_those_of_the_game(family):
    Household(family.folders).keep_own_dice((LanguageDice(replace(LOADED, name="box"), "en"),))
    launch(family, language="fr", words="en", dice="box").click("Jouer")
    family.throw()
    family.declare("autres", "6")
    assert "n’est pas dans le dictionnaire anglais" in family.reads()
    family.click(family.page.form.appeal)
    family.watch()
    family.click(family.page.dispute.remember)
    household = Household(family.folders)
    assert household.house("en").rulings == (Ruling("autres", WordKind.WORD, True),)
    assert household.house("fr").rulings == ()


def test_each_language_has_its_house_words_and_its_undo(family):
    panel = open_panel(launch(family, words="en"), Command.DICTIONARY)
    family.click("House dictionary")
    family.type("gruffalo")
    family.press("Return", "Return")
    family.click("French words")
    assert (rows(panel.rulings.list), panel.undo.isEnabled()) == ([], False)
    family.click("English words")
    assert rows(panel.rulings.list) == ["gruffalo Word Accepted"]
    family.click("Undo")
    assert Household(family.folders).house("en").rulings == ()


def test_the_dictionary_looks_the_word_up_again_in_the_other_language(family):
    open_panel(launch(family), Command.DICTIONARY)
    family.type("horse")
    family.press("Return")
    assert "“horse” is not in the French dictionary." in family.reads()
    family.click("English words")
    assert "horse · word, animal" in family.reads()


def test_the_rules_speak_of_the_language_in_play(family):
    panel = open_panel(launch(family, words="en"), Command.RULES)
    family.click(panel.tabs.tabText(2))
    assert "under its English name: Munich, not München" in family.reads()


def test_dice_are_fair_or_not_for_their_language_and_bring_it_into_play(family):
    def verdict():
        family.wait(1)
        family.wait_for_jobs()
        return panel.findings.verdict.text()

    launch(family, dice="starter").open_settings("Play")
    family.click("Make or change a set of dice…")
    panel = family.panel
    assert verdict() == "These dice are fair."
    family.click("English words")
    assert verdict().startswith("Not quite fair")
    family.click("Play with these")
    box = replace(FRENCH.dice["starter"], name="Our dice")
    assert Household(family.folders).own_dice == ((box, "en"),)
    family.press("Escape")
    family.click("OK")
    assert family.page.summary.text().endswith("English words")
    family.click("Play")
    assert (family.game.setup.dice, family.game.setup.language) == (box, "en")


def test_the_book_gives_a_players_figures_language_by_language(family):
    household = Household(family.folders)
    keep_game(household, key(1), {"Léa": GOOD})
    keep_game(household, key(2), {"Léa": FAIR}, language="en")
    book = open_book(launch(family))
    assert ["French words" in row for row in rows(book.games.list)] == [False, True]
    family.click("Players")
    assert "Best score\n215" in family.reads()
    book.players.language.setFocus()
    family.press("Up")
    assert "Best score\n194" in family.reads()
