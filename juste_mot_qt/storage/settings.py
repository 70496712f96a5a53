"""The settings. Each is declared once, with its default and the values that it may take."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeVar

from juste_mot_qt.language import LANGUAGES, ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES
from juste_mot_qt.rules.categories import (
    CATEGORIES,
    LONGEST_TITLE,
    LOWER,
    THEMES,
    UPPER,
    Category,
    Classic,
    Scoring,
    own_theme,
)
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player, Rules, Way, tidy_name
from juste_mot_qt.rules.sheets import junior_sheet, short_sheet, themes_of

_T = TypeVar("_T")
_STANDARD = Scoring()
AUTOMATIC = "auto"
SHEETS = ("classic", "short")
# A theme that is drawn for each game, and one that is the family's own.
DRAWN, OWN = "drawn", "own"
_THEMES = (*(theme.value for theme in THEMES), DRAWN, OWN)
# The settings that a game under way takes up from its next throw: how words reach the sheet, and
# the rules of a round.
WAY_TO_ANSWER = ("answers", "entry")
ROUND_RULES = ("hourglass_seconds", "declare_seconds", "variant", "hints")
# What belongs to one computer, and does not travel in a backup.
OF_THIS_COMPUTER = ("window", "phone_port", "phone_host")
# The settings that give way to a challenge.
SET_BY_CHALLENGE = (
    *("words", "hourglass_seconds", "variant", "hints", "strict", "dice"),
    *("upper_target", "upper_bonus", "sheet"),
    *("first_theme", "first_title", "second_theme", "second_title"),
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
    sheet: str = _among(SHEETS[0], *SHEETS)
    # What stands in the places of Animal and City, with the title of a theme that is ``OWN``.
    first_theme: str = _among(Classic.ANIMAL.value, Classic.ANIMAL.value, *_THEMES)
    first_title: str = ""
    second_theme: str = _among(Classic.CITY.value, Classic.CITY.value, *_THEMES)
    second_title: str = ""
    junior_sheet: bool = True
    # It lets every lucky word pass.
    lucky_towns_pass: bool = False
    animal_bonus: int = _multiplier(Classic.ANIMAL)
    city_bonus: int = _multiplier(Classic.CITY)
    long_bonus: int = _multiplier(Classic.LONG)
    colour_bonus: int = _multiplier(Classic.COLOUR)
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
        """The sheet, before any theme is put on it."""
        return short_sheet(self.classic) if self.sheet == "short" else self.classic

    @property
    def classic(self) -> Scoring:
        lower = tuple(getattr(self, f"{category.value}_bonus") for category in LOWER)
        return Scoring((1,) * len(UPPER) + lower, self.upper_target, self.upper_bonus)

    @property
    def themes(self) -> tuple[str, ...]:
        """For each place, a category's value or ``DRAWN``. An own theme needs a title to count."""
        return (
            _theme(self.first_theme, self.first_title, Classic.ANIMAL),
            _theme(self.second_theme, self.second_title, Classic.CITY),
        )

    def rules_for(self, players: tuple[Player, ...], sheet: Scoring | None = None) -> Rules:
        scoring = sheet or self.scoring
        return Rules(
            scoring,
            junior=junior_sheet(scoring) if self.junior_sheet else None,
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
        of_sheet: dict[str, Any] = {
            f"{each.value}_bonus": scoring.multiplier(each)
            for each in LOWER
            if each in scoring.categories
        }
        short = rules.rounds < len(CATEGORIES)
        if not short:
            of_sheet |= {"upper_target": scoring.upper_target, "upper_bonus": scoring.upper_bonus}
        for place, theme in zip(("first", "second"), themes_of(scoring.categories), strict=True):
            of_sheet[f"{place}_theme"] = OWN if theme.title else theme.value
            of_sheet[f"{place}_title"] = theme.title
        return replace(
            self,
            words=game.setup.language,
            hourglass_seconds=rules.hourglass_seconds,
            variant=rules.variant,
            hints=rules.hints,
            strict=rules.strict,
            sheet=SHEETS[short],
            **of_sheet,
        )


def _theme(chosen: str, typed: str, usual: Category) -> str:
    title = "".join(filter(str.isprintable, tidy_name(typed)))[:LONGEST_TITLE].strip()
    return (own_theme(title) if title else usual).value if chosen == OWN else chosen


def usual_way(players: tuple[Player, ...]) -> Way:
    return Way.PAPER if _several(players) else Way.KEYBOARD


def _several(players: tuple[Player, ...]) -> bool:
    return sum(not player.robot for player in players) > 1


def allowed(name: str) -> tuple[Any, ...]:
    """The values that a setting may take; none are listed if any of its type will do."""
    declared = next(setting for setting in fields(Settings) if setting.name == name)
    return tuple(declared.metadata.get("allowed", ()))
