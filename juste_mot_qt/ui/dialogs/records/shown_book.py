"""The record book as it may be read beside the game on the table."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from juste_mot_qt.play.past_games import Amendment, amend
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.records.days import DayBook
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Fault
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import DOTS


class ShownBook(RecordBook):
    """The record book, less what would give away the game in play.

    ``twins`` have the throws of the game in play, so their words show as dots until it ends. So do
    those of a game of the day that is being played today, even late, until everybody has played it.
    """

    def __init__(self, services: Services, window: Host) -> None:
        self.services, self.window = services, window
        super().__init__(services.household)

    def read(self) -> None:
        super().read()
        table, in_play = self.window.controller, self.in_play
        same = filter(table.has_throws_of, self._summaries) if table and in_play else ()
        self.twins = {game.key for game in (*same, *self._todays_secrets())} - {self.on_table}

    @property
    def on_table(self) -> GameKey | None:
        table = self.window.controller
        return table.evening.key if table else None

    @property
    def in_play(self) -> GameKey | None:
        """The game on the table, unless it is over."""
        table = self.window.controller
        return table.evening.key if table and table.game.phase is not Phase.OVER else None

    @property
    def latest(self) -> GameKey | None:
        """The game on the table if it has anything to show, or else the last one that has."""
        table = self.window.controller
        if table and table.game.revealed:
            return table.evening.key
        return next((game.key for game in reversed(self.games()) if game.rounds), None)

    def games(self, standard_only: bool = False) -> list[GameRecord]:
        games = super().games(standard_only)
        if not self.twins:
            return games
        return [replace(game, mask=DOTS) if game.key in self.twins else game for game in games]

    def load(self, key: GameKey) -> History | None:
        """A past game, to be looked at and never saved back."""
        if (stored := self.services.household.games.load(key)) is None:
            return None
        return History(_masked(stored.history.game)) if key in self.twins else stored.history

    def amend(self, event: Amendment) -> Refusal | None:
        """Correct a game. One that the table holds goes through it, so that the two agree."""
        table, household = self.window.controller, self.services.household
        if table and any(game.key == event.key for game in table.evening.games):
            refusal = table.attempt(event)
        elif stored := household.games.load(event.key):
            refusal = amend(household, stored, event, self.services.words)
        else:
            return Fault.WRONG_MOMENT
        if refusal is None:
            self.read()
            if table is None:
                self.window.reread()
        return refusal

    def set_removed(self, key: GameKey, removed: bool) -> None:
        """The table is left if this is its game."""
        if self.on_table == key:
            self.window.go_home()
        super().set_removed(key, removed)
        self.window.reread()

    def at_table(self, player: str) -> bool:
        table = self.window.controller
        return table is not None and any(each.identity == player for each in table.game.players)

    def evening_games(self, name: str) -> dict[int, Game]:
        keys = sorted(g.key for g in self.games() if g.key.evening == name and not g.copy)
        return {key.number: history.game for key in keys if (history := self.load(key))}

    def _todays_secrets(self) -> Iterator[Summary]:
        today, known = self.services.today.isoformat(), self._roster.known
        days = [game for game in self._summaries if game.day]
        for day, language in {(e.day, e.language) for e in days if max(e.day, e.started) >= today}:
            games = [game for game in days if (game.day, game.language) == (day, language)]
            ranking = DayBook(games, self._roster, language).ranking(date.fromisoformat(day))
            if {player.identity for player in known} - {each.player.id for each in ranking}:
                yield from games

    def _rivals(self, player: str) -> set[str]:
        """The game on the table counts even before its first move, when it is not yet stored."""
        rivals = super()._rivals(player)
        if table := self.window.controller:
            seated = {table.game.players[seat].identity for seat in table.game.seats}
            rivals |= seated - {player} if player in seated else set()
        return rivals


def _masked(game: Game) -> Game:
    sheets = tuple(
        replace(
            sheet,
            rounds=tuple(each and replace(each, word=each.word and DOTS) for each in sheet.rounds),
        )
        for sheet in game.sheets
    )
    return replace(game, sheets=sheets)
