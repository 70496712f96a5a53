"""Who was at the table for each round, worked out from a log without the rules core.

A player who is away, or has not yet joined, writes nothing and does not throw.
"""

from dataclasses import dataclass, field

from juste_mot_qt.rules import moves
from juste_mot_qt.rules.sheet import Mark
from tests.ui import counting


@dataclass
class Round:
    """One throw: who threw it, who still owes a word, and the helping hands that it counts with."""

    thrower: int
    dice: str
    owing: set[int]
    boosts: dict[int, int]
    sand: bool = True
    written: dict = field(default_factory=dict)

    @property
    def revealed(self):
        return not self.sand and not self.owing and len(self.dice.split()) == 16


class Attendance:
    """A game's register. Reading a move that the rule book forbids fails an assertion."""

    def __init__(self, history):
        self.setup = history.setup
        self.ids = [player.id for player in self.setup.players]
        self.robots = {seat for seat, each in enumerate(self.setup.players) if each.robot}
        self.boosts = {seat: each.handicap.boost for seat, each in enumerate(self.setup.players)}
        self.order, self.away, self.rounds = list(range(len(self.ids))), set(), []
        # On the score pad: each seat's entries, with None for a round that it missed.
        self.pad = {seat: [] for seat in self.order}
        for move in history.moves:
            self._read(move)

    @property
    def present(self):
        return [seat for seat in self.order if seat not in self.away]

    @property
    def people(self):
        return [seat for seat in self.present if seat not in self.robots]

    @property
    def in_play(self):
        return self.rounds[-1] if self.rounds and not self.rounds[-1].revealed else None

    @property
    def next_thrower(self):
        last = self.rounds[-1].thrower if self.rounds else self.setup.first_thrower
        place = self.order.index(last) + bool(self.rounds)
        return next(seat for seat in (self.order * 2)[place:] if seat not in self.away)

    @property
    def over(self):
        if self.setup.pad:
            return all(len(self.pad[seat]) == 8 for seat in self.present)
        last = self.rounds[-1].written.values() if self.rounds else ()
        waits = self.in_play or any(entry.mark is Mark.DISPUTED for entry in last)
        return not waits and (len(self.rounds) == 8 or not self.people)

    @property
    def columns(self):
        """Whoever wrote something, and whoever still may."""
        wrote = {seat for each in self.rounds for seat in each.written}
        wrote |= {seat for seat, entries in self.pad.items() if any(entries)}
        coming = () if self.over and wrote else self.present
        return [seat for seat in self.order if seat in wrote or seat in coming] or self.order

    def missed(self, seat):
        done = sum(each.revealed for each in self.rounds)
        if self.setup.pad:
            done = self._pad_rounds
        return max(0, (8 if self.over else done) - len(self.count(seat)[0]))

    def count(self, seat, most=8):
        """The points of a seat's first revealed entries by category, and their total."""
        scoring, cells = self.setup.rules.scoring, {}
        played = [(entry, None) for entry in self.pad[seat] if entry]
        played += [(r.written[seat], r) for r in self.rounds if r.revealed and seat in r.written]
        for entry, when in played[:most]:
            name = entry.category.value
            assert name not in cells
            cells[name] = entry.claim if entry.mark is Mark.SET_BY_HAND else 0
            if entry.stands:
                place, boost = counting.NAMES.index(name), when.boosts[seat]
                times = scoring.multipliers[place] + (boost == 2 or (boost == 1 and place > 3))
                tiles = counting.tiles_written(when.dice)
                cells[name] = counting.points(entry.word, name, tiles, {name: times})
        return cells, counting.total(cells, scoring.upper_target)

    def allows(self, move, names):
        """``names`` are what each seat is called today."""
        taken = [name.casefold() for name in names]
        match move:
            case moves.Joined(player):
                return self._has_room(len(taken)) and player.name.casefold() not in ["", *taken]
            case moves.Returned(seat):
                return seat in self.away and self._has_room(seat)
            case moves.Left(seat):
                return seat in self.present
            case moves.Replaced(seat, player):
                return player.name.casefold() not in ["", *taken[:seat], *taken[seat + 1 :]]
        return True

    @property
    def _pad_rounds(self):
        return min((len(self.pad[seat]) for seat in self.present), default=0)

    def _has_room(self, seat):
        after_the_end = self.over and (len(self.rounds) == 8 or self._pad_rounds == 8)
        return len(self.present) < 8 and (after_the_end or len({*self.columns, seat}) <= 10)

    def _read(self, move):
        now = self.in_play
        match move:
            case moves.Thrown(throw):
                assert not now and not self.over
                owing, boosts = set(self.present), dict(self.boosts)
                self.rounds.append(Round(self.next_thrower, str(throw), owing, boosts))
            case moves.TilesEntered(number, throw, entries):
                self._enter_tiles(self.rounds[number], throw, entries)
            case moves.SearchEnded():
                now.sand = False
                now.owing |= set(move.still_writing)
            case moves.Declared(seat, entry):
                assert now.dice
                assert seat in self.present and (seat in now.owing or seat in now.written)
                now.written[seat] = entry
                self._excuse(seat)
            case moves.NumbersThrown(numbers):
                now.dice += "".join(f" {tile}" for tile in numbers)
            case moves.Corrected(seat, number, entry) if self.setup.pad:
                assert number < len(self.pad[seat]) or seat in self.present
                self.pad[seat][number : number + 1] = [entry]
            case moves.Corrected(seat, number, entry):
                assert seat in self.rounds[number].written
                self.rounds[number].written[seat] = entry
            case moves.Joined(player):
                seat = len(self.ids)
                self.ids.append(player.id)
                self.robots |= {seat} if player.robot else set()
                self.pad[seat] = []
                self._help(seat, player.handicap)
                self._sit(seat)
                self.order.append(seat)
            case moves.Returned(seat):
                self._sit(seat)
                self.away.remove(seat)
            case moves.Left(seat):
                self.away.add(seat)
                self._excuse(seat)
            case moves.Replaced(seat, player):
                self.ids[seat] = player.id
            case moves.Reordered(order):
                self.order = list(order)
            case moves.Helped(seat, handicap):
                self._help(seat, handicap)

    def _enter_tiles(self, when, throw, entries):
        assert self.setup.real_dice
        for seat, entry in entries:
            if entry:
                when.written[seat] = entry
            else:
                assert seat in self.present and (when.sand or when.owing)
                del when.written[seat]
                when.owing.add(seat)
        when.dice = str(throw)

    def _help(self, seat, handicap):
        self.boosts[seat] = handicap.boost
        if self.in_play:
            self.in_play.boosts[seat] = handicap.boost

    def _sit(self, seat):
        self.pad[seat] += [None] * (self._pad_rounds - len(self.pad[seat]))
        if (now := self.in_play) and now.sand and seat not in now.written:
            now.owing.add(seat)

    def _excuse(self, seat):
        """With every word in, the sand runs on only for people who may think again together."""
        if now := self.in_play:
            now.owing.discard(seat)
            if not now.owing and (len(self.people) < 2 or self.setup.rules.strict):
                now.sand = False
