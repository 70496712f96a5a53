"""A game's log as JSON, written and read by cattrs from the classes of ``rules``.

The keys are those classes' fields, so renaming one changes the format. Reading checks every type,
then replays the log through the rules: a log may come from a backup, which is a file from outside.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from operator import attrgetter
from typing import Any, TypeVar, get_args

from cattrs import BaseValidationError, Converter
from cattrs.cols import (
    is_mapping,
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.gen import make_dict_unstructure_fn, override
from cattrs.strategies import configure_tagged_union

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules import dice, moves
from juste_mot_qt.rules.categories import Category, Scoring, category_named
from juste_mot_qt.rules.dice import FACES, LETTER_DICE, TILES, DiceSet, Face, Throw, notation
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Move
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Level,
    Occasion,
    Player,
    RoundRules,
    Rules,
    Setup,
    check_seating,
)
from juste_mot_qt.rules.sheet import MOST_POINTS
from juste_mot_qt.rules.sheets import is_a_sheet
from juste_mot_qt.storage.stored_game import Progress, Sand

_T = TypeVar("_T")
MOST_MOVES = 20_000
LONGEST_TEXT = 200
_SECONDS = range(3601)
_MOVE_NAMES: dict[object, str] = {
    moves.RulesChanged: "change-rules",
    moves.Thrown: "throw",
    moves.TilesEntered: "enter-tiles",
    moves.SearchEnded: "end-search",
    moves.Hinted: "hint",
    moves.Declared: "declare",
    moves.NumbersThrown: "throw-numbers",
    moves.Corrected: "correct",
    moves.Joined: "join",
    moves.Left: "leave",
    moves.Returned: "return",
    moves.Replaced: "replace",
    moves.Reordered: "reorder",
    moves.Helped: "help",
}


@dataclass
class _StoredLog:
    """What the JSON holds."""

    setup: Setup
    moves: tuple[Move, ...]
    progress: Progress


def write_log(history: History, progress: Progress) -> str:
    content = unstructure(_StoredLog(history.setup, history.moves, progress))
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    # Half of a surrogate pair, which a text field can hold, has no form in UTF-8.
    return text.encode(errors="replace").decode()


def read_log(content: object) -> tuple[History, Progress]:
    """Raises ValueError for what is not a legal game. Each player has their id for a name."""
    log = structure(content, _StoredLog)
    _require(len(log.moves) <= MOST_MOVES)
    history = History.replay(log.setup, log.moves)
    check_progress(log.progress, history)
    return history, log.progress


def ids_in(log: str) -> list[str]:
    """The ids that a written log names, in the order in which they sat down."""
    return re.findall(r'"id":"(\w+)"', log)


def check_progress(progress: Progress, history: History) -> None:
    colours = {"", *(colour.value for colour in dice.Colour)}
    _require({*progress.clocks, *progress.drafts, *progress.ready} <= set(history.game.people))
    _require(len(progress.tiles) in (0, TILES + dice.TILES_PER_FACE))
    _require(all(len(symbol) <= 1 and colour in colours for symbol, colour in progress.tiles))


def structure(content: object, shape: type[_T]) -> _T:
    """Decoded JSON as a value of this type. Raises ValueError, and nothing else, if it is none."""
    try:
        return _converter.structure(content, shape)
    except (BaseValidationError, LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"wrong shape: {error!r}") from error


def unstructure(value: object) -> Any:
    return _converter.unstructure(value)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("a value is out of range")


def _exactly(value: object, kind: type[_T]) -> _T:
    """Left to itself, cattrs would read "no" as true."""
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    if isinstance(value, str):
        _require(len(value) <= LONGEST_TEXT)
        value.encode()  # A lone surrogate could be neither shown nor saved again.
    return value


def _read_numbered(content: dict[str, object], shape: object) -> dict[int, object]:
    values = get_args(shape)[1]
    return {int(key): _converter.structure(value, values) for key, value in content.items()}


def _read_throw(text: str) -> Throw:
    tiles = text.split()
    letters, numbers = " ".join(tiles[:TILES]), " ".join(tiles[TILES:])
    return Throw(
        dice.parse_letters(letters, TILES) if letters else (),
        dice.parse_numbers(numbers) if numbers else (),
    )


def _read_dice(content: dict[str, Any]) -> DiceSet:
    read = DiceSet.parse(_exactly(content["name"], str), content["letters"], content["numbers"])
    _require(list(map(len, read.dice)) == [FACES] * (LETTER_DICE + 1))
    return read


def _read_player(content: dict[str, Any]) -> Player:
    robot, player = content["robot"], _exactly(content["id"], str)
    _require(player.isalnum())
    handicap = _converter.structure(content["handicap"], Handicap)
    return Player(player, None if robot is None else Level(robot), handicap, player)


def _sound_scoring(scoring: Scoring) -> bool:
    rows = scoring.categories
    return (
        len(scoring.multipliers) == len(rows) == len(set(rows))
        and all(1 <= multiplier <= 20 for multiplier in scoring.multipliers)
        and 1 <= scoring.upper_target <= MOST_POINTS
        and 0 <= scoring.upper_bonus <= MOST_POINTS
    )


def _sound_rules(rules: Rules) -> bool:
    return (
        is_a_sheet(rules.scoring.categories)
        and len((rules.junior or rules.scoring).categories) == rules.rounds
        and rules.declare_seconds in _SECONDS
        and rules.hourglass_seconds in _SECONDS
    )


def _sound_setup(setup: Setup) -> bool:
    check_seating(setup.players)
    datetime.fromisoformat(setup.started)
    challenge = setup.occasion is Occasion.CHALLENGE
    return (
        setup.language in WORD_LANGUAGES
        and setup.day == (setup.day and date.fromisoformat(setup.day).isoformat())
        and 0 <= setup.seed <= 1 << 64
        and 0 <= setup.first_thrower < len(setup.players)
        and len(setup.fixed_rounds) == setup.rules.rounds * challenge
    )


def _written_as(shape: Any, write: Callable[[Any], object], read: Callable[[Any], object]) -> None:
    _converter.register_unstructure_hook_func(lambda kind: kind == shape, write)
    _converter.register_structure_hook_func(lambda kind: kind == shape, lambda data, _: read(data))


def _checked(shape: type[_T], sound: Callable[[_T], bool]) -> None:
    """Have each value of this type checked as it is read."""
    unchecked = _converter.get_structure_hook(shape)

    def read(content: object, _shape: object) -> _T:
        value: _T = unchecked(content, shape)
        _require(sound(value))
        return value

    _converter.register_structure_hook(shape, read)


# A hook takes up those of its parts as it is made, so the parts come first.
_converter = Converter(detailed_validation=False)
for _plain in (int, bool, str):
    _converter.register_structure_hook(_plain, _exactly)
# JSON has only text for keys.
_converter.register_structure_hook_func(is_mapping, _read_numbered)
_converter.register_structure_hook(Boost, lambda value, _: Boost(_exactly(value, int)))
_converter.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
_converter.register_unstructure_hook_factory(is_namedtuple, namedtuple_dict_unstructure_factory)
_written_as(Category, attrgetter("value"), lambda value: category_named(_exactly(value, str)))
_written_as(Throw, str, _read_throw)
_written_as(Face, notation, dice.parse_numbers)
_written_as(DiceSet, lambda each: {"name": each.name, **dice.faces_of(each)}, _read_dice)
_checked(Handicap, lambda handicap: handicap.extra_seconds in _SECONDS)
_OMITTED = override(omit=True)
_written_as(
    Player,
    make_dict_unstructure_fn(
        Player, _converter, name=_OMITTED, merged_into=_OMITTED, emblem=_OMITTED
    ),
    _read_player,
)
_checked(Scoring, _sound_scoring)
_checked(Rules, _sound_rules)
_checked(RoundRules, lambda rules: rules.hourglass_seconds in _SECONDS)
_checked(Setup, _sound_setup)
_checked(Sand, lambda sand: 0 <= sand.left <= sand.length <= 2000 * max(_SECONDS))
configure_tagged_union(Move, _converter, _MOVE_NAMES.__getitem__, "move")
