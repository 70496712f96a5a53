"""Finds something true for each player to be proud of at the end of a game."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from juste_mot_qt.play.personal_bests import PersonalBests
from juste_mot_qt.rules.categories import Category, Classic
from juste_mot_qt.rules.game import Game, rank_among
from juste_mot_qt.rules.sheet import Entry

# Less than these would be true, but nothing to be proud of.
_LONG_ENOUGH = 5
_PLACES_GAINED = 2
_ROUNDS_WON = 2
_GAMES_BEFORE = 3
_ROUNDS_TO_SETTLE = 3
_NONE = Entry(Classic.THREE)


class Feat(Enum):
    """A kind of thing to be proud of, the finest first."""

    RECORD_TOTAL = auto()
    FIRST_WIN = auto()
    LONGEST_WORD = auto()
    RECORD_WORD = auto()
    BEST_LOWER = auto()
    COMEBACK = auto()
    BEAT_ROBOT = auto()
    MOST_WORDS = auto()
    UPPER_BONUS = auto()
    BEST_UPPER = auto()
    ROUNDS_WON = auto()
    EVERY_ROUND = auto()
    LED = auto()
    OWN_BEST = auto()
    KEPT_GOING = auto()
    TOOK_PART = auto()


class Honour(NamedTuple):
    """One player's feat, with the entry, the figure or the robot that it is about.

    ``shared`` says that somebody else did exactly as well.
    """

    feat: Feat
    entry: Entry | None = None
    number: int = 0
    robot: str = ""
    shared: bool = False

    @property
    def topic(self) -> tuple[Feat, Category | None]:
        """What two players' honours should not have in common."""
        by_category = self.feat in (Feat.RECORD_WORD, Feat.BEST_LOWER, Feat.BEST_UPPER)
        return self.feat, self.entry.category if self.entry and by_category else None


def word_of_the_game(game: Game) -> tuple[int, int, Entry] | None:
    """The seat, round and entry of the best word, handicaps aside; the longest of equals."""
    usual = game.setup.rules.scoring.rows
    words = {
        (seat, index, entry): (
            entry.points
            * usual.get(entry.category, 1)
            / game.scoring_of(seat, index).multiplier(entry.category),
            len(entry.letters),
        )
        for seat, sheet in enumerate(game.sheets)
        for index, entry in enumerate(sheet.rounds)
        if entry and entry.stands
    }
    return max(words, key=words.__getitem__, default=None)


def finders(game: Game, round_index: int, entry: Entry) -> list[int]:
    """Every seat that scored that same word, in the same category, in that round."""
    others = ((seat, game.sheets[seat].at(round_index)) for seat in game.seats)
    return [
        seat
        for seat, other in others
        if other
        and other.stands
        and (other.letters, other.category) == (entry.letters, entry.category)
    ]


def honours(game: Game, bests: Mapping[int, PersonalBests]) -> dict[int, Honour]:
    """An honour for each seat that has a column, on as many different topics as can be.

    People choose before robots, and the last in the game first. Whoever has nothing left that
    is theirs alone gets their own best word.
    """
    earned = {seat: earned_by(game, seat, bests.get(seat)) for seat in game.seats}
    chosen: dict[int, Honour] = {}

    def serve(seat: int, asked: set[int]) -> bool:
        """Take a free topic, or else one whose holder can take another."""
        asked.add(seat)
        holders = {honour.topic: holder for holder, honour in chosen.items()}
        for honour in sorted(earned[seat], key=lambda each: each.topic in holders):
            holder = holders.get(honour.topic)
            if holder is None or (holder not in asked and serve(holder, asked)):
                chosen[seat] = honour
                return True
        return False

    ranks = game.ranks
    for seat in sorted(earned, key=lambda seat: (bool(game.players[seat].robot), -ranks[seat])):
        serve(seat, set(earned) if game.players[seat].robot else set())
    return {seat: chosen.get(seat) or _last_resort(game, seat) for seat in earned}


def earned_by(game: Game, seat: int, bests: PersonalBests | None) -> list[Honour]:
    """All that a seat has done well, the finest first."""
    found = list(_on_the_sheet(game, seat))
    if bests:
        found += _records(game, seat, bests)
    if rivals := [other for other in game.seats if other != seat]:
        found += _against(game, seat, rivals)
        # The score pad does not know in which round a cell was filled.
        if not game.setup.pad:
            found += _in_the_race(game, seat, rivals)
    return sorted(found, key=_merit)


def _merit(honour: Honour) -> tuple[bool, bool, int, int]:
    modest = honour.feat in (Feat.EVERY_ROUND, Feat.LED)
    return modest, honour.shared, honour.feat.value, -(honour.entry or _NONE).points


def _last_resort(game: Game, seat: int) -> Honour:
    entries = game.sheet(seat).entries
    best = max(entries, key=lambda entry: entry.points, default=_NONE)
    if best.points:
        return Honour(Feat.OWN_BEST, best)
    return Honour(Feat.TOOK_PART if game.missed(seat) else Feat.KEPT_GOING, number=len(entries))


def _words(game: Game, seat: int) -> list[Entry]:
    """The words that a seat found. On the score pad, only their points are known."""
    entries = game.sheet(seat).entries
    return [entry for entry in entries if entry.stands or (game.setup.pad and entry.points)]


def _points(game: Game, seat: int, category: Category) -> int:
    return (game.sheet(seat).entry(category) or _NONE).points


def _on_the_sheet(game: Game, seat: int) -> Iterator[Honour]:
    sheet = game.sheet(seat)
    if sheet.bonus:
        yield Honour(Feat.UPPER_BONUS, number=sheet.bonus)
    if len(_words(game, seat)) == len(sheet.entries) > 1:
        yield Honour(Feat.EVERY_ROUND, number=len(sheet.entries))


def _records(game: Game, seat: int, bests: PersonalBests) -> Iterator[Honour]:
    if bests.full_games and game.totals[seat] > bests.total:
        yield Honour(Feat.RECORD_TOTAL, number=bests.total)
    if bests.games and not bests.wins and len(game.seats) > 1 and game.winners == [seat]:
        yield Honour(Feat.FIRST_WIN)
    for entry in game.sheet(seat).entries if bests.games >= _GAMES_BEFORE else ():
        if entry.stands and entry.points > bests.points.get(entry.category, entry.points):
            yield Honour(Feat.RECORD_WORD, entry)


def _against(game: Game, seat: int, rivals: list[int]) -> Iterator[Honour]:
    words = _words(game, seat)
    longest = max(words, key=lambda entry: len(entry.letters), default=_NONE)
    # A word whose points were set by hand may still be the longest on the sheet.
    theirs = (entry for other in rivals for entry in game.sheet(other).entries if entry.points)
    length, to_beat = len(longest.letters), max((len(e.letters) for e in theirs), default=0)
    if length >= max(to_beat, _LONG_ENOUGH):
        yield Honour(Feat.LONGEST_WORD, longest, length, shared=length == to_beat)
    contested = {row for other in rivals for row in game.sheets[other].scoring.categories}
    for entry in (each for each in words if each.category in contested):
        to_beat = max(_points(game, other, entry.category) for other in rivals)
        if entry.points >= max(to_beat, 1):
            feat = Feat.BEST_LOWER if not entry.category.upper else Feat.BEST_UPPER
            yield Honour(feat, entry, shared=entry.points == to_beat)
    if len(words) > max(1, *(len(_words(game, other)) for other in rivals)):
        yield Honour(Feat.MOST_WORDS, number=len(words))
    totals = game.totals
    robots = [other for other in rivals if game.players[other].robot and not game.missed(other)]
    beaten = [other for other in robots if totals[other] < totals[seat]]
    if beaten and not game.players[seat].robot:
        best = max(beaten, key=totals.__getitem__)
        yield Honour(Feat.BEAT_ROBOT, number=totals[best], robot=game.players[best].name)


def _in_the_race(game: Game, seat: int, rivals: list[int]) -> Iterator[Honour]:
    sheet, others = game.sheet(seat), [game.sheet(other) for other in rivals]
    played = [index for index in range(game.rounds) if sheet.at(index)]
    ahead = {index: [other.after(index + 1).total for other in others] for index in played}
    # Passing somebody who has gone to bed is no comeback.
    stayed = [game.sheet(other) for other in rivals if not game.missed(other)]
    ranks = [
        rank_among(sheet.after(rounds).total, (other.after(rounds).total for other in stayed))
        for rounds in range(_ROUNDS_TO_SETTLE, game.rounds + 1)
    ]
    if not game.missed(seat) and (gained := max(ranks) - ranks[-1]) >= _PLACES_GAINED:
        yield Honour(Feat.COMEBACK, number=gained)
    won = sum(
        (sheet.at(index) or _NONE).points > max((e.at(index) or _NONE).points for e in others)
        for index in played
    )
    if won >= _ROUNDS_WON:
        yield Honour(Feat.ROUNDS_WON, number=won)
    led = [index for index in played if sheet.after(index + 1).total > max(ahead[index])]
    if led and seat not in game.winners:
        yield Honour(Feat.LED, number=led[-1] + 1)
