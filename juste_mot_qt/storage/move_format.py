"""The saved form of each move of a game."""

from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.dice import (
    TILES,
    Throw,
    notation,
    parse_letters,
    parse_numbers,
)
from juste_mot_qt.rules.game import Game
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
)
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark
from juste_mot_qt.storage.json_checks import fields, flag, integer, items, text
from juste_mot_qt.storage.setup_format import (
    LONGEST_TEXT,
    Json,
    read_handicap,
    read_player,
    read_rules,
    write_handicap,
    write_player,
    write_rules,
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
        text(entry["word"], LONGEST_TEXT),
        text(entry["letters"], LONGEST_TEXT),
        integer(entry["claim"], 0, MOST_POINTS),
        None if entry["reason"] is None else Reason(entry["reason"]),
        flag(entry["hinted"]),
    )


def _write_throw(throw: Throw) -> Json:
    return {"letters": notation(throw.letters), "numbers": notation(throw.numbers)}


def _read_throw(move: Json) -> Throw:
    letters, numbers = text(move["letters"], LONGEST_TEXT), text(move["numbers"], LONGEST_TEXT)
    return Throw(
        parse_letters(letters, TILES) if letters else (), parse_numbers(numbers) if numbers else ()
    )


def _read_changed_entry(value: object) -> tuple[int, Entry | None]:
    changed = fields(value)
    entry = changed["entry"]
    return read_seat(changed["seat"]), None if entry is None else _read_entry(fields(entry))


def write_move(move: Move) -> Json:
    match move:
        case RulesChanged(rules):
            return {"move": "change-rules", "rules": write_rules(rules)}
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
            return {"move": "help", "seat": seat, **write_handicap(handicap)}


def _write_former(ruling: FormerRuling) -> Json:
    return {"word": ruling.spelling, "kind": ruling.kind.value, "accepted": ruling.accepted}


def _read_former(value: object) -> FormerRuling:
    ruling = fields(value)
    word = text(ruling["word"], LONGEST_TEXT)
    return FormerRuling(word, WordKind(ruling["kind"]), flag(ruling["accepted"]))


def read_seat(value: object) -> int:
    return integer(value, 0, MOST_SEATS - 1)


def read_move(value: object, game: Game) -> Move:
    """The keys that version 1 did not write take the values that they had then."""
    move = fields(value)
    match move["move"]:
        case "change-rules":
            return RulesChanged(read_rules(move["rules"]))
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
            return SearchEnded(flag(move.get("early", False)), tuple(map(read_seat, writing)))
        case "hint":
            round_index = integer(move.get("round", game.round_index), 0, ROUNDS - 1)
            return Hinted(read_seat(move["seat"]), round_index)
        case "declare":
            return Declared(read_seat(move["seat"]), _read_entry(move))
        case "throw-numbers":
            claims = items(move["claims"], MOST_SEATS)
            return NumbersThrown(
                parse_numbers(text(move["numbers"], LONGEST_TEXT)),
                tuple(integer(claim, 0, MOST_POINTS) for claim in claims),
            )
        case "correct":
            displaced = move.get("displaced")
            return Corrected(
                read_seat(move["seat"]),
                integer(move["round"], 0, ROUNDS - 1),
                _read_entry(move),
                None if displaced is None else tuple(map(_read_former, items(displaced, 2))),
                integer(move.get("order", 0), 0, 1 << 31),
            )
        case "join":
            return Joined(read_player(move))
        case "leave":
            return Left(read_seat(move["seat"]))
        case "return":
            return Returned(read_seat(move["seat"]))
        case "rename":
            name = text(move["name"], LONGEST_NAME)
            return Renamed(read_seat(move["seat"]), name, flag(move["from_book"]))
        case "reorder":
            return Reordered(tuple(map(read_seat, items(move["seats"], MOST_SEATS))))
        case "help":
            return Helped(read_seat(move["seat"]), read_handicap(move))
    raise ValueError("unknown move")
