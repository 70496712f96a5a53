"""The settings. Each is declared once, with its default and the values that it may take."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeVar

from juste_mot_qt.language import LANGUAGES, ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES
from juste_mot_qt.rules.categories import LOWER, UPPER, Category, Scoring
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player, Rules, Way

_T = TypeVar("_T")
_STANDARD = Scoring()
AUTOMATIC = "auto"
# The settings that a game under way takes up from its next throw: how words reach the sheet, and
# the rules of a round.
WAY_TO_ANSWER = ("answers", "entry")
ROUND_RULES = ("hourglass_seconds", "declare_seconds", "variant", "hints")
# What belongs to one computer, and does not travel in a backup.
OF_THIS_COMPUTER = ("window", "phone_port", "phone_host")
# The settings that give way to a challenge.
SET_BY_CHALLENGE = (
    *("words", "hourglass_seconds", "variant", "hints", "strict", "dice"),
    *("upper_target", "upper_bonus"),
    *(f"{category.value}_bonus" for category in LOWER),
)


def _among(default: _T, *allowed: object) -> _T:
    return field(default=default, metadata={"allowed": allowed})


def _multiplier(category: Category) -> int:
    return _among(_STANDARD.multiplier(category), *range(1, 10))


@dataclass(frozen=True, slots=True)
class Settings:
    """What the family has chosen, and what the program remembers between runs.

    A clock of 0 seconds is no clock; ``dice`` is a set's name, or blank to change each game.
    ``words`` is the language that new games are played in, and ``language`` that of the interface.
    """

    words: str = _among(ORIGINAL_WORD_LANGUAGE, *WORD_LANGUAGES)
    answers: str = _among(AUTOMATIC, AUTOMATIC, *(way.value for way in Way))
    hourglass_seconds: int = _among(60, 0, *range(10, 601))
    declare_seconds: int = _among(30, 0, *range(5, 301))
    variant: bool = False
    entry: str = _among(AUTOMATIC, AUTOMATIC, "masked", "open")
    strict: bool = False
    hints: bool = True
    # It lets lucky animals pass too.
    lucky_towns_pass: bool = False
    animal_bonus: int = _multiplier(Category.ANIMAL)
    city_bonus: int = _multiplier(Category.CITY)
    long_bonus: int = _multiplier(Category.LONG)
    colour_bonus: int = _multiplier(Category.COLOUR)
    upper_target: int = _among(_STANDARD.upper_target, *range(1, 201))
    upper_bonus: int = _among(_STANDARD.upper_bonus, *range(201))
    dice: str = ""
    language: str = _among(AUTOMATIC, AUTOMATIC, *LANGUAGES)
    look: str = _among(AUTOMATIC, AUTOMATIC, "light", "dark", "contrast")
    layout: str = _among("desk", "desk", "sofa")
    reduced_motion: bool = False
    volume: int = _among(70, *range(101))
    muted: bool = False
    # What the program remembers by itself.
    # With real dice: the set whose faces are picked, and whether tiles are typed instead.
    real_dice: str = ""
    tiles_typed: bool = False
    guide_seen: bool = False
    window: str = ""
    # The port that phones know, and the address that the table picked for them, if it did.
    phone_port: int = 0
    phone_host: str = ""

    @classmethod
    def of(cls, stored: Mapping[str, object]) -> "Settings":
        """Stored values as settings. One that a setting cannot take leaves it at its default."""
        values: dict[str, Any] = {}
        for setting in fields(cls):
            value = stored.get(setting.name)
            if type(value) is type(setting.default) and value in (allowed(setting.name) or [value]):
                values[setting.name] = value
        return cls(**values)

    @property
    def scoring(self) -> Scoring:
        lower = tuple(getattr(self, f"{category.value}_bonus") for category in LOWER)
        return Scoring((1,) * len(UPPER) + lower, self.upper_target, self.upper_bonus)

    def rules_for(self, players: tuple[Player, ...]) -> Rules:
        return Rules(
            self.scoring,
            variant=self.variant,
            strict=self.strict,
            masked=_several(players) if self.entry == AUTOMATIC else self.entry == "masked",
            hints=self.hints,
            declare_seconds=self.declare_seconds,
            hourglass_seconds=self.hourglass_seconds,
            way=usual_way(players) if self.answers == AUTOMATIC else Way(self.answers),
        )

    def following(self, rules: Rules, players: tuple[Player, ...]) -> "Settings":
        """These settings, changed as little as it takes to give the rules of a game under way."""
        own = self.rules_for(players)
        entry = "masked" if rules.masked else "open"
        return replace(
            self,
            answers=self.answers if own.way is rules.way else rules.way.value,
            entry=self.entry if own.masked == rules.masked else entry,
            variant=rules.variant,
            hints=rules.hints,
            declare_seconds=rules.declare_seconds,
            hourglass_seconds=rules.hourglass_seconds,
        )

    def under_challenge(self, game: Game) -> "Settings":
        """These settings, with what a challenge has set for a round."""
        rules, scoring = game.rules, game.rules.scoring
        bonuses: dict[str, Any] = {
            f"{each.value}_bonus": scoring.multiplier(each) for each in LOWER
        }
        return replace(
            self,
            words=game.setup.language,
            hourglass_seconds=rules.hourglass_seconds,
            variant=rules.variant,
            hints=rules.hints,
            strict=rules.strict,
            upper_target=scoring.upper_target,
            upper_bonus=scoring.upper_bonus,
            **bonuses,
        )


def usual_way(players: tuple[Player, ...]) -> Way:
    return Way.PAPER if _several(players) else Way.KEYBOARD


def _several(players: tuple[Player, ...]) -> bool:
    return sum(not player.robot for player in players) > 1


def allowed(name: str) -> tuple[Any, ...]:
    """The values that a setting may take; none are listed if any of its type will do."""
    declared = next(setting for setting in fields(Settings) if setting.name == name)
    return tuple(declared.metadata.get("allowed", ()))
