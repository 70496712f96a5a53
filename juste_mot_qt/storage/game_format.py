"""The saved form of a game: its setup, its log of moves, and its clocks and drafts."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from datetime import datetime
from typing import NamedTuple

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import CATEGORIES, Category, Scoring, WordKind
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
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    FormerRuling,
    Helped,
    Hinted,
    Joined,
    Left,
    Move,
    NumbersThrown,
    Renamed,
    Reordered,
    Returned,
    RulesChanged,
    SearchEnded,
    Thrown,
    TilesEntered,
)
from juste_mot_qt.rules.seating import MOST_SEATS
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    ROUNDS,
    Boost,
    Handicap,
    Level,
    Occasion,
    Player,
    RoundRules,
    Rules,
    Setup,
    Way,
    check_seating,
)
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark
from juste_mot_qt.storage.documents import MEBIBYTE, Format
from juste_mot_qt.storage.json_checks import fields, flag, integer, items, text

Json = Mapping[str, object]
_LONGEST_TEXT = 200
MOST_MOVES = 20_000
_LONGEST_CLOCK = 3600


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


def _write_handicap(handicap: Handicap) -> Json:
    young = {"young": True} if handicap.young else {}
    return {"extra_seconds": handicap.extra_seconds, "boost": int(handicap.boost), **young}


def _read_handicap(content: Json) -> Handicap:
    return Handicap(
        integer(content["extra_seconds"], 0, _LONGEST_CLOCK),
        Boost(integer(content["boost"], 0, max(Boost))),
        flag(content.get("young", False)),
    )


def write_player(player: Player) -> Json:
    robot = player.robot and player.robot.value
    return {"name": player.name, "robot": robot, **_write_handicap(player.handicap)}


def read_player(value: object) -> Player:
    player = fields(value)
    return Player(
        text(player["name"], LONGEST_NAME),
        None if player["robot"] is None else Level(player["robot"]),
        _read_handicap(player),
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
        # Version 1 knew only the keyboard, and took the hourglass from the settings.
        hourglass_seconds=integer(rules.get("hourglass_seconds", 60), 0, _LONGEST_CLOCK),
        way=Way(rules.get("way", Way.KEYBOARD.value)),
    )


def _write_rules(rules: Rules) -> Json:
    return asdict(rules) | {"way": rules.way.value}


def _read_round_rules(value: object) -> RoundRules:
    rules = fields(value)
    seconds = integer(rules["hourglass_seconds"], 0, _LONGEST_CLOCK)
    return RoundRules(flag(rules["variant"]), flag(rules["hints"]), seconds)


def _write_setup(setup: Setup) -> Json:
    fixed = [rules._asdict() for rules in setup.fixed_rounds]
    return {
        "players": [write_player(player) for player in setup.players],
        "rules": _write_rules(setup.rules),
        "dice": write_dice_set(setup.dice),
        "seed": setup.seed,
        "first_thrower": setup.first_thrower,
        "occasion": setup.occasion.value,
        "started": setup.started,
        "language": setup.language,
        **({"fixed_rounds": fixed} if fixed else {}),
    }


def _read_setup(value: object) -> Setup:
    setup = fields(value)
    players = tuple(map(read_player, items(setup["players"], MOST_PLAYERS)))
    check_seating(players)
    language = text(setup["language"], _LONGEST_TEXT)
    if language not in WORD_LANGUAGES:
        raise ValueError("no such word language")
    challenge = setup["occasion"] == Occasion.CHALLENGE.value
    fixed = items(setup["fixed_rounds"], ROUNDS, ROUNDS) if challenge else ()
    return Setup(
        players,
        _read_rules(setup["rules"]),
        read_dice_set(setup["dice"]),
        integer(setup["seed"], 0, 1 << 64),
        integer(setup["first_thrower"], 0, len(players) - 1),
        Occasion(setup["occasion"]),
        datetime.fromisoformat(text(setup["started"], _LONGEST_TEXT)).isoformat(),
        language,
        tuple(map(_read_round_rules, fixed)),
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


def _write_throw(throw: Throw) -> Json:
    return {"letters": notation(throw.letters), "numbers": notation(throw.numbers)}


def _read_throw(move: Json) -> Throw:
    letters, numbers = text(move["letters"], _LONGEST_TEXT), text(move["numbers"], _LONGEST_TEXT)
    return Throw(
        parse_letters(letters, TILES) if letters else (), parse_numbers(numbers) if numbers else ()
    )


def _read_changed_entry(value: object) -> tuple[int, Entry | None]:
    changed = fields(value)
    entry = changed["entry"]
    return _seat(changed["seat"]), None if entry is None else _read_entry(fields(entry))


def _write_move(move: Move) -> Json:
    match move:
        case RulesChanged(rules):
            return {"move": "change-rules", "rules": _write_rules(rules)}
        case Thrown(throw):
            return {"move": "throw", **_write_throw(throw)}
        case TilesEntered(round_index, throw, entries):
            return {
                "move": "enter-tiles",
                "round": round_index,
                **_write_throw(throw),
                "entries": [
                    {"seat": seat, "entry": entry and _write_entry(entry)}
                    for seat, entry in entries
                ],
            }
        case SearchEnded(early, still_writing):
            return {"move": "end-search", "early": early, "still_writing": still_writing}
        case Hinted(seat, round_index):
            return {"move": "hint", "seat": seat, "round": round_index}
        case Declared(seat, entry):
            return {"move": "declare", "seat": seat, **_write_entry(entry)}
        case NumbersThrown(numbers, claims):
            return {"move": "throw-numbers", "numbers": notation(numbers), "claims": claims}
        case Corrected(seat, round_index, entry, displaced, order):
            return {
                "move": "correct",
                "seat": seat,
                "round": round_index,
                **_write_entry(entry),
                "displaced": displaced and [_write_former(each) for each in displaced],
                "order": order,
            }
        case Joined(player):
            return {"move": "join", **write_player(player)}
        case Left(seat):
            return {"move": "leave", "seat": seat}
        case Returned(seat):
            return {"move": "return", "seat": seat}
        case Renamed(seat, name, from_book):
            return {"move": "rename", "seat": seat, "name": name, "from_book": from_book}
        case Reordered(order):
            return {"move": "reorder", "seats": order}
        case Helped(seat, handicap):
            return {"move": "help", "seat": seat, **_write_handicap(handicap)}


def _write_former(ruling: FormerRuling) -> Json:
    return {"word": ruling.spelling, "kind": ruling.kind.value, "accepted": ruling.accepted}


def _read_former(value: object) -> FormerRuling:
    ruling = fields(value)
    word = text(ruling["word"], _LONGEST_TEXT)
    return FormerRuling(word, WordKind(ruling["kind"]), flag(ruling["accepted"]))


def _seat(value: object) -> int:
    return integer(value, 0, MOST_SEATS - 1)


def _read_move(value: object, game: Game) -> Move:
    """The keys that version 1 did not write take the values that they had then."""
    move = fields(value)
    match move["move"]:
        case "change-rules":
            return RulesChanged(_read_rules(move["rules"]))
        case "throw":
            return Thrown(_read_throw(move))
        case "enter-tiles":
            return TilesEntered(
                integer(move["round"], 0, ROUNDS - 1),
                _read_throw(move),
                tuple(map(_read_changed_entry, items(move["entries"], MOST_SEATS))),
            )
        case "end-search":
            writing = items(move.get("still_writing", []), MOST_PLAYERS)
            return SearchEnded(flag(move.get("early", False)), tuple(map(_seat, writing)))
        case "hint":
            round_index = integer(move.get("round", game.round_index), 0, ROUNDS - 1)
            return Hinted(_seat(move["seat"]), round_index)
        case "declare":
            return Declared(_seat(move["seat"]), _read_entry(move))
        case "throw-numbers":
            claims = items(move["claims"], MOST_SEATS)
            return NumbersThrown(
                parse_numbers(text(move["numbers"], _LONGEST_TEXT)),
                tuple(integer(claim, 0, MOST_POINTS) for claim in claims),
            )
        case "correct":
            displaced = move.get("displaced")
            return Corrected(
                _seat(move["seat"]),
                integer(move["round"], 0, ROUNDS - 1),
                _read_entry(move),
                None if displaced is None else tuple(map(_read_former, items(displaced, 2))),
                integer(move.get("order", 0), 0, 1 << 31),
            )
        case "join":
            return Joined(read_player(move))
        case "leave":
            return Left(_seat(move["seat"]))
        case "return":
            return Returned(_seat(move["seat"]))
        case "rename":
            name = text(move["name"], LONGEST_NAME)
            return Renamed(_seat(move["seat"]), name, flag(move["from_book"]))
        case "reorder":
            return Reordered(tuple(map(_seat, items(move["seats"], MOST_SEATS))))
        case "help":
            return Helped(_seat(move["seat"]), _read_handicap(move))
    raise ValueError("unknown move")


def _read_history(content: Json) -> History:
    game = Game.begin(_read_setup(content["setup"]))
    moves: list[Move] = []
    for value in items(content["moves"], MOST_MOVES):
        moves.append(_read_move(value, game))
        game = game.after(moves[-1])
        # In version 1 the last word ended the search by itself.
        if content["version"] == 1 and game.searching and not game.waiting:
            moves.append(SearchEnded())
            game = game.after(moves[-1])
    return History(game, tuple(moves))


def _read_sand(value: object) -> Sand:
    sand = fields(value)
    length = integer(sand["length"], 0, 2000 * _LONGEST_CLOCK)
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
        if (seat := _seat(each["seat"])) not in game.people:
            raise ValueError("no person holds this seat")
        return seat

    return Progress(
        {
            integer(each["round"], -1, ROUNDS - 1): _read_sand(each)
            for each in listed("hourglasses", ROUNDS)
        },
        {person(each): _read_sand(each) for each in listed("clocks", MOST_SEATS)},
        {
            person(each): SavedDraft(text(each["text"], _LONGEST_TEXT), flag(each["typed"]))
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
        "setup": _write_setup(saved.history.setup),
        "moves": [_write_move(move) for move in saved.history.moves],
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
