"""The games of the evening in play, and the order in which undo visits them."""

from dataclasses import dataclass, replace

from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Corrected, Move
from juste_mot_qt.storage.evenings import GameKey


@dataclass(eq=False)
class EveningGame:
    """One game of the evening: a column of each player's sheet."""

    key: GameKey
    history: History

    @property
    def language(self) -> str:
        """That of its words. The games of one evening need not share it."""
        return self.history.setup.language


class Evening:
    """The games of one evening. The last is in play, and the earlier ones can be corrected.

    What undo does is read from the logs alone, so a restart does not change it.
    """

    def __init__(self, games: list[EveningGame]) -> None:
        self.games = games
        self._undone: list[EveningGame] = []

    @property
    def current(self) -> EveningGame:
        return self.games[-1]

    def lay_out(self, games: list[EveningGame]) -> None:
        self.games, self._undone = games, []

    def game_at(self, key: GameKey) -> EveningGame:
        return next(game for game in self.games if game.key == key)

    def play(self, move: Move, game: EveningGame | None = None) -> None:
        game = game or self.current
        if game is not self.current and isinstance(move, Corrected):
            move = replace(move, order=self._choices + 1)
        game.history = game.history.play(move)
        if game.history.is_choice(move):
            self._undone.clear()

    @property
    def to_undo(self) -> EveningGame | None:
        """The game that holds the evening's last choice, if it is one that can be taken back."""
        for game in self.games[:-1]:
            choice = game.history.last_choice
            if isinstance(choice, Corrected) and choice.order and choice.order == self._choices:
                return game
        return self.current if self.current.history.last_choice else None

    @property
    def to_redo(self) -> EveningGame | None:
        return self._undone[-1] if self._undone and self._undone[-1].history.futures else None

    def undo(self) -> Move | None:
        """Returns the move taken back."""
        if (game := self.to_undo) is None:
            return None
        choice = game.history.last_choice
        game.history = game.history.undo()
        self._undone.append(game)
        return choice

    def redo(self) -> Move | None:
        """Returns the move made again."""
        if (game := self.to_redo) is None:
            return None
        game.history = self._undone.pop().history.redo()
        return game.history.last_choice

    @property
    def _choices(self) -> int:
        histories = (game.history for game in self.games)
        return sum(history.is_choice(move) for history in histories for move in history.moves)
