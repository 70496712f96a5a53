"""How good a word was, and how good a day's game, against what familiar words could do."""

from enum import Enum

from juste_mot_qt.robots.best_words import best_known_words
from juste_mot_qt.rules.game import Game
from juste_mot_qt.words.vocabulary import TableVocabulary

# A word is good from this share of the points of its category's best familiar word.
_GOOD = 0.75


class WordGrade(Enum):
    """How a word stood. Its sign in a shared text has a shape and a colour of its own."""

    BEST = "⭐"
    GOOD = "🟩"
    FAIR = "🔶"
    NOTHING = "⚫"
    MISSED = "➖"


def word_grades(game: Game, seat: int, vocabulary: TableVocabulary) -> list[WordGrade]:
    """One for each round. Where no list says what was there, any word is a good one."""
    grades = []
    for index in range(game.rounds):
        entry = game.sheets[seat].at(index)
        if entry is None or not entry.points:
            grades.append(WordGrade.NOTHING if entry else WordGrade.MISSED)
            continue
        row = {entry.category: game.scoring_of(seat, index).multiplier(entry.category)}
        most = sum(each.points for each in best_known_words(game.throws[index], row, vocabulary))
        if entry.points >= most and not entry.category.title:
            grades.append(WordGrade.BEST)
        else:
            grades.append(WordGrade.GOOD if entry.points >= _GOOD * most else WordGrade.FAIR)
    return grades
