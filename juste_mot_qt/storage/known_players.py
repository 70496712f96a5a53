"""The people who have played here, most recent first, each with their last helping hand."""

from collections.abc import Iterable
from dataclasses import replace

from juste_mot_qt.rules.setup import Player, name_key
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.records.roster import Presence
from juste_mot_qt.storage.settings import MOST_KNOWN

_EVENINGS_SEARCHED = 20


def known_players(household: Household) -> tuple[Player, ...]:
    """Settings of version 1 list none, so they are then looked for in the latest evenings."""
    settings = household.settings
    return settings.known_players or _people([*settings.players, *_in_latest_evenings(household)])


def known_as(name: str, known: Iterable[Player]) -> Player | None:
    return next((each for each in known if name_key(each.name) == name_key(name)), None)


def remember(household: Household, players: tuple[Player, ...], forget: Iterable[str] = ()) -> None:
    """Note who is at the table, for the start screen. ``forget`` are names no longer in use."""
    gone = set(map(name_key, forget))
    others = (each for each in known_players(household) if name_key(each.name) not in gone)
    seated = players if _people(players) else household.settings.players
    household.change_settings(players=seated, known_players=_people([*players, *others]))


def _people(players: Iterable[Player]) -> tuple[Player, ...]:
    people: dict[str, Player] = {}
    for player in players:
        if not player.robot:
            people.setdefault(name_key(player.name), player)
    return tuple(people.values())[:MOST_KNOWN]


def _in_latest_evenings(household: Household) -> Iterable[Player]:
    evenings = household.evenings
    for evening in evenings.names()[::-1][:_EVENINGS_SEARCHED]:
        keys = evenings.keys(evening)
        saved = evenings.load(keys[-1]) if keys else None
        for player in saved.history.game.players if saved else ():
            alias = household.roster.get(Presence(evening, name_key(player.name), player.robot))
            if not (alias and alias.deleted):
                yield replace(player, name=alias.name) if alias else player
