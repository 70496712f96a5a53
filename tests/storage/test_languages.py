"""What is stored, restored and compared knows the language of its words."""

from dataclasses import replace
from datetime import timedelta
from zipfile import ZipFile

import pytest

from juste_mot_qt.exchange.dice_files import DiceFileError, read_dice, write_dice
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.play.personal_bests import personal_bests
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage import documents
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.word_language import LanguageDice, shipped_sets
from tests.languages import ENGLISH, FRENCH
from tests.rules.playing import DICE, FAIR, FAIR_TOTAL, GOOD, GOOD_TOTAL, NOTHING
from tests.storage.homes import NOW, SAMPLES, back_up, home, keep_game, key, restore

DAHU = HouseDictionary([Ruling("dahu", WordKind.ANIMAL, True)])
GRUFFALO = HouseDictionary([Ruling("gruffalo", WordKind.ANIMAL, True)])
BOX, BOITE = (
    LanguageDice(replace(DICE, name=name), language)
    for name, language in (("box", "en"), ("boîte", "fr"))
)
LEA = (Player("Léa"),)


def test_a_backup_brings_each_language_its_own(tmp_path):
    theirs, ours = home(tmp_path, "Mamie"), home(tmp_path)
    theirs.keep_house("fr", DAHU)
    theirs.keep_house("en", GRUFFALO)
    theirs.keep_own_dice((BOX,))
    ours.keep_own_dice((BOITE,))
    restored = restore(ours, back_up(theirs))
    assert (restored.rulings, restored.dice, restored.left_out) == (2, 1, 0)
    again = home(tmp_path)
    assert (again.house("fr"), again.house("en"), again.own_dice) == (DAHU, GRUFFALO, (BOX, BOITE))


def test_a_language_that_was_only_proposed_gives_way_to_a_backup(tmp_path):
    ours = home(tmp_path)
    ours.change_settings(words="en")
    restore(ours, SAMPLES / "backup-1.justemot")
    assert (ours.settings.words, ours.settings.hourglass_seconds) == ("fr", 90)
    assert ours.house("en").rulings == ()


def test_a_backup_with_a_later_language_asks_for_an_update(tmp_path):
    path = back_up(home(tmp_path, "Mamie"))
    with ZipFile(path, "a") as archive:
        archive.writestr("house-de.json", archive.read("house.json"))
    with pytest.raises(FileError, match="newer version"):
        restore(home(tmp_path), path)


def test_a_backup_with_dice_for_a_later_language_asks_for_an_update(tmp_path):
    theirs = home(tmp_path, "Mamie")
    theirs.keep_own_dice((BOX._replace(language="de"),))
    with pytest.raises(FileError, match="newer version"):
        restore(home(tmp_path), back_up(theirs))


def test_a_household_is_new_only_at_its_first_start(tmp_path):
    assert [home(tmp_path).is_new, home(tmp_path).is_new] == [True, False]


def test_the_samples_of_version_2_of_the_dice():
    assert documents.DICE.decode((SAMPLES / "dice-2.json").read_bytes()) == (BOITE, BOX)
    assert read_dice((SAMPLES / "dice-2.toml").read_bytes(), "box", "fr") == BOX


@pytest.mark.parametrize(
    ("head", "language"),
    [("version = 1", "fr"), ("", "en"), ('language = "Français"', "fr"), ("language='FR '", "fr")],
)
def test_the_language_of_a_dice_file_imported_by_an_english_table(head, language):
    text = write_dice(DICE, "fr")
    text = head + text.partition('version = 2\nlanguage = "fr"')[2]
    assert read_dice(text.encode(), "starter", "en") == (DICE, language)


@pytest.mark.parametrize("value", ['"de"', '""', "3", '["en"]'])
def test_dice_for_an_unknown_language_are_refused(value):
    with pytest.raises(DiceFileError, match="knows only: fr, en"):
        read_dice(write_dice(DICE, "en").replace('"en"', value).encode(), "box", "en")


def test_no_two_shipped_sets_share_a_name():
    names = [dice.name for dice, _ in shipped_sets()]
    assert len(set(names)) == len(names) > len(FRENCH.dice)


def test_chosen_dice_are_for_the_games_of_their_language():
    def dice_of(words, chosen):
        return NewGames(Settings(words=words, dice=chosen), (BOX, BOITE), NOW).first(LEA, 1).dice

    assert (dice_of("en", "box"), dice_of("fr", "boîte")) == (BOX.dice, BOITE.dice)
    assert dice_of("en", "boîte") == dice_of("en", "starter") == dice_of("en", "")
    assert dice_of("en", "") in ENGLISH.dice.values()


def test_each_language_has_its_own_game_of_the_day():
    seeds = set()
    for language in (FRENCH, ENGLISH):
        for days in range(10):
            new_games = NewGames(Settings(words=language.code), (), NOW)
            setup = new_games.daily(LEA, NOW.date() + timedelta(days))
            assert setup.language == language.code and setup.dice in language.dice.values()
            seeds.add(setup.seed)
    assert len(seeds) == 20


def test_scores_are_compared_only_within_a_language(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": NOTHING})
    keep_game(household, key(2), {"Léa": FAIR}, language="en")
    keep_game(household, key(3), {"Léa": GOOD}, language="en")
    book = RecordBook(household)
    lea = personal_bests(book, key(3))[0]
    assert (lea.games, lea.total, lea.wins) == (1, FAIR_TOTAL, 1)
    means = [[each.mean for each in book.players(language=code)] for code in ("fr", "en")]
    assert means == [[GOOD_TOTAL, 0], [(GOOD_TOTAL + FAIR_TOTAL) / 2, None]]
