"""The table: a game in progress, which takes one event at a time."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto

from juste_mot_qt.play import events
from juste_mot_qt.play.animation_timing import Animation
from juste_mot_qt.play.answers import Answers
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.corrections import correction, house_after, house_before, without_correction
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.drafts import Slips
from juste_mot_qt.play.evening import Evening
from juste_mot_qt.play.obstacles import Obstacle, ObstacleError
from juste_mot_qt.play.phone_round import PhoneRound
from juste_mot_qt.play.refusals import Refusal, TooManyPointsError, WordRefusal
from juste_mot_qt.play.robot_turns import Job, RobotTurns, seem_to_think
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.ways import step_of, way_of
from juste_mot_qt.play.word_tools import WordTools
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Fault,
    IllegalMoveError,
    RulesChanged,
    SearchEnded,
    SeatingMove,
    require,
)
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.rules.real_dice import entering
from juste_mot_qt.rules.setup import SeatingError, Setup
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import Progress, StoredGame
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.vocabulary import TableVocabulary


class Change(IntEnum):
    """How much of what the views show an event has changed."""

    TIME = 0
    DRAFT = 1
    ANYTHING = 2


class SeatNews(Enum):
    """Something that was done to a seat's word by another hand, and that its owner must be told."""

    CHOSEN_FOR = auto()
    TAKEN_BACK = auto()
    PUT_BACK = auto()
    DICE_CORRECTED = auto()


@dataclass
class Outcome:
    """What came of an event. ``job`` is the robots' thinking, to be run and sent back."""

    change: Change
    cues: list[Cue] = field(default_factory=list)
    news: dict[int, SeatNews] = field(default_factory=dict)
    refusal: Refusal | None = None
    job: Job | None = None


class Table:
    """The evening in play, with its step, its clocks and its round's answers.

    ``handle`` is the only way to change it. It calls nobody back, so nothing can re-enter it, and
    it has saved by the time that it returns.
    """

    def __init__(
        self, household: Household, words: WordTools, game: StoredGame, now: float
    ) -> None:
        self._household, self.words, self._now = household, words, now
        self.evening, saved = Evening(household, game), game.progress
        self.animation: Animation | None = None
        self._slips: dict[int, Slips] = defaultdict(Slips)
        self._begin_answers(saved, {})
        self._hourglasses = {key: Clock.restored(sand) for key, sand in saved.hourglasses.items()}
        self._robots = RobotTurns()
        step = self._game_step
        self.step: Step = Step.PAUSED if step.timed else step

    @property
    def game(self) -> Game:
        return self.evening.current.history.game

    @property
    def vocabulary(self) -> TableVocabulary:
        return self.words.vocabulary_of(self.game.setup)

    @property
    def phones(self) -> Mapping[int, bool]:
        """The seats that have a phone, each with whether it is connected."""
        return self.answers.phones

    @property
    def may_pause(self) -> bool:
        return self.step is not Step.PAUSED and self._game_step.timed

    @property
    def clock(self) -> Clock | None:
        """The clock to show: the hourglass, the keyboard's or the wait for the last phones."""
        step, seat = self._game_step, self.answers.keyboard
        if step is Step.DECLARE:
            return self._phone_round.clock(self.game) if seat is None else self.answers.clock(seat)
        return self._hourglass if step.timed else None

    @property
    def clock_running(self) -> bool:
        """Whether time counts, so that the table needs its ticks."""
        if self.step is Step.DECLARE and self._phone_round.clock(self.game):
            return True
        counts = self.step.runs_hourglass or (self.step is Step.DECLARE and self.answers.taken)
        return counts and self.clock is not None and self.clock.left > 0

    @property
    def sand_flowing(self) -> bool:
        """Whether the clock is going down. A seat's stands still while its player types."""
        answers = self.answers
        called = answers.keyboard is not None and not answers.taken
        still = self.step is Step.DECLARE and (called or answers.typing_left)
        return self.clock_running and not still

    @property
    def thinking(self) -> set[int]:
        """The robots that still seem to be searching."""
        return seem_to_think(self.game, self._hourglass)

    @property
    def undo_is_for_typing(self) -> bool:
        """Whether undo keeps to the keyboard holder's typing, and leaves the game alone.

        Whoever has taken a shared keyboard can take back only their own word.
        """
        game, answers, stored = self.game, self.answers, self.evening.to_undo
        last = stored and stored.history.last_choice
        seat = last.seat if isinstance(last, Declared) and game.pending(last.seat) else None
        shared = way_of(game.rules).shares_keyboard(game) and answers.taken
        return self.step.takes_answers and (
            answers.has_typing or (shared and seat != answers.keyboard)
        )

    def phone_clock(self, seat: int) -> Clock | None:
        """The clock that is running for a seat's phone."""
        game, phones = self.game, self._phone_round
        if self.step is Step.SEARCH and self.answers.on_phone(seat):
            return self._hourglass
        if self.step is not Step.DECLARE or seat not in phones.late(game):
            return None
        return phones.choosing if phones.is_last_call(game) else phones.writing(game).get(seat)

    def handle(self, event: events.Event, now: float) -> Outcome:
        """One pass: let time pass, apply the event, let the robots play, set the clocks, save."""
        typing = isinstance(event, events.Type | events.Tap) and self.answers.taken
        # The big screen shows nothing of a phone's letters.
        tapping = isinstance(event, events.Spell) and event.seat not in self.answers.ready
        ticking = isinstance(event, events.Tick)
        outcome = Outcome(Change.DRAFT if typing else Change.ANYTHING)
        if ticking or tapping:
            outcome.change = Change.TIME
        step, revealed = self.step, self.game.revealed
        self._pass_time(now, outcome)
        if ticking and outcome.change is Change.TIME:
            return outcome
        seating = self.game.seating
        try:
            self._apply(event, outcome)
        except ObstacleError as error:
            outcome.refusal = error.obstacle
        except IllegalMoveError as error:
            outcome.refusal = error.fault
        except (SeatingError, TooManyPointsError) as error:
            outcome.refusal = error
        except RefusedWordError as error:
            hidden = self.game.rules.hides_words and self._is_answer(event)
            outcome.refusal = WordRefusal.of(error, hidden)
        if outcome.change is Change.ANYTHING:
            self._settle(outcome)
            self._let_robots_play(outcome)
            self.evening.save(self._progress)
            if self.game.seating != seating and self.game.people and not self.game.setup.day:
                self._household.players.seat(self.game.seating.at_table)
        if self.step is Step.PODIUM and step is not Step.PODIUM:
            outcome.cues.append(Cue.WIN)
        elif self.game.revealed > revealed and not self.animation:
            outcome.cues.append(Cue.SCORE)
        return outcome

    @property
    def _game_step(self) -> Step:
        return step_of(self.game, self.game.round_index in self._hourglasses)

    @property
    def _hourglass(self) -> Clock:
        clock = self._hourglasses.get(self.game.round_index)
        return clock or Clock.full(self.game.rules.hourglass_seconds)

    def _pass_time(self, now: float, outcome: Outcome) -> None:
        seconds, self._now = now - self._now, now
        before, running, thinking = self.clock, self.clock_running, self.thinking
        if animation := self.animation:
            act = animation.act
            outcome.cues += animation.run(seconds)
            if animation.over:
                self._end_animation()
            if animation.over or animation.act is not act:
                outcome.change = Change.ANYTHING
        elif self.step.takes_answers or self.step.runs_hourglass:
            if self.step is Step.DECLARE:
                self._run_phones(seconds, outcome)
            self.answers.run(seconds, self.step)
            if self.step.runs_hourglass:
                self._hourglasses[self.game.round_index] = self._hourglass.after(seconds)
        if running and before and not before.empty and (after := self.clock):
            if after.empty:
                outcome.cues.append(Cue.TIME_UP)
                outcome.change = Change.ANYTHING
            elif after.urgent and after.seconds != before.seconds:
                outcome.cues.append(Cue.TICK)
        if thinking != self.thinking:
            outcome.change = Change.ANYTHING
        if outcome.change is Change.ANYTHING:
            self._settle(outcome)

    def _run_phones(self, seconds: float, outcome: Outcome) -> None:
        writing = len(self._phone_round.writing(self.game))
        self._phone_round.run(self.game, seconds)
        if len(self._phone_round.writing(self.game)) < writing:
            self._phone_round.keep_given_words(self.game)
            outcome.cues.append(Cue.TIME_UP)
            outcome.change = Change.ANYTHING

    def _apply(self, event: events.Event, outcome: Outcome) -> None:
        match event:
            case events.SeatEvent():
                self.answers.apply(event, self.step)
            case events.LeaveKeyboard():
                self.answers.leave_keyboard()
            case events.Advance():
                self._advance(outcome)
            case events.Skip() if self.animation:
                self._end_animation()
            case events.EndSearch() if self.step.runs_hourglass:
                self._end_search(early=True)
            case events.EndSearch() if self.step is Step.DECLARE:
                self._stop_waiting(outcome)
            case events.Hurry() if self.step is Step.SEARCH:
                self._hourglasses[self.game.round_index] = self._hourglass.hurried()
            case events.SeatPhones():
                self.answers.seat_phones(event.awake)
            case events.Pause() if self.may_pause:
                self.step, self.animation = Step.PAUSED, None
                self.answers.break_off()
            case events.EditCell() if self._is_answer(event):
                self._answer_in_cell(event)
            case events.EditCell() | events.MoveEntry() | events.Rule():
                game = self.evening.game_at(event.key)
                vocabulary = self.words.vocabulary(game.language)
                move = correction(game.history.game, event, vocabulary)
                self.evening.play(move, game)
                self._keep_house(game, house_after(move, self._house(game)))
            case events.EnterTiles():
                self._enter_tiles(event, outcome)
            case events.DraftTiles():
                self.answers.tiles = event.tiles
            case events.Undo():
                self._undo(outcome)
            case events.Redo():
                self._redo(outcome)
            case events.ChangeSetup():
                self._change_setup(event.setup)
            case events.NextGame() if self.step is Step.PODIUM and not self.game.setup.day:
                self.evening.begin(event.setup)
                self._slips.clear()
                self._begin_answers(Progress(), {})
                self._hourglasses = {}
            case events.Reseat():
                self._reseat(event.move)
            case events.Rename():
                self.evening.rename(event.seat, event.name)
            case events.ChooseEmblem():
                self.evening.give_emblem(event.seat, event.emblem)
            case events.Reload():
                self.evening.reload()
            case events.TakeBackCorrection():
                game = self.evening.game_at(event.key)
                game.history, house = without_correction(game.history, self._house(game))
                self._keep_house(game, house)
            case events.RobotsDecided():
                self._robots.note(event)

    def _begin_answers(self, saved: Progress, phones: Mapping[int, bool]) -> None:
        slips = self._slips[self.game.round_index]
        self.answers = Answers(self.evening, self.words, slips, saved, phones)
        self._phone_round = PhoneRound(self.answers)

    def _reseat(self, move: SeatingMove) -> None:
        newest = len(self.game.players)
        self.evening.reseat(move)
        # A newcomer may take the seat of somebody whose arrival was undone.
        for slips in self._slips.values() if newest < len(self.game.players) else ():
            slips.drafts.pop(newest, None)
        if self.animation:
            self.step, self.animation = self._game_step, None

    def _advance(self, outcome: Outcome) -> None:
        match self.step:
            case Step.PAUSED:
                self.step = self._game_step
            case Step.THROW:
                self.evening.play(plays.throwing(self.game))
                self._hourglasses.pop(self.game.round_index, None)
                if self.game.setup.real_dice:
                    # Unlike ours, they do not fall as they did before an undo.
                    self._slips.pop(self.game.round_index, None)
                else:
                    self._animate(Step.ROLLING)
                    outcome.cues.append(Cue.DICE)
            case Step.NUMBERS if self.game.setup.real_dice:
                raise ObstacleError(Obstacle.NO_TILES)
            case Step.NUMBERS:
                self.evening.play(plays.throwing(self.game))
                self._animate(Step.ROLLING)
                outcome.cues.append(Cue.DIE)
            case Step.PAD:
                self._hourglasses[self.game.round_index] = self._hourglass

    def _enter_tiles(self, event: events.EnterTiles, outcome: Outcome) -> None:
        history, index = self.evening.current.history, event.round_index
        move = entering(history, index, event.throw, self.vocabulary)
        if event.throw == history.game.throws[index] and event.throw.letters:
            return
        self.evening.play(move)
        outcome.news |= {seat: SeatNews.DICE_CORRECTED for seat, entry in move.entries if not entry}
        self.answers.ready.difference_update(self.game.waiting)
        if index == self.game.round_index:
            self.answers.tiles = ()
        # A phone shows no tile before it is entered, so these letters are new to it.
        for seat in self._phone_round.late(self.game) if index == self.game.round_index else ():
            self.answers.refill_clock(seat)
        if self.game.revealed > history.game.revealed:
            self._animate(Step.REVEAL)
        elif self.animation:
            self.step, self.animation = self._game_step, None

    def _end_search(self, early: bool) -> None:
        if self.game.setup.pad:
            self._hourglasses.clear()
        else:
            spare = () if early else self._phone_round.with_time_to_spare(self.game)
            writing = tuple(sorted({*self.answers.still_writing(), *spare}))
            self.evening.play(SearchEnded(early, writing))

    def _is_answer(self, event: events.Event) -> bool:
        """Whether it types in an open cell, which gives that seat's word for the round."""
        if not isinstance(event, events.EditCell):
            return False
        game = self.evening.game_at(event.key).history.game
        return not game.setup.pad and game.sheet(event.seat).entry(event.category) is None

    def _answer_in_cell(self, event: events.EditCell) -> None:
        if obstacle := self.answers.obstacle(self.step, event.seat):
            raise ObstacleError(obstacle)
        points = plays.typed_points(event.text)
        require(not points, Fault.NOT_REVEALED)
        text = event.text if points is None else ""
        self.answers.give(event.seat, event.category, text, self.step, appeal=event.appeal)

    def _undo(self, outcome: Outcome) -> None:
        if self.undo_is_for_typing:
            if not self.answers.undo_typing():
                raise ObstacleError(Obstacle.NOTHING_TO_UNDO)
            return
        game = self.game
        changed, undone = self.evening.to_undo, self.evening.undo()
        self._go_back_or_forth()
        if isinstance(undone, Declared):
            was_public = not (game.answering and self.game.rules.hides_words)
            self.answers.take_back(undone, was_public)
            outcome.news[undone.seat] = SeatNews.TAKEN_BACK
        elif isinstance(undone, SearchEnded):
            self._begin_answers(self.answers.progress(), self.phones)
        elif changed and isinstance(undone, Corrected):
            self._keep_house(changed, house_before(undone, self._house(changed)))

    def _redo(self, outcome: Outcome) -> None:
        if self.step.takes_answers and self.answers.redo_typing():
            return
        changed, redone = self.evening.to_redo, self.evening.redo()
        if isinstance(redone, Declared):
            self.answers.put_back(redone)
            outcome.news[redone.seat] = SeatNews.PUT_BACK
        elif changed and isinstance(redone, Corrected):
            self._keep_house(changed, house_after(redone, self._house(changed)))
        self._go_back_or_forth()

    def _go_back_or_forth(self) -> None:
        """Undo and redo jump to another moment of the game, with no animation."""
        self.animation = None
        if self.step is not Step.PAUSED:
            self.step = self._game_step
        self._follow_round()
        # Otherwise the search would end by itself at once, and leave nothing to redo.
        if self.game.searching and self._phone_round.all_done(self.game):
            self.answers.ready.clear()

    def _change_setup(self, setup: Setup) -> None:
        current, game = self.evening.current, self.game
        if game.begun:
            rules = setup.rules.fixed_by(game.setup.rules)
            if rules != game.next_rules and game.phase is not Phase.OVER:
                self.evening.play(RulesChanged(rules))
        elif (setup, setup.rules) != (game.setup, game.next_rules):
            kept = (move for move in current.history.moves if not isinstance(move, RulesChanged))
            current.history = replace(History.replay(setup, kept), futures=current.history.futures)

    def _house(self, game: StoredGame) -> HouseDictionary:
        return self._household.house(game.language)

    def _keep_house(self, game: StoredGame, house: HouseDictionary) -> None:
        if house is not self._house(game):
            self._household.keep_house(game.language, house)

    def _animate(self, step: Step) -> None:
        """With reduced motion only the last round is counted, in still pictures."""
        game, still = self.game, self._household.settings.reduced_motion
        animation = Animation.roll() if step is Step.ROLLING else Animation.reveal(game, still)
        self.step, self.animation = step, animation
        if animation.over or (still and not (animation.acts and game.in_last_round)):
            self._end_animation()

    def _end_animation(self) -> None:
        """The variant's number die is followed by the reveal."""
        numbers = self.step is Step.ROLLING and self.game.revealed == len(self.game.throws)
        self.step, self.animation = self._game_step, None
        if numbers:
            self._animate(Step.REVEAL)

    def _settle(self, outcome: Outcome) -> None:
        """Bring the step, the clocks and the keyboard into line with the game."""
        if self._game_step.runs_hourglass and self._hourglass.empty:
            self._end_search(early=False)
        self._settle_phones(outcome)
        step = self._game_step
        if self.step.takes_answers and self.game.revealed == len(self.game.throws):
            self._animate(Step.REVEAL)
        elif not (self.step.animated or (self.step is Step.PAUSED and step.timed)):
            self.step = step
        self._follow_round()
        self.answers.follow(self.step)

    def _settle_phones(self, outcome: Outcome) -> None:
        phones = self._phone_round
        if not self.step.takes_answers or self.answers.round_index != self.game.round_index:
            return
        if self.game.searching and phones.all_done(self.game):
            self._end_search(early=True)
        if phones.is_last_call(self.game) and phones.choosing.empty:
            self._stop_waiting(outcome)

    def _stop_waiting(self, outcome: Outcome) -> None:
        seats = self._phone_round.stop_waiting(self.game, self.vocabulary)
        outcome.news |= dict.fromkeys(seats, SeatNews.CHOSEN_FOR)

    def _follow_round(self) -> None:
        if self.answers.round_index != self.game.round_index:
            self._begin_answers(Progress(), self.phones)

    def _let_robots_play(self, outcome: Outcome) -> None:
        if not any(player.robot for player in self.game.seating.at_table):
            return
        strategist = self.words.strategist(self.game.setup.language)
        if self.step.takes_answers and (words := self._robots.words(self.game, strategist)):
            for word in words:
                entry = word.entry
                self.answers.give(word.seat, entry.category, entry.letters, self.step, robot=True)
            self._settle(outcome)
        outcome.job = self._robots.job(self.game, strategist)

    @property
    def _progress(self) -> Progress:
        hourglasses = {key: clock.sand for key, clock in self._hourglasses.items()}
        return self.answers.progress()._replace(hourglasses=hourglasses)
