"""What the record book holds of a game's players, that game aside."""

from collections.abc import Mapping
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.book import RecordBook
from juste_mot_qt.storage.records.results import Outing, PlayerRecord


class PersonalBests(NamedTuple):
    """A person's figures over their other games. ``points`` are those of their best words."""

    games: int
    full_games: int
    wins: int
    total: int
    points: Mapping[Category, int]


def personal_bests(book: RecordBook, key: GameKey) -> dict[int, PersonalBests]:
    """Each person's bests, by their column in that game; none if the game does not count."""
    games = [game for game in book.games() if game.counted]
    results = next((game.results for game in games if game.key == key), ())
    outings: dict[object, list[Outing]] = {result.player: [] for result in results}
    for game in games:
        for result in game.results:
            if game.key != key and result.player in outings:
                outings[result.player].append(Outing(game, result))
    return {
        column: _bests(PlayerRecord(result.player, result.name, outings[result.player]))
        for column, result in enumerate(results)
        if not result.player.robot and not result.player.deleted
    }


def _bests(record: PlayerRecord) -> PersonalBests:
    best = record.best
    return PersonalBests(
        record.games,
        len(record.full_games),
        record.wins,
        best.result.total if best else 0,
        {category: word.points for category, word in record.best_words.items()},
    )
