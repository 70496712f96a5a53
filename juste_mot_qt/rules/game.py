"""A game at one moment. A move gives a new game, or raises an error that says why not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import assert_never

from juste_mot_qt.rules.dice import LETTER_DICE, Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Fault,
    Hinted,
    Move,
    NumbersThrown,
    RulesChanged,
    SearchEnded,
    Thrown,
    require,
)
from juste_mot_qt.rules.setup import ROUNDS, Rules, Setup
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark, Sheet

HINT_STEPS = 3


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


@dataclass(frozen=True)
class Game:
    """The state of a game at one moment.

    ``sheets`` include the words of the round in play; ``sheet()`` is what all may see.
    ``next_rules`` are those of the next throw, and ``past_rules`` those of each throw so far.
    """

    setup: Setup
    sheets: tuple[Sheet, ...]
    next_rules: Rules
    throws: tuple[Throw, ...] = ()
    past_rules: tuple[Rules, ...] = ()
    searching: bool = False
    still_writing: tuple[int, ...] = ()
    hints: tuple[Hinted, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> "Game":
        sheets = tuple(Sheet(setup.scoring_for(seat)) for seat in setup.seats)
        return cls(setup, sheets, setup.rules)

    @property
    def begun(self) -> bool:
        """Whether the dice have been thrown, or the score pad written on."""
        return bool(self.throws or self.revealed)

    @property
    def rules(self) -> Rules:
        """The rules of the round in play or, between rounds, of the next one."""
        return self.rules_of(self.revealed)

    def rules_of(self, round_index: int) -> Rules:
        thrown = round_index < len(self.past_rules)
        return self.past_rules[round_index] if thrown else self.next_rules

    def setup_for(self, round_index: int) -> Setup:
        """The setup with the rules of that round in place of the first ones."""
        return replace(self.setup, rules=self.rules_of(round_index))

    @property
    def round_index(self) -> int:
        """The round of the dice on the table: -1 before the first throw."""
        return len(self.throws) - 1

    @cached_property
    def waiting(self) -> list[int]:
        """The seats that have yet to declare, starting with the thrower."""
        order = self.setup.turn_order(self.round_index)
        return [
            seat
            for seat in order
            if len(self.sheets[seat].entries) < len(self.throws) or seat in self.still_writing
        ]

    @property
    def answering(self) -> bool:
        """Whether words can still be given or replaced in the round in play."""
        return self.searching or bool(self.waiting)

    @cached_property
    def revealed(self) -> int:
        """How many rounds have their words and points in the open."""
        if self.setup.pad:
            return max(len(sheet.entries) for sheet in self.sheets)
        in_play = bool(self.throws) and (self.answering or not self.throws[-1].numbers)
        return len(self.throws) - in_play

    @property
    def disputes(self) -> list[int]:
        """The seats whose word of the round awaits the table's ruling."""
        if not self.throws or self.revealed < len(self.throws):
            return []
        order = self.setup.turn_order(self.round_index)
        return [seat for seat in order if self.sheets[seat].entries[-1].mark is Mark.DISPUTED]

    @cached_property
    def phase(self) -> Phase:
        if self.answering:
            return Phase.SEARCH if self.searching else Phase.DECLARE
        if self.revealed < len(self.throws):
            return Phase.NUMBERS
        if self.disputes:
            return Phase.DISPUTE
        if all(len(sheet.entries) == ROUNDS for sheet in self.sheets):
            return Phase.OVER
        return Phase.PAD if self.setup.pad else Phase.THROW

    @property
    def thrower(self) -> int:
        """Who threw the round in play, or throws the next one."""
        return self.setup.turn_order(self.revealed)[0]

    def sheet(self, seat: int) -> Sheet:
        return self.sheets[seat].after(self.revealed)

    def pending(self, seat: int) -> Entry | None:
        """What a seat has declared in a round that is not yet revealed."""
        return next(iter(self.sheets[seat].entries[self.revealed :]), None)

    def tiles(self, seat: int, round_index: int) -> list[int]:
        """The places of the tiles that spell an entry; none if it is no word on the dice."""
        sheet = self.sheets[seat]
        entry, scorer = sheet.entries[round_index], Scorer(self.throws[round_index], sheet.scoring)
        return (scorer.tiles(entry.letters, entry.category) or []) if entry.on_dice else []

    @property
    def totals(self) -> list[int]:
        return [self.sheet(seat).total for seat in self.setup.seats]

    @property
    def ranks(self) -> list[int]:
        totals = self.totals
        return [rank_among(total, totals) for total in totals]

    @property
    def winners(self) -> list[int]:
        if self.phase is not Phase.OVER:
            return []
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1]

    def after(self, move: Move) -> "Game":
        match move:
            case RulesChanged():
                return self._rules_changed(move.rules)
            case Thrown():
                return self._thrown(move.throw)
            case SearchEnded():
                require(self.searching, Fault.WRONG_MOMENT)
                require(set(move.still_writing) <= set(self.setup.people), Fault.NO_SUCH_SEAT)
                return replace(self, searching=False, still_writing=move.still_writing)
            case Hinted():
                return self._hinted(move)
            case Declared():
                return self._declared(move.seat, move.entry)
            case NumbersThrown():
                return self._numbers_thrown(move)
            case Corrected():
                return self._corrected(move)
            case _:
                assert_never(move)

    def hints_taken(self, seat: int) -> int:
        """How many steps of a hint a seat has seen on the dice that are on the table."""
        return self.hints.count(Hinted(seat, self.round_index))

    def may_hint(self, seat: int) -> bool:
        return self.answering and self.rules.hints and self.hints_taken(seat) < HINT_STEPS

    def _rules_changed(self, rules: Rules) -> "Game":
        first = self.setup.rules
        require((rules.scoring, rules.strict) == (first.scoring, first.strict), Fault.FIXED_RULE)
        return replace(self, next_rules=rules)

    def _thrown(self, throw: Throw) -> "Game":
        require(self.phase is Phase.THROW, Fault.WRONG_MOMENT)
        dice, rules = self.setup.dice, self.next_rules
        letters = all(throw.face(die) in dice.letters[die] for die in range(LETTER_DICE))
        numbers = not throw.numbers if rules.variant else throw.numbers in dice.numbers
        require(letters and numbers, Fault.FOREIGN_THROW)
        return replace(
            self, throws=(*self.throws, throw), past_rules=(*self.past_rules, rules), searching=True
        )

    def _hinted(self, hint: Hinted) -> "Game":
        """A hint may be for a round to come: one whose throw was seen, and then undone."""
        require(hint.seat in self.setup.seats, Fault.NO_SUCH_SEAT)
        in_time = not self.setup.pad and self.revealed <= hint.round_index < ROUNDS
        require(in_time and self.hints.count(hint) < HINT_STEPS, Fault.WRONG_MOMENT)
        game = replace(self, hints=(*self.hints, hint))
        given = self.pending(hint.seat)
        if given and hint.round_index == self.round_index:
            return game._written(hint.seat, self.round_index, replace(given, hinted=True))
        return game

    def _declared(self, seat: int, entry: Entry) -> "Game":
        require(self.revealed < len(self.throws), Fault.WRONG_MOMENT)
        marked = replace(entry, hinted=bool(self.hints_taken(seat)))
        game = self._written(seat, self.round_index, marked)
        if seat in self.still_writing:
            return replace(game, still_writing=tuple(s for s in self.still_writing if s != seat))
        # With every word in, the sand runs on for second thoughts, if anybody can have them.
        if game.searching and not game.waiting and not self._has_second_thoughts:
            return replace(game, searching=False)
        return game

    @property
    def _has_second_thoughts(self) -> bool:
        return len(self.setup.people) > 1 and not self.setup.rules.strict

    def _numbers_thrown(self, move: NumbersThrown) -> "Game":
        require(self.phase is Phase.NUMBERS, Fault.WRONG_MOMENT)
        require(move.numbers in self.setup.dice.numbers, Fault.FOREIGN_THROW)
        require(len(move.claims) == len(self.sheets), Fault.BAD_POINTS)
        throw = replace(self.throws[-1], numbers=move.numbers)
        game = replace(self, throws=(*self.throws[:-1], throw))
        for seat, claim in enumerate(move.claims):
            entry = replace(self.sheets[seat].entries[-1], claim=claim)
            game = game._written(seat, self.round_index, entry)
        return game

    def _corrected(self, move: Corrected) -> "Game":
        require(move.seat in self.setup.seats, Fault.NO_SUCH_SEAT)
        written = len(self.sheet(move.seat).entries)
        require(0 <= move.round_index < written + self.setup.pad, Fault.NOT_REVEALED)
        require(move.entry.mark is not Mark.DISPUTED, Fault.WRONG_MOMENT)
        require(not (self.setup.pad and move.entry.on_dice), Fault.FOREIGN_THROW)
        return self._written(move.seat, move.round_index, move.entry)

    def _written(self, seat: int, round_index: int, entry: Entry) -> "Game":
        require(seat in self.setup.seats, Fault.NO_SUCH_SEAT)
        require(0 <= entry.claim <= MOST_POINTS, Fault.BAD_POINTS)
        sheet = self.sheets[seat]
        require(sheet.round_of(entry.category) in (None, round_index), Fault.CATEGORY_USED)
        entries = (*sheet.entries[:round_index], entry, *sheet.entries[round_index + 1 :])
        sheets = (*self.sheets[:seat], Sheet(sheet.scoring, entries), *self.sheets[seat + 1 :])
        return replace(self, sheets=sheets)
