import pytest

from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.sections import Sections
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import FRENCH

WORD, ANIMAL, CITY = MAIN_KINDS


def table(*rulings):
    return TableVocabulary(FRENCH, HouseDictionary(rulings))


@pytest.mark.parametrize(
    ("spelling", "lemma"),
    [
        ("sirotait", "siroter"),
        ("volette", "voleter"),
        ("chevaux", "cheval"),
        ("kilomètres", "kilomètre"),
        ("papa", "papa"),
        ("afin", "afin"),
        ("anticonstitutionnellement", "anticonstitutionnellement"),
    ],
)
def test_a_form_knows_its_lemma(spelling, lemma):
    info = table().word_info(letters_of(spelling), WORD)
    assert (info.spelling, info.lemma) == (spelling, lemma)


@pytest.mark.parametrize(
    ("letters", "kind", "exclusion"),
    [
        ("KM", WORD, Exclusion.ABBREVIATION),
        ("MME", WORD, Exclusion.ABBREVIATION),
        ("JANV", WORD, Exclusion.ABBREVIATION),
        ("ETC", WORD, Exclusion.ABBREVIATION),
        ("HOC", WORD, Exclusion.FRAGMENT),
        ("ARCENCIEL", WORD, Exclusion.COMPOUND),
        ("VOLTAIRE", CITY, None),
        ("NAPOLEONIEN", WORD, None),
        ("PORTUGAL", WORD, Exclusion.PROPER_NOUN),
        ("LEMANS", WORD, Exclusion.PROPER_NOUN),
        ("LEMANS", ANIMAL, Exclusion.PROPER_NOUN),
        ("SAINTMALO", CITY, Exclusion.COMPOUND),
        ("TOURS", WORD, None),
        ("CHALQ", WORD, None),
    ],
)
def test_exclusion(letters, kind, exclusion):
    assert table().exclusion(letters, kind) is exclusion


def test_the_lists_are_whole():
    lexicon = FRENCH.lexicon
    assert lexicon.count(WORD) > 410_000
    assert lexicon.count(ANIMAL) > 2_000
    assert lexicon.count(CITY) > 20_000


def test_every_animal_is_a_word():
    lexicon = FRENCH.lexicon
    animals = lexicon.listings(ANIMAL)
    assert [each for each in animals if not lexicon.homographs(each.letters, WORD)] == []


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("pêche", "pêche"), ("PÉCHÉ", "péché"), ("pe\u0302che\u0301", "pêché"), ("mêre", "mère")],
)
def test_typed_accents_choose_among_homographs(typed, shown):
    assert table().spelling(letters_of(typed), WORD, typed) == shown


def test_without_accents_the_most_familiar_homograph_is_shown():
    assert table().spelling("ETE", WORD, "ete") == "été"
    assert table().spelling("COTE", WORD, "cote") == "côté"


def test_an_accepted_animal_is_a_familiar_word_but_no_city():
    vocabulary = table(Ruling("zébulot", ANIMAL, True))
    spellings = [vocabulary.spelling("ZEBULOT", kind) for kind in MAIN_KINDS]
    assert spellings == ["zébulot", "zébulot", None]
    assert vocabulary.word_info("ZEBULOT", ANIMAL).familiarity == FAMILIAR


def test_a_struck_word_is_no_animal_but_still_a_city():
    vocabulary = table(Ruling("milan", WORD, False))
    assert [vocabulary.spelling("MILAN", kind) for kind in MAIN_KINDS] == [None, None, "Milan"]
    assert vocabulary.exclusion("MILAN", WORD) is Exclusion.STRUCK


@pytest.mark.parametrize("kind", WordKind)
def test_accepting_an_obscenity_does_not_make_it_fit_to_offer(kind):
    assert table(Ruling("connard", kind, True)).word_info("CONNARD", kind).offensive


def test_once_warm_no_search_unpacks_anything(monkeypatch):
    lexicon, racks = Lexicon(RESOURCES / "words" / "fr"), ("ALOSEQARUTCH", "ZYXWKEEEIOUB")
    expected = [FRENCH.lexicon.spellable(rack, kind) for rack in racks for kind in MAIN_KINDS]
    lexicon.warm_up()
    monkeypatch.delattr(Sections, "read")
    assert [lexicon.spellable(rack, kind) for rack in racks for kind in MAIN_KINDS] == expected
