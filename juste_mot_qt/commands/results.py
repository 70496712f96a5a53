"""The ``results`` subcommand: the games of the record book, for people or as JSON."""

import json
from argparse import Namespace

from juste_mot_qt.exchange.results_csv import outcome_name
from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, tr
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.storage.household import Household
from juste_mot_qt.terminal import complain
from juste_mot_qt.wording import category_name, dotted, foreign_words_name, game_name, points_text

# What the dice showed, if the program knows, and what each player wrote, once that is revealed.
_Round = tuple[str | None, dict[str, Entry]]


def print_results(household: Household, arguments: Namespace) -> None:
    """The games of one word language, or else of all."""
    games = [g for g in RecordBook(household).games() if arguments.words in (None, g.language)]
    rounds = [_stored_rounds(household, game) if arguments.rounds else None for game in games]
    if arguments.json:
        print(json.dumps(list(map(_fields, games, rounds)), ensure_ascii=False))
    else:
        print("\n".join(map(_listing, games, rounds)) or tr("No game yet"))


def _stored_rounds(household: Household, record: GameRecord) -> list[_Round]:
    if stored := household.games.load(record.key):
        return _rounds(stored.history.game)
    text = tr("The rounds of game {number} of {evening} are damaged, and are left out.")
    complain(text.format(number=record.key.number, evening=record.key.evening))
    return []


def _rounds(game: Game) -> list[_Round]:
    throws = [str(throw) or None for throw in game.throws] or [None] * game.revealed
    columns = {game.players[seat].name: game.sheet(seat) for seat in game.seats}
    return [
        (throw, {name: entry for name, sheet in columns.items() if (entry := sheet.at(index))})
        for index, throw in enumerate(throws)
    ]


def _round_fields(throw: str | None, entries: dict[str, Entry]) -> dict[str, object]:
    written = {
        name: {"category": entry.category.value, "word": entry.word, "points": entry.points}
        for name, entry in entries.items()
    }
    return {"throw": throw, "entries": written}


def _fields(game: GameRecord, rounds: list[_Round] | None) -> dict[str, object]:
    missed = {result.name: result.column.missed for result in game.results if result.partial}
    return {
        "evening": game.key.evening,
        "game": game.key.number,
        "finished": game.finished,
        "totals": {result.name: result.total for result in game.results},
        **({} if game.language == ORIGINAL_WORD_LANGUAGE else {"words": game.language}),
        **({"missed": missed} if missed else {}),
        **({} if rounds is None else {"rounds": [_round_fields(*each) for each in rounds]}),
    }


def _listing(game: GameRecord, rounds: list[_Round] | None) -> str:
    number = game_name(game.key.number)
    lines = [
        dotted((game.started.isoformat(" ", "minutes"), number, foreign_words_name(game.language)))
    ]
    for result in sorted(game.results, key=lambda result: result.rank):
        missed = tr("%n round(s) missed", "", result.column.missed) if result.partial else ""
        lines.append(
            f"{result.total:6} {dotted((result.name, outcome_name(game, result), missed))}"
        )
    for index, (throw, entries) in enumerate(rounds or (), 1):
        lines.append("  " + dotted((tr("Round {number}").format(number=index), throw or "")))
        for name, entry in entries.items():
            parts = name, category_name(entry.category), entry.word, points_text(entry.points)
            lines.append(f"    {dotted(parts)}")
    return "\n".join(lines)
