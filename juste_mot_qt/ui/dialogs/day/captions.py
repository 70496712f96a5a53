"""How a day's game, and a score against its par, are put into words."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale

from juste_mot_qt.language import tr
from juste_mot_qt.play.days import day_number
from juste_mot_qt.play.grades import word_grades
from juste_mot_qt.records.days import DayResult
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.look.text import isolated
from juste_mot_qt.wording import TITLE, dotted, foreign_words_name, points_text
from juste_mot_qt.words.vocabulary import TableVocabulary


def day_name(day: date) -> str:
    return tr("Game of the day no. {number}").format(number=day_number(day))


def long_date(day: date) -> str:
    text = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
    text = re.sub(r"\b1\b", tr("1", "the first day of a month"), text)
    return text[:1].upper() + text[1:]


def grade_text(total: int, par: int) -> str:
    grades = (
        (1.0, tr("Masterly!")),
        (0.9, tr("Brilliant!")),
        (0.8, tr("Excellent!")),
        (0.7, tr("Very good!")),
        (0.55, tr("Well played!")),
    )
    return next((text for least, text in grades if total >= least * par), tr("It’s a start!"))


def day_message(game: Game, par: int, vocabulary: TableVocabulary) -> str:
    """The day's number, then each player's squares and score against par. It has no word."""
    setup = game.setup
    late = tr("played late") * (setup.started[:10] > setup.day)
    name = day_name(date.fromisoformat(setup.day))
    lines = [dotted((TITLE, name, foreign_words_name(setup.language), late))]
    for seat in sorted(game.seats, key=game.ranks.__getitem__):
        total, squares = game.totals[seat], word_grades(game, seat, vocabulary)
        score = dotted((game.players[seat].name, f"{total}/{par}", grade_text(total, par)))
        lines.append(f"{''.join(each.value for each in squares)} {score}")
    return isolated("\n".join(lines))


def result_text(result: DayResult | None) -> str:
    if result is None:
        return tr("to play")
    if not result.finished:
        return tr("half played")
    return dotted((points_text(result.total), tr("played late") * result.late))
