"""A nudge towards one good word, which never gives the word away."""

from dataclasses import dataclass

from juste_mot_qt.robots.beginner_words import child_words, without_last_resorts
from juste_mot_qt.robots.choices import (
    EVERYDAY_WORDS,
    FAMILIAR_WORDS,
    Choice,
    best_word,
    by_rule_of_thumb,
    has_missed_rounds,
    known,
    with_rounds_missed,
)
from juste_mot_qt.robots.prospects import Prospects, possible_faces, prospects
from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import WordLanguage

_LONGEST_OPENING = 3
# These read as a slur or an obscenity, though no list has them as a word.
_RUDE_OPENINGS = frozenset({"CUN", "FUC", "JAP", "NEGR", "NIG", "NIGG", "NIQ", "PAKI"})


@dataclass(frozen=True, slots=True)
class Hint:
    """A hint in three steps: a category, a length, then how the word starts.

    ``opening`` is in plain capitals, as on the dice. A young player also gets a ``clue`` to the
    meaning at the first step, and the first letter at the second.
    """

    category: Category
    length: int
    opening: str
    clue: str = ""


def hint(game: Game, seat: int, vocabulary: TableVocabulary) -> Hint | None:
    """None outside a round, or when no open category has a word within the player's reach."""
    if game.revealed >= len(game.throws) or game.lacks_letters:
        return None
    throw, rows = game.throws[-1], game.sheets[seat].scoring.categories
    faces = possible_faces(game.setup_for(game.round_index), throw)
    found = prospects(throw.letters, faces, vocabulary, rows)
    young, language = game.players[seat].handicap.young, vocabulary.language
    choice = hinted_choice(found, game, game.round_index, game.sheet(seat), young, language)
    if choice is None:
        return None
    category, letters = choice.category, choice.letters
    if young:
        clue = language.first_words[category.kind][letters].clue
        opening = letters[: (len(letters) + 1) // 2]
    else:
        clue, opening = "", letters[: min(len(letters) // 2, _LONGEST_OPENING)]
    return Hint(category, len(letters), _decent(opening, vocabulary), clue)


def hinted_choice(
    found: Prospects,
    game: Game,
    round_index: int,
    sheet: Sheet,
    young: bool,
    language: WordLanguage,
) -> Choice | None:
    """The word that a round's hint leads to. ``sheet`` is as it was before that round."""
    number_die, after = game.setup.dice.numbers, game.rounds - 1 - round_index
    if has_missed_rounds(sheet, after):
        merits = with_rounds_missed(sheet, number_die, after)
    else:
        merits = by_rule_of_thumb(sheet, number_die)
    if young:
        clued = child_words(found, language)
        return best_word(without_last_resorts(clued, language), merits) or best_word(clued, merits)
    # A word that is only just familiar is hard to guess from its first letters.
    everyday = best_word(known(found, EVERYDAY_WORDS), merits)
    return everyday or best_word(known(found, FAMILIAR_WORDS), merits)


def _decent(opening: str, vocabulary: TableVocabulary) -> str:
    """Fewer letters, if these are rude by themselves."""
    while len(opening) > 1 and _is_rude(opening, vocabulary):
        opening = opening[:-1]
    return opening


def _is_rude(letters: str, vocabulary: TableVocabulary) -> bool:
    words = vocabulary.lexicon.homographs(letters, WordKind.WORD)
    return letters in _RUDE_OPENINGS or any(info.offensive for info in words)
