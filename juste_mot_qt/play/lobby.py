"""The lobby: who will play the next game. The start screen and the phones both write in it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import count

from juste_mot_qt.rules.emblems import told_apart
from juste_mot_qt.rules.setup import Player, check_seating, tidy_name
from juste_mot_qt.storage.players import Players
from juste_mot_qt.wording import stand_in_name


@dataclass(frozen=True)
class LobbyPlace:
    """One line of the lobby: a name as it was typed, and the rest of its player in ``traits``.

    Until they are ``chosen``, a helping hand and an emblem come and go with a known name. A line
    that was merely ``offered`` needs a name to count.
    """

    name: str
    traits: Player
    chosen: bool = False
    offered: bool = False

    @property
    def blank(self) -> bool:
        return not tidy_name(self.name)


class Lobby:
    """The lines in their order, each under a key that outlasts any change of its name.

    ``changed`` is called after every change.
    """

    def __init__(self, household: Players, changed: Callable[[], object]) -> None:
        self._household, self._changed = household, changed
        self._keys = count()
        self.places: dict[int, LobbyPlace] = {}
        self.reset()

    @property
    def touched(self) -> bool:
        """Whether it differs from the table that it began as."""
        return list(self.places.values()) != self._first

    @property
    def shown(self) -> dict[int, Player]:
        """The player of every line. A blank one has a stand-in."""
        return self._players_of(list(self.places))

    def players(self, stand_ins: bool = True) -> dict[int, Player]:
        """Who would sit down. Without ``stand_ins``, a blank line does only if no person would."""
        places = self.places.items()
        counted = [key for key, place in places if not (place.offered and place.blank)]
        named = [key for key, place in places if not place.blank]
        if stand_ins:
            return self._players_of(counted)
        if all(self.places[key].traits.robot for key in named):
            named = [*[key for key in counted if key not in named][:1], *named]
        return self._players_of(named)

    def reset(self) -> None:
        """Go back to those who were last at the table."""
        self._roster = self._household.roster
        players = self._roster.last_seating or (Player(""),)
        self.places = {next(self._keys): LobbyPlace(each.name, each) for each in players}
        self._first = list(self.places.values())
        self._changed()

    def keep(self) -> None:
        """Make those who have been named the table to come back to, though not all play now."""
        named = [player for key, player in self.shown.items() if not self.places[key].blank]
        if not all(player.robot for player in named):
            self._household.seat(named)

    def follow_household(self) -> None:
        """Take up what the record book has done with known players."""
        if not self.touched:
            self.reset()
            return
        before, self._roster = self._roster, self._household.roster
        for key, place in list(self.places.items()):
            if known := before.find(place.name, place.traits.robot):
                now = self._roster.member(known.id)
                self.places[key] = replace(place, name=now.name)
                if now.deleted:
                    self.remove(key)
        self._changed()

    def add(self, player: Player, offered: bool = False) -> int:
        key = next(self._keys)
        self._put(key, LobbyPlace(player.name, player, offered=offered))
        return key

    def join(self, name: str, besides: Collection[int] = ()) -> int:
        """Seat a person on the first blank line, or on a new one. Raises SeatingError."""
        people = (key for key, place in self.places.items() if not place.traits.robot)
        key = next(
            (each for each in people if self.places[each].blank and each not in besides), None
        )
        player = self._household.meant_by(name)
        self._check(player, key)
        key = next(self._keys) if key is None else key
        self._put(key, LobbyPlace(player.name, player))
        return key

    def rename(self, key: int, name: str) -> None:
        """Give a line a whole new name. Raises SeatingError."""
        player = self._household.meant_by(name)
        self._check(player, key)
        self.retype(key, player.name)

    def retype(self, key: int, text: str) -> None:
        """A name as far as it has been typed."""
        place = replace(self.places[key], name=text)
        if not (place.chosen or place.traits.robot):
            place = replace(place, traits=self._household.roster.find(text) or Player(""))
        self._put(key, place)

    def choose(self, key: int, traits: Player) -> None:
        """A line may have left, from its phone, while its card was open."""
        if key in self.places:
            self._put(key, replace(self.places[key], traits=traits, chosen=True))

    def confirm(self, key: int) -> None:
        """Have a line that was offered count, even with no name."""
        self._put(key, replace(self.places[key], offered=False))

    def move_up(self, key: int) -> None:
        order = {each: place - 1.5 * (each == key) for place, each in enumerate(self.places)}
        self.places = {each: self.places[each] for each in sorted(order, key=order.__getitem__)}
        self._changed()

    def remove(self, key: int) -> None:
        """The last line is left blank."""
        del self.places[key]
        self.places = self.places or {next(self._keys): LobbyPlace("", Player(""))}
        self._changed()

    def _put(self, key: int, place: LobbyPlace) -> None:
        self.places[key] = place
        self._changed()

    def _check(self, player: Player, key: int | None) -> None:
        """Whether a player can have this line, or a new one."""
        check_seating([*(each for at, each in self.shown.items() if at != key), player])

    def _players_of(self, keys: list[int]) -> dict[int, Player]:
        numbers = {key: number for number, key in enumerate(self.places, 1)}
        players = [
            replace(
                self.places[key].traits,
                id="",
                name=tidy_name(self.places[key].name) or stand_in_name(numbers[key]),
            )
            for key in keys
        ]
        return dict(zip(keys, told_apart(self._household.identified(players)), strict=True))
