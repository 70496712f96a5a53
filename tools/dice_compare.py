"""Prints what the shipped sets of dice score and how much they have in common, as Markdown."""

import argparse
from collections import Counter
from itertools import combinations
from statistics import fmean

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import CATEGORIES, LOWER, Category, Classic, Scoring, WordKind
from juste_mot_qt.rules.dice import FACES, DiceSet
from juste_mot_qt.words.solver import Play, solve
from juste_mot_qt.words.throw_sets import THROWS
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR
from juste_mot_qt.words.word_language import WordLanguage, word_language
from tools.dice_search import likeness, turning_up

Best = dict[Category, list[Play]]


def best_familiar_words(dice: DiceSet, language: WordLanguage) -> Best:
    """The best familiar word of each letter throw that has one, the number faces taking turns."""
    vocabulary = TableVocabulary(language)
    best: Best = {category: [] for category in CATEGORIES}
    for faces in THROWS:
        throw = dice.throw((*faces, sum(faces) % FACES))
        for category, plays in solve(throw, vocabulary, Scoring()).items():
            familiar = [p for p in plays if p.familiarity >= FAMILIAR and not p.offensive]
            best[category] += familiar[:1]
    return best


def shared_faces(first: DiceSet, second: DiceSet) -> int:
    """How many faces carry the same four letters, whatever their colours."""
    ours, theirs = (
        Counter(tuple(sorted(tile.symbol for tile in face)) for die in dice.letters for face in die)
        for dice in (first, second)
    )
    return (ours & theirs).total()


def shared_best_words(first: Best, second: Best, category: Category) -> float:
    """The share of one set's best words that can be paired with the same word of the other."""
    ours, theirs = (Counter(play.letters for play in best[category]) for best in (first, second))
    return (ours & theirs).total() / len(THROWS)


def _row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dice_compare", description=__doc__)
    parser.add_argument("--words", choices=WORD_LANGUAGES, default="fr", help="default: fr")
    language = word_language(parser.parse_args().words)
    sets = language.dice
    best = {name: best_familiar_words(dice, language) for name, dice in sets.items()}
    _row("Set", *(category.value for category in CATEGORIES))
    _row(*["---"] * (1 + len(CATEGORIES)))
    for name, plays in best.items():
        totals = (sum(play.points for play in plays[category]) for category in CATEGORIES)
        _row(name, *(f"{total / len(THROWS):.0f}" for total in totals))

    pairs = list(combinations(sets, 2))
    measures: dict[str, list[float]] = {
        "Faces with the same letters, of 18": [shared_faces(sets[a], sets[b]) for a, b in pairs]
    }
    for kind in (WordKind.ANIMAL, WordKind.CITY):
        counts = {name: turning_up(dice, kind, language) for name, dice in sets.items()}
        measures[f"Likeness, {kind.value}"] = [likeness(counts[a], counts[b]) for a, b in pairs]
    for category in (Classic.SIX, *LOWER):
        measures[f"Share of best words in common, {category.value}"] = [
            shared_best_words(best[a], best[b], category) for a, b in pairs
        ]
    print()
    _row("Between two sets", "Mean", "Most")
    _row(*["---"] * 3)
    for title, values in measures.items():
        _row(title, f"{fmean(values):.2f}", f"{max(values):.2f}")


if __name__ == "__main__":
    main()
