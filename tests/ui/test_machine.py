"""The controller under every action in any order. JUSTE_MOT_SOAK=50 runs fifty times as long."""

import os
import shutil
import tempfile
from functools import lru_cache
from pathlib import Path

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.word_entry import Desk

from juste_mot_qt.play.evening import EveningGame
from juste_mot_qt.rules.categories import CATEGORIES, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.runtime import rulings
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.sheet.cells import DOTS, ROWS, Sum
from juste_mot_qt.ui.sheet.model import SheetModel
from juste_mot_qt.ui.table.prompts import prompt
from juste_mot_qt.words.lexicon import shipped_lexicon
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.ui import counting, listening

SOAK = int(os.environ.get("JUSTE_MOT_SOAK", "1"))
LEA, TOM, ROBOT = Player("Léa"), Player("Tom"), Player("Bip", Level.CASUAL)
ANY = st.integers(0, 23)
SETTINGS = st.fixed_dictionaries(
    {
        "hourglass_seconds": st.sampled_from([10, 0]),
        "declare_seconds": st.sampled_from([5, 0]),
        "entry": st.sampled_from(["auto", "masked", "open"]),
        "animal_bonus": st.sampled_from([3, 5]),
        "upper_target": st.sampled_from([50, 12]),
        **dict.fromkeys(("variant", "strict", "reduced_motion"), st.booleans()),
    }
)


def pick(things, number):
    return things[number % len(things)]


@lru_cache(maxsize=256)
def words_among(letters):
    found = solve(Throw(letters), TableVocabulary(shipped_lexicon()), Scoring())
    return {category: [play.word for play in plays[:5]] for category, plays in found.items()}


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.folders = Folders.under(self.root)
        self.found_on_disk = {}

    def teardown(self):
        shutil.rmtree(self.root)

    def come_home(self):
        self.clock = ManualTicker()
        self.services = Services(Household(self.folders), ticker=self.clock)
        # With no thread, a run depends on its seed alone.
        self.services.background.run = lambda job, done, owner: done(job())

    def sit(self, columns, sand=None):
        self.controller = Controller(self.services, columns, sand)
        self.controller.save()
        self.desk, self.model = Desk(self.controller), SheetModel(self.controller)
        self.refusals = []
        self.model.refused.connect(self.refusals.append)

    @property
    def game(self):
        return self.controller.game

    def logs(self):
        return [column.history.moves for column in self.controller.evening.columns]

    def word(self, throw, category, number):
        """Mostly a word that fits; else one that the lists lack, that the dice lack, or none."""
        letters = "".join(tile.symbol for tile in throw.letters)[: category.exact_length or 7]
        return pick([letters, "kwkw", "", *words_among(throw.letters)[category]], number)

    def cell(self, row, column):
        return self.model.index(row % len(ROWS), column % self.model.columnCount())

    @initialize(
        players=st.sampled_from([(LEA, TOM), (LEA,), (ROBOT, LEA), (LEA, ROBOT, TOM)]),
        chosen=SETTINGS,
        number=ANY,
    )
    def begin(self, players, chosen, number):
        self.come_home()
        self.services.change_settings(**chosen)
        new_games, pad = self.services.new_games(), number > 20 and ROBOT not in players
        setup = new_games.pad(players) if pad else new_games.first(players, number)
        key = self.services.household.evenings.new_evening(self.services.now)
        self.sit([EveningGame(key, History.replay(setup))])
        self.controller.advance()

    @rule()
    def advance(self):
        self.controller.advance()

    @rule(seconds=st.sampled_from([0.5, 2, 6, 11]), asleep=st.sampled_from([False, False, True]))
    def wait(self, seconds, asleep):
        self.clock.advance(seconds, seconds if asleep else 1)

    @rule()
    def pause(self):
        self.controller.toggle_pause()

    @rule(seat=st.sampled_from([0, 1, 2, None]))
    def take_the_keyboard(self, seat):
        self.controller.hand_keyboard(seat)

    @rule(place=ANY, number=ANY, chosen=st.booleans())
    def compose(self, place, number, chosen):
        category = pick(self.desk.open_categories or CATEGORIES, place)
        if throw := self.controller.throw:
            self.desk.write(self.word(throw, category, number))
        if chosen:
            self.desk.choose(category)

    @rule(number=ANY)
    def use_the_form(self, number):
        desk = self.desk
        actions = (
            *(desk.appeal, desk.ask_hint, lambda: desk.tap(number // 2)),
            *(lambda: desk.strike(not desk.striking), lambda: desk.choose(desk.likeliest())),
        )
        pick(actions, number)()

    @rule(steps=st.sampled_from([3, 8, 8, 50]), number=ANY)
    def play_on(self, steps, number):
        """Doing what the prompt says always gets somewhere."""
        for step in range(number, number + steps):
            before = self.logs(), self.controller.stage, self.controller.paused
            if self.controller.stage is Stage.DISPUTE:
                column, seat = self.controller.evening.current, self.game.disputes[0]
                rulings.rule(self.controller, column, seat, self.game.round_index, step % 2, False)
            elif self.controller.stage is Stage.PAD:
                seat = min(self.game.setup.seats, key=lambda s: len(self.game.sheets[s].entries))
                self.model.show_player(None)
                category = self.game.sheets[seat].open_categories[0]
                self.model.setData(self.model.index_of(seat, category), step)
            elif (seat := self.desk.seat) is not None:
                self.compose(step, step, True)
                self.desk.appeal()
                if seat in self.game.waiting:
                    self.desk.strike(True)
                    self.desk.choose(self.desk.likeliest())
            else:
                self.controller.advance()
            assert (self.logs(), self.controller.stage, self.controller.paused) != before

    @rule(steps=st.lists(st.booleans(), min_size=1, max_size=4))
    def undo_and_redo(self, steps):
        for back in steps:
            self.controller.undo() if back else self.controller.redo()

    @rule()
    def redo_gives_back_what_undo_took(self):
        def written():
            """A robot that had yet to play may do so in between."""
            games = [column.history.game for column in self.controller.evening.columns]
            return [(g.throws, [g.sheets[seat] for seat in g.setup.people]) for g in games]

        before = written()
        if self.controller.evening.to_undo:
            self.controller.undo()
            self.controller.redo()
        assert written() == before

    @rule(seat=st.sampled_from([None, 0]))
    def turn_the_sheet(self, seat):
        self.model.show_player(seat)

    @rule(row=ANY, column=ANY, number=ANY)
    def edit(self, row, column, number):
        index, before = self.cell(row, column), self.logs()
        source, category = self.model.source(index), ROWS[index.row()]
        text = pick(["17", "", "-3", "0"], number)
        if source and category in CATEGORIES and number > 8 and source[0].history.game.throws:
            game = source[0].history.game
            played = game.sheets[source[1]].round_of(category)
            text = self.word(game.throws[-1 if played is None else played], category, number)
        self.refusals.clear()
        if not self.model.setData(index, text):
            assert self.logs() == before
            if self.refusals and self.refusals[0].appeal:
                self.refusals[0].appeal()

    @rule(number=ANY, column=ANY, category=st.sampled_from(CATEGORIES))
    def move_or_rule(self, number, column, category):
        cells = [self.cell(row, column) for row in range(len(ROWS))]
        filled = [index for index in cells if self.model.cell(index).entry]
        if not filled:
            return
        index, before = pick(filled, number), self.logs()
        entry, (played, seat) = self.model.cell(index).entry, self.model.source(index)
        if number % 3 or not entry.on_dice:
            assert self.model.move(index, category) or self.logs() == before
        else:
            round_index = played.history.game.sheets[seat].round_of(entry.category)
            rulings.rule(self.controller, played, seat, round_index, not entry.stands, number % 2)

    @rule(chosen=SETTINGS)
    def change_the_settings(self, chosen):
        rules = self.game.setup.rules
        self.services.change_settings(**chosen)
        assert self.game.setup.rules == rules

    @rule(killed=st.booleans())
    def restart(self, killed):
        if not killed:
            self.controller.leave()
        before = self.logs()
        self.come_home()
        evenings = self.services.household.evenings
        key, saved = evenings.latest()
        columns = [
            EveningGame(each, evenings.load(each).history) for each in evenings.keys(key.evening)
        ]
        self.sit(columns, saved.sand)
        assert (self.logs(), self.services.household.troubles) == (before, [])
        assert self.controller.paused or not self.game.waiting

    @invariant()
    def the_sheet_equals_an_independent_count(self):
        for place in range(self.model.columnCount()):
            if (source := self.model.source(self.cell(0, place))) is None:
                continue
            game, seat = source[0].history.game, source[1]
            scoring, entries = game.setup.rules.scoring, game.sheets[seat].entries
            assert len({entry.category for entry in entries}) == len(entries)
            cells, times = {}, dict(zip(counting.NAMES, scoring.multipliers, strict=True))
            for number, entry in enumerate(entries):
                name, shown = entry.category.value, self.cell(ROWS.index(entry.category), place)
                if self.model.cell(shown).entry is None:
                    assert number >= game.revealed or self.controller.show
                    continue
                cells[name] = entry.claim if entry.mark is Mark.SET_BY_HAND else 0
                if entry.stands:
                    tiles = counting.tiles_written(str(game.throws[number]))
                    cells[name] = counting.points(entry.word, name, tiles, times)
                assert shown.data() == str(cells[name])
            total = counting.total(cells, scoring.upper_target)
            assert self.cell(ROWS.index(Sum.TOTAL), place).data() == str(total)

    @invariant()
    def no_secret_is_out(self):
        game, desk = self.game, self.desk
        if game.revealed >= len(game.throws):
            return
        if game.setup.rules.variant:
            assert not self.controller.throw.numbers and not any(desk.previews().values())
        if game.setup.rules.masked:
            assert (desk.lit(), desk.previews()) == ([], {})
            assert not desk.draft.refusal or "“" not in prompt(self.controller, desk).note
            for seat in game.setup.seats:
                index = game.pending(seat) and self.model.index_of(
                    seat, game.pending(seat).category
                )
                if index and index.isValid():
                    assert set(listening.in_cell(index)) == {DOTS, "", "word entered"}

    @invariant()
    def the_disk_holds_what_is_shown(self):
        household = Household(self.folders)
        for column in self.controller.evening.columns:
            if self.found_on_disk.get(column.key) is not column.history:
                assert household.evenings.load(column.key).history.game == column.history.game
                self.found_on_disk[column.key] = column.history
        assert (household.settings, household.house) == (
            self.services.settings,
            self.services.household.house,
        )

    @invariant()
    def the_clock_runs_only_when_it_should(self):
        controller, glass = self.controller, self.controller.countdown.glass
        flowing = glass and glass.left > 0 and not controller.paused
        assert self.clock.beating == bool(controller.show or flowing)
        assert not (controller.stage is Stage.SEARCH and glass.empty)
        assert controller.holder in (None, *{*self.game.waiting} & {*self.game.setup.people})
        assert prompt(controller, self.desk).line


def test_any_actions_in_any_order_leave_a_sound_game(qapp):
    run_state_machine_as_test(
        seed(SOAK)(Table),
        settings=settings(
            max_examples=8 * SOAK,
            stateful_step_count=40,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
