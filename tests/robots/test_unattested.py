"""Forms that one source alone knows are accepted and listed, but never shown off."""

import pytest

from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.robots.prospects import prospects
from juste_mot_qt.rules.categories import Classic, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.solver import solve

UNATTESTED = {
    "a count that belongs to a name": (Classic.FIVE, "moita"),
    "a tense that nobody has written": (Classic.LONG, "gringuâtes"),
    "a unit made by rule": (Classic.LONG, "zeptolumens"),
    "a specialist's animal": (Classic.ANIMAL, "zancle"),
}
OFFERED = {
    "a rare word": (Classic.FIVE, "julep"),
    "a rare form": (Classic.LONG, "rugissent"),
    "a word younger than Lexique": (Classic.FIVE, "emoji"),
    "a rare animal": (Classic.ANIMAL, "grimpereau"),
    "a village": (Classic.CITY, "Ambrumesnil"),
}


def where_found(vocabulary, category, word):
    """Whether the solver lists the word, the robots know it, and it is the best of all."""
    letters = letters_of(word)
    throw = Throw.parse(" ".join(f"{each}r" for each in letters.ljust(12, "W")) + " 4r 3b 2v 1n")
    known = prospects(throw.letters, [throw.numbers], vocabulary)[category]
    best = best_words(throw, vocabulary, Scoring())[category].overall
    return (
        letters in [play.letters for play in solve(throw, vocabulary, Scoring())[category]],
        letters in [each for each, _, _ in known],
        best is not None and best.letters == letters,
    )


@pytest.mark.parametrize("kind", UNATTESTED)
def test_an_unattested_form_counts_but_is_not_offered(strategist, kind):
    category, word = UNATTESTED[kind]
    assert strategist.vocabulary.accepts(letters_of(word), WordKind.WORD)
    assert where_found(strategist.vocabulary, category, word) == (True, False, False)


@pytest.mark.parametrize("kind", OFFERED)
def test_a_word_that_is_only_rare_is_offered(strategist, kind):
    assert where_found(strategist.vocabulary, *OFFERED[kind]) == (True, True, True)
