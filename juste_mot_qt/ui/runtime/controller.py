"""The one controller: it owns the game, the clock and the saving. Widgets ask it for moves."""

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Declared, Move, SearchEnded
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.storage.game_format import Sand, SavedGame
from juste_mot_qt.ui.runtime.animation_timing import Animation
from juste_mot_qt.ui.runtime.countdown import Countdown
from juste_mot_qt.ui.runtime.cue import Cue
from juste_mot_qt.ui.runtime.evening import Aside, Evening, EveningGame
from juste_mot_qt.ui.runtime.robot_minds import RobotMinds
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.ticker import FRAME

# After the turn changes, a second press of the same key or button is not taken for a new one.
SETTLING_SECONDS = 0.35
# After letters typed with nobody at the keyboard, Enter was meant for a word, not for the table.
_STRAY_SECONDS = 2.0


class Controller(QObject):
    """``holder`` is the seat that has the keyboard. A move is saved before ``changed`` is sent."""

    changed = Signal()
    framed = Signal()
    cued = Signal(Cue)
    thrown = Signal()
    skipped = Signal()
    taken_back = Signal(Declared)

    def __init__(
        self, services: Services, columns: list[EveningGame], sand: Sand | None = None
    ) -> None:
        super().__init__()
        self.services = services
        self.evening = Evening(columns)
        self.holder: int | None = None
        self.show: Animation | None = None
        self.countdown = Countdown(services.ticker, self)
        self._podium = self.game.phase is Phase.OVER
        self._pad_turned = self.setup.pad and bool(sand and sand.left)
        self._robots = RobotMinds(services, self)
        self._left = False
        self._step: object = None
        self._settled_at = 0.0
        self.paused = self.searching
        self.countdown.ran_out.connect(self._sand_ran_out)
        self.countdown.second_passed.connect(self._second_passed)
        self.countdown.interrupted.connect(self.pause)
        services.ticker.beat.connect(self._animate)
        self._robots.decided.connect(self._let_robots_play)
        self._settle()
        if sand:
            self.countdown.restore(sand)

    @property
    def game(self) -> Game:
        return self.evening.current.history.game

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def stage(self) -> Stage:
        if self.show:
            return Stage.REVEAL if self.show.acts else Stage.ROLLING
        stage = Stage(self.game.phase.value)
        return Stage.PODIUM if stage is Stage.OVER and self._podium else stage

    @property
    def in_round(self) -> bool:
        """Whether somebody has yet to declare on the letters thrown."""
        return bool(self.game.waiting)

    @property
    def searching(self) -> bool:
        """Whether people are looking for a word, on our dice or on real ones."""
        return self.in_round or self._pad_turned

    @property
    def may_pause(self) -> bool:
        return self.searching and not self.paused

    @property
    def throw(self) -> Throw | None:
        return self.game.throws[-1] if self.game.throws else None

    @property
    def settled(self) -> bool:
        return self.services.ticker.now() >= self._settled_at

    @property
    def frozen(self) -> bool:
        """Whether the holder's declaring clock has run out."""
        return self.stage is Stage.DECLARE and self.countdown.empty

    def note_typing(self) -> None:
        """A letter shows that the holder is there. With no holder, it must not end the search."""
        stray = self.holder is None
        self._settled_at = self.services.ticker.now() + _STRAY_SECONDS * stray

    def sheet(self, seat: int) -> Sheet:
        """A seat's sheet as the table sees it: a score is not there until it has landed."""
        sheet, show = self.game.sheet(seat), self.show
        if show and not self.in_round and (not show.acts or show.awaits(seat)):
            return sheet.after(self.game.round_index)
        return sheet

    def play(
        self, move: Move, column: EveningGame | None = None, aside: Aside | None = None
    ) -> None:
        """Make a move, in the game in play unless another column of the evening is given."""
        column = column or self.evening.current
        revealed = self.game.revealed
        self.evening.play(move, column, aside)
        if self.game.revealed > revealed and isinstance(move, Declared):
            self._begin_show(Animation.reveal(self.services.ticker.now(), self.game))
        self._commit(column)

    def advance(self) -> None:
        """Do what the prompt says comes next."""
        stage = self.stage
        if self.paused:
            self.resume()
        elif self.show:
            self.skipped.emit()
            self._end_show()
        elif stage in (Stage.THROW, Stage.NUMBERS):
            self._throw()
        elif stage is Stage.SEARCH:
            self.evening.end_search()
            self._commit()
        elif stage is Stage.PAD:
            self.countdown.clear()
            self._pad_turned = not self._pad_turned
            self._commit()
        elif stage is Stage.OVER:
            self._podium = True
            self.cued.emit(Cue.WIN)
            self._settle()
        elif stage is Stage.PODIUM:
            self._next_game()

    def hand_keyboard(self, seat: int | None) -> None:
        """During the search, give the keyboard to a person who has yet to declare, or to nobody."""
        if self.stage is Stage.SEARCH and not self.paused and seat in (None, *self.to_declare):
            self.holder = seat
            self._settle()

    def toggle_pause(self) -> None:
        if self.paused:
            self.resume()
        else:
            self.pause()

    def pause(self) -> None:
        if self.may_pause:
            self.paused = True
            self.show = None
            self._commit()

    def resume(self) -> None:
        self.paused = False
        self._settle()

    def undo(self) -> None:
        if column := self.evening.to_undo:
            undone = self.evening.undo(column)
            self.show = None
            if isinstance(undone, Declared):
                self.holder = undone.seat
                self.taken_back.emit(undone)
            elif isinstance(undone, SearchEnded):
                self.holder = None
            self._commit(column)

    def redo(self) -> None:
        if column := self.evening.to_redo:
            self.evening.redo(column)
            self.show = None
            self._commit(column)

    def save(self, column: EveningGame | None = None) -> None:
        column = column or self.evening.current
        # A resumed game starts with the first in turn, who must not inherit another's clock.
        out_of_turn = self.stage is Stage.DECLARE and [self.holder] != self.to_declare[:1]
        sand = self.countdown.sand if column is self.evening.current and not out_of_turn else None
        self.services.household.evenings.save(column.key, SavedGame(column.history, sand))

    def leave(self) -> None:
        """Stop every clock, with the time left saved, before the table is put away."""
        self._left = True
        self.pause()
        self.show = None
        self.countdown.run(False)
        self.services.ticker.ask(self, None)

    @property
    def to_declare(self) -> list[int]:
        """The people who have yet to declare, in turn."""
        return [seat for seat in self.game.waiting if seat in self.setup.people]

    def _throw(self) -> None:
        numbers_only = self.stage is Stage.NUMBERS
        self.evening.play(plays.throwing(self.game), self.evening.current)
        self.countdown.clear(kept_rounds=self.game.round_index + numbers_only)
        self._begin_show(Animation.roll(self.services.ticker.now()))
        self.thrown.emit()
        self._commit()
        self.cued.emit(Cue.DIE if numbers_only else Cue.DICE)

    def _next_game(self) -> None:
        key = self.services.household.evenings.next_game(self.evening.current.key)
        history = History.replay(self.services.new_games().next(self.setup))
        self.evening = Evening([*self.evening.columns, EveningGame(key, history)])
        self.countdown.clear()
        self._commit()

    def _begin_show(self, show: Animation) -> None:
        self.show = None if self.services.settings.reduced_motion else show

    def _end_show(self) -> None:
        show, self.show = self.show, None
        if show and not show.acts and self.game.revealed == len(self.game.throws):
            self._begin_show(Animation.reveal(self.services.ticker.now(), self.game))
        self._settle()

    def _animate(self) -> None:
        show = self.show
        if show is None:
            return
        before, act = show.elapsed, show.act
        show.elapsed = self.services.ticker.now() - show.started
        for cue in {cue for moment, cue in show.cues if before < moment <= show.elapsed}:
            self.cued.emit(cue)
        if show.elapsed >= show.length:
            self._end_show()
        elif show.act != act:
            self.changed.emit()
        self.framed.emit()

    def _second_passed(self) -> None:
        if self.countdown.glass and self.countdown.glass.urgent:
            self.cued.emit(Cue.TICK)

    def _sand_ran_out(self) -> None:
        self.cued.emit(Cue.TIME_UP)
        self._pad_turned = False
        self._commit()

    def _commit(self, column: EveningGame | None = None) -> None:
        self._arrange()
        if self.stage is Stage.SEARCH and self.countdown.empty:
            self.evening.play(SearchEnded(), self.evening.current)
            self._arrange()
        self.save(column)
        self._settle()

    def _settle(self) -> None:
        self._arrange()
        # The robots' move sends ``changed`` itself, and once is enough.
        if not self._let_robots_play():
            self.changed.emit()

    def _arrange(self) -> None:
        """Bring the keyboard and the clocks into line with the game."""
        self._podium = self._podium and self.game.phase is Phase.OVER
        stage, people = self.stage, self.to_declare
        self._pad_turned = self._pad_turned and stage is Stage.PAD
        self.paused = self.paused and self.searching
        if self.holder not in people or self.show:
            self.holder = None
        taken_in_turn = stage is Stage.DECLARE or len(self.setup.people) == 1
        if self.holder is None and people and taken_in_turn and not self.show:
            self.holder = people[0]
        if self.game.phase is Phase.SEARCH or self._pad_turned:
            seconds = self.services.settings_in_force.hourglass_seconds
            self.countdown.use(self.game.round_index, None, seconds)
        elif self.holder is not None:
            seconds = self.setup.rules.declare_seconds
            extra = self.setup.players[self.holder].handicap.extra_seconds
            self.countdown.use(self.game.round_index, self.holder, seconds and seconds + extra)
        else:
            self.countdown.put_away()
        self.countdown.run(not self.paused and not self.show)
        self.services.ticker.ask(self, FRAME if self.show else None)
        # The end of the search changes nothing for whoever has the keyboard.
        turn = stage if self.holder is None else (self.game.round_index, self.holder, self.frozen)
        step = (turn, self.paused, self._pad_turned, tuple(self.game.disputes))
        if step != self._step:
            self._step = step
            self._settled_at = self.services.ticker.now() + SETTLING_SECONDS

    def _let_robots_play(self) -> bool:
        words = [] if self._left else self._robots.words(self.game)
        if not words or self.show or self.paused:
            return False
        for word in words[:-1]:
            self.evening.play(word, self.evening.current)
        self.play(words[-1])
        return True
