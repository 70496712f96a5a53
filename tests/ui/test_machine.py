"""What Qt adds to a table, under every event in any order: the sheet's cells and the timer."""

import pytest
from hypothesis.stateful import invariant, rule

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, Scoring
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.sheet.cells import DOTS, Sum, sheet_rows
from juste_mot_qt.ui.sheet.model import SheetModel
from juste_mot_qt.ui.table.prompts import prompt
from tests.play.attendance import Attendance
from tests.play.machine import ANY, Players, one_of, run
from tests.play.sitting import pick
from tests.ui import listening


class ThroughTheController(Players):
    @property
    def table(self):
        return self.controller._table

    def come_home(self):
        self.clock, self.household = ManualTicker(), Household(Folders.under(self.root))
        self.services = Services(self.household, ticker=self.clock)
        # With no thread, a run depends on its seed alone.
        self.services.background.run = lambda job, done, owner: done(job())

    def sit(self, game):
        self.controller = Controller(self.services, game)
        self.model = SheetModel(self.controller)

    def send(self, event):
        return self.controller.attempt(event)

    def pass_time(self, seconds):
        self.clock.advance(seconds, 1)

    def choose_settings(self, chosen):
        self.services.change_settings(**chosen)

    def cell(self, row, column):
        return self.model.index(self.model.rows.index(row), column % self.model.columnCount())

    @rule()
    def advance(self):
        self.controller.advance()

    @rule()
    def sleep(self):
        running, clock = self.table.clock_running, self.table.clock
        self.clock.advance(60, 60)
        assert not running or (self.table.step, self.table.clock) == (Step.PAUSED, clock)

    @rule(seat=one_of(None, None, 0, 2))
    def turn_the_sheet(self, seat):
        self.model.show_player(seat)

    @rule(row=one_of(*sheet_rows(Scoring())), column=ANY, number=ANY)
    def use_the_sheet(self, row, column, number):
        index, before = self.cell(row, column), self.logs()
        if number % 2:
            done = self.model.move(index, pick(CATEGORIES, number // 2))
        else:
            done = self.model.setData(index, pick(["17", "", "-3", "kwkw"], number // 2))
        assert done == (self.logs() != before)

    @invariant()
    def the_cells_equal_an_independent_count(self):
        for column in range(self.model.columnCount()):
            if (source := self.model.source(self.cell(Sum.TOTAL, column))) is None:
                continue
            history, seat = self.table.evening.game_at(source[0].key).history, source[1]
            game = history.game
            indexes = {category.value: self.cell(category, column) for category in CATEGORIES}
            shown = {name: at.data() for name, at in indexes.items() if self.model.cell(at).entry}
            cells, total = Attendance(history).count(seat, len(shown))
            assert shown == {name: str(points) for name, points in cells.items()}
            assert self.cell(Sum.TOTAL, column).data() == str(total)
            assert len(shown) == len(game.sheet(seat).entries) or self.table.step.animated
            given = game.pending(seat)
            robot = game.players[seat].robot
            if given and game.answering and (game.rules.hides_words or robot):
                said = listening.in_cell(indexes[given.category.value])
                dots = {DOTS, f"{DOTS} ?", "", "has answered"}
                assert set(said) <= ({"", "open", "×2", "×3", "×4"} if robot else dots)

    @invariant()
    def the_ticker_beats_only_when_needed(self):
        view, clock = self.controller.view, self.table.clock
        counting = view.step.runs_hourglass or (view.step is Step.DECLARE and view.taken)
        assert self.clock.beating == (view.step.animated or (counting and clock.left > 0))

    @invariant()
    def the_widgets_are_told_what_comes_next(self):
        assert self.controller.step is self.table.step
        assert prompt(self.controller).line


@pytest.mark.parametrize(("way", "examples"), [("keyboard", 6), ("paper", 4), ("pad", 2)])
def test_any_events_in_any_order_leave_the_sheet_and_the_timer_right(qapp, way, examples):
    run(ThroughTheController, way, examples, steps=25)
