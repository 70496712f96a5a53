"""A game of 1.0 or 1.1, put into today's form.

Its id, its seats' ids and its revisions are derived from its content, so that two computers that
read the same game agree on them. That derivation must therefore never change.
"""

import json
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Move, RulesChanged, SearchEnded
from juste_mot_qt.rules.setup import Player, Setup
from juste_mot_qt.storage.documents import MEBIBYTE, Format, Json
from juste_mot_qt.storage.game_json import MOST_MOVES, check_progress, structure
from juste_mot_qt.storage.game_rows import REVISION_DIGITS
from juste_mot_qt.storage.old_files.formats import checked_name
from juste_mot_qt.storage.players import derived_id
from juste_mot_qt.storage.stored_game import GameKey, Progress, Sand

# Version 1 lacked these keys, so they are no part of what tells one move from another.
_ADDED_IN_VERSION_2 = ("displaced", "order")


class OldSeat(NamedTuple):
    """A seat's player under their last name, and the name that they sat down with.

    A name that the record book gave counts as the one that they sat down with.
    """

    player: Player
    first_name: str
    has_column: bool


class OldGame(NamedTuple):
    """A game in which each seat still has an id of its own. ``seats`` are in table order."""

    id: str
    trail: str
    history: History
    progress: Progress
    removed: bool
    seats: list[OldSeat]


def old_game_format(key: GameKey, hourglass_seconds: int) -> Format[OldGame]:
    """``hourglass_seconds`` is that of the settings, which version 1 followed."""
    return Format("game", 2, partial(_read, key, hourglass_seconds), 4 * MEBIBYTE)


def _read(key: GameKey, hourglass_seconds: int, content: Json) -> OldGame:
    setup, first_version = content["setup"], content["version"] == 1
    names = [checked_name(player["name"]) for player in setup["players"]]
    # A restore may have moved the game to an evening of the same second.
    second = key.evening.split("-")[:2]
    game_id = derived_id(json.dumps([second, key.number, setup["started"], setup["seed"], names]))
    players = [_player(each, game_id, seat) for seat, each in enumerate(setup["players"])]
    history = History.replay(structure(setup | {"players": players}, Setup))
    first_names, revisions = list(names), [game_id]
    if len(content["moves"]) > MOST_MOVES:
        raise ValueError("too many moves")
    for old in content["moves"]:
        if old["move"] == "rename":
            names[old["seat"]] = checked_name(old["name"])
            if old["from_book"]:
                first_names[old["seat"]] = old["name"]
            continue
        if old["move"] == "join":
            names.append(checked_name(old["name"]))
            first_names.append(old["name"])
        move: Move = structure(_move(old, history, game_id), Move)  # type: ignore[arg-type]
        history = history.play(move)
        if history.is_choice(move):
            facts = {name: old[name] for name in sorted(old) if name not in _ADDED_IN_VERSION_2}
            revisions.append(derived_id(json.dumps([revisions[-1], facts])))
        # In version 1 the last word ended the search by itself.
        if first_version and history.game.searching and not history.game.waiting:
            history = history.play(SearchEnded())
    game = history.game
    rules = replace(game.next_rules, hourglass_seconds=hourglass_seconds)
    if first_version and game.phase is not Phase.OVER and rules != game.next_rules:
        history = history.play(RulesChanged(rules))
    progress = _only_clock(content["sand"], history) if first_version else _progress(content)
    check_progress(progress, history)
    seats = [
        OldSeat(
            replace(game.players[seat], name=names[seat]), first_names[seat], seat in game.seats
        )
        for seat in game.seating.order
    ]
    trail = "".join(revision[:REVISION_DIGITS] for revision in revisions)
    removed = structure(content.get("removed", False), bool)
    return OldGame(game_id, trail, history, progress, removed, seats)


def _player(old: Json, game_id: str, seat: int) -> Json:
    seat_id = derived_id(json.dumps([game_id, seat, old["name"]]))
    return {"id": seat_id, "robot": old["robot"], "handicap": old}


def _move(old: Json, history: History, game_id: str) -> Json:
    """The old keys stay, since a key that is not wanted is ignored."""
    game = history.game
    new = old | {"round_index": old.get("round", game.round_index), "entry": old, "handicap": old}
    match old["move"]:
        case "throw" | "enter-tiles":
            new["throw"] = f"{old['letters']} {old['numbers']}"
            new["entries"] = [(each["seat"], each["entry"]) for each in old.get("entries", ())]
        case "correct" if old.get("displaced"):
            new["displaced"] = [each | {"spelling": each["word"]} for each in old["displaced"]]
        case "join":
            new["player"] = _player(old, game_id, len(game.players))
        case "reorder":
            new["order"] = old["seats"]
    return new


def _progress(content: Json) -> Progress:
    keyed_by = {"hourglasses": "round", "clocks": "seat", "drafts": "seat"}
    parts = {
        name: {structure(each[key], int): each for each in content[name]}
        for name, key in keyed_by.items()
    }
    return structure(parts, Progress)


def _only_clock(stored: object, history: History) -> Progress:
    """Version 1 kept the running clock alone: the hourglass, or that of the first in turn."""
    game, sand = history.game, None if stored is None else structure(stored, Sand)
    if sand is None or (sand.length and not sand.left):
        return Progress()
    if game.phase in (Phase.SEARCH, Phase.PAD):
        return Progress(hourglasses={game.round_index: sand})
    people = [seat for seat in game.waiting if seat in game.people]
    return Progress(clocks=dict.fromkeys(people[:1], sand))
