"""Saves what has changed at a table, and tells the rest of the household who is playing."""

from juste_mot_qt.play.evening import Evening, EveningGame
from juste_mot_qt.play.roster_names import deletions_to_lift, drop_aliases
from juste_mot_qt.rules.game import Game
from juste_mot_qt.storage.game_format import Progress, SavedGame
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.known_players import remember


class Saver:
    """What each game of an evening was when last stored, so that only changes are written."""

    def __init__(self, household: Household, evening: Evening, progress: Progress) -> None:
        self._household, self._evening = household, evening
        self._stored = {game.key: SavedGame(game.history) for game in evening.games}
        self.take_as_stored(evening.current, progress)

    def take_as_stored(self, game: EveningGame, progress: Progress) -> None:
        self._stored[game.key] = SavedGame(game.history, progress)

    def save(self, progress: Progress) -> None:
        """``progress`` is that of the game in play."""
        for game in self._evening.games:
            in_play, stored = game is self._evening.current, self._stored.get(game.key)
            saved = SavedGame(game.history, progress if in_play else Progress())
            moved = stored is None or stored.history is not saved.history
            if moved or (in_play and stored != saved):
                self._stored[game.key] = saved
                self._household.evenings.save(game.key, saved)

    def note_players(self, before: Game) -> None:
        """Tell the start screen and the record book of a change in the game in play."""
        game = self._evening.current.history.game
        if game.seating != before.seating:
            renamed = zip(before.players, game.players, strict=False)
            forget = [old.name for old, new in renamed if old.name != new.name]
            remember(self._household, game.seating.at_table, forget)
        if (len(game.throws), game.revealed) > (len(before.throws), before.revealed):
            drop_aliases(self._household, deletions_to_lift(self._evening, self._household))
