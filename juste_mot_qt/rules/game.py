"""A game at one moment. A move gives a new game, or raises an error that says why not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple, assert_never

from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.dice import LETTER_DICE, TILES, Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Fault,
    Helped,
    Hinted,
    Joined,
    Left,
    Move,
    NumbersThrown,
    Reordered,
    Replaced,
    Returned,
    RulesChanged,
    SearchEnded,
    Thrown,
    TilesEntered,
    require,
)
from juste_mot_qt.rules.seating import MOST_COLUMNS, Seating
from juste_mot_qt.rules.setup import (
    Handicap,
    Player,
    Rules,
    SeatingError,
    SeatingFault,
    Setup,
)
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark, Sheet

HINT_STEPS = 3
_NOT_IN_A_CONTEST = (Corrected, Joined, Replaced, Helped)


def rank_among(total: int, totals: Iterable[int]) -> int:
    """A place from 1; equal totals share one."""
    return 1 + sum(other > total for other in totals)


class Phase(Enum):
    """What a game is waiting for."""

    THROW = "throw"
    SEARCH = "search"
    DECLARE = "declare"
    NUMBERS = "numbers"
    DISPUTE = "dispute"
    PAD = "pad"
    OVER = "over"


class _Rescoring(NamedTuple):
    """The multipliers that a seat had for its first so many rounds, before its handicap changed."""

    seat: int
    rounds: int
    scoring: Scoring


@dataclass(frozen=True)
class Game:
    """The state of a game at one moment.

    ``sheets`` go by seat, and include the words of the round in play; ``sheet()`` is what all may
    see. ``past_rules`` and ``throwers`` have an item for each throw. ``expected`` are the seats
    that the round in play is waiting for.
    """

    setup: Setup
    seating: Seating
    sheets: tuple[Sheet, ...]
    next_rules: Rules
    throws: tuple[Throw, ...] = ()
    past_rules: tuple[Rules, ...] = ()
    throwers: tuple[int, ...] = ()
    searching: bool = False
    expected: frozenset[int] = frozenset()
    hints: tuple[Hinted, ...] = ()
    rescorings: tuple[_Rescoring, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> "Game":
        sheets = tuple(Sheet(setup.scoring_for(seat)) for seat in range(len(setup.players)))
        return cls(setup, Seating.of(setup.players), sheets, setup.rules)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def rounds(self) -> int:
        return self.setup.rules.rounds

    def is_junior(self, seat: int) -> bool:
        return self.sheets[seat].scoring.junior

    @cached_property
    def people(self) -> list[int]:
        """The seats of the people who are at the table."""
        return self.seating.people

    @cached_property
    def seats(self) -> list[int]:
        """The seats that have a column on the sheet, in their order round the table."""
        order = self.seating.order
        wrote = [seat for seat in order if self.sheets[seat].entries]
        to_play = () if wrote and self.phase is Phase.OVER else self.seating.present
        return [seat for seat in order if seat in wrote or seat in to_play] or list(order)

    @property
    def begun(self) -> bool:
        """Whether the dice have been thrown, or the score pad written on."""
        return bool(self.throws or self.revealed)

    @property
    def rules(self) -> Rules:
        """The rules of the round in play or, between rounds, of the next one."""
        return self.rules_of(self.revealed)

    def rules_of(self, round_index: int) -> Rules:
        if round_index < len(self.past_rules):
            return self.past_rules[round_index]
        if fixed := self.setup.fixed_rounds:
            return fixed[min(round_index, self.rounds - 1)].laid_over(self.next_rules)
        return self.next_rules

    def setup_for(self, round_index: int) -> Setup:
        """The setup with today's players, and the rules of that round."""
        return replace(self.setup, players=self.players, rules=self.rules_of(round_index))

    def scoring_of(self, seat: int, round_index: int) -> Scoring:
        earlier = (e.scoring for e in self.rescorings if e.seat == seat and round_index < e.rounds)
        return next(earlier, self.sheets[seat].scoring)

    @property
    def round_index(self) -> int:
        """The round of the dice on the table: -1 before the first throw."""
        return len(self.throws) - 1

    @property
    def in_last_round(self) -> bool:
        return len(self.throws) == self.rounds

    @cached_property
    def turn_order(self) -> list[int]:
        """The seats that take part in the round of the dice on the table, its thrower first."""
        order = self.seating.starting_with(self.throwers[-1]) if self.throwers else []
        return [seat for seat in order if seat in self.expected or self.played(seat)]

    @cached_property
    def waiting(self) -> list[int]:
        """The seats that have yet to declare, starting with the thrower."""
        return [seat for seat in self.turn_order if seat in self.expected]

    @property
    def lacks_letters(self) -> bool:
        """Whether real dice have been thrown, and their letters are yet to be entered."""
        return self.setup.real_dice and bool(self.throws) and not self.throws[-1].letters

    @property
    def answering(self) -> bool:
        """Whether words can still be given or replaced in the round in play."""
        return self.searching or bool(self.expected)

    @cached_property
    def revealed(self) -> int:
        """How many rounds have their words and points in the open."""
        if self.setup.pad:
            return max(len(sheet.rounds) for sheet in self.sheets)
        in_play = bool(self.throws) and (self.answering or not self.throws[-1].numbers)
        return len(self.throws) - in_play

    @property
    def disputes(self) -> list[int]:
        """The seats whose word of the round awaits the table's ruling."""
        if self.revealed < len(self.throws):
            return []
        return [seat for seat, entry in self.round_entries if entry.mark is Mark.DISPUTED]

    @cached_property
    def phase(self) -> Phase:
        if self.answering:
            return Phase.SEARCH if self.searching else Phase.DECLARE
        if self.revealed < len(self.throws):
            return Phase.NUMBERS
        if self.disputes:
            return Phase.DISPUTE
        if self._rounds_done == self.rounds or self._deserted:
            return Phase.OVER
        return Phase.PAD if self.setup.pad else Phase.THROW

    @property
    def thrower(self) -> int:
        """Who threw the round in play, or throws the next one. Whoever is away is passed over."""
        last = self.throwers[-1] if self.throwers else self.setup.first_thrower
        order = self.seating.starting_with(last)
        if self.throwers and self.revealed == len(self.throws):
            order = [*order[1:], last]
        return next((seat for seat in order if seat not in self.seating.away), last)

    def sheet(self, seat: int) -> Sheet:
        return self.sheets[seat].after(self.revealed)

    def played(self, seat: int) -> Entry | None:
        """What a seat wrote on the dice that are on the table."""
        return self.sheets[seat].at(self.round_index)

    @cached_property
    def round_entries(self) -> list[tuple[int, Entry]]:
        """Each seat that wrote on the dice that are on the table, in turn, with what it wrote."""
        return [(seat, entry) for seat in self.turn_order if (entry := self.played(seat))]

    def pending(self, seat: int) -> Entry | None:
        """What a seat has declared in a round that is not yet revealed."""
        return self.sheets[seat].at(self.revealed)

    def missed(self, seat: int) -> int:
        """How many rounds a seat has gone without, counting all that are left once it is over."""
        done = self.rounds if self.phase is Phase.OVER else self._rounds_done
        return max(0, done - len(self.sheet(seat).entries))

    def tiles(self, seat: int, round_index: int) -> list[int]:
        """The places of the tiles that spell an entry; none if it is no word on the dice."""
        sheet = self.sheets[seat]
        entry, scorer = sheet.at(round_index), Scorer(self.throws[round_index], sheet.scoring)
        if entry is None or not entry.on_dice:
            return []
        return scorer.tiles(entry.letters, entry.category) or []

    @property
    def totals(self) -> list[int]:
        return [self.sheet(seat).total for seat in range(len(self.sheets))]

    @property
    def ranks(self) -> list[int]:
        totals = self.totals
        return [rank_among(total, totals) for total in totals]

    @property
    def winners(self) -> list[int]:
        ranks = self.ranks
        return [seat for seat in self.seats if ranks[seat] == 1 and self.phase is Phase.OVER]

    def hints_taken(self, seat: int) -> int:
        """How many steps of a hint a seat has seen on the dice that are on the table."""
        return self.hints.count(Hinted(seat, self.round_index))

    def may_hint(self, seat: int) -> bool:
        return self.answering and self.rules.hints and self.hints_taken(seat) < HINT_STEPS

    def after(self, move: Move) -> "Game":
        require(0 <= getattr(move, "seat", 0) < len(self.sheets), Fault.NO_SUCH_SEAT)
        require(not (self.setup.day and isinstance(move, _NOT_IN_A_CONTEST)), Fault.CONTEST)
        match move:
            case RulesChanged():
                return self._rules_changed(move.rules)
            case Thrown():
                return self._thrown(move.throw)
            case TilesEntered():
                return self._tiles_entered(move)
            case SearchEnded():
                require(self.searching, Fault.WRONG_MOMENT)
                require(set(move.still_writing) <= set(self.people), Fault.NO_SUCH_SEAT)
                return replace(
                    self, searching=False, expected=self.expected | {*move.still_writing}
                )
            case Hinted():
                return self._hinted(move)
            case Declared():
                return self._declared(move.seat, move.entry)
            case NumbersThrown():
                return self._numbers_thrown(move)
            case Corrected():
                return self._corrected(move)
            case Joined():
                sheet = Sheet(self.setup.rules.scoring_for(move.player.handicap))
                return self._seated(len(self.sheets), self.seating.joined_by(move.player), sheet)
            case Returned():
                require(move.seat in self.seating.away, Fault.WRONG_MOMENT)
                seating = self.seating.with_presence(move.seat, True)
                return self._seated(move.seat, seating, self.sheets[move.seat])
            case Left():
                require(move.seat not in self.seating.away, Fault.WRONG_MOMENT)
                seating = self.seating.with_presence(move.seat, False)
                return self._no_longer_expecting(move.seat, seating=seating)
            case Replaced():
                player = replace(move.player, handicap=self.players[move.seat].handicap)
                require(player.robot is self.players[move.seat].robot, Fault.NO_SUCH_SEAT)
                return replace(self, seating=self.seating.with_player(move.seat, player))
            case Reordered():
                require(sorted(move.order) == sorted(self.seating.order), Fault.NO_SUCH_SEAT)
                return replace(self, seating=replace(self.seating, order=move.order))
            case Helped():
                return self._helped(move.seat, move.handicap)
            case _:
                assert_never(move)

    @property
    def _rounds_done(self) -> int:
        """On the score pad, each player's rounds are written when it suits them."""
        if not self.setup.pad:
            return self.revealed
        return min((len(self.sheets[seat].rounds) for seat in self.seating.present), default=0)

    @property
    def _deserted(self) -> bool:
        """Whether the last person has left, which ends the game."""
        return not self.people and not all(player.robot for player in self.players)

    def _rules_changed(self, rules: Rules) -> "Game":
        require(rules == rules.fixed_by(self.setup.rules), Fault.FIXED_RULE)
        return replace(self, next_rules=rules)

    def _thrown(self, throw: Throw) -> "Game":
        require(self.phase is Phase.THROW, Fault.WRONG_MOMENT)
        dice, rules = self.setup.dice, self.rules
        letters = all(throw.face(die) in dice.letters[die] for die in range(LETTER_DICE))
        numbers = not throw.numbers if rules.variant else throw.numbers in dice.numbers
        known = throw == Throw(()) if self.setup.real_dice else letters and numbers
        require(known, Fault.FOREIGN_THROW)
        return replace(
            self,
            throws=(*self.throws, throw),
            past_rules=(*self.past_rules, rules),
            throwers=(*self.throwers, self.thrower),
            searching=True,
            expected=frozenset(self.seating.present),
        )

    def _tiles_entered(self, move: TilesEntered) -> "Game":
        index, throw = move.round_index, move.throw
        require(self.setup.real_dice and 0 <= index < len(self.throws), Fault.WRONG_MOMENT)
        answering = self.answering and index == self.round_index
        # In the variant the number face comes once the words are final, and then it stays.
        variant = self.rules_of(index).variant
        too_soon = variant and answering and throw.numbers
        missing = (not variant or self.throws[index].numbers) and not throw.numbers
        require(len(throw.letters) == TILES and not (too_soon or missing), Fault.FOREIGN_THROW)
        game = replace(self, throws=(*self.throws[:index], throw, *self.throws[index + 1 :]))
        for seat, entry in move.entries:
            require(seat in self.seating.order and self.sheets[seat].at(index), Fault.NO_SUCH_SEAT)
            if entry:
                game = game._written(seat, index, entry)
            else:
                require(answering and seat in self.seating.present, Fault.WRONG_MOMENT)
                game = game._with_sheet(seat, self.sheets[seat].after(index))
                game = replace(game, expected=game.expected | {seat})
        return game

    def _hinted(self, hint: Hinted) -> "Game":
        """A hint may be for a round to come: one whose throw was seen, and then undone."""
        in_time = not self.setup.pad and self.revealed <= hint.round_index < self.rounds
        require(in_time and self.hints.count(hint) < HINT_STEPS, Fault.WRONG_MOMENT)
        game = replace(self, hints=(*self.hints, hint))
        given = self.pending(hint.seat)
        if given and hint.round_index == self.round_index:
            return game._written(hint.seat, self.round_index, replace(given, hinted=True))
        return game

    def _declared(self, seat: int, entry: Entry) -> "Game":
        in_round = seat in self.expected or self.pending(seat)
        require(self.revealed < len(self.throws) and in_round, Fault.WRONG_MOMENT)
        require(not self.lacks_letters, Fault.WRONG_MOMENT)
        marked = replace(entry, hinted=bool(self.hints_taken(seat)))
        return self._written(seat, self.round_index, marked)._no_longer_expecting(
            seat, self.seating
        )

    def _no_longer_expecting(self, seat: int, seating: Seating) -> "Game":
        game = replace(self, seating=seating, expected=self.expected - {seat})
        # With every word in, the sand runs on for second thoughts, if anybody can have them.
        if game.searching and not game.expected and (len(game.people) < 2 or game.rules.strict):
            return replace(game, searching=False)
        return game

    def _seated(self, seat: int, seating: Seating, sheet: Sheet) -> "Game":
        """Whoever sits down while the sand runs plays that round, and otherwise the next."""
        if self.setup.pad:
            sheet = sheet.padded(self._rounds_done)
        plays = self.searching and sheet.at(self.round_index) is None
        game = replace(
            self._with_sheet(seat, sheet),
            seating=seating,
            expected=self.expected | {seat} if plays else self.expected,
        )
        if len(game.seats) > MOST_COLUMNS:
            raise SeatingError(SeatingFault.NO_COLUMN)
        return game

    def _helped(self, seat: int, handicap: Handicap) -> "Game":
        """A player keeps the rows that they have begun to fill."""
        sheet = self.sheets[seat]
        young = self.is_junior(seat) if sheet.entries else handicap.young
        scoring = self.setup.rules.scoring_for(replace(handicap, young=young))
        game = replace(
            self._with_sheet(seat, replace(sheet, scoring=scoring)),
            seating=self.seating.with_player(seat, replace(self.players[seat], handicap=handicap)),
            rescorings=(*self.rescorings, _Rescoring(seat, self.revealed, sheet.scoring)),
        )
        if given := self.pending(seat):
            worth = given.claim // sheet.scoring.multiplier(given.category)
            entry = replace(given, claim=worth * scoring.multiplier(given.category))
            return game._written(seat, self.round_index, entry)
        return game

    def _numbers_thrown(self, move: NumbersThrown) -> "Game":
        require(self.phase is Phase.NUMBERS and self.setup.seeded, Fault.WRONG_MOMENT)
        require(move.numbers in self.setup.dice.numbers, Fault.FOREIGN_THROW)
        require(len(move.claims) == len(self.sheets), Fault.BAD_POINTS)
        throw = replace(self.throws[-1], numbers=move.numbers)
        game = replace(self, throws=(*self.throws[:-1], throw))
        for seat, entry in self.round_entries:
            game = game._written(seat, self.round_index, replace(entry, claim=move.claims[seat]))
        return game

    def _corrected(self, move: Corrected) -> "Game":
        sheet = self.sheet(move.seat)
        next_on_pad = self.setup.pad and move.round_index == len(sheet.rounds) < self.rounds
        writes = next_on_pad and move.seat not in self.seating.away
        require(sheet.at(move.round_index) or writes, Fault.NOT_REVEALED)
        require(move.entry.mark is not Mark.DISPUTED, Fault.WRONG_MOMENT)
        require(not (self.setup.pad and move.entry.on_dice), Fault.FOREIGN_THROW)
        return self._written(move.seat, move.round_index, move.entry)

    def _written(self, seat: int, round_index: int, entry: Entry) -> "Game":
        require(0 <= entry.claim <= MOST_POINTS, Fault.BAD_POINTS)
        sheet = self.sheets[seat]
        require(entry.category in sheet.scoring.categories, Fault.CATEGORY_USED)
        require(sheet.round_of(entry.category) in (None, round_index), Fault.CATEGORY_USED)
        return self._with_sheet(seat, sheet.with_entry(round_index, entry))

    def _with_sheet(self, seat: int, sheet: Sheet) -> "Game":
        return replace(self, sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]))
