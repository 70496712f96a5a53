"""What the game says unasked about the familiar French words, one test for each kind of fault."""

from collections import Counter

import pytest

from juste_mot_qt.rules.categories import CATEGORIES, Classic, WordKind
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import FRENCH
from tools.definitions import shown
from tools.definitions.choices import read_choices
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.offensive import OffensiveWords

WORD, ANIMAL = WordKind.WORD, WordKind.ANIMAL


def said(word, kind=WORD):
    return explain(TableVocabulary(FRENCH), letters_of(word), kind)


@pytest.mark.parametrize(
    ("word", "lemma", "meaning"),
    [
        ("été", "été", "Saison"),
        ("été", "été", "verbe être"),
        ("joue", "joue", "visage"),
        ("tombe", "tombe", "enterré"),
        ("fine", "fin", "Mince"),
        ("polie", "polir", "bonnes manières"),
        ("lionne", "lion", "Femelle"),
        ("est", "être", "Exister"),
        ("goûter", "goûter", "Manger"),
        ("goûter", "goûter", "repas"),
        ("biens", "bien", "Ce que l’on possède"),
        ("remplie", "remplir", "plein"),
    ],
)
def test_the_homograph_is_the_one_that_comes_to_mind(word, lemma, meaning):
    assert said(word).lemma == lemma
    assert meaning in said(word).definition


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("existe", "Être réel"),
        ("tuer", "Faire mourir"),
        ("mâle", "coq"),
        ("cerise", "fruit rouge"),
        ("tigre", "rayé"),
        ("empare", "prendre de force"),
    ],
)
def test_a_common_word_has_a_short_plain_sense(word, meaning):
    assert meaning in said(word).definition
    assert len(said(word).definition) < 80


@pytest.mark.parametrize("kind", [WORD, ANIMAL])
def test_an_everyday_word_with_a_rude_sense_is_still_explained(kind):
    assert "Petit du rat" in said("raton", kind).definition


@pytest.mark.parametrize(
    ("word", "kind"), [("huître", ANIMAL), ("huîtres", ANIMAL), ("huître", WORD), ("allô", WORD)]
)
def test_the_usual_spelling_is_shown(word, kind):
    assert said(word, kind).spelling == word


def test_a_double_meaning_is_explained_on_request_and_never_offered():
    first = {word: FRENCH.lexicon.homographs(word, WORD)[0] for word in ("SUCE", "JOUIT", "BANDE")}
    assert [word for word, info in first.items() if info.offensive] == ["SUCE", "JOUIT"]
    assert "bouche" in FRENCH.definitions.define(first["SUCE"], WORD, asked=True)


@pytest.mark.parametrize("name", ["definitions.txt", "animal-senses.txt"])
def test_no_written_definition_of_a_familiar_word_is_held_back_for_a_word_in_it(name):
    """The build would fall back on the source, as it once did for "Petit baiser"."""
    offensive = OffensiveWords([], LISTS / "offensive.txt")
    held_back = [
        word
        for word, lines in read_choices(LISTS / name).items()
        if any(offensive.offences_in(str(line)) for line in lines)
    ]
    firsts = (FRENCH.lexicon.homographs(letters_of(word), WORD)[0] for word in held_back)
    assert [one for one in firsts if one.familiarity >= FAMILIAR and not one.offensive] == []


def test_the_listing_counts_a_best_word_most_and_an_obscure_one_not_at_all():
    found = {category: [] for category in CATEGORIES}
    found[Classic.THREE] = [("ZUT", 3.2, (9, 3)), ("GEL", 3.1, (4, 8)), ("FEZ", 3.0, (1, 1))]
    found[Classic.THREE].append(("KSI", 1.0, (12, 12)))
    counts = Counter()
    for (letters, _), times in shown.showings(found, FRENCH):
        counts[letters] += times
    assert counts.keys() == {"ZUT", "GEL", "FEZ"}
    assert min(counts["ZUT"], counts["GEL"]) > 1 > counts["FEZ"]
