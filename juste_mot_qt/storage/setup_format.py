"""The saved form of players, dice, rules and the setup of a game."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import CATEGORIES, Scoring
from juste_mot_qt.rules.dice import (
    FACES,
    LETTER_DICE,
    DiceSet,
    faces_of,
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
    RoundRules,
    Rules,
    Setup,
    Way,
    check_seating,
)
from juste_mot_qt.rules.sheet import MOST_POINTS
from juste_mot_qt.storage.documents import NewerVersionError
from juste_mot_qt.storage.json_checks import fields, flag, integer, items, text

Json = Mapping[str, object]
LONGEST_TEXT = 200
LONGEST_CLOCK = 3600


def write_handicap(handicap: Handicap) -> Json:
    young = {"young": True} if handicap.young else {}
    return {"extra_seconds": handicap.extra_seconds, "boost": int(handicap.boost), **young}


def read_handicap(content: Json) -> Handicap:
    return Handicap(
        integer(content["extra_seconds"], 0, LONGEST_CLOCK),
        Boost(integer(content["boost"], 0, max(Boost))),
        flag(content.get("young", False)),
    )


def write_player(player: Player) -> Json:
    robot = player.robot and player.robot.value
    return {"name": player.name, "robot": robot, **write_handicap(player.handicap)}


def read_player(value: object) -> Player:
    player = fields(value)
    return Player(
        text(player["name"], LONGEST_NAME),
        None if player["robot"] is None else Level(player["robot"]),
        read_handicap(player),
    )


def read_word_language(value: object) -> str:
    """A language that this release lacks is not damage: a later one wrote the file."""
    code = text(value, LONGEST_TEXT)
    if code in WORD_LANGUAGES:
        return code
    raise NewerVersionError(code) if re.fullmatch("[a-z]{2,3}", code) else ValueError(code)


def write_dice_set(dice: DiceSet) -> Json:
    return {"name": dice.name, **faces_of(dice)}


def read_dice_set(value: object) -> DiceSet:
    def faces(die: object) -> list[str]:
        return [text(face, LONGEST_TEXT) for face in items(die, FACES, FACES)]

    dice = fields(value)
    letters = items(dice["letters"], LETTER_DICE, LETTER_DICE)
    name = text(dice["name"], LONGEST_TEXT)
    return DiceSet.parse(name, map(faces, letters), faces(dice["numbers"]))


def read_rules(value: object) -> Rules:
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
        declare_seconds=integer(rules["declare_seconds"], 0, LONGEST_CLOCK),
        # Version 1 knew only the keyboard, and took the hourglass from the settings.
        hourglass_seconds=integer(rules.get("hourglass_seconds", 60), 0, LONGEST_CLOCK),
        way=Way(rules.get("way", Way.KEYBOARD.value)),
    )


def write_rules(rules: Rules) -> Json:
    return asdict(rules) | {"way": rules.way.value}


def _read_round_rules(value: object) -> RoundRules:
    rules = fields(value)
    seconds = integer(rules["hourglass_seconds"], 0, LONGEST_CLOCK)
    return RoundRules(flag(rules["variant"]), flag(rules["hints"]), seconds)


def write_setup(setup: Setup) -> Json:
    fixed = [rules._asdict() for rules in setup.fixed_rounds]
    return {
        "players": [write_player(player) for player in setup.players],
        "rules": write_rules(setup.rules),
        "dice": write_dice_set(setup.dice),
        "seed": setup.seed,
        "first_thrower": setup.first_thrower,
        "occasion": setup.occasion.value,
        "started": setup.started,
        "language": setup.language,
        **({"fixed_rounds": fixed} if fixed else {}),
    }


def read_setup(value: object) -> Setup:
    setup = fields(value)
    players = tuple(map(read_player, items(setup["players"], MOST_PLAYERS)))
    check_seating(players)
    challenge = setup["occasion"] == Occasion.CHALLENGE.value
    fixed = items(setup["fixed_rounds"], ROUNDS, ROUNDS) if challenge else ()
    return Setup(
        players,
        read_rules(setup["rules"]),
        read_dice_set(setup["dice"]),
        integer(setup["seed"], 0, 1 << 64),
        integer(setup["first_thrower"], 0, len(players) - 1),
        Occasion(setup["occasion"]),
        datetime.fromisoformat(text(setup["started"], LONGEST_TEXT)).isoformat(),
        tuple(map(_read_round_rules, fixed)),
        language=read_word_language(setup["language"]),
    )
