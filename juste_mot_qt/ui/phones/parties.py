"""The people whose names a phone can take: those on the start screen, or those at a table."""

from collections.abc import Callable
from typing import Protocol

from juste_mot_qt.play import events
from juste_mot_qt.play.arrivals import arrival
from juste_mot_qt.rules.setup import Player, SeatingError, check_seating, name_key
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.known_players import known_as, known_players
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.start.seating import PlayerRows
from juste_mot_qt.wording import seating_text


class Party(Protocol):
    """Who is about to play, or is playing."""

    @property
    def names(self) -> list[str]:
        """The people, in their order round the table."""

    def add(self, name: str) -> str:
        """Seat one more person. Gives the reason if that cannot be done."""


def _player(name: str, household: Household) -> Player:
    """Somebody who has played here before keeps their spelling and their helping hand."""
    return known_as(name, known_players(household)) or Player(name)


class StartParty:
    """The names on the start screen."""

    def __init__(self, rows: PlayerRows, household: Household) -> None:
        self._rows, self._household = rows, household

    @property
    def names(self) -> list[str]:
        return [player.name for player in self._named if not player.robot]

    def add(self, name: str) -> str:
        player = _player(name, self._household)
        try:
            check_seating([*self._named, player])
        except SeatingError as error:
            return seating_text(error)
        self._rows.seat(player)
        return ""

    @property
    def _named(self) -> list[Player]:
        pairs = zip(self._rows.players, self._rows.typed, strict=True)
        return [player for player, typed in pairs if typed.name.strip()]


class TableParty:
    """The people at a table.

    ``covered`` says whether a dialog is in the way of a throw. ``uncover`` closes one that is not.
    """

    def __init__(
        self, controller: Controller, covered: Callable[[], bool], uncover: Callable[[], None]
    ) -> None:
        self.controller, self.covered, self.uncover = controller, covered, uncover

    @property
    def names(self) -> list[str]:
        game = self.controller.game
        return [game.players[seat].name for seat in game.people]

    def seat_of(self, name: str) -> int | None:
        game, key = self.controller.game, name_key(name)
        return next(
            (seat for seat in game.people if name_key(game.players[seat].name) == key), None
        )

    def add(self, name: str) -> str:
        player = _player(name, self.controller.services.household)
        move = arrival(self.controller.game.seating, player)
        refusal = self.controller.attempt(events.Reseat(move))
        return why_refused(refusal) if refusal else ""

    def is_busy(self, seat: int) -> bool:
        """Whether taking or leaving a seat now would show its word, or change its clock."""
        view = self.controller.view
        game, status = view.game, view.seats[seat]
        late = game.answering and not game.searching and seat in game.waiting
        hinted = game.answering and game.hints_taken(seat)
        return bool(status.given or status.draft or late or hinted)
