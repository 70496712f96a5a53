"""The people whose names a phone can take: those in the lobby, or those at a table."""

from collections.abc import Callable, Collection
from typing import Protocol

from juste_mot_qt.play import events
from juste_mot_qt.play.lobby import Lobby
from juste_mot_qt.rules.moves import Helped, Joined, Left, Replaced, Returned, SeatingMove
from juste_mot_qt.rules.setup import MOST_PLAYERS, Player, SeatingError
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.wording import seating_text, stand_in_name


class RefusedError(Exception):
    """What a phone asked cannot be done. Its text says why."""


class Party(Protocol):
    """Who is about to play, or is playing. Each person has a place, which outlasts a new name."""

    @property
    def identity(self) -> str:
        """What the places are those of."""

    @property
    def people(self) -> dict[int, Player]:
        """Each place's person in their order round the table, even if they are away."""

    @property
    def is_full(self) -> bool: ...

    def is_away(self, place: int) -> bool: ...

    def is_busy(self, place: int) -> bool:
        """Whether taking or leaving a place now would show its word, or change its clock."""

    def may_leave(self, place: int) -> bool: ...

    def add(self, player: Player, held: Collection[int]) -> int:
        """Seat a person, in the place of a stand-in who is not ``held`` if there is one."""

    def bring_back(self, place: int) -> None: ...

    def rename(self, place: int, name: str) -> None: ...

    def remove(self, place: int) -> None: ...


def is_stand_in(player: Player) -> bool:
    return player.name in map(stand_in_name, range(1, MOST_PLAYERS + 1))


class LobbyParty:
    """The people who will play the next game."""

    identity = "lobby"

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    @property
    def people(self) -> dict[int, Player]:
        return {key: player for key, player in self._lobby.shown.items() if not player.robot}

    @property
    def is_full(self) -> bool:
        return sum(not place.blank for place in self._lobby.places.values()) >= MOST_PLAYERS

    def is_away(self, place: int) -> bool:
        return False

    def is_busy(self, place: int) -> bool:
        return False

    def may_leave(self, place: int) -> bool:
        return True

    def add(self, player: Player, held: Collection[int]) -> int:
        try:
            return self._lobby.join(player.name, besides=held)
        except SeatingError as error:
            raise RefusedError(seating_text(error)) from error

    def bring_back(self, place: int) -> None:
        """Nobody in the lobby is away."""

    def rename(self, place: int, name: str) -> None:
        try:
            self._lobby.rename(place, name)
        except SeatingError as error:
            raise RefusedError(seating_text(error)) from error

    def remove(self, place: int) -> None:
        self._lobby.remove(place)


class TableParty:
    """The people of a game, whose places are their seats.

    ``covered`` says whether a dialog is in the way of a throw. ``uncover`` closes one that is not.
    """

    def __init__(
        self, controller: Controller, covered: Callable[[], bool], uncover: Callable[[], None]
    ) -> None:
        self.controller, self.covered, self.uncover = controller, covered, uncover

    @property
    def identity(self) -> str:
        return self.controller.evening.game_id

    @property
    def people(self) -> dict[int, Player]:
        game = self.controller.game
        return {s: game.players[s] for s in game.seating.order if not game.players[s].robot}

    @property
    def is_full(self) -> bool:
        seated = self.controller.game.seating.at_table
        return sum(not is_stand_in(player) for player in seated) >= MOST_PLAYERS

    def is_away(self, place: int) -> bool:
        return place in self.controller.game.seating.away

    def is_busy(self, place: int) -> bool:
        game, view = self.controller.game, self.controller.seat_view(place)
        late = game.answering and not game.searching and place in game.waiting
        hinted = game.answering and game.hints_taken(place)
        return bool(game.pending(place) or view.has_letters or late or hinted)

    def may_leave(self, place: int) -> bool:
        """The last person's leaving would end the game, which is for the big screen to ask."""
        return len(self.controller.game.people) > 1

    def add(self, player: Player, held: Collection[int]) -> int:
        game = self.controller.game
        vacant = (
            seat
            for seat in game.people
            if is_stand_in(game.players[seat]) and seat not in held
            if not (game.sheets[seat].entries or self.is_busy(seat))
        )
        if (seat := next(vacant, None)) is None:
            self._reseat(Joined(player))
            return len(game.players)
        self._reseat(Replaced(seat, player))
        if player.handicap:
            self._reseat(Helped(seat, player.handicap))
        return seat

    def bring_back(self, place: int) -> None:
        if self.is_away(place):
            self._reseat(Returned(place))

    def rename(self, place: int, name: str) -> None:
        self._attempt(events.Rename(place, name))

    def remove(self, place: int) -> None:
        if self.may_leave(place):
            self._reseat(Left(place))
        else:
            self._reseat(Replaced(place, Player(stand_in_name(1))))

    def _reseat(self, move: SeatingMove) -> None:
        self._attempt(events.Reseat(move))

    def _attempt(self, event: events.Event) -> None:
        if refusal := self.controller.attempt(event):
            raise RefusedError(why_refused(refusal))
