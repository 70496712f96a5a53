"""What the record book holds of a game's players, that game aside."""

from collections.abc import Mapping
from typing import NamedTuple

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.records.results import PlayedGame, PlayerRecord, Result
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.storage.stored_game import GameKey


class PersonalBests(NamedTuple):
    """A person's figures over their other games in the same word language, on a like sheet.

    ``points`` are those of their best words. ``wins`` are counted in every language.
    """

    games: int
    full_games: int
    wins: int
    total: int
    points: Mapping[Category, int]


def personal_bests(book: RecordBook, key: GameKey) -> dict[int, PersonalBests]:
    """Each person's bests, by their column in that game; none if the game does not count."""
    games = [game for game in book.games() if game.counted]
    played = next((game for game in games if game.key == key), None)
    if played is None:
        return {}
    others: dict[str, list[PlayedGame]] = {result.player.id: [] for result in played.results}
    for game in games:
        for result in game.results:
            if game.key != key and result.player.id in others:
                others[result.player.id].append(PlayedGame(game, result))
    return {
        column: _bests(result, others[result.player.id], played.language)
        for column, result in enumerate(played.results)
        if not result.player.robot and not result.player.deleted
    }


def _bests(result: Result, others: list[PlayedGame], language: str) -> PersonalBests:
    alike = [each for each in others if each.game.language == language]
    record = PlayerRecord(result.player, alike).on(result.column.sheet_kind)
    best = record.best
    return PersonalBests(
        record.games,
        len(record.full_games),
        sum(each.result.won for each in others),
        best.result.total if best else 0,
        {category: word.points for category, word in record.best_words.items()},
    )
