"""Writes and alters files in the formats of 1.0 and 1.1, which the program itself only reads."""

import json
import os
from dataclasses import replace
from zipfile import ZipFile

from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import GameKey
from tests.storage.homes import NOW, SAMPLES, key

SAMPLE_KEY = key(5)


def write_json(path, content, written=NOW):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content), encoding="utf-8")
    os.utime(path, (written.timestamp(),) * 2)


def read_json(path):
    return json.loads(path.read_bytes())


def document(name, version, **content):
    return {"format": f"juste-mot/{name}", "version": version, **content}


def old_game(folders, where, totals, *last_moves, written=NOW):
    """A finished game of 1.1, given each name's total, which is all won in the last round."""
    sample = read_json(SAMPLES / "game-2-seating.json")
    thrown, ended, declared, *_ = sample["moves"]
    players = [{"name": name, "robot": None, "extra_seconds": 0, "boost": 0} for name in totals]
    started = f"2025-03-{where.evening[6:8]}T20:{where.number:02}:00"
    setup = {"players": players, "first_thrower": 0, "occasion": "fresh", "started": started}
    moves = []
    for category in CATEGORIES:
        moves += [thrown, ended]
        for seat, total in enumerate(totals.values()):
            claim = total if category is CATEGORIES[-1] else 0
            moves.append(declared | {"seat": seat, "category": category.value, "claim": claim})
    content = sample | {"setup": sample["setup"] | setup, "moves": [*moves, *last_moves]}
    write_json(folders.data / where.path, content, written)


def renaming(seat, name):
    """A rename at the table."""
    return {"move": "rename", "seat": seat, "name": name, "from_book": False}


def correction(seat, points):
    """Points set by hand in the first round's cell."""
    entry = {"category": "3", "mark": "set-by-hand", "word": "", "letters": "", "claim": points}
    rest = {"reason": None, "hinted": False, "displaced": None, "order": 0}
    return {"move": "correct", "seat": seat, "round": 0, **entry, **rest}


def old_roster(folders, written, name, *games):
    """The record book's new name for whoever sat down as ``written`` at these games' evenings."""
    alias = {"written": written.casefold(), "robot": None, "name": name, "deleted": False}
    aliases = [alias | {"evenings": [where.evening for where in games]}]
    write_json(folders.data / "roster.json", document("roster", 1, aliases=aliases))


def old_backup(folders, made=NOW):
    """What 1.1 would have backed up from these folders."""
    games = sorted(folders.data.glob("evenings/*/*.json"))
    keys = [GameKey(each.parent.name, int(each.stem.removeprefix("game-"))) for each in games]
    members = {
        "juste-mot-backup.json": document("backup", 2, made=made.isoformat(), games=keys),
        "settings.json": document("settings", 2),
        "house.json": document("house", 1, rulings=[]),
        "dice.json": document("dice", 2, sets=[]),
        "roster.json": document("roster", 1, aliases=[]),
    }
    for folder in (folders.config, folders.data):
        for each in folder.rglob("*.json"):
            members[each.relative_to(folder).as_posix()] = read_json(each)
    path = folders.data.parent / "old.justemot"
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, json.dumps(content))
    return path


def moved_in(root, **samples):
    """A household that has moved in from these samples, as its ``game``, ``settings`` and so on."""
    folders = Folders.under(root)
    places = {"game": folders.data / SAMPLE_KEY.path, "settings": folders.config / "settings.json"}
    for name, version in samples.items():
        content = read_json(SAMPLES / f"{name}-{version}.json")
        write_json(places.get(name, folders.data / f"{name}.json"), content)
    return Household(folders)


def without_id(player):
    """A player as 1.0 and 1.1 knew them."""
    return replace(player, id="")


def as_it_was(household, where=SAMPLE_KEY):
    """A game's history, with no ids, and its progress."""
    game = household.games.load(where)
    return game.history.with_players(without_id), game.progress
