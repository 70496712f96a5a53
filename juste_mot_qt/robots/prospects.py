"""The words that the program may offer on a throw, and what each is worth on each number face."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import repeat

from juste_mot_qt.rules.categories import CATEGORIES, Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Die, Face, Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.words.vocabulary import TableVocabulary

# A word's worth on each possible face, before any multiplier. Twelve nines fit in a byte.
Worths = bytes
# Letters, familiarity and worths; a plain tuple, because a survey makes some 300,000 of them.
Prospect = tuple[str, float, Worths]
Prospects = dict[Category, list[Prospect]]

NO_WORD = bytes(1)
_PLAIN = Scoring((1,) * len(CATEGORIES))


def possible_faces(setup: Setup, throw: Throw) -> Die:
    """The faces that may score a word, as far as a player who declares it can know."""
    return setup.dice.numbers if setup.rules.variant else (throw.numbers,)


def worths_of(word: str, category: Category, letters: Face, faces: Sequence[Face]) -> Worths:
    return _worths(word, category, _scorers(letters, faces))


def prospects(letters: Face, faces: Sequence[Face], vocabulary: TableVocabulary) -> Prospects:
    """Every inoffensive word of the twelve letters, under each category that it fits."""
    scorers = _scorers(letters, faces)
    tiles = "".join(tile.symbol for tile in letters)
    runs = _run_worths(tiles, scorers)
    by_length: dict[WordKind, dict[int, list[Prospect]]] = {
        kind: defaultdict(list) for kind in WordKind
    }
    for kind in WordKind:
        finds = vocabulary.spellable(tiles, kind)
        words = [word for word, _, _ in finds]
        earned = (
            map(worths.__getitem__, map(str.count, words, repeat(letter)))
            for letter, worths in runs.items()
        )
        sums = map(sum, zip(*earned, strict=True))
        groups = by_length[kind]
        for (word, familiarity, offensive), packed in zip(finds, sums, strict=True):
            if not offensive:
                groups[len(word)].append((word, familiarity, packed.to_bytes(len(faces))))
    found: Prospects = {category: [] for category in CATEGORIES}
    for category, fitting in found.items():
        longest = scorers[0].longest(category)
        for length, group in by_length[category.kind].items():
            if length <= longest and category.allows_length(length):
                fitting += group
    found[Category.COLOUR] = _in_one_colour(found[Category.COLOUR], scorers)
    return found


def _scorers(letters: Face, faces: Sequence[Face]) -> list[Scorer]:
    return [Scorer(Throw(letters, face), _PLAIN) for face in faces]


def _worths(word: str, category: Category, scorers: list[Scorer]) -> Worths:
    return bytes(scorer.points(word, category) or 0 for scorer in scorers)


def _run_worths(tiles: str, scorers: list[Scorer]) -> dict[str, list[int]]:
    """What the judge gives for no E, one E, two Es and so on; a word is the sum of its runs.

    The faces are the bytes of one integer, so that one addition serves them all.
    """
    return {
        letter: [
            int.from_bytes(_worths(letter * count, Category.LONG, scorers))
            for count in range(tiles.count(letter) + 1)
        ]
        for letter in set(tiles)
    }


def _in_one_colour(words: list[Prospect], scorers: list[Scorer]) -> list[Prospect]:
    scores = scorers[0].points_of_spellable([word for word, _, _ in words], Category.COLOUR)
    return [
        (word, familiarity, _worths(word, Category.COLOUR, scorers))
        for (word, familiarity, _), points in zip(words, scores, strict=True)
        if points is not None
    ]
