"""How the record book puts dates, outcomes and particulars into words."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale, QTime

from juste_mot_qt.exchange.results_csv import feature_name
from juste_mot_qt.language import tr
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.storage.summary import Feature
from juste_mot_qt.ui.dialogs.day.captions import day_name
from juste_mot_qt.wording import dotted, foreign_words_name, joined, points_text


def short_day(moment: datetime) -> str:
    return QLocale().toString(QDate(moment.year, moment.month, moment.day), "d MMM yyyy")


def day_and_time(moment: datetime) -> str:
    time = QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    return dotted((short_day(moment), time))


def games_text(count: int) -> str:
    return tr("%n game(s)", "", count)


def wins_text(count: int) -> str:
    return tr("%n win(s)", "", count)


def mean_text(mean: float | None) -> str:
    return "—" if mean is None else QLocale().toString(mean, "f", 1)


def state_text(game: GameRecord) -> str:
    """Why a game does not count; blank if it does."""
    if game.removed:
        return tr("Removed")
    if game.copy:
        return tr("Duplicate game")
    if game.finished:
        return ""
    return tr("Unfinished, {done}/{rounds}").format(
        done=game.rounds, rounds=game.summary.all_rounds
    )


def short_text(game: GameRecord) -> str:
    """Who missed rounds; blank if nobody did."""
    names = [result.name for result in game.results if result.partial]
    return tr("Partial game for {names}").format(names=joined(names)) if names else ""


def particulars(game: GameRecord) -> str:
    words = foreign_words_name(game.language)
    day = game.summary.day
    features = (
        day_name(date.fromisoformat(day)) if day and each is Feature.DAILY else feature_name(each)
        for each in game.features
    )
    return dotted((state_text(game), words, short_text(game), *features))


def outcome_text(game: GameRecord) -> str:
    """Who won, or else who played."""
    winners = [result for result in game.results if result.won]
    if not winners:
        names = joined([result.name for result in game.results])
        return dotted((names, points_text(game.results[0].total) if game.counted else ""))
    if len(winners) == 1:
        text = tr("{names} wins with {points}")
    else:
        text = tr("{names} share the win with {points}")
    names = joined([winner.name for winner in winners])
    return text.format(names=names, points=points_text(winners[0].total))
