"""This edition's sheets: the short one, the themed ones and a child's, made from the classic one.

``docs/sheets.md`` gives the measurements behind each figure.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from juste_mot_qt.rules.categories import (
    CATEGORIES,
    THEMES,
    UPPER,
    Category,
    Classic,
    Junior,
    Scoring,
    WordKind,
)

# The rows that a theme can take the place of.
THEME_PLACES = (Classic.ANIMAL, Classic.CITY)
_SHORT_ROWS = (Classic.FOUR, Classic.FIVE, *THEME_PLACES)
_SHORT_TARGET, _SHORT_BONUS = 25, 10
# Few countries can be spelled, so they pay more than the other themes.
_THEME_MULTIPLIER, _COUNTRY_MULTIPLIER = 3, 4
# A child's sheets. A theme that a child knows something of takes the place of Animal or Any word.
_JUNIOR_ROWS = (
    *UPPER[:3],
    Junior.SHORT,
    Classic.ANIMAL,
    Junior.ANY,
    Junior.FOUR_UP,
    Classic.COLOUR,
)
_JUNIOR = Scoring((2, 2, 2, 2, 3, 2, 3, 3), 70, 20, _JUNIOR_ROWS, junior=True)
_SHORT_JUNIOR_ROWS = (Classic.THREE, Classic.FOUR, Classic.ANIMAL, Junior.ANY)
_SHORT_JUNIOR = Scoring((2, 2, 3, 2), 35, 10, _SHORT_JUNIOR_ROWS, junior=True)
_HARD_KINDS = (WordKind.CITY, WordKind.JOB, WordKind.COUNTRY)


class SheetKind(NamedTuple):
    """What sets a sheet apart from the classic one. Only scores of one kind are compared."""

    short: bool = False
    themed: bool = False
    junior: bool = False


CLASSIC = SheetKind()


def short_sheet(scoring: Scoring) -> Scoring:
    """Four of a classic sheet's rows, with a smaller bonus."""
    short = scoring.with_rows({each: scoring.multiplier(each) for each in _SHORT_ROWS})
    return replace(short, upper_target=_SHORT_TARGET, upper_bonus=_SHORT_BONUS)


def with_themes(scoring: Scoring, themes: Sequence[Category]) -> Scoring:
    """With these in the first two places of its lower section."""
    instead = dict(zip(themes_of(scoring.categories), themes, strict=True))
    rows = {}
    for category, multiplier in scoring.rows.items():
        theme = instead.get(category, category)
        own = _COUNTRY_MULTIPLIER if theme.kind is WordKind.COUNTRY else _THEME_MULTIPLIER
        rows[theme] = multiplier if theme == category else own
    return scoring.with_rows(rows)


def themes_of(categories: Sequence[Category]) -> tuple[Category, ...]:
    """The rows in the places of Animal and City, which open the lower section."""
    return tuple(each for each in categories if not each.upper)[: len(THEME_PLACES)]


def junior_sheet(scoring: Scoring) -> Scoring:
    """A child's sheet for a game on this one."""
    junior = _SHORT_JUNIOR if len(scoring.categories) < len(CATEGORIES) else _JUNIOR
    pairs = zip(themes_of(scoring.categories), themes_of(junior.categories), strict=True)
    return with_themes(
        junior, [own if theme.kind in _HARD_KINDS else theme for theme, own in pairs]
    )


def kind_of_sheet(categories: Sequence[Category], junior: bool) -> SheetKind:
    has_theme = any(each not in CATEGORIES and each not in _JUNIOR_ROWS for each in categories)
    return SheetKind(len(categories) < len(CATEGORIES), has_theme, junior)


def is_a_sheet(categories: Sequence[Category]) -> bool:
    """Whether these rows, which come from outside, are those of a table's sheet."""
    themes = themes_of(categories)
    fitting = (
        theme == place or theme in THEMES or theme.title
        for theme, place in zip(themes, THEME_PLACES, strict=False)
    )
    if len(set(themes)) != len(THEME_PLACES) or not all(fitting):
        return False
    return _usual_sheet(categories).categories == tuple(categories)


def has_usual_points(scoring: Scoring) -> bool:
    """Whether a table's sheet has the multipliers and the bonus that its rows come with."""
    return scoring == _usual_sheet(scoring.categories)


def _usual_sheet(categories: Sequence[Category]) -> Scoring:
    plain = short_sheet(Scoring()) if len(categories) < len(CATEGORIES) else Scoring()
    return with_themes(plain, themes_of(categories))


def shared_sheet(usual: Scoring, columns: Sequence[Scoring]) -> Scoring:
    """The sheet that heads these columns: the usual one if some have it, or else the longest."""
    longest = max(reversed(columns), key=lambda each: len(each.categories), default=usual)
    in_use = any(each.categories == usual.categories for each in columns)
    return usual if in_use and len(usual.categories) == len(longest.categories) else longest


def side_by_side(heading: Scoring, column: Scoring) -> dict[Category, Category]:
    """For each row of a sheet, the row of another that is shown beside it, if there is one."""
    pairs = {each: each for each in heading.categories if each in column.categories}
    for own in column.categories:
        if own not in heading.categories:
            free = (each for each in heading.categories if each not in pairs)
            pairs[min(free, key=lambda each: each.upper != own.upper)] = own
    return pairs
