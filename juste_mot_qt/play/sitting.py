"""Which evening a game belongs to, and the games that come with it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from juste_mot_qt.play.evening import EveningGame
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Player, Setup, name_key
from juste_mot_qt.storage.evenings import Evenings, GameKey

LONGEST_BREAK = timedelta(hours=6)


def carries_on(key: GameKey, last: Game, players: tuple[Player, ...], now: datetime) -> bool:
    """Whether a new game belongs to the evening of the last one.

    It does if that began in the last few hours, and one of its people plays again. An evening
    whose only game was given up has nothing to carry on.
    """
    since = now - datetime.fromisoformat(last.setup.started).replace(tzinfo=None)
    people = {name_key(player.name) for player in last.players if not player.robot}
    again = any(name_key(player.name) in people for player in players if not player.robot)
    worth_it = key.number > 1 or last.phase is Phase.OVER
    return again and worth_it and timedelta() <= since <= LONGEST_BREAK


def repeats_throws(evenings: Evenings, evening: str, setup: Setup) -> bool:
    """Whether a game of an evening had these throws, so that its column would give words away."""
    games = (saved.history.game for key in evenings.keys(evening) if (saved := evenings.load(key)))
    return setup.seeded and any(game.throws and game.setup.seed == setup.seed for game in games)


def key_after(evenings: Evenings, key: GameKey, last: Game) -> GameKey:
    """A game that never began gives up its place, unless it holds a rename that others follow."""
    return evenings.next_game(key) if last.begun or any(last.seating.former_names) else key


def games_before(
    evenings: Evenings, key: GameKey, held: Iterable[EveningGame] = ()
) -> list[EveningGame]:
    """The evening's earlier games, but for the removed. Those ``held`` are not read again."""
    known, games = {game.key: game for game in held}, []
    for each in sorted({*evenings.keys(key.evening), *known}):
        if each in known and each < key:
            games.append(known[each])
        elif each < key and (saved := evenings.load(each)) and not saved.removed:
            games.append(EveningGame(each, saved.history))
    return games
