"""The shipped French words, kind by kind."""

import pytest

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import FAMILIAR
from juste_mot_qt.words.word_language import word_language
from tests.languages import FRENCH
from tools.wordlists import dictionary_sample
from tools.wordlists.corrections import read_corrections
from tools.wordlists.plain_lists import ListError

WORDS = {
    "clipped": "vélo ado prof pub asso dispo muscu exos dégueu stats app apps exam cafèt choré",
    "acronym read as a word": "smic smics ovni ehpad deug faq zup rmistes",
    "wine or cheese": "beaufort beauforts stilton pélardons gigondas",
    "name turned noun": "tartempion bérézina mathusalems pygmalion stabilo",
    "dish": "bruschettas coppa limoncello wakamé",
    "recent": "covid selfie emoji ubériser twitter swipaient tiktokeuses mooc",
    "borrowed": "burrito ramen tempura playoffs stories teknivals slide slides hoodie stalkait",
    "interjection": "bof zut oups ouaip miam okay pff",
    "feminine": "autrice auteure voyoute bisontines templière",
    "both spellings": "maître maitre oignon ognon nénuphar nénufar weekend",
    "conjugated": "sirotait volette volète ruisselle ruissèle réouvert essuie assoit",
    "unit name": "gramme kilogrammes centimètres volts watt calories",
    "short": "in da ok bê fon los ase cox axel wali kyat",
    "title": "papa madame monsieur",
    "headword of a phrase": "afin emblée instar jeun tâtons catimini",
    "also a symbol or a name": "bu bar sept as pi pierre alsace",
}
REFUSED = {
    "abbreviation": "av env janv févr oct déc etc ibid bibliogr suppl vs Mme FTP http SNCF TGV svp",
    "symbol": "km kg cm ln cos sinh arctan kbit xiv",
    "piece of a phrase": "ab ad hoc quo new shirt priori aequo vitro vivendi feng jusqu",
    "name": "Paul Europe Nantes Zidane",
    "ligature": "æ œ",
    "English": "free safe push weed update lifestyle",
    "trade mark": "doliprane thermomix",
    "noise": "zzzz hmm",
    "wrong plural": "festivaux teknivaux graaux",
}


def homographs(word):
    return FRENCH.lexicon.homographs(letters_of(word), WordKind.WORD)


def value(word):
    return max(found.familiarity for found in homographs(word) if found.spelling == word)


@pytest.mark.parametrize("kind", WORDS)
def test_words_are_listed_as_spelled(kind):
    missing = [w for w in WORDS[kind].split() if w not in {h.spelling for h in homographs(w)}]
    assert missing == []


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_word_is_refused(kind):
    assert [word for word in REFUSED[kind].split() if homographs(word)] == []


@pytest.mark.parametrize(
    ("word", "reason"),
    [("janv", Exclusion.ABBREVIATION), ("shirt", Exclusion.FRAGMENT), ("zzzz", None)],
)
def test_a_removed_spelling_says_why(word, reason):
    assert FRENCH.lexicon.exclusion(letters_of(word), WordKind.WORD) is reason


@pytest.mark.parametrize(
    ("typed", "spelling", "lemma"),
    [
        ("est", "est", "être"),
        ("devons", "devons", "devoir"),
        ("ouvre", "ouvre", "ouvrir"),
        ("table", "table", "table"),
        ("faux", "faux", "faux"),
        ("plantes", "plantes", "plante"),
        ("tiens", "tiens", "tenir"),
        ("sirotait", "sirotait", "siroter"),
        ("mere", "mère", "mère"),
        ("foret", "forêt", "forêt"),
        ("maitre", "maître", "maître"),
    ],
)
def test_the_likeliest_reading_comes_first(typed, spelling, lemma):
    first = homographs(typed)[0]
    assert (first.spelling, first.lemma) == (spelling, lemma)


@pytest.mark.parametrize(
    "inflated",
    [
        pytest.param("guillaume martin benoit louis maria", id="first name"),
        pytest.param("canada hollande calais cuba york", id="place"),
        pytest.param("beaufort beaune perrier cassandre", id="name turned noun"),
        pytest.param("macron bayer tesla", id="surname or brand"),
        pytest.param("are man street like have", id="English"),
        pytest.param("foret age faîtes", id="misplaced accent"),
    ],
)
def test_a_namesake_does_not_make_a_word_familiar(inflated):
    assert [word for word in inflated.split() if value(word) >= FAMILIAR] == []


def test_everyday_words_stay_familiar_despite_a_namesake():
    everyday = "pierre rose orange chat pain car four table vrai cœur bébé bug podcast"
    assert [word for word in everyday.split() if value(word) < FAMILIAR] == []


def test_a_count_that_no_namesake_inflates_stands():
    assert min(map(value, ["tag", "ion", "web", "lots", "stages"])) >= 3.5


def test_a_rare_lemma_does_not_borrow_from_a_common_one():
    rated = {found.lemma: found.familiarity for found in homographs("devons")}
    assert rated["devon"] < FAMILIAR < rated["devoir"]


@pytest.mark.parametrize("language", WORD_LANGUAGES)
def test_the_labelled_sample_is_met_within_three_in_a_hundred(language):
    rows, lexicon = dictionary_sample.sample(language), word_language(language).lexicon
    wrong = [word for _, word, label in rows if not dictionary_sample.agrees(lexicon, word, label)]
    assert len(wrong) < len(rows) * 0.03, wrong


def test_a_spelling_takes_both_a_value_and_a_lemma(tmp_path):
    path = tmp_path / "familiarity.txt"
    path.write_text("# A comment\nest\t2.5\n\nest\têtre\n", encoding="utf-8")
    assert read_corrections(path, {"est": ["est", "être"]}, len) == {"est": (2.5, "être")}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ouest\t3", "not a playable spelling"),
        ("est\t9", "from 0 to 8"),
        ("est\t-1", "from 0 to 8"),
        ("est\tavoir", "a lemma of 'est'"),
        ("est", "from 0 to 8"),
    ],
)
def test_a_wrong_correction_is_named(tmp_path, line, cause):
    path = tmp_path / "familiarity.txt"
    path.write_text(f"\n{line}\n", encoding="utf-8")
    with pytest.raises(ListError, match=f"line 2: .*{cause}"):
        read_corrections(path, {"est": ["est", "être"]}, len)
