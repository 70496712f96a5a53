"""The family's record book: its evenings and its players, as the saved games tell them."""

from collections.abc import Iterator
from dataclasses import replace

from juste_mot_qt.language import tr
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.setup import LONGEST_NAME, Player, name_key, tidy_name
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.records.attendees import Attendance, Attendee, attendance, holding
from juste_mot_qt.storage.records.naming import records, shown_name
from juste_mot_qt.storage.records.results import (
    EveningRecord,
    GameRecord,
    Outing,
    PlayerId,
    PlayerRecord,
    Result,
)
from juste_mot_qt.storage.records.roster import Alias, Roster
from juste_mot_qt.storage.records.summaries import Summary, summarise
from juste_mot_qt.storage.steps import Steps, Work
from juste_mot_qt.words.folding import fold


class RosterError(ValueError):
    """A change to a player that is refused.

    The message is for the player. ``namesake`` has the wanted name, and could be merged with.
    """

    def __init__(self, message: str, namesake: PlayerId | None = None) -> None:
        super().__init__(message)
        self.namesake = namesake


class RecordBook:
    """The games, evenings and players found in the saved games.

    It answers from its last reading of the saved games, and makes one if there was none.
    """

    def __init__(self, household: Household) -> None:
        self._household = household
        self._summaries: dict[GameKey, Summary] = {}
        self._seated: Attendance = {}
        self._read: list[GameRecord] | None = None

    def reading(self) -> Steps[None]:
        """Catch up with the saved games: a step for each that the cache lacks."""
        return Steps(self._reading())

    def games(self, standard_only: bool = False) -> list[GameRecord]:
        """The games, oldest first, but for the removed and those whose people were all deleted."""
        return [
            game
            for game in self._all_games()
            if not game.removed and game.shown and (not standard_only or game.standard)
        ]

    def removed_games(self) -> list[GameRecord]:
        """The games that can be brought back, oldest first."""
        return [game for game in self._all_games() if game.removed and game.shown]

    def evenings(self, standard_only: bool = False) -> list[EveningRecord]:
        """The evenings, the latest first."""
        evenings: dict[str, list[GameRecord]] = {}
        for game in self.games(standard_only):
            evenings.setdefault(game.key.evening, []).append(game)
        return [
            EveningRecord(name, tuple(sorted(games, key=lambda game: game.key.number)))
            for name, games in reversed(evenings.items())
        ]

    def players(
        self, standard_only: bool = False, language: str | None = None
    ) -> list[PlayerRecord]:
        """The people in alphabetical order, then the robots, whether or not a game counts.

        Scores in two word languages cannot be compared, so whoever shows any names one.
        """
        names: dict[PlayerId, str] = {}
        outings: dict[PlayerId, list[Outing]] = {}
        for game in self.games():
            wanted = language in (None, game.language) and (not standard_only or game.standard)
            for result in game.results:
                names[result.player] = result.name
                if wanted and game.counted:
                    outings.setdefault(result.player, []).append(Outing(game, result))
        return sorted(
            (
                PlayerRecord(player, name, outings.get(player, ()))
                for player, name in names.items()
                if not player.deleted
            ),
            key=lambda record: (bool(record.robot), fold(record.name)),
        )

    def deleted_players(self) -> dict[PlayerId, str]:
        """Those who can be brought back, with the names that they had."""
        return {
            each.player: each.alias.name
            for game in self._all_games()
            for each in self._seated[game.key]
            if each.player.deleted
        }

    def load(self, key: GameKey) -> History | None:
        """A past game under today's names, to be looked at and never saved back."""
        saved = self._household.evenings.load(key)
        if saved is None:
            return None
        if self._read is None or self._summaries.get(key) != summarise(saved):
            self.reading().finish()
        if key not in self._seated:
            return None
        game = saved.history.game
        players = list(game.players)
        for place, (seat, each) in enumerate(zip(game.seats, self._seated[key], strict=False)):
            players[seat] = replace(players[seat], name=shown_name(each.alias, place))
        # Every game of the evening has these names, so none is to be followed any further.
        seating = replace(game.seating, players=tuple(players), former_names=((),) * len(players))
        return replace(saved.history, game=replace(game, seating=seating))

    def set_removed(self, key: GameKey, removed: bool) -> bool:
        """Take a game out of the book, or bring it back. False if its file cannot be read."""
        self.reading().finish()
        saved = self._household.evenings.load(key)
        if saved is None:
            return False
        names, saved = self._names(), saved._replace(removed=removed)
        names.pop(key, None)
        self._household.evenings.save(key, saved, latest=False)
        self._summaries[key] = summarise(saved)
        self._keep_names(names, self._household.roster)
        return True

    def rename(self, player: PlayerId, name: str) -> PlayerId:
        """Give a player a name that nobody has. This also brings back one who was deleted."""
        name = tidy_name(name)
        renamed = PlayerId(name_key(name), player.robot)
        if not renamed.key:
            raise RosterError(tr("A name cannot be blank."))
        if len(name) > LONGEST_NAME:
            text = tr("A name has {longest} characters at most.")
            raise RosterError(text.format(longest=LONGEST_NAME))
        self.reading().finish()
        if rival := self._rival(player, renamed.key):
            text = tr("{name} sat in the same game as this player. Choose another name.")
            raise RosterError(text.format(name=rival.name))
        if renamed != player and any(record.id == renamed for record in self.players()):
            text = tr("There is already a player called {name}.")
            raise RosterError(text.format(name=name), renamed)
        self._call(player, Alias(name))
        return renamed

    def merge(self, player: PlayerId, into: PlayerId) -> None:
        """Add a player's games to those of another, whose name stays."""
        self.reading().finish()
        name, kept = self._name(player), self._name(into)
        if player.robot != into.robot:
            raise RosterError(tr("A robot can only be merged with a robot of the same level."))
        if self._rival(player, into.key):
            text = tr("{name} and {other} sat in the same game, so they are two players.")
            raise RosterError(text.format(name=name, other=kept))
        self._call(player, Alias(kept))

    def delete(self, player: PlayerId) -> None:
        """Take a name out of the book. Its scores stay, unnamed, so that no winner changes."""
        self.reading().finish()
        self._call(player, Alias(self._name(player), deleted=True))

    def _reading(self) -> Work[None]:
        found = yield from self._household.summaries.reading()
        self._summaries = {key: summary for key, summary in found.items() if summary}
        self._name_players()

    def _name_players(self) -> None:
        self._seated = attendance(self._summaries, self._household.roster)
        self._read = list(records(self._summaries, self._seated))

    def _all_games(self) -> list[GameRecord]:
        if self._read is None:
            self.reading().finish()
        return self._read or []

    def _seats_of(self, player: PlayerId) -> Iterator[tuple[GameRecord, Attendee]]:
        for game in reversed(self._all_games()):
            for each in self._seated[game.key]:
                if each.player == player:
                    yield game, each

    def _name(self, player: PlayerId) -> str:
        for _, each in self._seats_of(player):
            return each.alias.name
        raise RosterError(tr("This player is no longer in the record book."))

    def _names(self) -> dict[GameKey, list[Alias]]:
        return {key: [each.alias for each in seats] for key, seats in self._seated.items()}

    def _rival(self, player: PlayerId, key: str) -> Result | None:
        """Somebody else of that name who sat in a game with the player."""
        for game, _ in self._seats_of(player):
            for result in () if game.removed else game.results:
                other = result.player
                if other != player and other.key == key and not other.deleted:
                    return result
        return None

    def _call(self, player: PlayerId, alias: Alias) -> None:
        attendees = [each for _, each in self._seats_of(player)]
        for each in attendees:
            each.call(alias)
        aliases = {each.presence: alias for each in attendees}
        self._keep_names(self._names(), {**self._household.roster, **aliases})
        self._update_remembered(player, alias)

    def _keep_names(self, names: dict[GameKey, list[Alias]], roster: Roster) -> None:
        self._household.keep_roster(holding(names, self._summaries, roster))
        self._name_players()

    def _update_remembered(self, player: PlayerId, alias: Alias) -> None:
        """Keep the names offered for the next game from bringing the old one back."""
        settings = self._household.settings
        seated, known = (
            _with_alias(each, player, alias) for each in (settings.players, settings.known_players)
        )
        somebody = not all(each.robot for each in seated)
        self._household.change_settings(players=seated if somebody else (), known_players=known)


def _with_alias(players: tuple[Player, ...], player: PlayerId, alias: Alias) -> tuple[Player, ...]:
    kept: dict[str, Player] = {}
    for each in players:
        if PlayerId(name_key(each.name), each.robot) != player:
            kept.setdefault(name_key(each.name), each)
        elif not alias.deleted:
            kept.setdefault(name_key(alias.name), replace(each, name=alias.name))
    return tuple(kept.values())
