"""Help with spelling, on misspellings that were written before it."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import TILES, Colour, Throw, Tile
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.spelling_help import near_words
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language

DATA = Path(__file__).parents[1] / "data"


def throw_for(*words, chance=None):
    """Tiles that spell each of the words, filled up with usual letters. None if twelve cannot."""
    needed = Counter()
    for word in words:
        needed |= Counter(letters_of(word))
    letters = list(needed.elements())
    letters += (chance or Random(0)).choices("EEAAISSTRNLOUCMPD", k=max(0, TILES - len(letters)))
    return (
        Throw(tuple(Tile(each, Colour.RED) for each in letters)) if len(letters) == TILES else None
    )


def near(typed, *others, kind=WordKind.WORD, code="fr", house=()):
    vocabulary = TableVocabulary(word_language(code), HouseDictionary(house))
    return near_words(typed, [kind], throw_for(typed, *others), vocabulary)


def misses(path, code):
    """How many lines of a sample were tried, and those whose word meant was not named."""
    vocabulary, chance, tried, missed = TableVocabulary(word_language(code)), Random(1), 0, []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        typed, meant, kind = line.split("\t")
        if throw := throw_for(typed, meant, chance=chance):
            tried += 1
            found = near_words(typed, [WordKind(kind)], throw, vocabulary)
            if letters_of(meant) not in map(letters_of, found):
                missed.append((typed, meant, found))
    return tried, missed


@pytest.mark.parametrize("code", ["fr", "en"])
def test_nine_in_ten_of_a_childs_misspellings_have_their_word_among_three(code):
    tried, missed = misses(DATA / f"misspellings-{code}.tsv", code)
    assert tried > 180 and len(missed) <= tried / 10, missed


@pytest.mark.parametrize(
    ("typed", "meant", "kind"),
    [("fuze", "fusée", "word"), ("lezar", "lézard", "animal"), ("leopar", "léopard", "word")],
)
def test_the_word_meant_comes_first_whatever_its_length(typed, meant, kind):
    assert near(typed, meant, kind=WordKind(kind))[0] == meant


def test_only_what_the_dice_spell_and_the_house_allows_is_named():
    assert "lézard" not in near("lezar", "lezarbcfgh")
    assert "lézard" not in near("lezar", "lézard", house=[Ruling("lézard", WordKind.WORD, False)])


@pytest.mark.parametrize(
    ("typed", "rude", "code"), [("salop", "salope", "fr"), ("bich", "bitch", "en")]
)
def test_nothing_rude_is_named(typed, rude, code):
    assert rude not in near(typed, rude, code=code)


def test_a_lucky_animal_is_not_named():
    assert "marteau" not in near("marto", "marteau", kind=WordKind.ANIMAL)


@pytest.mark.parametrize("code", ["fr", "en"])
def test_shuffled_tiles_are_no_way_to_search_the_dice(code):
    vocabulary, chance = TableVocabulary(word_language(code)), Random(2)
    dice, named = next(iter(vocabulary.language.dice.values())), 0
    for _ in range(100):
        throw = dice.throw(tuple(chance.randrange(6) for _ in range(4)))
        typed = "".join(tile.symbol for tile in chance.sample(throw.letters, 8))
        named += bool(near_words(typed, [WordKind.WORD], throw, vocabulary))
    assert named <= 10
