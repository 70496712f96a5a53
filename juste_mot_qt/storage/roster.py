"""Everybody who has played in a household, as it stands at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from juste_mot_qt.language import tr
from juste_mot_qt.rules.emblems import told_apart
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.setup import Handicap, Level, Player, free_name, name_key
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.words.folding import fold


@dataclass(frozen=True, slots=True)
class Member:
    """A row of ``players``; ``schema.sql`` describes each field."""

    id: str
    name: str
    robot: Level | None = None
    handicap: Handicap = field(default_factory=Handicap)
    merged_into: str = ""
    deleted: bool = False
    seen: int = 0
    place: int | None = None
    emblem: str = ""

    @property
    def player(self) -> Player:
        return Player(self.name, self.robot, self.handicap, self.id, emblem=self.emblem)


class Roster:
    """The members of a household. It gives each id its name, and each typed name its player."""

    def __init__(self, members: Iterable[Member] = ()) -> None:
        self.members = {member.id: member for member in members}
        # The same few tables come back in thousands of games.
        self.names = cache(self._names)

    def member(self, player_id: str) -> Member:
        """Whose the games of this id are."""
        own = self.members.get(player_id) or Member(player_id, "?", deleted=True)
        return self.members.get(own.merged_into, own)

    @property
    def current(self) -> list[Member]:
        """Those who are neither merged nor deleted, the last to have sat down first."""
        current = (each for each in self.members.values() if not (each.merged_into or each.deleted))
        return sorted(current, key=lambda each: (-each.seen, each.place or 0))

    @property
    def known(self) -> tuple[Player, ...]:
        """The people to offer when a name is asked for."""
        return tuple(each.player for each in self.current if not each.robot)

    @property
    def last_seating(self) -> tuple[Player, ...]:
        """Who was last at the table, unless no person is left of them."""
        last = max((each.seen for each in self.members.values()), default=0)
        seated = [each for each in self.current if each.seen == last and each.place is not None]
        return () if all(each.robot for each in seated) else tuple(each.player for each in seated)

    def find(
        self, name: str, robot: Level | None = None, besides: Iterable[str] = ()
    ) -> Player | None:
        """Who is meant by a name, in any case. Accents count only to tell two players apart."""
        key, others = name_key(name), set(besides)
        alike = [
            each
            for each in self.current
            if each.robot is robot and each.id not in others and fold(each.name) == fold(key)
        ]
        exact = [each for each in alike if name_key(each.name) == key]
        return (exact or alike)[0].player if alike else None

    def _names(self, ids: tuple[str, ...]) -> list[str]:
        """What the players of one game are called. No two names are the same."""
        names: list[str] = []
        for place, member in enumerate(map(self.member, ids), 1):
            former = tr("Former player {number}").format(number=place)
            names.append(free_name(former if member.deleted else member.name, names))
        return names

    def shows(self, game: Summary) -> bool:
        """Whether any of a game's people has not been deleted."""
        return not all(self.member(each).deleted for each in game.people.split())

    def naming(self, history: History) -> History:
        """A game under today's names and emblems."""
        ids = tuple(player.id for player in history.players)
        names = dict(zip(ids, self.names(ids), strict=True))
        worn = told_apart([self.member(each).player for each in ids])
        emblems = {each: player.emblem for each, player in zip(ids, worn, strict=True)}

        def named(player: Player) -> Player:
            merged_into, emblem = (
                self.members.get(player.id, player).merged_into,
                emblems[player.id],
            )
            return replace(player, name=names[player.id], merged_into=merged_into, emblem=emblem)

        return history.with_players(named)
