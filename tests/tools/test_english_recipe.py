"""The rules of the English recipes, on made-up sources."""

import pytest

from juste_mot_qt.words.definitions import ANY_FORM
from juste_mot_qt.words.word_info import WordInfo
from tools.definitions.choices import LONGEST
from tools.definitions.en.entries import Entries
from tools.definitions.en.wording import sentence
from tools.definitions.glosses import Glosses
from tools.wordlists.en import dictionary, inflection
from tools.wordlists.en.inflection import Part
from tools.wordlists.plain_lists import ListError

NOUN, VERB, ADJECTIVE = Part.NOUN, Part.VERB, Part.ADJECTIVE

GLOSSES = """\
duck\ta score of nothing | move (the head) quickly downwards | a swimming bird
tidy\tneat and in order
wop\ta person from a certain country
gonk\ta toy sold to a whore
"""
ORDER = {
    "duck": {NOUN: 3, VERB: 2},
    "tidy": {ADJECTIVE: 1},
    **{lemma: {NOUN: 1} for lemma in ("wop", "gonk")},
}


def defined(pairs, choices=None):
    words = [WordInfo(form.upper(), form, lemma, 2.0) for form, lemma in map(str.split, pairs)]
    entries = Entries(words, Glosses(GLOSSES), ORDER, choices or {})
    return {(each.lemma, each.scope): each.text for each in entries.of_words({})}


@pytest.mark.parametrize(
    ("lemma", "part", "present", "absent"),
    [
        ("hop", VERB, "hops hopped hopping", "hoped hoping"),
        ("hope", VERB, "hopes hoped hoping", "hopped"),
        ("travel", VERB, "traveled travelled", "travelles"),
        ("tie", VERB, "ties tied tying", "tiing"),
        ("panic", VERB, "panicked", "panicced"),
        ("city", NOUN, "cities", "citys"),
        ("fireman", NOUN, "firemen", "firemanes"),
        ("happy", ADJECTIVE, "happier happiest", "happyer"),
    ],
)
def test_regular_endings(lemma, part, present, absent):
    forms = set(inflection.forms(lemma, part))
    assert forms >= set(present.split()) and not forms & set(absent.split())


def test_an_addition_names_its_lemma_first_and_a_wrong_line_is_named(tmp_path):
    path = tmp_path / "additions.txt"
    path.write_text("leaf leaves\nleave leaves\n", encoding="utf-8")
    weights = dictionary.additions(path)["leaves"]
    assert weights["leaf"] > weights["leave"]
    path.write_text("# Note\napp Apps\n", encoding="utf-8")
    with pytest.raises(ListError, match="line 2: 'Apps'"):
        dictionary.additions(path)


@pytest.mark.parametrize(
    ("gloss", "part", "expected"),
    [
        ("(botany) a thin leaf of a fern; often curled", NOUN, "A thin leaf of a fern."),
        ("move (the head) quickly", VERB, "To move quickly."),
        ("(of hair) having curls", ADJECTIVE, "Of hair: having curls."),
        ("odd; not what one expects", ADJECTIVE, "Odd; not what one expects."),
    ],
)
def test_a_gloss_becomes_a_sentence(gloss, part, expected):
    assert sentence(gloss, part) == expected


def test_a_long_gloss_is_cut_at_a_detail_or_marked_as_cut():
    opening = "a large sailing ship that carried spices from the east"
    assert sentence(f"{opening}, especially {'very ' * 30}far", NOUN) == f"A{opening[1:]}."
    cut = sentence("a ship " * 40, NOUN)
    assert cut.endswith("…") and len(cut) <= LONGEST


def test_a_verb_form_takes_the_verb_and_ours_comes_before_the_source():
    forms = ["duck duck", "ducks duck", "ducked duck"]
    verb = {("duck", "ducked"): "To move quickly downwards."}
    assert defined(forms) == {("duck", ANY_FORM): "A swimming bird."} | verb
    ours = defined(forms, {"duck": ["A bird that quacks."]})
    assert ours == {("duck", ANY_FORM): "A bird that quacks."} | verb


def test_a_word_that_the_source_lacks_is_explained_by_its_root():
    assert defined(["untidy untidy", "tidiness tidiness", "unduck unduck"]) == {
        ("untidy", ANY_FORM): "Not tidy.",
        ("tidiness", ANY_FORM): "The quality of being tidy.",
    }


def test_no_definition_holds_a_slur_or_names_its_target():
    texts = defined(["wop wop", "gonk gonk"])
    assert list(texts) == [("wop", ANY_FORM)] and "country" not in texts["wop", ANY_FORM]
