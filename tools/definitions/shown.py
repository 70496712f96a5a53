"""Lists the familiar words that the shipped dice can volunteer, the most often shown first.

A line gives a word's share of all showings, the share of the lines so far, its kind, its spelling,
and its meaning as the game shows it. Towns are left out: they have a place, not a definition.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from operator import itemgetter

from juste_mot_qt.robots.beginner_words import beginner_words
from juste_mot_qt.robots.choices import EVERYDAY_WORDS, FAMILIAR_WORDS, known
from juste_mot_qt.robots.prospects import Prospect, Prospects, prospects
from juste_mot_qt.rules.categories import CATEGORIES, WordKind
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import WordLanguage, word_language

# A word's letters, and the list that it is taken from.
Shown = tuple[str, WordKind]

# A hint or a robot gives one word in a round, where the best words give one for each category.
_ONE_A_ROUND = 1 / len(CATEGORIES)


def showings(found: Prospects, language: WordLanguage) -> Iterator[tuple[Shown, float]]:
    """How often each word of a throw is shown, if the table uses every aid and every robot.

    The best words and the coach show the best familiar word, and a hint the best everyday one. The
    strong robot overlooks one word in two, and the weaker robots take any word that they know.
    """
    familiar, everyday = known(found, FAMILIAR_WORDS), known(found, EVERYDAY_WORDS)
    beginner = beginner_words(found, language)
    for category in CATEGORIES:
        if category.kind is WordKind.CITY:
            continue
        for ranked in _rankings(familiar[category]):
            yield (ranked[0], category.kind), 1
            for rank, letters in enumerate(ranked, 1):
                yield (letters, category.kind), _ONE_A_ROUND * 0.5**rank
        for ranked in _rankings(everyday[category]):
            yield (ranked[0], category.kind), _ONE_A_ROUND
        for words in (everyday[category], beginner[category]):
            for letters, _, worths in words:
                yield (letters, category.kind), _ONE_A_ROUND * len(worths) / len(words)


def _rankings(words: list[Prospect]) -> Iterator[list[str]]:
    """For each number face, the words in the solver's order."""
    by_familiarity = sorted(sorted(words), key=itemgetter(1), reverse=True)
    for worths in zip(*(word[2] for word in by_familiarity), strict=True):
        rows = sorted(range(len(worths)), key=worths.__getitem__, reverse=True)
        yield [by_familiarity[row][0] for row in rows]


def shares(vocabulary: TableVocabulary) -> dict[Shown, float]:
    """Each word's share of what is shown over every throw of every set, the largest first."""
    counts: dict[Shown, float] = defaultdict(float)
    for dice in vocabulary.language.dice.values():
        for faces in product(*dice.letters):
            found = prospects(sum(faces, ()), dice.numbers, vocabulary)
            for word, times in showings(found, vocabulary.language):
                counts[word] += times
    total = sum(counts.values())
    return {word: counts[word] / total for word in sorted(counts, key=counts.__getitem__)[::-1]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.definitions.shown", description=__doc__)
    parser.add_argument("language", nargs="?", default="fr")
    parser.add_argument("--sample", type=int, metavar="N", help="draw N lines at random")
    parser.add_argument("--weighted", action="store_true", help="draw by share, with replacement")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    vocabulary = TableVocabulary(word_language(arguments.language))
    shown = shares(vocabulary)
    lines, so_far = [], 0.0
    for (letters, kind), share in shown.items():
        so_far += share
        if word := explain(vocabulary, letters, kind):
            lines.append(
                f"{share:.4%}\t{so_far:.2%}\t{kind.value}\t{word.spelling}\t{word.meaning}"
            )
    chance = random.Random(arguments.seed)
    if arguments.sample and arguments.weighted:
        lines = chance.choices(lines, list(shown.values()), k=arguments.sample)
    elif arguments.sample:
        lines = chance.sample(lines, min(arguments.sample, len(lines)))
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
