"""A young player's clues and hints, and the beginner robot's range."""

import json
import re

import pytest

from juste_mot_qt.robots.hints import hint
from juste_mot_qt.robots.simulation import play_out
from juste_mot_qt.rules.categories import CATEGORIES, Classic, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import Handicap, Level, Player, Rules, Setup
from juste_mot_qt.rules.sheet import Entry, Sheet
from juste_mot_qt.storage.game_json import read_log, write_log
from juste_mot_qt.storage.stored_game import Progress
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import ENGLISH
from tests.robots.positions import game_at
from tests.rules.playing import begin

TOM = Player("Tom", None, Handicap(young=True))


def setup_of(player, language, seed):
    dice = list(language.dice.values())
    return Setup((player,), Rules(hints=True), dice[seed % len(dice)], seed, language=language.code)


def test_a_clue_is_short_decent_and_never_gives_its_word_away(language, native):
    vocabulary = native.vocabulary
    for kind, words in language.first_words.items():
        for letters, (spelling, clue, _) in words.items():
            assert len(clue) <= 50, spelling
            lemma = letters_of(vocabulary.word_info(letters, kind, spelling).lemma)
            for part in re.findall(r"[^\W\d]{2,}", clue):
                said = letters_of(part)
                info = vocabulary.word_info(said, WordKind.WORD, part)
                assert letters not in said and said[:4] != letters[:4], spelling
                assert not (info and (info.offensive or letters_of(info.lemma) == lemma)), spelling


@pytest.mark.parametrize("category", CATEGORIES)
def test_a_hint_leads_to_a_childs_word_whenever_the_dice_spell_one(category, language, native):
    hinted = 0
    for seed in range(8):
        setup = setup_of(TOM, language, seed)
        zeros = tuple(Entry(each) for each in CATEGORIES if each is not category)
        throw, scoring = setup.throw(0), setup.rules.scoring
        game = game_at(setup, Sheet(scoring, zeros), (throw,) * 8)
        tiles = {tile.symbol for tile in throw.letters}
        answers = [
            (word.clue, len(letters), letters)
            for letters, word in language.first_words[category.kind].items()
            if word.clue and set(letters) <= tiles
            if judge(letters, category, throw, native.vocabulary, scoring).reason is None
        ]
        given = hint(game, 0, native.vocabulary)
        assert bool(given) == bool(answers)
        if given:
            hinted += 1
            assert any(
                (clue, length) == (given.clue, given.length) and letters.startswith(given.opening)
                for clue, length, letters in answers
            )
    assert hinted >= 4


def test_a_hint_stops_short_of_a_slur_that_is_no_word():
    throw = Throw.parse("Nr Ir Gr Hr Tr Zr Zr Zr Zr Zr Zr Zr 4r 3b 2v 1n")
    zeros = tuple(Entry(each) for each in CATEGORIES if each != Classic.FIVE)
    # That leaves “night”.
    house = HouseDictionary([Ruling("thing", WordKind.WORD, accepted=False)])
    game = game_at(setup_of(TOM, ENGLISH, 0), Sheet(Rules().scoring, zeros), (throw,) * 8)
    assert hint(game, 0, TableVocabulary(ENGLISH, house)).opening == "NI"


def test_being_young_is_saved_and_is_no_handicap():
    history, _ = read_log(json.loads(write_log(begin(TOM, "Léa"), Progress())))
    assert [player.handicap.young for player in history.game.players] == [True, False]
    assert not TOM.handicap


def test_the_beginner_names_many_cities_and_animals(language, native):
    robot = Player("Robot", Level.BEGINNER)
    setups = (setup_of(robot, language, seed) for seed in range(40))
    sheets = [play_out(setup, native).sheet(0) for setup in setups]
    for category in (Classic.CITY, Classic.ANIMAL):
        assert len({sheet.entry(category).letters for sheet in sheets}) >= 20


def test_a_city_that_a_child_may_not_know_is_the_last_resort_of_a_hint():
    def hinted(letters, *open_categories):
        tiles = " ".join(f"{letter}r" for letter in letters.ljust(12, "Z"))
        zeros = tuple(Entry(each) for each in CATEGORIES if each not in open_categories)
        throws = (Throw.parse(f"{tiles} 4r 3b 2v 1n"),) * (len(zeros) + 1)
        game = game_at(setup_of(TOM, ENGLISH, 0), Sheet(Rules().scoring, zeros), throws)
        return hint(game, 0, TableVocabulary(ENGLISH)).category

    assert hinted("HAMBURG", Classic.CITY, Classic.THREE) == Classic.THREE
    assert hinted("HAMBURG", Classic.CITY) == Classic.CITY
    assert hinted("NEWYORK", Classic.CITY, Classic.THREE) == Classic.CITY
