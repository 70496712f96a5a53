"""Searches for a fair set of dice by simulated annealing. The same arguments give the same set.

Letters are placed first, for the rules that ignore colour, and are coloured afterwards.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, permutations
from operator import mul
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from juste_mot_qt.exchange.dice_files import write_dice
from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import FACES, LETTER_DICE, TILES_PER_FACE, Colour, DiceSet, Die, Tile
from juste_mot_qt.words import fairness
from juste_mot_qt.words.throw_sets import Supply, short_of
from juste_mot_qt.words.word_language import WordLanguage, word_language
from tools.dice_words import PLAIN_WORDS_A_THROW, plain_words, stock_of, throw_shortfall

# The highest cosine allowed between two sets' counts of throws for each animal, or each city.
MOST_ALIKE = 0.7
# Left alone, the search puts E, R and S on every face of a die, and all throws look the same.
MOST_FACES_A_LETTER = 5
MOST_LOOK_ALIKE_FACES = 1  # Pairs of faces of one die that have three letters in common.
# As in the starter set, so that a word in one colour is worth about as much.
MOST_THROWS_WITHOUT_FOUR_OF_A_COLOUR = 85
STEPS = 300_000

_TILES = LETTER_DICE * FACES * TILES_PER_FACE
# Costs are in throws that fall short; these put the other faults on that scale.
_MISSING_LETTER_COST = 50
_MONOTONY_COST = 20
_LIKENESS_COST = 300
_HOT, _COLD = 5.0, 0.3
# How much later costs may be expected to make up for a rise in the earlier ones.
_SLACK = 4
_COLOURING_ATTEMPTS = 5

_T = TypeVar("_T")
Costs = Callable[[list[_T]], Iterator[float]]
Move = Callable[[list[_T], Chance], list[_T] | None]


class LetterHabits(NamedTuple):
    """What makes a language's throws pleasant, beyond the rules of fairness."""

    most_tiles: Mapping[str, int]
    """For the awkward letters, which the search would leave on faces that it can spare."""
    fewest_tiles: Mapping[str, int]
    """For the letters that its players expect, and that the search could do without."""
    partners: Mapping[str, str]
    """Letters that are no use without another, which therefore shares their face."""


HABITS = {
    "fr": LetterHabits(dict.fromkeys("JKQWXYZ", 1), {}, {}),
    "en": LetterHabits(
        dict.fromkeys("JKQVXZ", 1) | dict.fromkeys("FWY", 2) | dict.fromkeys("GU", 3),
        {"E": 7, "A": 5, "O": 4, "I": 4, "T": 4, "S": 3, "L": 2, "H": 2},
        {"Q": "U"},
    ),
}


class NotFoundError(Exception):
    """A search that ran out of steps before every rule was met."""


def anneal(
    state: list[_T], costs: Costs[_T], move: Move[_T], chance: Chance, steps: int
) -> list[_T]:
    """A state whose costs are all 0. A bad move is dropped before its dearer costs are counted."""
    current = list(costs(state))
    for step in range(steps):
        if not any(current):
            return state
        if (candidate := move(state, chance)) is None:
            continue
        temperature = _COLD + (_HOT - _COLD) * (1 - step / steps) ** 2
        allowance = -temperature * math.log(1 - chance.fraction())
        counted = []
        for old, new in zip(current, costs(candidate), strict=True):
            counted.append(new)
            allowance -= new - old
            if allowance < -_SLACK:
                break
        if allowance >= 0:
            state, current = candidate, counted
    if any(current):
        raise NotFoundError
    return state


def _grouped(items: Sequence[_T], size: int = TILES_PER_FACE) -> list[tuple[_T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def _swapped(items: list[_T], first: int, second: int) -> list[_T]:
    items = items.copy()
    items[first], items[second] = items[second], items[first]
    return items


def turning_up(dice: DiceSet, kind: WordKind, language: WordLanguage) -> list[int]:
    """On how many throws each reference animal, or city, can be spelled."""
    supply = Supply([[tile.symbol for tile in face] for die in dice.letters for face in die])
    return [on.bit_count() for on in supply.spelling(language.reference_words[kind].values())]


def likeness(counts: list[int], others: list[int]) -> float:
    """1 when the same words turn up as often in two sets, 0 when they have none in common."""
    sizes = sum(map(mul, counts, counts)) * sum(map(mul, others, others))
    return sum(map(mul, counts, others)) / math.sqrt(sizes) if sizes else 0.0


def place_letters(
    language: WordLanguage, chance: Chance, unlike: Sequence[DiceSet], steps: int
) -> list[str]:
    references = [
        (
            list(language.reference_words[kind].values()),
            [turning_up(dice, kind, language) for dice in unlike],
        )
        for kind in (WordKind.CITY, WordKind.ANIMAL)
    ]
    # New letters are drawn as often as the animals and cities use them.
    pool = [run[0] for words, _ in references for needs in words for run in needs]

    shortfall = throw_shortfall(language)

    def costs(letters: list[str]) -> Iterator[float]:
        yield _MISSING_LETTER_COST * (len(ascii_uppercase) - len(set(letters)))
        first, second, third = _grouped(list(map(stock_of, _grouped(letters))), FACES)
        yield sum([shortfall(a + b + c) for a in first for b in second for c in third])
        yield _MONOTONY_COST * (_monotony(letters) + _awkwardness(letters, HABITS[language.code]))
        supply = Supply(_grouped(letters))
        for words, rivals in references:
            counts = list(map(int.bit_count, supply.spelling(words)))
            most = fairness.MOST_THROWS_A_WORD
            yield sum(count - most for count in counts if count > most)
            yield _LIKENESS_COST * math.fsum(
                max(0, likeness(counts, rival) - MOST_ALIKE) for rival in rivals
            )

    def move(letters: list[str], chance: Chance) -> list[str] | None:
        place = chance.below(_TILES)
        if chance.below(2):
            moved = _swapped(letters, place, chance.below(_TILES))
        else:
            moved = letters.copy()
            moved[place] = chance.choice(pool if chance.below(4) else ascii_uppercase)
        return moved if moved != letters and _well_formed(moved) else None

    return anneal(_deal(chance, pool), costs, move, chance, steps)


def _monotony(letters: list[str]) -> int:
    excess = []
    for die in _grouped(letters, FACES * TILES_PER_FACE):
        excess += [count - MOST_FACES_A_LETTER for count in Counter(die).values()]
        pairs = combinations(map(set, _grouped(die)), 2)
        shared = [len(first & second) for first, second in pairs]
        excess += [shared.count(3) - MOST_LOOK_ALIKE_FACES, 2 * shared.count(TILES_PER_FACE)]
    return sum(count for count in excess if count > 0)


def _awkwardness(letters: list[str], habits: LetterHabits) -> int:
    surplus = sum(max(0, letters.count(each) - most) for each, most in habits.most_tiles.items())
    lack = sum(max(0, few - letters.count(each)) for each, few in habits.fewest_tiles.items())
    return (
        surplus
        + lack
        + sum(
            letter in face and partner not in face
            for letter, partner in habits.partners.items()
            for face in _grouped(letters)
        )
    )


def _deal(chance: Chance, pool: list[str]) -> list[str]:
    vowels = [letter for letter in pool if letter in fairness.VOWELS]
    consonants = [letter for letter in pool if letter not in fairness.VOWELS]
    letters: list[str] = []
    for place in range(LETTER_DICE * FACES):
        sources = (vowels, vowels if place < FACES else consonants, consonants, consonants)
        face: list[str] = []
        while len(set(face)) < TILES_PER_FACE:
            face = [chance.choice(source) for source in sources]
        letters += face
    return letters


def _well_formed(letters: list[str]) -> bool:
    """No face repeats a letter, and every throw has enough vowels and not too many."""
    faces = [set(face) for face in _grouped(letters)]
    vowels = _grouped([len(face & fairness.VOWELS) for face in faces], FACES)
    return (
        sum(map(len, faces)) == _TILES
        and sum(map(min, vowels)) >= fairness.FEWEST_VOWELS
        and sum(map(max, vowels)) <= fairness.MOST_VOWELS
    )


def colour_letters(
    language: WordLanguage, letters: list[str], chance: Chance, steps: int
) -> tuple[Die, ...]:
    three, four = (plain_words(language)[each] for each in (Classic.THREE, Classic.FOUR))

    def faces(colours: list[Colour]) -> list[tuple[Tile, ...]]:
        return _grouped(list(map(Tile, letters, colours)))

    def costs(colours: list[Colour]) -> Iterator[float]:
        spelled = fairness.in_one_colour(faces(colours), three + four)
        yield sum(map(int.bit_count, short_of(spelled, PLAIN_WORDS_A_THROW[Classic.COLOUR])))
        without_four = short_of(spelled[len(three) :], 1)[0].bit_count()
        yield max(0, without_four - MOST_THROWS_WITHOUT_FOUR_OF_A_COLOUR)

    def move(colours: list[Colour], chance: Chance) -> list[Colour] | None:
        moved = _swapped(colours, chance.below(_TILES), chance.below(_TILES))
        return None if moved == colours or any(map(fairness.is_crowded, faces(moved))) else moved

    dealt = [colour for _ in _grouped(letters) for colour in chance.shuffled(list(Colour))]
    coloured = faces(anneal(dealt, costs, move, chance, steps))
    # In alphabetical order a face seldom reads as a word, rude or not.
    in_order = [tuple(sorted(face, key=lambda tile: tile.symbol)) for face in coloured]
    return tuple(_grouped(in_order, FACES))


def number_die(chance: Chance) -> Die:
    """Six different ways to give 1, 2, 3 and 4 to the colours, with 15 in all for each."""
    orders = list(permutations(range(1, len(Colour) + 1)))
    while True:
        drawn = chance.shuffled(orders)[:FACES]
        if len({sum(values) for values in zip(*drawn, strict=True)}) == 1:
            return tuple(tuple(map(Tile, map(str, values), Colour)) for values in drawn)


def search(
    language: WordLanguage, seed: int, unlike: Sequence[DiceSet] = (), steps: int = STEPS
) -> DiceSet:
    letters = place_letters(language, Chance(seed, 0), unlike, steps)
    colouring = Chance(seed, 1)
    for _ in range(_COLOURING_ATTEMPTS):
        with suppress(NotFoundError):
            coloured = colour_letters(language, letters, colouring, steps // 6)
            return DiceSet(str(seed), coloured, number_die(Chance(seed, 2)))
    raise NotFoundError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 tools/run.py dice", description=__doc__)
    parser.add_argument("--words", choices=WORD_LANGUAGES, default="fr", help="default: fr")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--steps", type=int, default=STEPS, help="default: %(default)s")
    parser.add_argument(
        "--unlike",
        nargs="+",
        default=[],
        metavar="SET",
        help="shipped sets whose animals and cities the new one must differ from",
    )
    parser.add_argument("--output", type=Path, help="the file to write (default: print the set)")
    options = parser.parse_args(arguments)
    language = word_language(options.words)
    if unknown := [name for name in options.unlike if name not in language.dice]:
        parser.error(f"no set is called {unknown[0]} (choose from {', '.join(language.dice)})")
    unlike = [language.dice[name] for name in options.unlike]
    try:
        dice = search(language, options.seed, unlike, options.steps)
    except NotFoundError:
        print("No fair set was found. Try another seed, or more steps.", file=sys.stderr)
        return 1
    command = f"{parser.prog} --seed {options.seed} --steps {options.steps}"
    if options.words != parser.get_default("words"):
        command += f" --words {options.words}"
    if options.unlike:
        command += " --unlike " + " ".join(options.unlike)
    text = f"# {command}\n{write_dice(dice, options.words)}"
    if options.output is None:
        print(text, end="")
        return 0
    try:
        options.output.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        print(text, end="")
        parser.error(f"cannot write {options.output}: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
