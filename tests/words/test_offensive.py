import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tests.languages import FRENCH
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.offensive import Offence, OffensiveWords
from tools.wordlists.plain_lists import ListError

FORMS = [
    ("foutre", "foutre"),
    ("foutait", "foutre"),
    ("fous", "foutre"),
    ("fous", "fou"),
    ("pute", "pute"),
    ("putes", "pute"),
    ("pûtes", "pouvoir"),
    ("chatte", "chat"),
]


@pytest.fixture(scope="module")
def words():
    return OffensiveWords(FORMS, LISTS / "offensive.txt")


def word_info(spelling, lemma=None):
    return WordInfo(letters_of(spelling), spelling, lemma or spelling, 3.0)


def flags(word, kind=WordKind.WORD):
    return {one.offensive for one in FRENCH.lexicon.homographs(letters_of(word), kind)}


def test_a_lemma_stands_for_all_its_forms(words):
    assert words.flags(word_info("foutait", "foutre"))


def test_an_innocent_homograph_is_tainted_by_its_letters(words):
    assert words.flags(word_info("pûtes", "pouvoir"))
    assert not words.flags(word_info("pouvait", "pouvoir"))


def test_an_everyday_homograph_is_spared_under_its_own_lemma_only(words):
    assert not words.flags(word_info("fous", "fou"))
    assert words.flags(word_info("fous", "foutre"))


def test_a_listed_form_leaves_the_rest_of_its_lemma_alone(words):
    assert words.flags(word_info("chattes", "chat"))
    assert not words.flags(word_info("chats", "chat"))


@pytest.mark.parametrize(
    ("name", "flagged"),
    [("Anus", True), ("Cul de Sac", True), ("Culoz", False), ("La Tronche", False)],
)
def test_a_town_is_flagged_by_whole_words(words, name, flagged):
    assert words.flags(word_info(name)) is flagged


def test_a_double_meaning_is_flagged_but_may_explain_another_word(words):
    assert words.flags(word_info("suce", "sucer"))
    assert words.offences_in("Bonbon à sucer.") == set()


def test_offences_in_a_text_are_whole_words_in_any_form(words):
    assert words.offences_in("Il s’en Foutait, d’un pénis.") == {Offence.OBSCENITY, Offence.ADULT}
    assert words.offences_in("Vous pûtes calculer la dispute des fous.") == set()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("zut", "line 1: 'zut' comes before any heading"),
        ("[rude]\nzut", "line 1: expected slur"),
        ("[insult] Non.\nzut\nzut", "line 3: 'zut' is listed twice"),
        ("[insult] Non.\nZut", "line 2: 'Zut' is not a word"),
    ],
)
def test_a_wrong_line_is_named(tmp_path, text, complaint):
    path = tmp_path / "offensive.txt"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ListError, match=complaint):
        OffensiveWords([], path)


@pytest.mark.parametrize(
    "sentence",
    [
        "bougnoules négresse youpine chinetoque rital boches",
        "pédés gouines tarlouze travelo tapette",
        "salopes pétasse putes garce mongolienne gogols",
        "merdes emmerdaient chiez pissotière démerdassions",
        "enculât baisée branlons couillue chattes foutaise conne pûtes nichons",
        "sodomisé fellations pornos violée pédophile",
        "nazis nazisme hitlérienne néonazie fachos führer",
    ],
)
def test_the_shipped_list_accepts_these_and_flags_every_homograph(sentence):
    assert {word: flags(word) for word in sentence.split()} == dict.fromkeys(
        sentence.split(), frozenset({True})
    )


def test_the_shipped_list_leaves_ordinary_words_alone():
    ordinary = """sale manche chat chienne cochon pédale tante queue moule sein gland punaise
        calcul concert dispute habite pétale violet juif arabe noir homosexuel
        lesbienne handicapé"""
    assert [word for word in ordinary.split() if flags(word) != {False}] == []
    for word, lemma in (("FOUS", "fou"), ("VIOLONS", "violon"), ("BANDE", "bande")):
        first = FRENCH.lexicon.homographs(word, WordKind.WORD)[0]
        assert (first.lemma, first.offensive) == (lemma, False)


def test_shipped_animals_and_towns_are_flagged_too():
    assert flags("chatte", WordKind.ANIMAL) == flags("Chatte", WordKind.CITY) == {True}
    assert flags("chat", WordKind.ANIMAL) == flags("Paris", WordKind.CITY) == {False}


def test_no_everyday_word_is_flagged_by_accident(words):
    """A rare verb in the list (cartoucher) would taint an everyday noun (cartouche)."""
    tainted = {
        one.spelling
        for one in FRENCH.lexicon.listings(WordKind.WORD)
        if one.offensive and one.familiarity >= 3.4 and one.lemma not in words.entries
    }
    assert {word for word in tainted if not words.offences_in(word)} == set()
