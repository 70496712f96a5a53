"""The family's record book: its evenings and its players, as the stored games tell them."""

from functools import cache, cached_property

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import EveningRecord, GameRecord, PlayedGame, PlayerRecord
from juste_mot_qt.rules.setup import LONGEST_NAME, Player, name_key, tidy_name
from juste_mot_qt.storage.games import first_courses
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.words.folding import fold


class RosterError(ValueError):
    """A change to a player that is refused.

    The message is for the player. ``namesake`` has the wanted name, and could be merged with.
    """

    def __init__(self, message: str, namesake: Player | None = None) -> None:
        super().__init__(message)
        self.namesake = namesake


class RecordBook:
    """The games, evenings and players of a household, as they were when it was last read."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self.read()

    def read(self) -> None:
        """Take up what has changed. Only this touches the database, so any thread may ask."""
        self._summaries = self._household.games.summaries()
        # Another window may have stored games with players who are new to this one.
        self._household.players.forget_what_was_read()
        self._roster = self._household.players.roster
        vars(self).pop("_records", None)

    def games(self, standard_only: bool = False) -> list[GameRecord]:
        """The games, oldest first, but for the removed and those whose people were all deleted."""
        kept = (game for game in self._records if not game.summary.removed)
        return [game for game in kept if not standard_only or game.standard]

    def removed_games(self) -> list[GameRecord]:
        """The games that can be brought back, oldest first."""
        return [game for game in self._records if game.removed]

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
        """The people in alphabetical order, then the robots who have played.

        Scores in two word languages cannot be compared, so whoever shows any names one.
        """
        played: dict[str, list[PlayedGame]] = {each.id: [] for each in self._roster.known}
        for game in self.games():
            wanted = language in (None, game.language) and (not standard_only or game.standard)
            for result in game.results:
                games = played.setdefault(result.player.id, [])
                if wanted and game.counted:
                    games.append(PlayedGame(game, result))
        records = (PlayerRecord(self._roster.member(who), games) for who, games in played.items())
        return sorted(
            (record for record in records if not record.member.deleted),
            key=lambda record: (bool(record.robot), fold(record.name)),
        )

    def deleted_players(self) -> list[PlayerRecord]:
        """Those who can be brought back."""
        members = self._roster.members.values()
        return [PlayerRecord(each, ()) for each in members if each.deleted and not each.merged_into]

    def set_removed(self, key: GameKey, removed: bool) -> None:
        """Take a game out of the book, or bring it back."""
        self._household.games.set_removed(key, removed)
        self.read()

    def rename(self, player: str, name: str) -> None:
        """Give a player a name that nobody has. This also brings back one who was deleted."""
        name = tidy_name(name)
        if not name_key(name):
            raise RosterError(tr("A name cannot be blank."))
        if len(name) > LONGEST_NAME:
            text = tr("A name has {longest} characters at most.")
            raise RosterError(text.format(longest=LONGEST_NAME))
        namesake = self._household.players.namesake(player, name)
        for rival in map(self._roster.member, self._rivals(player)):
            same_name = name_key(rival.name) == name_key(name) and not rival.deleted
            if same_name or (namesake and namesake.id == rival.id):
                text = tr("{name} sat in the same game as this player. Choose another name.")
                raise RosterError(text.format(name=rival.name))
        if namesake:
            text = tr("There is already a player called {name}.")
            raise RosterError(text.format(name=namesake.name), namesake)
        self._household.players.rename(player, name)
        self.read()

    def merge(self, player: str, into: str) -> None:
        """Add a player's games to those of another, whose name stays."""
        one, other = self._roster.member(player), self._roster.member(into)
        if one.robot is not other.robot:
            raise RosterError(tr("A robot can only be merged with a robot of the same level."))
        if into in self._rivals(player):
            text = tr("{name} and {other} sat in the same game, so they are two players.")
            raise RosterError(text.format(name=one.name, other=other.name))
        self._household.players.merge(player, into)
        self.read()

    def delete(self, player: str) -> None:
        """Take a name out of the book. Its scores stay, unnamed, so that no winner changes."""
        self._household.players.delete(player)
        self.read()

    @cached_property
    def _records(self) -> list[GameRecord]:
        roster = self._roster
        counting = first_courses(each for each in self._summaries if not each.removed)
        # By the text of the column ``people``, of which a family has few.
        members = cache(lambda ids: [roster.member(each) for each in ids.split()])
        shown = cache(lambda ids: not all(member.deleted for member in members(ids)))
        identities = cache(lambda ids: frozenset(member.id for member in members(ids)))
        tried: dict[str, frozenset[str]] = {}
        records = []
        for game in self._summaries:
            record = GameRecord(game, roster)
            if game.finished:
                record.copy = not game.removed and counting[game.id] is not game
                people, before = identities(game.people), tried.get(game.seed, frozenset())
                record.second_try = not (record.copy or people.isdisjoint(before))
                tried[game.seed] = people | before
            if shown(game.people):
                records.append(record)
        return records

    def _rivals(self, player: str) -> set[str]:
        """Those who have sat in a game with the player, a removed one included."""
        member = self._roster.member
        tables = ({member(each.player).id for each in game.columns} for game in self._summaries)
        return {rival for table in tables if player in table for rival in table} - {player}
