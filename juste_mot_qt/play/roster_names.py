"""Keeps the names at the table in step with those of the record book."""

from juste_mot_qt.play.evening import Evening
from juste_mot_qt.rules.moves import Renamed
from juste_mot_qt.rules.setup import Player, SeatingError, name_key
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.records.roster import Presence


def take_up_names(evening: Evening, household: Household) -> set[Presence]:
    """Write the book's names into the evening's logs, and give the aliases now needless."""
    taken_up, clashing = set(), set()
    for game in evening.games:
        for seat, player in enumerate(game.history.game.players):
            presence = _presence(evening, player)
            alias = household.roster.get(presence)
            if alias is None or alias.deleted:
                continue
            try:
                if alias.name != player.name:
                    evening.play(Renamed(seat, alias.name, from_book=True), game)
                taken_up.add(presence)
            except SeatingError:
                clashing.add(presence)
    return taken_up - clashing


def deletions_to_lift(evening: Evening, household: Household) -> set[Presence]:
    """Somebody who was deleted from the book, and plays on, is in it again."""
    game = evening.current.history.game
    presences = (_presence(evening, player) for player in game.seating.at_table)
    return {each for each in presences if (alias := household.roster.get(each)) and alias.deleted}


def drop_aliases(household: Household, presences: set[Presence]) -> None:
    if presences:
        kept = {each: alias for each, alias in household.roster.items() if each not in presences}
        household.keep_roster(kept)


def _presence(evening: Evening, player: Player) -> Presence:
    return Presence(evening.current.key.evening, name_key(player.name), player.robot)
