"""What could become of an entry of the sheet: another category, or the word that was meant."""

from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import IllegalMoveError
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.spelling_help import near_words
from juste_mot_qt.words.vocabulary import TableVocabulary


class Remedy(NamedTuple):
    """A word in a category, and what it would score. If ``unlisted``, the table has to agree."""

    word: str
    category: Category
    points: int
    unlisted: bool = False


def probably_meant(
    text: str, category: Category, throw: Throw, sheet: Sheet, vocabulary: TableVocabulary
) -> list[str]:
    """Nothing for a word that is well spelled, whatever else is wrong with it."""
    if vocabulary.accepts(letters_of(text), category.kind):
        return []
    # Enter files what it does not know by its length, so that may be meant as any kind.
    kinds = sheet.scoring.kinds if category.kind is WordKind.WORD else (category.kind,)
    return near_words(text, kinds, throw, vocabulary)


def other_categories(
    game: Game, seat: int, source: Category, vocabulary: TableVocabulary, text: str = ""
) -> list[Remedy]:
    """Where an entry could go or, with a ``text``, another word in its place.

    They are in sheet order, the unlisted last. One that the length or colours rule out is absent.
    """
    found = []
    for target in (source,) * bool(text) + game.sheet(seat).open_categories:
        with suppress(IllegalMoveError):
            try:
                entry = plays.moving(game, seat, source, target, vocabulary, text).entry
                found.append(Remedy(entry.word, target, entry.points))
            except plays.RefusedWordError as refusal:
                if refusal.appeal:
                    entry = refusal.appeal.entry
                    found.append(Remedy(entry.word, target, entry.points, unlisted=True))
    return sorted(found, key=attrgetter("unlisted"))


def remedies(
    game: Game, seat: int, source: Category, text: str, vocabulary: TableVocabulary
) -> list[Remedy]:
    """What the judge would take for a word that it refuses in a filled cell.

    That is the word itself in any open category, and then each word that was probably meant: in
    this category if it fits, and otherwise where it scores most.
    """

    def sound(word: str) -> list[Remedy]:
        others = other_categories(game, seat, source, vocabulary, word)
        return [each for each in others if not each.unlisted]

    found, index = sound(text), game.sheet(seat).round_of(source)
    if index is not None and not game.rules.strict:
        for word in probably_meant(text, source, game.throws[index], game.sheets[seat], vocabulary):
            ranked = sorted(sound(word), key=lambda each: (each.category != source, -each.points))
            found += ranked[:1]
    return found
