"""Keeps the names at the table in step with those of the record book."""

from collections.abc import Sequence

from juste_mot_qt.play.evening import Evening, EveningGame
from juste_mot_qt.rules.entrants import follow_names, seat_names
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Renamed
from juste_mot_qt.rules.setup import Player, SeatingError, name_key
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.records.roster import Presence, Roster


def take_up_names(evening: Evening, household: Household, sitting_down: bool) -> set[Presence]:
    """Write the book's names into the evening's logs, and give the aliases now needless.

    The evening's games that come after the one in play are not on the table, and are saved here.
    """
    evenings, current, games = household.evenings, evening.current, evening.games
    if not any(presence.evening == current.key.evening for presence in household.roster):
        return set()
    stored = evenings.load(current.key)
    if sitting_down and not (stored and stored.history.setup == current.history.setup):
        # A new game's names were chosen after the book's, so they stand.
        games = games[:-1]
    keys = (key for key in evenings.keys(current.key.evening) if key > current.key)
    saved = {key: each for key in keys if (each := evenings.load(key)) and not each.removed}
    later = [EveningGame(key, each.history) for key, each in saved.items()]
    try:
        histories, taken_up = _with_names([*games, *later], household.roster)
    except SeatingError:
        return set()
    for game, history in zip(games, histories, strict=False):
        game.history = history
    for game, history in zip(later, histories[len(games) :], strict=True):
        if history is not game.history:
            evenings.save(game.key, saved[game.key]._replace(history=history), latest=False)
    return taken_up


def deletions_to_lift(evening: Evening, household: Household) -> set[Presence]:
    """Somebody who was deleted from the book, and plays on, is in it again."""
    current = evening.current
    presences = (_presence(current, player) for player in current.history.game.seating.at_table)
    return {each for each in presences if (alias := household.roster.get(each)) and alias.deleted}


def drop_aliases(household: Household, presences: set[Presence]) -> None:
    if presences:
        kept = {each: alias for each, alias in household.roster.items() if each not in presences}
        household.keep_roster(kept)


def _with_names(
    games: Sequence[EveningGame], roster: Roster
) -> tuple[list[History], set[Presence]]:
    """The logs with each player's alias in all of their games, and whose aliases those are."""
    names: list[dict[int, str]] = [{} for _ in games]
    states, taken_up = [game.history.game for game in games], set()
    for places in follow_names([seat_names(state) for state in states]):
        seats = {number: states[number].seating.order[place] for number, place in places.items()}
        last = max(seats)
        presence = _presence(games[last], states[last].players[seats[last]])
        if (alias := roster.get(presence)) and not alias.deleted:
            taken_up.add(presence)
            for number, seat in seats.items():
                names[number][seat] = alias.name
    return [_renamed(game.history, new) for game, new in zip(games, names, strict=True)], taken_up


def _renamed(history: History, names: dict[int, str]) -> History:
    """No two seats may share a name, so one whose name is wanted gives it up first.

    So does one who left before writing, since the book does not know that their name is taken.
    """
    wanted = {name_key(name): seat for seat, name in names.items()}
    game = history.game
    for seat in [each for each in game.seating.order if each in names or each not in game.seats]:
        if wanted.get(name_key(history.game.players[seat].name), seat) != seat:
            history = history.play(Renamed(seat, f"({seat + 1})", from_book=True))
    for seat, name in names.items():
        history = history.play(Renamed(seat, name, from_book=True))
    return history


def _presence(game: EveningGame, player: Player) -> Presence:
    return Presence(game.key.evening, name_key(player.name), player.robot)
