"""A word that is also an animal is explained by its everyday sense, and the animal by its own."""

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import ENGLISH, FRENCH


@pytest.mark.parametrize(
    ("language", "word", "everyday", "animal"),
    [
        (ENGLISH, "queen", "rules a country", "bee"),
        (ENGLISH, "ringlet", "curl", "butterfly"),
        (ENGLISH, "roe", "eggs of a fish", "Europe"),
        (ENGLISH, "drone", "aircraft", "bee"),
        (ENGLISH, "cricket", "game", "insect"),
        (ENGLISH, "skate", "boot", "fish"),
        (FRENCH, "diamant", "Pierre précieuse", "passereau"),
        (FRENCH, "calandre", "voiture", "alouette"),
        (FRENCH, "mandarin", "langue", "Canard"),
    ],
)
def test_the_word_and_the_animal_each_have_their_sense(language, word, everyday, animal):
    vocabulary = TableVocabulary(language)
    as_word = explain(vocabulary, word, WordKind.WORD).definition
    as_animal = explain(vocabulary, word, WordKind.ANIMAL).definition
    assert everyday in as_word.split(";")[0]
    assert animal in as_animal and everyday not in as_animal
