"""The table and its views under every event in any order."""

import shutil
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest
from hypothesis.stateful import invariant, rule

from juste_mot_qt.play import events
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import MASK, screen_view, seat_view
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Declared, Helped
from juste_mot_qt.rules.setup import SeatingError, Way
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from tests.play.attendance import Attendance
from tests.play.machine import ANY, Players, run
from tests.play.sitting import Sitting, log_of, reopened
from tests.storage.homes import NOW
from tests.ui import counting


def may_answer(game, step, seat):
    """The rule book's answer, to hold the door to."""
    if game.lacks_letters:
        return False
    if seat in game.seating.away or not (seat in game.expected or game.pending(seat)):
        return False
    if game.rules.way is Way.PAPER:
        return step is Step.READ_OUT
    if seat in game.expected:
        return step in (Step.SEARCH, Step.DECLARE)
    return step is Step.SEARCH and not game.rules.strict


@contextmanager
def with_other_secrets(table, seats):
    """The same table with another seed, and with other words pending in these seats."""
    current, game = table.evening.current, table.game
    sheets = list(game.sheets)
    for seat in seats:
        if given := game.pending(seat):
            # That a word waits for the table is no secret, unless the referee is strict.
            mark = Mark.DISPUTED if game.rules.strict else given.mark
            other = Entry(given.category, mark, "secret", "SECRET", 77)
            sheets[seat] = sheets[seat].with_entry(game.round_index, other)
    setup, history = replace(game.setup, seed=game.setup.seed + 1), current.history
    current.history = History(replace(game, setup=setup, sheets=tuple(sheets)), history.moves)
    try:
        yield
    finally:
        current.history = history


class AtTheTable(Players):
    def __init__(self, way):
        super().__init__(way)
        self.found_on_disk, self.hints_seen = {}, {}
        self.last_letter = {}

    @property
    def table(self):
        return self.sitting.table

    @property
    def household(self):
        return self.sitting.household

    def come_home(self):
        self.sitting, self.last_letter = Sitting(self.root / "home"), {}

    def sit(self, game):
        self.sitting.sit(game)

    def choose_settings(self, chosen):
        self.household.change_settings(**chosen)
        new_games = NewGames(self.household.settings, (), NOW)
        self.send(events.ChangeSetup(new_games.renewed(self.game)))

    def send(self, event):
        """Whatever the event, an answer is taken only if it may be, and no clock loses time."""
        table, game, step, log = self.table, self.game, self.table.step, self.logs()[-1]
        answers, people = table.answers, game.people
        clocks = {seat: answers.clock(seat) for seat in people}
        drafts = {seat: answers.draft(seat).text for seat in people}
        refusal = self.sitting.send(event)
        if isinstance(event, events.Type | events.Tap) and not refusal:
            if event.seat == answers.keyboard:
                self.last_letter[event.seat] = self.sitting.now
        elif answers.keyboard not in self.last_letter or answers is not table.answers:
            self.last_letter = {}
        if isinstance(event, events.Undo | events.Redo):
            self.last_letter = {}
            return refusal
        for move in self.logs()[-1][len(log) :]:
            if isinstance(move, Declared) and move.seat in people:
                seat, given = move.seat, game.pending(move.seat)
                assert seat == event.seat and may_answer(game, step, seat)
                if step is Step.DECLARE and clocks[seat].empty and move.entry != given:
                    assert counting.plain(move.entry.word) in ("", counting.plain(drafts[seat]))
        if answers is table.answers and game.answering and self.game.answering:
            helped = isinstance(event, events.Reseat) and isinstance(event.move, Helped)
            assert helped or all(answers.clock(seat).left >= clocks[seat].left for seat in people)
        return refusal

    def pass_time(self, seconds):
        """A seat's clock runs only after the sand, at the keyboard, and while it does not type."""
        while seconds > 0:
            table, game, tick = self.table, self.game, min(1, seconds)
            answers, step, glass = table.answers, table.step, table.clock
            thinker = answers.keyboard if step is Step.DECLARE and answers.taken else None
            before = {seat: answers.clock(seat).left for seat in game.people}
            flowing = table.sand_flowing
            self.sitting.wait(tick)
            seconds -= tick
            if not self.game.answering:
                continue
            for seat, left in before.items():
                lost = left - answers.clock(seat).left
                typing = self.sitting.now - self.last_letter.get(seat, -100) <= 10
                if seat != thinker or typing:
                    assert lost == 0
                elif flowing:
                    assert lost == min(left, tick)
            if step is Step.SEARCH and glass.length:
                assert (
                    table.step is not step
                    if glass.left <= tick
                    else table.clock.left == glass.left - tick
                )
            elif step in (Step.PAUSED, Step.ROLLING):
                assert table.clock == glass

    @rule(number=ANY)
    def have_the_robots_think_during_the_next_events(self, number):
        self.sitting.slow_robots = True
        for event in (events.Undo(), events.Advance(), events.Skip())[number % 2 :]:
            self.send(event)
        self.compose(number, number, "choose")
        self.send((events.Undo(), events.EndSearch(), events.Pause())[number % 3])
        self.sitting.slow_robots = False
        self.sitting.let_robots_think()

    @rule()
    def redo_gives_back_what_undo_took(self):
        def written():
            """A robot that had yet to play may do so in between."""
            games = [each.history.game for each in self.table.evening.games]
            sheets = [(g.throws, g.seating, [g.sheets[seat] for seat in g.people]) for g in games]
            return sheets, self.household.house("fr").rulings

        before, logs, names = written(), self.logs(), self.names()
        self.send(events.Undo())
        if (self.logs(), self.names()) != (logs, names):
            self.send(events.Redo())
        assert written() == before

    @rule(times=ANY)
    def undo_does_the_same_after_a_restart(self, times):
        while self.table.step.animated:
            self.send(events.Skip())
        self.send(events.LeaveKeyboard())
        shutil.rmtree(self.root / "twin", ignore_errors=True)
        twin = Sitting(shutil.copytree(self.root / "home", self.root / "twin"))
        twin.sit(reopened(twin.household, self.table.evening.current))
        if self.table.step is Step.PAUSED:
            self.send(events.Advance())
            self.send(events.LeaveKeyboard())
        if twin.step is Step.PAUSED:
            twin.send(events.Advance())
        for _ in range(1 + times % 3):
            evening = self.table.evening
            # A rename is in no log, so only the run that made it takes it back.
            while evening.may_undo and not evening.to_undo:
                with suppress(SeatingError):
                    evening.undo()
            assert self.send(events.Undo()) == twin.send(events.Undo())
            assert self.logs() == twin.logs
            assert self.household.house("fr").rulings == twin.household.house("fr").rulings

    @invariant()
    def the_sheet_equals_an_independent_count(self):
        view = screen_view(self.table)
        for played in self.table.evening.games:
            game, register = played.history.game, Attendance(played.history)
            for seat in game.seats:
                sheet = view.seats[seat].sheet if game is self.game else game.sheet(seat)
                shown = {entry.category.value: entry.points for entry in sheet.entries}
                assert (shown, sheet.total) == register.count(seat, len(sheet.entries))
                assert sheet == game.sheet(seat) or view.step.animated

    @invariant()
    def the_disk_holds_what_is_shown(self):
        household = Household(Folders.under(self.root / "home"))
        for game in self.table.evening.games:
            if self.found_on_disk.get(game.key) is not game.history:
                found = household.games.load(game.key)
                assert (log_of(found.history) if found else ()) == log_of(game.history)
                assert not found or found.history.game == game.history.game
                self.found_on_disk[game.key] = game.history
        assert household.house("fr").rulings == self.household.house("fr").rulings

    @invariant()
    def hints_that_were_seen_are_never_lost(self):
        for played in self.table.evening.games:
            game = played.history.game
            seen = self.hints_seen.get(played.key, Counter())
            # Undoing somebody's arrival takes their seat away.
            assert all(hint.seat >= len(game.players) for hint in seen - Counter(game.hints))
            self.hints_seen[played.key] = Counter(game.hints)
            for hint in game.hints:
                entry = game.sheets[hint.seat].at(hint.round_index)
                assert entry is None or entry.hinted

    @invariant()
    def the_keyboard_is_with_a_seat_that_may_answer(self):
        view, game = screen_view(self.table), self.game
        for seat, status in enumerate(view.seats):
            allowed = seat in game.people and may_answer(game, view.step, seat)
            assert (status.obstacle is None) == (allowed and not status.phone)
        assert view.entry is None or view.seats[view.entry.seat].obstacle is None
        assert not (view.step is Step.SEARCH and self.table.clock.empty)

    @invariant()
    def no_secret_is_in_any_view(self):
        table, game = self.table, self.game
        seats, screen = game.seats, screen_view(table)
        hidden = game.rules.hides_words or table.step is Step.PAUSED
        # The variant's words are laid on the table once they are all final.
        secret = [s for s in seats if game.answering and (hidden or game.players[s].robot)]
        with with_other_secrets(table, secret):
            assert screen_view(table) == screen
        for seat in seats:
            own = seat_view(table, seat)
            with with_other_secrets(table, [each for each in seats if each != seat]):
                assert seat_view(table, seat) == own
            if game.rules.variant and game.answering:
                assert not any(points for _, points in own.offer.fits)
                assert not (own.given and own.given.points) and not screen.game.throws[-1].numbers
        if hidden and game.answering:
            assert not any(status.draft.strip(MASK) for status in screen.seats)
        if hidden and (entry := screen.entry):
            assert (entry.text.strip(MASK), entry.lit, entry.offer.fits) == ("", (), ())
            assert not (entry.refusal and entry.refusal.verdict)
            assert not (screen.hint and screen.hint.opening)
        if table.step is Step.PAUSED and game.throws:
            assert screen.throw is None and not screen.game.throws[-1].letters


@pytest.mark.parametrize(
    ("way", "examples"), [("keyboard", 24), ("paper", 12), ("pad", 3), ("real-dice", 6)]
)
def test_any_events_in_any_order_leave_a_sound_game(way, examples):
    run(AtTheTable, way, examples, steps=25)
