"""The people whose names a phone can take: those on the start screen, or those at a table."""

from collections.abc import Callable
from typing import Protocol

from juste_mot_qt.play import events
from juste_mot_qt.rules.moves import Joined
from juste_mot_qt.rules.setup import Player, SeatingError, check_seating
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.start.seating import PlayerRows
from juste_mot_qt.wording import seating_text


class Party(Protocol):
    """Who is about to play, or is playing."""

    @property
    def people(self) -> list[Player]:
        """The people, in their order round the table."""

    def add(self, player: Player) -> str:
        """Seat one more person. Gives the reason if that cannot be done."""


class StartParty:
    """The names on the start screen."""

    def __init__(self, rows: PlayerRows) -> None:
        self._rows = rows

    @property
    def people(self) -> list[Player]:
        return [player for player in self._named if not player.robot]

    def add(self, player: Player) -> str:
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
    def people(self) -> list[Player]:
        game = self.controller.game
        return [game.players[seat] for seat in game.people]

    def add(self, player: Player) -> str:
        refusal = self.controller.attempt(events.Reseat(Joined(player)))
        return why_refused(refusal) if refusal else ""

    def is_busy(self, seat: int) -> bool:
        """Whether taking or leaving a seat now would show its word, or change its clock."""
        view = self.controller.view
        game, status = view.game, view.seats[seat]
        late = game.answering and not game.searching and seat in game.waiting
        hinted = game.answering and game.hints_taken(seat)
        return bool(status.given or status.draft or late or hinted)
