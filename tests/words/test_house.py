import sys
from collections import Counter
from itertools import product

from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH

WORD, ANIMAL, CITY = MAIN_KINDS
AN_ANIMAL = Ruling("dahu", ANIMAL, True)
NO_WORD = Ruling("dahu", WORD, False)


def said(*rulings):
    house = HouseDictionary(rulings)
    return [getattr(house.ruling("DAHU", kind), "accepted", None) for kind in MAIN_KINDS]


def test_an_accepted_animal_is_a_word_and_a_struck_word_is_no_animal():
    assert said(AN_ANIMAL) == [True, True, None]
    assert said(NO_WORD) == [False, False, None]


def test_other_rulings_imply_nothing():
    assert said(Ruling("dahu", WORD, True)) == [True, None, None]
    assert said(Ruling("dahu", ANIMAL, False)) == [None, False, None]
    assert said(Ruling("Dahu", CITY, True)) == [None, None, True]


def test_the_later_ruling_stands():
    assert HouseDictionary([AN_ANIMAL, NO_WORD]).rulings == (NO_WORD,)
    assert HouseDictionary([NO_WORD, AN_ANIMAL]).rulings == (AN_ANIMAL,)
    assert said(Ruling("DÂHU", WORD, True), NO_WORD) == [False, False, None]


def test_a_change_gives_a_new_dictionary():
    city = Ruling("Le Mans", CITY, False)
    first = HouseDictionary([city])
    second = first.with_ruling(AN_ANIMAL)
    assert first.rulings == (city,)
    assert second.ruling("LEMANS", CITY) == city
    assert {second} == {HouseDictionary([AN_ANIMAL, city])}


def test_a_search_looks_only_at_the_house_words_that_the_tiles_spell(monkeypatch):
    words = ["".join(letters) for letters in product("KQWXZ", repeat=5)]
    house = HouseDictionary(Ruling(word.lower(), WordKind.WORD, True) for word in words)
    vocabulary = TableVocabulary(FRENCH, house)
    vocabulary.spellable("KKQWXXZ")
    calls = Counter()
    sys.setprofile(lambda _frame, event, _argument: calls.update([event]))
    try:
        found = vocabulary.spellable("KKQWX")[WordKind.WORD]
    finally:
        sys.setprofile(None)
    spelled = [word for word in words if Counter(word) <= Counter("KKQWX")]
    assert [letters for letters, _, _ in found if len(letters) == 5] == spelled
    assert calls["call"] + calls["c_call"] < len(words) / 2
