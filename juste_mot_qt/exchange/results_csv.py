"""Results as a table for a spreadsheet: a row for each player of each game."""

from collections.abc import Iterable, Iterator

from juste_mot_qt.exchange.text_files import SEPARATORS, write_csv
from juste_mot_qt.language import tr
from juste_mot_qt.records.results import GameRecord, Result
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.storage.summary import Feature, SheetSummary
from juste_mot_qt.wording import category_name, level_name


def feature_name(feature: Feature) -> str:
    return {
        Feature.SHORT: tr("Short game"),
        Feature.THEMES: tr("Themes"),
        Feature.JUNIOR: tr("Junior sheet"),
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
    """A win, rounds missed, or why the game does not count; blank otherwise."""
    if game.copy:
        return tr("Duplicate game")
    if not game.finished:
        return tr("Unfinished")
    if result.won:
        return tr("Shared win") if result.shared else tr("Win")
    return tr("Partial game") if result.partial else ""


def results_csv(games: Iterable[GameRecord], language: str) -> bytes:
    """CSV with the separator that a spreadsheet in this language expects.

    The classic categories always have their columns. Any others that were played follow the last.
    """
    played = [(game, each) for game in games for each in game.results]
    met = dict.fromkeys(row for _, result in played for row in result.column.categories)
    others = [category for category in met if category not in CATEGORIES]
    rows = (_row(game, result, others) for game, result in played)
    return write_csv([_heading(others), *rows], SEPARATORS[language])


def _heading(others: list[Category]) -> list[str]:
    heading = [tr("Date"), tr("Evening"), tr("Game"), tr("Player"), tr("Robot"), tr("Total")]
    heading += [tr("Rank"), tr("Result"), tr("Particulars"), tr("Bonus")]
    heading += [*_titles(CATEGORIES), tr("Missed rounds"), tr("Language of the words")]
    return [*heading, *_titles(others)]


def _titles(categories: Iterable[Category]) -> Iterator[str]:
    for name in map(category_name, categories):
        yield from (name, tr("{category} (points)").format(category=name))


def _cells(column: SheetSummary, categories: Iterable[Category]) -> Iterator[str | int]:
    cells = dict(zip(column.categories, zip(column.words, column.points, strict=True), strict=True))
    for category in categories:
        word, points = cells.get(category, ("", None))
        yield from (word, "" if points is None else points)


def _row(game: GameRecord, result: Result, others: list[Category]) -> list[str | int]:
    column = result.column
    row: list[str | int] = [
        game.started.isoformat(" ", "minutes"),
        game.key.evening,
        game.key.number,
        result.name,
        level_name(result.player.robot) if result.player.robot else "",
        result.total,
        result.rank if game.counted and (result.won or not result.partial) else "",
        outcome_name(game, result),
        ", ".join(map(feature_name, game.features)),
        column.bonus,
    ]
    row += [*_cells(column, CATEGORIES), column.missed or "", game.language]
    return [*row, *_cells(column, others)]
