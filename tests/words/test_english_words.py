"""The shipped English words and definitions, one test for each kind of word."""

from itertools import takewhile

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.definitions import _block_number
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import ATTESTED, FAMILIAR, may_be_offered
from tests.languages import ENGLISH
from tools.definitions.choices import LONGEST, read_choices
from tools.wordlists.en.dictionary import LISTS
from tools.wordlists.offensive import OffensiveWords

WORD = WordKind.WORD


def first(word):
    return next(iter(ENGLISH.lexicon.homographs(word.upper(), WORD)), None)


def said(word, asked=False):
    return explain(TableVocabulary(ENGLISH), word, WORD, asked).definition


@pytest.fixture(scope="module")
def familiar():
    """The reading that the game shows of each familiar word that it may offer.

    Only the short words, which are offered most: each look-up inflates a block of the file.
    """
    firsts = {}
    for info in takewhile(lambda info: len(info.letters) <= 5, ENGLISH.lexicon.listings(WORD)):
        firsts.setdefault(info.letters, info)
    return [info for info in firsts.values() if info.familiarity >= FAMILIAR and not info.offensive]


@pytest.mark.parametrize(
    "words",
    [
        "colour color realise realize tyre tire travelled traveled aluminium aluminum",
        "mice oxen wolves crises went swum happier biggest dying panicked",
        "app intro maths loch tech bio vet fridge",
        "selfie emoji vlog livestream onesie chatbot wifi rebranded",
        "mojito panko gochujang shawarma umami yeet rizz captcha declutter",
        "vibing glitched thrifting screenshotted gummies pricier cornbreads decertifying",
        "cafe naive fiancee cliche",
        "qi za ox ok ew zen",
        "china turkey bob john sherry",
    ],
)
def test_a_general_dictionary_is_accepted(words):
    assert [word for word in words.split() if not first(word)] == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("james paris texas london york monday halloween", Exclusion.PROPER_NOUN),
        ("cs ms ps kcal km etc mph bbc oct iii", Exclusion.ABBREVIATION),
        ("dont isnt youre oclock tshirt", Exclusion.COMPOUND),
        ("situ hoc versa facto", Exclusion.FRAGMENT),
        ("aswell thankyou recieve", None),
    ],
)
def test_a_refusal_has_its_reason(words, reason):
    for word in words.upper().split():
        assert (word, first(word), ENGLISH.lexicon.exclusion(word, WORD)) == (word, None, reason)


@pytest.mark.parametrize(
    "pair",
    [
        *("saw see", "does do", "was be", "leaves leaf", "rose rose", "left left", "geese goose"),
        *("hoping hope", "hopping hop", "tried try", "happier happy", "vlogging vlog"),
        *("seed seed", "news news", "this this", "butcher butcher", "stamina stamina"),
    ],
)
def test_the_everyday_lemma_comes_first(pair):
    word, lemma = pair.split()
    assert first(word).lemma == lemma


def test_a_name_does_not_make_a_word_familiar():
    assert all(first(word).familiarity < FAMILIAR for word in ("john", "smith", "jones", "sos"))
    assert all(first(word).familiarity >= FAMILIAR for word in ("mark", "rose", "grey", "wren"))


def test_a_rare_word_that_cannot_be_explained_is_never_offered():
    assert all(first(word).familiarity < ATTESTED for word in ("pirn", "gie", "hoying"))


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("otter", "swims"),
        ("cat", "purr"),
        ("the", "before"),
        ("would", "imagines"),
        ("bear", "animal|mammal"),
        ("bearing", "direction"),
        ("trains", "railway"),
        ("trained", "To teach"),
        ("kinds", "A sort"),
        ("services", "Work done"),
        ("air", "breathe"),
        ("oxen", "cattle|bull"),
        ("pix", "Pictures"),
        ("til", "Until"),
        ("lambasting", "criticize"),
        ("vibing", "To relax"),
        ("fines", "A sum"),
        ("cow", "farm animal"),
        ("teak", "tree"),
        ("moolah", "An informal word for money"),
        ("spigot", "tap"),
        ("cornflakes", "cereal"),
        ("panko", "breadcrumbs"),
    ],
)
def test_a_form_has_the_everyday_sense_of_its_part_of_speech(word, meaning):
    assert any(each in said(word) for each in meaning.split("|")), said(word)


def test_every_short_familiar_word_has_a_short_clean_sentence(familiar):
    offensive = OffensiveWords([], LISTS / "offensive.txt")
    for info in familiar:
        text = ENGLISH.definitions.define(info, WORD) or ""
        assert text.endswith((".", "…")) and len(text) <= LONGEST, info
        assert not offensive.offences_in(text), info


def test_every_word_that_may_be_offered_has_a_meaning(monkeypatch):
    blocks = {}
    read = ENGLISH.definitions._block

    def read_once(lemma):
        number = _block_number(lemma)
        return blocks.get(number) or blocks.setdefault(number, read(lemma))

    monkeypatch.setattr(ENGLISH.definitions, "_block", read_once)
    for kind in (WORD, WordKind.ANIMAL):
        mute = [
            info.spelling
            for info in ENGLISH.lexicon.listings(kind)
            if len(info.letters) <= TILES
            and may_be_offered(kind, info.familiarity, info.offensive)
            and not ENGLISH.definitions.define(info, kind)
        ]
        assert mute == []


def test_a_british_insult_is_accepted_but_never_offered():
    words = ("nonce", "nonces", "git", "berk", "plonker", "bender", "scrubbers", "nutter", "limey")
    assert [word for word in words if not first(word).offensive] == []


def test_our_definitions_are_for_lemmas_of_the_list():
    def is_lemma(word):
        homographs = ENGLISH.lexicon.homographs(letters_of(word), WORD)
        return any(info.lemma == word for info in homographs)

    assert [word for word in read_choices(LISTS / "definitions.txt") if not is_lemma(word)] == []


@pytest.mark.parametrize(
    "word", ["fucking", "shits", "faggots", "sluttier", "rapist", "orgasms", "boobs", "poo", "bum"]
)
def test_an_offensive_word_is_accepted_but_never_explained_unasked(word):
    assert first(word).offensive and not said(word) and said(word, asked=True)


def test_an_innocent_look_alike_is_not_flagged():
    words = ("less", "butcher", "assess", "cockpit", "title", "grape", "analysis", "gay", "hoes")
    assert [word for word in words if first(word).offensive] == []


def test_a_slur_is_not_defined_by_the_people_it_aims_at():
    assert said("wop", asked=True).startswith("A racist")
    assert said("chink", asked=True).startswith("A narrow crack")
