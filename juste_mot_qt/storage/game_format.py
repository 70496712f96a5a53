"""The saved form of a game: its setup, its log of moves and where its clock stood."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import NamedTuple

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import CATEGORIES, Category, Scoring
from juste_mot_qt.rules.dice import (
    FACES,
    LETTER_DICE,
    TILES,
    DiceSet,
    Throw,
    faces_of,
    notation,
    parse_letters,
    parse_numbers,
)
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Hinted,
    Move,
    NumbersThrown,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    ROUNDS,
    Boost,
    Handicap,
    Level,
    Occasion,
    Player,
    Rules,
    Setup,
    check_seating,
)
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark
from juste_mot_qt.storage.documents import MEBIBYTE, Format
from juste_mot_qt.storage.json_checks import fields, flag, integer, items, text

Json = Mapping[str, object]
_LONGEST_TEXT = 200
_MOST_MOVES = 20_000
_LONGEST_CLOCK = 3600


class Sand(NamedTuple):
    """Where the running clock stood, in milliseconds; a length of 0 is no clock."""

    length: int = 0
    left: int = 0


class SavedGame(NamedTuple):
    history: History
    sand: Sand | None = None


def write_player(player: Player) -> Json:
    return {
        "name": player.name,
        "robot": player.robot and player.robot.value,
        "extra_seconds": player.handicap.extra_seconds,
        "boost": int(player.handicap.boost),
    }


def read_player(value: object) -> Player:
    player = fields(value)
    return Player(
        text(player["name"], LONGEST_NAME),
        None if player["robot"] is None else Level(player["robot"]),
        Handicap(
            integer(player["extra_seconds"], 0, _LONGEST_CLOCK),
            Boost(integer(player["boost"], 0, max(Boost))),
        ),
    )


def write_dice_set(dice: DiceSet) -> Json:
    return {"name": dice.name, **faces_of(dice)}


def read_dice_set(value: object) -> DiceSet:
    def faces(die: object) -> list[str]:
        return [text(face, _LONGEST_TEXT) for face in items(die, FACES, FACES)]

    dice = fields(value)
    letters = items(dice["letters"], LETTER_DICE, LETTER_DICE)
    name = text(dice["name"], _LONGEST_TEXT)
    return DiceSet.parse(name, map(faces, letters), faces(dice["numbers"]))


def _read_rules(value: object) -> Rules:
    rules = fields(value)
    scoring = fields(rules["scoring"])
    multipliers = items(scoring["multipliers"], len(CATEGORIES), len(CATEGORIES))
    return Rules(
        Scoring(
            tuple(integer(multiplier, 1, 20) for multiplier in multipliers),
            integer(scoring["upper_target"], 1, MOST_POINTS),
            integer(scoring["upper_bonus"], 0, MOST_POINTS),
        ),
        variant=flag(rules["variant"]),
        strict=flag(rules["strict"]),
        masked=flag(rules["masked"]),
        hints=flag(rules["hints"]),
        declare_seconds=integer(rules["declare_seconds"], 0, _LONGEST_CLOCK),
    )


def _write_setup(setup: Setup) -> Json:
    return {
        "players": [write_player(player) for player in setup.players],
        "rules": asdict(setup.rules),
        "dice": write_dice_set(setup.dice),
        "seed": setup.seed,
        "first_thrower": setup.first_thrower,
        "occasion": setup.occasion.value,
        "started": setup.started,
        "language": setup.language,
    }


def _read_setup(value: object) -> Setup:
    setup = fields(value)
    players = tuple(map(read_player, items(setup["players"], MOST_PLAYERS)))
    check_seating(players)
    language = text(setup["language"], _LONGEST_TEXT)
    if language not in WORD_LANGUAGES:
        raise ValueError("no such word language")
    return Setup(
        players,
        _read_rules(setup["rules"]),
        read_dice_set(setup["dice"]),
        integer(setup["seed"], 0, 1 << 64),
        integer(setup["first_thrower"], 0, len(players) - 1),
        Occasion(setup["occasion"]),
        datetime.fromisoformat(text(setup["started"], _LONGEST_TEXT)).isoformat(),
        language,
    )


def _write_entry(entry: Entry) -> Json:
    return {
        "category": entry.category.value,
        "mark": entry.mark.value,
        "word": entry.word,
        "letters": entry.letters,
        "claim": entry.claim,
        "reason": entry.reason and entry.reason.value,
        "hinted": entry.hinted,
    }


def _read_entry(entry: Json) -> Entry:
    return Entry(
        Category(entry["category"]),
        Mark(entry["mark"]),
        text(entry["word"], _LONGEST_TEXT),
        text(entry["letters"], _LONGEST_TEXT),
        integer(entry["claim"], 0, MOST_POINTS),
        None if entry["reason"] is None else Reason(entry["reason"]),
        flag(entry["hinted"]),
    )


def _write_move(move: Move) -> Json:
    match move:
        case Thrown(throw):
            tiles = {"letters": notation(throw.letters), "numbers": notation(throw.numbers)}
            return {"move": "throw", **tiles}
        case SearchEnded():
            return {"move": "end-search"}
        case Hinted(seat):
            return {"move": "hint", "seat": seat}
        case Declared(seat, entry):
            return {"move": "declare", "seat": seat, **_write_entry(entry)}
        case NumbersThrown(numbers, claims):
            return {"move": "throw-numbers", "numbers": notation(numbers), "claims": claims}
        case Corrected(seat, round_index, entry):
            return {"move": "correct", "seat": seat, "round": round_index, **_write_entry(entry)}


def _read_move(value: object) -> Move:
    move = fields(value)

    def seat() -> int:
        return integer(move["seat"], 0, MOST_PLAYERS - 1)

    match move["move"]:
        case "throw":
            letters = parse_letters(text(move["letters"], _LONGEST_TEXT), TILES)
            numbers = text(move["numbers"], _LONGEST_TEXT)
            return Thrown(Throw(letters, parse_numbers(numbers) if numbers else ()))
        case "end-search":
            return SearchEnded()
        case "hint":
            return Hinted(seat())
        case "declare":
            return Declared(seat(), _read_entry(move))
        case "throw-numbers":
            claims = items(move["claims"], MOST_PLAYERS)
            return NumbersThrown(
                parse_numbers(text(move["numbers"], _LONGEST_TEXT)),
                tuple(integer(claim, 0, MOST_POINTS) for claim in claims),
            )
        case "correct":
            return Corrected(seat(), integer(move["round"], 0, ROUNDS - 1), _read_entry(move))
    raise ValueError("unknown move")


def _write(saved: SavedGame) -> Json:
    return {
        "setup": _write_setup(saved.history.setup),
        "moves": [_write_move(move) for move in saved.history.moves],
        "sand": saved.sand and saved.sand._asdict(),
    }


def _read(content: Json) -> SavedGame:
    moves = map(_read_move, items(content["moves"], _MOST_MOVES))
    history = History.replay(_read_setup(content["setup"]), moves)
    if content["sand"] is None:
        return SavedGame(history)
    sand = fields(content["sand"])
    length = integer(sand["length"], 0, 2000 * _LONGEST_CLOCK)
    return SavedGame(history, Sand(length, integer(sand["left"], 0, length)))


GAME = Format("game", 1, _read, _write, limit=4 * MEBIBYTE)
