"""What the start screen and the rules say of each language is true of its lists."""

import pytest

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import MAIN_KINDS, Scoring, WordKind
from juste_mot_qt.rules.judge import Exclusion, judge
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language


@pytest.fixture(params=WORD_LANGUAGES)
def language(request):
    return word_language(request.param)


def holds(language, word, kind):
    return language.lexicon.holds(letters_of(word), kind)


def test_the_title_spells_a_word_an_animal_and_a_city(language):
    faces = ["".join(tile.symbol for tile in face) for face in language.examples.title]
    assert len(faces) == 6
    assert all(holds(language, face, kind) for face, kind in zip(faces, MAIN_KINDS, strict=False))


def test_the_judge_passes_the_plays(language):
    examples, vocabulary = language.examples, TableVocabulary(language)
    for category, word in examples.plays.items():
        verdict = judge(word, category, examples.throw, vocabulary, Scoring())
        assert (verdict.reason, verdict.word) == (None, word)


def test_the_words_count_or_not_as_the_rules_say(language):
    examples = language.examples
    assert all(holds(language, each, WordKind.WORD) for each in examples.forms + examples.spellings)
    assert all(holds(language, each, WordKind.ANIMAL) for each in examples.animals)
    towns = examples.town, examples.spaced_town, examples.foreign_town
    assert [holds(language, each, WordKind.CITY) for each in towns] == [True, True, False]
    joined = letters_of(examples.hyphenated_town.replace("-", ""))
    assert language.lexicon.exclusion(joined, WordKind.CITY) is Exclusion.COMPOUND
