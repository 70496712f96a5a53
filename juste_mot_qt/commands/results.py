"""The ``results`` subcommand: the games of the record book, for people or as JSON."""

import json

from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, tr
from juste_mot_qt.storage.documents import Trouble
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.records.export import outcome_name
from juste_mot_qt.storage.records.read_only import read_games
from juste_mot_qt.storage.records.results import GameRecord
from juste_mot_qt.terminal import complain
from juste_mot_qt.wording import dotted, foreign_words_name


def print_results(folders: Folders, as_json: bool, language: str | None) -> int:
    """The games of one word language, or else of all."""
    games = [game for game in read_games(folders, _warn) if language in (None, game.language)]
    if as_json:
        print(json.dumps(list(map(_fields, games)), ensure_ascii=False))
    else:
        print("\n".join(map(_listing, games)) or tr("No game yet"))
    return 0


def _warn(trouble: Trouble) -> None:
    complain(tr("This file cannot be read, and is left out: {path}").format(path=trouble.path))


def _fields(game: GameRecord) -> dict[str, object]:
    missed = {result.name: result.column.missed for result in game.results if result.short}
    return {
        "evening": game.key.evening,
        "game": game.key.number,
        "finished": game.finished,
        "totals": {result.name: result.total for result in game.results},
        **({} if game.language == ORIGINAL_WORD_LANGUAGE else {"words": game.language}),
        **({"missed": missed} if missed else {}),
    }


def _listing(game: GameRecord) -> str:
    number = tr("Game {number}").format(number=game.key.number)
    lines = [
        dotted((game.started.isoformat(" ", "minutes"), number, foreign_words_name(game.language)))
    ]
    for result in sorted(game.results, key=lambda result: result.rank):
        missed = tr("%n round(s) missed", "", result.column.missed) if result.short else ""
        lines.append(
            f"{result.total:6} {dotted((result.name, outcome_name(game, result), missed))}"
        )
    return "\n".join(lines)
