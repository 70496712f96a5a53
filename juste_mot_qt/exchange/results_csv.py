"""Results as a table for a spreadsheet: a row for each player of each game."""

from collections.abc import Iterable

from juste_mot_qt.exchange.text_files import SEPARATORS, write_csv
from juste_mot_qt.language import tr
from juste_mot_qt.records.results import GameRecord, Result
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.storage.summary import Feature
from juste_mot_qt.wording import category_name, level_name


def feature_name(feature: Feature) -> str:
    return {
        Feature.CHANGED_BONUSES: tr("Changed scoring"),
        Feature.HINTS: tr("Hints"),
        Feature.HANDICAP: tr("Helping hand"),
        Feature.SET_BY_HAND: tr("Points set by hand"),
        Feature.PAD: tr("Sheet only"),
        Feature.REAL_DICE: tr("Real dice"),
        Feature.REPLAY: tr("Replayed throws"),
        Feature.VARIANT: tr("Variant"),
        Feature.OWN_DICE: tr("Own dice"),
        Feature.DAILY: tr("Game of the day"),
        Feature.CHALLENGE: tr("Challenge"),
    }[feature]


def outcome_name(game: GameRecord, result: Result) -> str:
    """A win, a short game, or why the game does not count; blank otherwise."""
    if game.copy:
        return tr("Duplicate game")
    if not game.finished:
        return tr("Unfinished")
    if result.won:
        return tr("Shared win") if result.shared else tr("Win")
    return tr("Short game") if result.short else ""


def results_csv(games: Iterable[GameRecord], language: str) -> bytes:
    """CSV with the separator that a spreadsheet in this language expects."""
    rows = (_row(game, each) for game in games for each in game.results)
    return write_csv([_heading(), *rows], SEPARATORS[language])


def _heading() -> list[str]:
    heading = [tr("Date"), tr("Evening"), tr("Game"), tr("Player"), tr("Robot"), tr("Total")]
    heading += [tr("Rank"), tr("Result"), tr("Particulars"), tr("Bonus")]
    for name in map(category_name, CATEGORIES):
        heading += [name, tr("{category} (points)").format(category=name)]
    return [*heading, tr("Missed rounds"), tr("Language of the words")]


def _row(game: GameRecord, result: Result) -> list[str | int]:
    column = result.column
    row: list[str | int] = [
        game.started.isoformat(" ", "minutes"),
        game.key.evening,
        game.key.number,
        result.name,
        level_name(result.player.robot) if result.player.robot else "",
        result.total,
        result.rank if game.counted and (result.won or not result.short) else "",
        outcome_name(game, result),
        ", ".join(map(feature_name, game.features)),
        column.bonus,
    ]
    for word, points in zip(column.words, column.points, strict=True):
        row += [word, "" if points is None else points]
    return [*row, column.missed or "", game.language]
