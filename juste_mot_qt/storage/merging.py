"""Makes one value out of two that were kept apart. Where they disagree, the later one stands."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import chain, count

from juste_mot_qt.rules.setup import name_key
from juste_mot_qt.storage.records.roster import Roster
from juste_mot_qt.storage.settings import MOST_KNOWN, Settings
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.word_language import LanguageDice


def merged_house(earlier: HouseDictionary, later: HouseDictionary) -> HouseDictionary:
    return earlier.with_rulings(later.rulings)


def merged_roster(earlier: Roster, later: Roster) -> Roster:
    return {**earlier, **later}


def merged_settings(earlier: Settings, later: Settings) -> Settings:
    """A setting that is at its default has not been chosen."""
    values = ((each, getattr(later, each.name)) for each in fields(Settings))
    chosen = {each.name: value for each, value in values if value != each.default}
    names = {name_key(player.name) for player in later.known_players}
    others = (player for player in earlier.known_players if name_key(player.name) not in names)
    chosen["known_players"] = (*later.known_players, *others)[:MOST_KNOWN]
    return replace(earlier, **chosen)


def merged_dice(
    earlier: Sequence[LanguageDice], later: Sequence[LanguageDice]
) -> tuple[LanguageDice, ...]:
    """The earlier sets, then those with other faces or another language.

    A namesake is given a number.
    """
    kept = list(earlier)
    held = {(dice.dice, language) for dice, language in kept}
    taken = {dice.name for dice, _ in kept}
    for dice, language in later:
        if (dice.dice, language) not in held:
            names = chain([dice.name], (f"{dice.name[:100]} ({number})" for number in count(2)))
            name = next(name for name in names if name not in taken)
            kept.append(LanguageDice(replace(dice, name=name), language))
            taken.add(name)
    return tuple(kept)
