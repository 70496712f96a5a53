"""The Qt face of a table: it gives it the time, runs its jobs and tells the widgets."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.play import events
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.table import Change, Table
from juste_mot_qt.play.undoing import Undoing, next_undo
from juste_mot_qt.play.views import (
    SeatView,
    TimeView,
    evening_view,
    screen_view,
    seat_view,
    time_view,
)
from juste_mot_qt.robots.par import par_of
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.storage.stored_game import StoredGame
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import FRAME, SAND_FRAME
from juste_mot_qt.words.vocabulary import TableVocabulary

# Beats further apart than this mean that the computer slept, or that its clock was set.
_LONGEST_GAP = 2.0


class Controller(QObject):
    """What the widgets know of a table. They send it events, and draw its views.

    The table itself holds the seed and the hidden words, so it is never handed out.

    ``changed`` follows a move that is already saved, ``typed`` a change of the draft alone, and
    ``ticked`` the mere passing of time.
    """

    changed = Signal()
    typed = Signal()
    ticked = Signal()
    cued = Signal(Cue)
    skipped = Signal()
    refused = Signal(object)
    # With a seat and its ``SeatNews``.
    reported = Signal(int, object)
    # The table has agreed to take this seat from its phone.
    seat_wanted = Signal(int)
    # Another game was asked for, with nobody left to play it.
    deserted = Signal()
    # A game of the day is over, and its calendar is asked for.
    day_done = Signal()
    left = Signal()

    def __init__(self, services: Services, game: StoredGame) -> None:
        super().__init__()
        self.services = services
        self._last = services.ticker.now(), services.ticker.wall()
        services.sit_down()
        self._table = Table(services.household, services.words, game, self._last[0])
        self._peeking = self._left = self._telling = False
        self._untold: list[Change] = []
        self.view, self.evening = screen_view(self._table), evening_view(self._table)
        services.ticker.beat.connect(self._tick)
        services.settings_changed.connect(self._follow_settings)
        self._follow_settings()
        if self.setup.day:
            services.background.run(partial(par_of, game.history.setup), lambda _: None, self)

    @property
    def game(self) -> Game:
        """The game as everybody may see it."""
        return self.view.game

    @property
    def setup(self) -> Setup:
        return self.view.game.setup

    @property
    def step(self) -> Step:
        return self.view.step

    @property
    def needs_screen(self) -> bool:
        """Whether people are watching without touching the computer, and not in a pause.

        That is from the throw to the count or, with phones, for the whole game.
        """
        between_rounds = self._table.phones and self.step not in (Step.PAUSED, Step.PODIUM)
        return not self._left and (self.step.in_round or bool(between_rounds))

    @property
    def time(self) -> TimeView:
        return time_view(self._table)

    @property
    def vocabulary(self) -> TableVocabulary:
        return self._table.vocabulary

    @property
    def par(self) -> Sheet | None:
        """That of a game of the day, once it is over. It was worked out as the game began."""
        game = self._table.game
        return par_of(game.setup) if game.setup.day and game.phase is Phase.OVER else None

    @property
    def holder(self) -> int | None:
        """The seat that the keys write for."""
        return self.view.entry.seat if self.view.entry else None

    @property
    def peeking(self) -> bool:
        return self._peeking

    @property
    def draft_text(self) -> str:
        """The holder's letters, for the one field that edits them and shows them as dots.

        Letters that the next key will replace need no editing, so the field is not given them.
        """
        entry = self.view.entry
        if entry is None:
            return ""
        return entry.text if entry.afresh else self._table.answers.draft(entry.seat).text

    @property
    def next_undo(self) -> Undoing | None:
        return next_undo(self._table)

    def seat_view(self, seat: int) -> SeatView:
        """A seat's own part, secrets included, to be sent to its phone and nowhere else."""
        return seat_view(self._table, seat)

    def phone_clock(self, seat: int) -> Clock | None:
        return self._table.phone_clock(seat)

    def seat_phones(self, awake: Mapping[int, bool]) -> None:
        if awake != self._table.phones:
            self.send(events.SeatPhones(awake))

    def has_throws_of(self, other: Summary) -> bool:
        setup = self._table.game.setup
        return setup.seeded and other.seed == str(setup.seed)

    def attempt(self, event: events.Event) -> Refusal | None:
        """Hand an event to the table. The caller deals with a refusal."""
        if self._left:
            return None
        ticker, table = self.services.ticker, self._table
        (before, wall_before), (now, wall) = self._last, (ticker.now(), ticker.wall())
        self._last = now, wall
        gap = max(now - before, abs(wall - wall_before - (now - before)))
        if table.clock_running and gap > _LONGEST_GAP:
            self._handle(events.Pause(), before)
        game = table.game
        refusal = self._handle(event, now)
        # Where the usual way to answer was in force, it follows the number of people.
        if len(table.game.people) != len(game.people) and table.game.setup == game.setup:
            self._take_settings(self.services.new_games(game))
        return refusal

    def send(self, event: events.Event) -> None:
        """Hand an event to the table, and have any refusal shown."""
        if refusal := self.attempt(event):
            self.refused.emit(refusal)

    def advance(self) -> None:
        """Do what the prompt says comes next. It never ends a search."""
        if self.step.animated:
            self.skipped.emit()
            self.send(events.Skip())
        elif self.step is Step.PODIUM and self.setup.day:
            self.day_done.emit()
        elif self.step is Step.PODIUM:
            game = self._table.game
            member = self.services.household.players.roster.member
            players = tuple(each for each in game.seating.at_table if not member(each.id).deleted)
            if all(each.robot for each in players):
                self.deserted.emit()
            else:
                self.send(events.NextGame(self.services.next_game(game, players)))
        else:
            self.send(events.Advance())

    def pause(self) -> None:
        self.send(events.Pause())

    def toggle_pause(self) -> None:
        self.send(events.Advance() if self.step is Step.PAUSED else events.Pause())

    def peek(self, peeking: bool) -> None:
        if peeking != self._peeking:
            self._peeking = peeking
            self._tell(Change.DRAFT)

    def leave(self) -> None:
        """Stop every clock, with the time left and the drafts saved, and take no more events."""
        self.pause()
        self._left = True
        self.services.ticker.ask(self, None)
        self.left.emit()

    def _tick(self) -> None:
        if self._table.animation or self._table.clock_running:
            self.send(events.Tick())

    def _follow_settings(self) -> None:
        self._take_settings(self.services.new_games(self._table.game))

    def _take_settings(self, new_games: NewGames) -> None:
        self.send(events.ChangeSetup(new_games.renewed(self._table.game)))

    def _handle(self, event: events.Event, now: float) -> Refusal | None:
        table, ticker = self._table, self.services.ticker
        was_over = table.game.phase is Phase.OVER
        outcome = table.handle(event, now)
        if table.game.phase is Phase.OVER and not was_over:
            self.services.take_snapshot()
        # A peek ends with its turn.
        if not table.step.takes_answers or table.answers.keyboard != self.holder:
            self._peeking = False
        ticker.ask(self, FRAME if table.animation else SAND_FRAME if table.clock_running else None)
        self._tell(outcome.change)
        for seat, news in outcome.news.items():
            self.reported.emit(seat, news)
        for cue in outcome.cues:
            self.cued.emit(cue)
        if outcome.job:
            self.services.background.run(outcome.job, self.send, self)
        return outcome.refusal

    def _tell(self, change: Change) -> None:
        """An event that a widget sends while it is being told is told afterwards, not within."""
        self._untold.append(change)
        if self._telling:
            return
        self._telling = True
        try:
            while self._untold:
                change, self._untold = max(self._untold), []
                if change is Change.ANYTHING:
                    self.evening = evening_view(self._table)
                if change is not Change.TIME:
                    self.view = screen_view(self._table, self._peeking)
                    (self.typed if change is Change.DRAFT else self.changed).emit()
                self.ticked.emit()
        finally:
            self._telling = False
