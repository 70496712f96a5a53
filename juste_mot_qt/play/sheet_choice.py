"""Turns what the settings say of the sheet into a game's rows."""

from collections.abc import Sequence

from juste_mot_qt.rules.categories import THEMES, Category, Scoring, category_named
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.sheets import THEME_PLACES, with_themes
from juste_mot_qt.storage.settings import DRAWN, Settings

_THEME_STREAM = 0x7E3E


def chosen_sheet(settings: Settings, seed: int, drawn: Sequence[Category] = ()) -> Scoring:
    """A theme that is to be drawn is the one in its place in ``drawn``, if that can be kept."""
    named = [None if each == DRAWN else category_named(each) for each in settings.themes]
    kept = [each if each in THEMES and each not in named else None for each in drawn or named]
    spare = Chance(_THEME_STREAM, seed).shuffled([e for e in THEMES if e not in (*named, *kept)])
    first, second = (own or old or spare.pop() for own, old in zip(named, kept, strict=True))
    return with_themes(settings.scoring, (first, THEME_PLACES[1] if second == first else second))
