"""The record book as it may be read beside the game on the table."""

from dataclasses import replace

from juste_mot_qt.play import events
from juste_mot_qt.play.past_games import Amendment, amend
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Fault
from juste_mot_qt.rules.setup import name_key
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.book import RecordBook
from juste_mot_qt.storage.records.results import GameRecord, PlayerId, Result
from juste_mot_qt.storage.records.roster import Alias, Presence
from juste_mot_qt.storage.steps import Work
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import DOTS


class ShownBook(RecordBook):
    """The record book, less what would give away the game in play.

    ``twins`` have the throws of the game in play, so their words show as dots until it ends.
    """

    def __init__(self, services: Services, window: Host) -> None:
        super().__init__(services.household)
        self.services, self.window = services, window
        self.twins: set[GameKey] = set()

    @property
    def on_table(self) -> GameKey | None:
        table = self.window.controller
        return table.evening.current.key if table else None

    @property
    def in_play(self) -> GameKey | None:
        """The game on the table, unless it is over."""
        table = self.window.controller
        return table.evening.current.key if table and table.game.phase is not Phase.OVER else None

    @property
    def latest(self) -> GameKey | None:
        """The game on the table if it has anything to show, or else the last one that has."""
        table, games = self.window.controller, self.games()
        if table and table.game.revealed:
            return table.evening.current.key
        return next((game.key for game in reversed(games) if game.rounds), None)

    def games(self, standard_only: bool = False) -> list[GameRecord]:
        return [
            game._replace(results=tuple(map(_masked_result, game.results)))
            if game.key in self.twins
            else game
            for game in super().games(standard_only)
        ]

    def amend(self, event: Amendment) -> Refusal | None:
        """Correct a game. One that the table holds goes through it, or it would be saved over."""
        table, household = self.window.controller, self.services.household
        if table and any(game.key == event.key for game in table.evening.games):
            refusal = table.attempt(event)
        elif saved := household.evenings.load(event.key):
            refusal = amend(household, saved, event, self.services.words)
        else:
            return Fault.WRONG_MOMENT
        if refusal is None:
            self._read = None
            if table is None and self._offered() == event.key:
                self.window.go_home()
        return refusal

    def set_removed(self, key: GameKey, removed: bool) -> bool:
        """The table is left if this is its game, and otherwise told."""
        if self.on_table == key:
            self.window.go_home()
            self._read = None
        was_offered = self._offered() == key
        if not super().set_removed(key, removed):
            return False
        if table := self.window.controller:
            table.send(events.ReloadGame(key))
            table.send(events.FollowBook())
        elif was_offered or self._offered() == key:
            self.window.go_home()
        return True

    def load(self, key: GameKey) -> History | None:
        history = super().load(key)
        return History(_masked_game(history.game)) if history and key in self.twins else history

    def deleted_players(self) -> dict[PlayerId, str]:
        anybody = any(alias.deleted for alias in self.services.household.roster.values())
        return super().deleted_players() if anybody else {}

    def at_table(self, player: PlayerId) -> bool:
        key = self.on_table
        results = (each for game in self.games() if game.key == key for each in game.results)
        return any(result.player == player for result in results)

    def evening_games(self, name: str) -> dict[int, Game]:
        keys = sorted(game.key for game in self.games() if game.key.evening == name)
        return {key.number: history.game for key in keys if (history := self.load(key))}

    def _call(self, player: PlayerId, alias: Alias) -> None:
        """A game that was only dealt is not saved yet, but its players are renamed too."""
        super()._call(player, alias)
        table, key, household = self.window.controller, self.on_table, self.services.household
        if table and key and key not in self._summaries and not alias.deleted:
            seated = {PlayerId(name_key(each.name), each.robot) for each in table.game.players}
            if player in seated:
                presence = Presence(key.evening, player.key, player.robot)
                household.keep_roster({**household.roster, presence: alias})

    def _offered(self) -> GameKey | None:
        """The game that the start screen offers to continue."""
        latest = self.services.household.evenings.latest()
        return latest[0] if latest else None

    def _reading(self) -> Work[None]:
        # The table is paused while the book is open, so a reading lasts until a correction.
        if self._read is not None:
            return
        yield from super()._reading()
        table, in_play = self.window.controller, self.in_play
        # The screen's view of the game has no seed.
        setup = table.evening.current.history.setup if table and in_play else None
        seed = setup.seed if setup and setup.seeded else None
        self.twins = {
            key for key, game in self._summaries.items() if game.seed == seed and key != in_play
        }


def _masked_result(result: Result) -> Result:
    cells = zip(result.column.words, result.column.points, strict=True)
    packed = "\t".join(
        f"{word and DOTS}\t{'' if points is None else points}" for word, points in cells
    )
    return result._replace(column=result.column._replace(packed=packed))


def _masked_game(game: Game) -> Game:
    sheets = tuple(
        replace(
            sheet,
            rounds=tuple(each and replace(each, word=each.word and DOTS) for each in sheet.rounds),
        )
        for sheet in game.sheets
    )
    return replace(game, sheets=sheets)
