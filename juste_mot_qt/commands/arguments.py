"""The flags and subcommands, and the one-line message for a wrong call."""

import argparse
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from juste_mot_qt import __version__
from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.play.days import FIRST_DAY
from juste_mot_qt.rules.categories import (
    CATEGORIES,
    MAIN_KINDS,
    THEMES,
    Category,
    WordKind,
    category_named,
)
from juste_mot_qt.rules.dice import NotationError, Throw
from juste_mot_qt.rules.setup import (
    CHILD,
    Level,
    Player,
    SeatingError,
    Way,
    check_seating,
    tidy_name,
)
from juste_mot_qt.storage.settings import DRAWN, SHEETS, Settings, allowed
from juste_mot_qt.terminal import APPLICATION
from juste_mot_qt.wording import describe_notation, seating_text

if TYPE_CHECKING:
    from juste_mot_qt.network import Address

WRONG_CALL = 2
_MOST_GAMES = 1_000_000
_SEEDS = range(-(1 << 63), 1 << 64)
_CATEGORIES = [category.value for category in (*CATEGORIES, *THEMES)]
_ROBOTS = [*(level.value for level in Level), CHILD]
_EXAMPLE_THROW = '"Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"'


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors and help are in the player's language."""

    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_CALL, f"{self.prog}: {_reworded(' '.join(message.split()))}\n")

    def format_help(self) -> str:
        text = super().format_help().replace("usage:", tr("usage:"), 1)
        text = text.replace("positional arguments:", tr("arguments:"), 1)
        return text.replace("options:", tr("options:"), 1)


def _reworded(message: str) -> str:
    """argparse's usual complaints in the player's language. Any other is left as it is."""
    wordings = {
        r"the following arguments are required: (?P<names>.*)": tr("missing: {names}"),
        r"unrecognized arguments: (?P<text>.*)": tr("not understood: {text}"),
        r"argument (?P<name>\S+): expected one argument": tr("{name} needs a value"),
        r"argument (?P<name>\S+): ignored explicit argument .*": tr("{name} takes no value"),
        r"argument \S+: invalid choice: .(?P<text>.*?).(, maybe .*)? \(choose from .*": tr(
            "“{text}” is not a command: see --help"
        ),
        r"argument (?P<name>\S+): (?P<fault>.*)": tr("{name}: {fault}"),
    }
    for pattern, wording in wordings.items():
        if match := re.fullmatch(pattern, message):
            return wording.format_map(match.groupdict())
    return message


def _throw(text: str) -> Throw:
    try:
        return Throw.parse(text)
    except NotationError as error:
        raise argparse.ArgumentTypeError(describe_notation(error)) from error


def _among(choices: Sequence[str], text: str) -> str:
    if text.lower() in choices:
        return text.lower()
    message = tr("“{text}” is not one of: {choices}")
    raise argparse.ArgumentTypeError(message.format(text=text, choices=" ".join(choices)))


def _category(text: str) -> Category:
    return category_named(_among(_CATEGORIES, text))


def _kind(text: str) -> WordKind:
    return WordKind(_among([kind.value for kind in MAIN_KINDS], text))


def _way(text: str) -> Way:
    return Way(_among([way.value for way in Way], text))


def _word_language(text: str) -> str:
    return _among(WORD_LANGUAGES, text)


def _sheet(text: str) -> str:
    return _among(SHEETS, text)


def _address(text: str) -> "Address":
    from juste_mot_qt.network import Address, is_private

    try:
        address = Address.parse(text)
    except ValueError:
        message = tr("“{text}” is not an IPv4 address and a port, such as 192.168.1.20:8484")
    else:
        if is_private(address.host):
            return address
        message = tr("“{text}” is not the private address of a home network")
    raise argparse.ArgumentTypeError(message.format(text=text))


def _robots(text: str) -> list[str]:
    names = [_among(_ROBOTS, name.strip()) for name in text.split(",")]
    for name in names:
        if names.count(name) > 1:
            raise argparse.ArgumentTypeError(tr("“{text}” is named twice").format(text=name))
    return names


def _day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAY:
            return day
    message = tr("“{text}” is not a date from {first} on")
    raise argparse.ArgumentTypeError(message.format(text=text, first=FIRST_DAY))


def _themes(text: str) -> list[str]:
    first, _, second = text.partition(",")
    others = [*(theme.value for theme in THEMES), DRAWN]
    return [_among(["animal", *others], first.strip()), _among(["city", *others], second.strip())]


def _players(text: str) -> tuple[Player, ...]:
    players = tuple(Player(tidy_name(name)) for name in text.split(","))
    try:
        check_seating(players)
    except SeatingError as error:
        raise argparse.ArgumentTypeError(seating_text(error)) from error
    return players


def _whole(accepts: Callable[[int], bool], message: Callable[[], str]) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if accepts(int(text)):
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(message().format(text=text, most=_MOST_GAMES))

    return read


_seed = _whole(_SEEDS.__contains__, lambda: tr("“{text}” is not a whole number of up to 18 digits"))
_timer = _whole(
    allowed("hourglass_seconds").__contains__,
    lambda: tr("“{text}” is not from 10 to 600 seconds, or 0 for no hourglass"),
)
_games = _whole(
    range(1, _MOST_GAMES + 1).__contains__, lambda: tr("“{text}” is not a number from 1 to {most}")
)


def _help_texts() -> dict[str, str]:
    return {
        APPLICATION: tr("A word game, in French or English. With no command, it opens the window."),
        "--help": tr("print this help"),
        "--version": tr("print the version"),
        "--players": tr("start a game at once with these players, separated by commas"),
        "--seed": tr("fix the throws"),
        "--timer": tr("the hourglass’s length, from 10 to 600, or 0 for none"),
        "--variant": tr("throw the number die last"),
        "--answers": tr("how the players give their words"),
        "--words": tr("the language of the words"),
        "--sheet": tr("the classic game of eight rounds, or the short one of four"),
        "--themes": tr("what stands in the places of Animal and City"),
        "--day": tr("that day’s game, with its number and its par"),
        "deal": tr("print the throws of fresh games"),
        "--listen": tr("where phones connect, in place of the automatic choice"),
        "--smoke-test": tr("play a whole game in a throw-away folder and print the totals"),
        "--json": tr("print JSON"),
        "score": tr("judge a word on a throw"),
        "solve": tr("list the words of a throw, best first"),
        "lookup": tr("look up the words on standard input, one a line"),
        "read-list": tr("show what importing a word list would do"),
        "--kind": tr("the list for the words, where the file names none"),
        "dice": tr("list the sets of dice"),
        "results": tr("list the games of the record book"),
        "--rounds": tr("also give each round’s throw and words"),
        "simulate": tr("let robots play one another"),
    }


def _parser(helps: Mapping[str, str]) -> _Parser:
    root = _Parser(
        prog=APPLICATION, allow_abbrev=False, add_help=False, description=helps.get(APPLICATION)
    )
    root.add_argument("-h", "--help", action="help", help=helps.get("--help"))

    def option(name: str, **details: Any) -> None:
        root.add_argument(name, help=helps.get(name), **details)

    option("--version", action="version", version=f"{APPLICATION} {__version__}")
    option("--players", type=_players, metavar="NAMES")
    option("--seed", type=_seed, metavar="N")
    option("--timer", type=_timer, metavar="SECONDS")
    option("--variant", action="store_true")
    option("--answers", type=_way, metavar="|".join(way.value for way in Way))
    option("--words", type=_word_language, metavar="|".join(WORD_LANGUAGES))
    option("--sheet", type=_sheet, metavar="|".join(SHEETS))
    option("--listen", type=_address, metavar="HOST:PORT")
    option("--smoke-test", action="store_true")
    root.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    _add_commands(root, helps)
    return root


def _add_commands(root: _Parser, helps: Mapping[str, str]) -> None:
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str) -> _Parser:
        text = helps.get(name)
        each = commands.add_parser(
            name, help=text, description=text, allow_abbrev=False, add_help=False
        )
        each.add_argument("-h", "--help", action="help", help=helps.get("--help"))
        each.add_argument(
            "--json", action="store_true", default=argparse.SUPPRESS, help=helps.get("--json")
        )
        each.add_argument(
            "--words",
            type=_word_language,
            default=argparse.SUPPRESS,
            metavar="|".join(WORD_LANGUAGES),
            help=helps.get("--words"),
        )
        return each

    score = command("score")
    for each in (score, command("solve")):
        each.add_argument("throw", type=_throw, metavar="THROW", help=_EXAMPLE_THROW)
    categories = " ".join(_CATEGORIES)
    score.add_argument("category", type=_category, metavar="CATEGORY", help=categories)
    score.add_argument("word", metavar="WORD")
    command("lookup")
    read_list = command("read-list")
    read_list.add_argument("file", type=Path, metavar="FILE")
    kinds = "|".join(kind.value for kind in MAIN_KINDS)
    read_list.add_argument(
        "--kind", type=_kind, default=WordKind.WORD, metavar=kinds, help=helps.get("--kind")
    )
    command("dice")
    command("results").add_argument("--rounds", action="store_true", help=helps.get("--rounds"))
    simulate = command("simulate")
    levels = ",".join(level.value for level in Level)
    simulate.add_argument(
        "--robots", type=_robots, default=levels, metavar="LEVELS", help=",".join(_ROBOTS)
    )
    simulate.add_argument("--games", type=_games, default=100, metavar="N")
    deal = command("deal")
    deal.add_argument("--games", type=_games, default=1, metavar="N")
    deal.add_argument("--day", type=_day, metavar="YYYY-MM-DD", help=helps.get("--day"))
    for each in (simulate, deal):
        each.add_argument("--seed", type=_seed, default=argparse.SUPPRESS, metavar="S")
        each.add_argument(
            "--sheet", type=_sheet, default=argparse.SUPPRESS, metavar="|".join(SHEETS)
        )
        each.add_argument(
            "--themes",
            type=_themes,
            default="animal,city",
            metavar="A,B",
            help=helps.get("--themes"),
        )


def read_arguments(words: list[str]) -> argparse.Namespace:
    # The help texts are left out unless asked for, since they would load the translations.
    wants_help = not {"-h", "--help"}.isdisjoint(words)
    root = _parser(_help_texts() if wants_help else {})
    arguments = root.parse_args(words)
    of_games = arguments.seed is not None or arguments.sheet
    seeded = of_games and arguments.command not in ("simulate", "deal")
    for_window = arguments.players or arguments.answers or arguments.timer is not None or seeded
    switches = arguments.variant or arguments.smoke_test
    if arguments.command and (for_window or switches or arguments.listen):
        root.error(tr("the window’s flags do not go with a command"))
    if arguments.command == "deal" and arguments.day:
        usual = (None, 1, Settings().sheet, list(Settings().themes))
        if (
            arguments.seed,
            arguments.games,
            arguments.sheet or usual[2],
            arguments.themes,
        ) != usual:
            root.error(tr("--day goes with no other choice of game"))
    if arguments.json and not arguments.command:
        root.error(tr("--json goes with a command"))
    return arguments
