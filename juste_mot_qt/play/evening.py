"""The evening in play: which games belong to it, who sits at them, and what undo takes back."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from juste_mot_qt.play.new_games import next_opener
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Corrected, Joined, Move, Replaced, Returned, SeatingMove
from juste_mot_qt.rules.setup import Player, SeatingError, SeatingFault, Setup, check_names
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import GameKey, Progress, StoredGame
from juste_mot_qt.storage.summary import Summary

LONGEST_BREAK = timedelta(hours=6)


def dealt(household: Household, setup: Setup, now: datetime, same_evening: bool) -> StoredGame:
    """A new game: in the last one's evening if it carries on, or else in a new one.

    A game of the day has an evening to itself.
    """
    games = household.games
    setup = replace(setup, players=household.players.identified(setup.players))
    key, last = games.new_evening(now), games.latest()
    if last and not setup.day and (same_evening or _carries_on(household, last, setup, now)):
        # A game that never began gives up its place.
        key = games.next_key(last.evening) if last.begun else last.key
        if previous := games.load(last.key):
            setup = replace(setup, first_thrower=next_opener(previous.history.game, setup.players))
    return StoredGame(key, History.replay(setup))


def _carries_on(household: Household, last: Summary, setup: Setup, now: datetime) -> bool:
    """Whether the last game began in the last few hours, and one of its people plays again.

    An evening whose only game was given up has nothing to carry on. One that has seen these throws
    is left too, because its columns would give words away.
    """
    recent = abs(now - datetime.fromisoformat(last.started)) <= LONGEST_BREAK
    people = {household.players.roster.member(each).id for each in last.people.split()}
    again = any(player.identity in people for player in setup.players)
    earlier = household.games.of_evening(last.evening)
    seen = setup.seeded and any(each.begun and each.seed == str(setup.seed) for each in earlier)
    return recent and again and not seen and (last.number > 1 or bool(last.finished))


def _as_shown(history: History) -> list[tuple[Player, str]]:
    return [(player, player.emblem) for player in history.players]


class _Rename(NamedTuple):
    """A change of a player's name, made when the evening held so many choices."""

    player: str
    old: str
    new: str
    choices: int


class Evening:
    """The games of one evening. The last is in play, and the earlier ones can be corrected.

    What undo does to a game is read from the logs alone, so a restart does not change it. A new
    name is in no log: like redo, taking it back lasts for one run.
    """

    def __init__(self, household: Household, current: StoredGame) -> None:
        self._household = household
        self._renames: list[_Rename] = []
        self._sit_at(current)

    @property
    def current(self) -> StoredGame:
        return self.games[-1]

    def reload(self) -> None:
        """Read again the games before the one in play, and everybody's names."""
        games, current = self._household.games, self.current
        others = [each for each in games.of_evening(current.key.evening) if each.id != current.id]
        # A restore may have taken the place of a game that was only dealt.
        if any(each.key == current.key and each.begun for each in others):
            current.key = games.next_key(current.key.evening)
        keys = (each.key for each in others if each.number < current.key.number)
        self.games: list[StoredGame] = [*filter(None, map(games.load, keys)), current]
        self._undone: list[StoredGame | _Rename] = []
        self._take_names()

    def begin(self, setup: Setup) -> None:
        """Go on to the evening's next game."""
        setup = replace(setup, players=self._household.players.identified(setup.players))
        key = self._household.games.next_key(self.current.key.evening)
        self._sit_at(StoredGame(key, History.replay(setup)))

    def save(self, progress: Progress) -> None:
        """Store the games that have changed. ``progress`` is that of the game in play."""
        self.current.progress = progress
        for game in self.games:
            self._household.games.save(game, in_play=game is self.current)
        # A deleted player, or one of two namesakes, is numbered by a column that may have moved.
        if self._named_for != self._names_depend_on:
            self._take_names()

    def game_at(self, key: GameKey) -> StoredGame:
        return next(game for game in self.games if game.key == key)

    def play(self, move: Move, game: StoredGame | None = None) -> None:
        game = game or self.current
        if game is not self.current and isinstance(move, Corrected):
            move = replace(move, order=self._choices + 1)
        game.history = self._each_seated_once(game, game.history.play(move))
        if game.history.is_choice(move):
            self._undone.clear()

    def reseat(self, move: SeatingMove) -> None:
        """Whoever sits down is looked up by name, and comes back to their seat if they had one."""
        game = self.current.history.game
        if isinstance(move, Joined | Replaced):
            [player] = self._household.players.identified([move.player])
            seats = [s for s in game.seating.away if game.players[s].identity == player.identity]
            back = seats and isinstance(move, Joined)
            move = Returned(seats[0]) if back else replace(move, player=player)
        self.play(move)

    def rename(self, seat: int, name: str) -> None:
        """Raises SeatingError, also for the name of a player who is not at this table.

        A deleted player stays deleted, so a name for their seat is a newcomer's.
        """
        player = self._household.players.roster.member(self.current.history.game.players[seat].id)
        if player.deleted:
            self._check_free(player.id, name)
            self.reseat(Replaced(seat, Player(name, player.robot)))
        else:
            self._give_name(player.id, name)
            self._renames.append(_Rename(player.id, player.name, name, self._choices))
            self._undone.clear()

    def give_emblem(self, seat: int, emblem: str) -> None:
        self._household.players.give_emblem(
            self.current.history.game.players[seat].identity, emblem
        )
        self._take_names()

    @property
    def to_undo(self) -> StoredGame | None:
        """The game that holds the evening's last choice, if it is one that can be taken back."""
        if self._last_rename:
            return None
        for game in self.games[:-1]:
            choice = game.history.last_choice
            if isinstance(choice, Corrected) and choice.order and choice.order == self._choices:
                return game
        history = self.current.history
        return self.current if history.last_choice and not history.setup.day else None

    @property
    def to_redo(self) -> StoredGame | None:
        last = self._undone[-1] if self._undone else None
        return last if isinstance(last, StoredGame) and last.history.futures else None

    @property
    def steps_undone(self) -> int:
        return len(self._undone)

    @property
    def may_undo(self) -> bool:
        return bool(self._last_rename or self.to_undo)

    @property
    def may_redo(self) -> bool:
        return bool(self.to_redo or (self._undone and isinstance(self._undone[-1], _Rename)))

    def undo(self) -> Move | None:
        """Returns the move taken back. Raises SeatingError for a name that is now another's."""
        if rename := self._last_rename:
            self._renames = [each for each in self._renames if each is not rename]
            self._give_name(rename.player, rename.old)
            self._undone.append(rename)
            return None
        if (game := self.to_undo) is None:
            return None
        choice = game.history.last_choice
        game.history = self._each_seated_once(game, game.history.undo())
        self._undone.append(game)
        return choice

    def redo(self) -> Move | None:
        """Returns the move made again."""
        if not self.may_redo:
            return None
        if isinstance(undone := self._undone.pop(), _Rename):
            self._give_name(undone.player, undone.new)
            self._renames.append(undone)
            return None
        undone.history = self._each_seated_once(undone, undone.history.redo())
        return undone.history.last_choice

    def _each_seated_once(self, game: StoredGame, history: History) -> History:
        """Raises SeatingError where it would bring back somebody since merged with another."""
        before, after = (
            Counter(each.game.players[seat].identity for seat in each.game.seats)
            for each in (game.history, history)
        )
        for player, count in (after - before).items():
            if before[player] or count > 1:
                name = self._household.players.roster.member(player).name
                raise SeatingError(SeatingFault.SEATED, name=name)
        return history

    def _sit_at(self, game: StoredGame) -> None:
        if not game.stored:
            players, setup = self._household.players, game.history.setup
            # Whoever plays the day's game alone does not unseat the family.
            (players.enrol if setup.day else players.seat)(setup.players)
        self.games = [game]
        self._renames.clear()
        self.reload()

    @property
    def _last_rename(self) -> _Rename | None:
        """The rename that undo would take back. One that the book has overruled is passed over."""
        for rename in reversed(self._renames):
            now = self._household.players.roster.member(rename.player)
            stands = (now.id, now.name) == (rename.player, rename.new) and not now.deleted
            if stands and rename.choices == self._choices:
                return rename
        return None

    def _check_free(self, player: str, name: str) -> None:
        namesake = self._household.players.namesake(player, name)
        others = [each for each in self.current.history.game.players if each.identity != player]
        check_names([*others, namesake or Player(name)])
        if namesake:
            raise SeatingError(SeatingFault.KNOWN_NAME, name=namesake.name)

    def _give_name(self, player: str, name: str) -> None:
        self._check_free(player, name)
        self._household.players.rename(player, name)
        self._take_names()

    def _take_names(self) -> None:
        naming = self._household.players.roster.naming
        for game in self.games:
            named = naming(game.history)
            if _as_shown(named) != _as_shown(game.history):
                game.history = named
                game.stored = game.stored and (naming(game.stored[0]), game.stored[1])
        self._named_for = self._names_depend_on

    @property
    def _names_depend_on(self) -> object:
        games = (each.history.game for each in self.games)
        return self._household.players.roster, [(each.seats, each.players) for each in games]

    @property
    def _choices(self) -> int:
        histories = (game.history for game in self.games)
        return sum(history.is_choice(move) for history in histories for move in history.moves)
