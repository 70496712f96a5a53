"""What the record book holds of a game's players, that game aside."""

from collections.abc import Mapping
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.book import RecordBook
from juste_mot_qt.storage.records.results import Outing, PlayerRecord, Result


class PersonalBests(NamedTuple):
    """A person's figures over their other games in the same word language.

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
    outings: dict[object, list[Outing]] = {result.player: [] for result in played.results}
    for game in games:
        for result in game.results:
            if game.key != key and result.player in outings:
                outings[result.player].append(Outing(game, result))
    return {
        column: _bests(result, outings[result.player], played.language)
        for column, result in enumerate(played.results)
        if not result.player.robot and not result.player.deleted
    }


def _bests(result: Result, outings: list[Outing], language: str) -> PersonalBests:
    alike = [outing for outing in outings if outing.game.language == language]
    record = PlayerRecord(result.player, result.name, alike)
    best = record.best
    return PersonalBests(
        record.games,
        len(record.full_games),
        sum(outing.result.won for outing in outings),
        best.result.total if best else 0,
        {category: word.points for category, word in record.best_words.items()},
    )
