"""The saved form of a game: its setup, its log of moves, and its clocks and drafts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import (
    Move,
    SearchEnded,
)
from juste_mot_qt.rules.seating import MOST_SEATS
from juste_mot_qt.rules.setup import (
    ROUNDS,
)
from juste_mot_qt.storage.documents import MEBIBYTE, Format
from juste_mot_qt.storage.json_checks import fields, flag, integer, items, text
from juste_mot_qt.storage.move_format import read_move, read_seat, write_move
from juste_mot_qt.storage.setup_format import (
    LONGEST_CLOCK,
    LONGEST_TEXT,
    Json,
    read_setup,
    write_setup,
)

MOST_MOVES = 20_000


class Sand(NamedTuple):
    """Where a clock stood, in milliseconds. A length of 0 is no clock."""

    length: int = 0
    left: int = 0


class SavedDraft(NamedTuple):
    """Letters that a seat had not yet given. ``typed`` is false if undo had put them there."""

    text: str
    typed: bool


class Progress(NamedTuple):
    """What a game holds besides its log.

    ``hourglasses`` go by round, the score pad's being that of round -1. ``clocks`` and ``drafts``
    go by seat, and are those of the round in play.
    """

    hourglasses: Mapping[int, Sand] = {}
    clocks: Mapping[int, Sand] = {}
    drafts: Mapping[int, SavedDraft] = {}


class SavedGame(NamedTuple):
    """All that a game's file holds. A ``removed`` game was taken out of the record book."""

    history: History
    progress: Progress = Progress()
    removed: bool = False


def _read_history(content: Json) -> History:
    game = Game.begin(read_setup(content["setup"]))
    moves: list[Move] = []
    for value in items(content["moves"], MOST_MOVES):
        moves.append(read_move(value, game))
        game = game.after(moves[-1])
        # In version 1 the last word ended the search by itself.
        if content["version"] == 1 and game.searching and not game.waiting:
            moves.append(SearchEnded())
            game = game.after(moves[-1])
    return History(game, tuple(moves))


def _read_sand(value: object) -> Sand:
    sand = fields(value)
    length = integer(sand["length"], 0, 2000 * LONGEST_CLOCK)
    return Sand(length, integer(sand["left"], 0, length))


def _write_progress(progress: Progress) -> Json:
    hourglasses, clocks, drafts = progress
    return {
        "hourglasses": [{"round": key, **sand._asdict()} for key, sand in hourglasses.items()],
        "clocks": [{"seat": seat, **sand._asdict()} for seat, sand in clocks.items()],
        "drafts": [{"seat": seat, **draft._asdict()} for seat, draft in drafts.items()],
    }


def _read_progress(content: Json, game: Game) -> Progress:
    def listed(name: str, most: int) -> Iterator[Json]:
        return map(fields, items(content[name], most))

    def person(each: Json) -> int:
        if (seat := read_seat(each["seat"])) not in game.people:
            raise ValueError("no person holds this seat")
        return seat

    return Progress(
        {
            integer(each["round"], -1, ROUNDS - 1): _read_sand(each)
            for each in listed("hourglasses", ROUNDS)
        },
        {person(each): _read_sand(each) for each in listed("clocks", MOST_SEATS)},
        {
            person(each): SavedDraft(text(each["text"], LONGEST_TEXT), flag(each["typed"]))
            for each in listed("drafts", MOST_SEATS)
        },
    )


def _read_only_clock(value: object, game: Game) -> Progress:
    """Version 1 kept the running clock alone: the hourglass, or that of the first in turn."""
    sand = None if value is None else _read_sand(value)
    if sand is None or (sand.length and not sand.left):
        return Progress()
    if game.phase in (Phase.SEARCH, Phase.PAD):
        return Progress(hourglasses={game.round_index: sand})
    people = [seat for seat in game.waiting if seat in game.people]
    return Progress(clocks=dict.fromkeys(people[:1], sand))


def _write(saved: SavedGame) -> Json:
    return {
        "setup": write_setup(saved.history.setup),
        "moves": [write_move(move) for move in saved.history.moves],
        **_write_progress(saved.progress),
        **({"removed": True} if saved.removed else {}),
    }


def _read(content: Json) -> SavedGame:
    history = _read_history(content)
    if content["version"] == 1:
        return SavedGame(history, _read_only_clock(content["sand"], history.game))
    removed = flag(content.get("removed", False))
    return SavedGame(history, _read_progress(content, history.game), removed)


GAME = Format("game", 2, _read, _write, limit=4 * MEBIBYTE)
