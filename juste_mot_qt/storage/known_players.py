"""The people who have played here, most recent first, each with their last helping hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from juste_mot_qt.rules.setup import Player, name_key
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.records.roster import Presence, Roster
from juste_mot_qt.storage.settings import MOST_KNOWN, Settings

_EVENINGS_SEARCHED = 20


def known_players(household: Household) -> tuple[Player, ...]:
    """Settings of version 1 list none, so they are then looked for in the latest evenings."""
    settings = household.settings
    if settings.known_players:
        return settings.known_players
    return _people([*settings.players, *_in_latest(household, household.evenings.names())])


def known_as(name: str, known: Iterable[Player]) -> Player | None:
    return next((each for each in known if name_key(each.name) == name_key(name)), None)


def remember(household: Household, players: tuple[Player, ...], forget: Iterable[str] = ()) -> None:
    """Note who is at the table, for the start screen. ``forget`` are names no longer in use."""
    gone = set(map(name_key, forget))
    others = (each for each in known_players(household) if name_key(each.name) not in gone)
    seated = players if _people(players) else household.settings.players
    household.change_settings(players=seated, known_players=_people([*players, *others]))


def remember_restored(
    household: Household,
    ours: tuple[Player, ...],
    roster: Roster,
    theirs: Settings,
    evenings: Iterable[str],
) -> None:
    """List a backup's people after ``ours``. ``evenings`` are where its games now are.

    A name that ``roster``, ours before the restore, has changed or deleted does not come back.
    """
    gone = {
        presence.written
        for presence, alias in roster.items()
        if not presence.robot and (alias.deleted or name_key(alias.name) != presence.written)
    }
    listed = theirs.known_players or theirs.players
    found = () if theirs.known_players else _in_latest(household, sorted(evenings))
    known = _people([*ours, *(each for each in listed if name_key(each.name) not in gone), *found])
    if theirs.known_players or known != known_players(household):
        household.change_settings(known_players=known)


def _people(players: Iterable[Player]) -> tuple[Player, ...]:
    people: dict[str, Player] = {}
    for player in players:
        if not player.robot:
            people.setdefault(name_key(player.name), player)
    return tuple(people.values())[:MOST_KNOWN]


def _in_latest(household: Household, names: Sequence[str]) -> Iterable[Player]:
    evenings = household.evenings
    for evening in names[::-1][:_EVENINGS_SEARCHED]:
        keys = evenings.keys(evening)
        saved = evenings.load(keys[-1]) if keys else None
        for player in saved.history.game.players if saved else ():
            alias = household.roster.get(Presence(evening, name_key(player.name), player.robot))
            if not (alias and alias.deleted):
                yield replace(player, name=alias.name) if alias else player
