"""The answers of the round in play: each seat's draft and clock, and who has the keyboard."""

from collections.abc import Mapping
from dataclasses import replace

from juste_mot_qt.play import events
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.door import admit, obstacle_for
from juste_mot_qt.play.drafts import Draft, Slips
from juste_mot_qt.play.evening import Evening
from juste_mot_qt.play.obstacles import Obstacle, ObstacleError
from juste_mot_qt.play.offers import most_telling
from juste_mot_qt.play.remedies import probably_meant
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.ways import step_of, way_of
from juste_mot_qt.play.word_tools import WordTools
from juste_mot_qt.robots.hints import Hint, hint
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import Declared, Hinted
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.storage.stored_game import Progress, SavedDraft
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary

# A seat's clock limits thinking, so it stands still for this long after each letter.
TYPING_SECONDS = 10.0
# What the table grants a phone, where the keyboard's clock has been turned off.
_GRANTED_SECONDS = 30
# Help with more spellings than this in a round would be a way to search the dice.
_MOST_HELPED = 3
_SPENT = Clock(1, 0)


class Answers:
    """All of one round that is not yet in the log.

    ``keyboard`` is the seat that the keys write for. ``taken`` says that its player is there, as
    opposed to being called for: their clock does not run while the keyboard is on its way.
    ``phones`` has the seats that have a phone, and ``ready`` those that are done with the round.
    ``tiles`` are those of real dice, while they are being entered.
    """

    def __init__(
        self,
        evening: Evening,
        words: WordTools,
        slips: Slips,
        saved: Progress,
        phones: Mapping[int, bool],
    ) -> None:
        self._evening, self._words, self.phones = evening, words, phones
        self._drafts, self.ready, self._helped = slips.drafts, slips.ready, slips.helped
        self.ready.update(saved.ready)
        self.tiles = saved.tiles
        self.round_index = self._game.round_index
        self.keyboard: int | None = None
        self.taken = False
        self.typing_left = 0.0
        self._clocks = {seat: Clock.restored(sand) for seat, sand in saved.clocks.items()}
        self._hints: dict[object, Hint | None] = {}
        restored = {seat: Draft(each.text, typed=each.typed) for seat, each in saved.drafts.items()}
        for seat, draft in (restored | self._drafts).items():
            self._drafts[seat] = draft if self.on_phone(seat) else self._put_aside(draft)

    @property
    def _game(self) -> Game:
        return self._evening.current.history.game

    @property
    def _vocabulary(self) -> TableVocabulary:
        return self._words.vocabulary_of(self._game.setup)

    def progress(self) -> Progress:
        drafts = {
            seat: SavedDraft(draft.text, draft.typed)
            for seat, draft in self._drafts.items()
            if draft.has_letters and seat in self._game.waiting
        }
        clocks = {
            seat: each.sand for seat, each in self._clocks.items() if seat in self._game.people
        }
        ready = tuple(sorted(self.ready.intersection(self._game.people)))
        return Progress({}, clocks, drafts, self.tiles, ready)

    def draft(self, seat: int) -> Draft:
        return self._drafts.get(seat, Draft())

    def on_phone(self, seat: int) -> bool:
        return seat in self.phones and way_of(self._game.rules).uses_phones

    def obstacle(self, step: Step, seat: int, by_phone: bool = False) -> Obstacle | None:
        """What keeps the keyboard, or a phone, from answering for a seat."""
        if (found := obstacle_for(self._game, step, seat)) or by_phone == self.on_phone(seat):
            return found
        return Obstacle.AT_KEYBOARD if by_phone else Obstacle.ON_PHONE

    def seat_phones(self, awake: Mapping[int, bool]) -> None:
        """A seat that goes to the keyboard gets its clock, and shows nothing of what was tapped."""
        were = list(filter(self.on_phone, self._game.people))
        self.phones = awake
        for seat in set(were) - set(awake):
            self._clocks.pop(seat, None)
            self._drafts[seat] = self._put_aside(self.draft(seat))

    def clock(self, seat: int) -> Clock:
        """A seat's time to think once the sand has run out. A phone has only its extra time."""
        if seat in self._clocks:
            return self._clocks[seat]
        seconds = self._game.rules.declare_seconds
        extra = self._game.players[seat].handicap.extra_seconds
        if self.on_phone(seat):
            return Clock.full(extra) if extra else _SPENT
        return Clock.full(seconds and seconds + extra)

    def time_up(self, seat: int) -> bool:
        return not self._game.searching and self.clock(seat).empty

    def hint(self, seat: int) -> Hint | None:
        key = seat, self._open(seat), self._game.throws[-1:], self._game.players[seat].handicap
        if key not in self._hints:
            self._hints[key] = hint(self._game, seat, self._vocabulary)
        return self._hints[key]

    def may_hint(self, step: Step, seat: int, by_phone: bool = False) -> bool:
        """Hints belong to the search: to the sand, and to the extra time of a helping hand.

        On paper they are asked for though no word can be given yet.
        """
        game, obstacle = self._game, self.obstacle(step, seat, by_phone)
        extra = step is Step.DECLARE and game.players[seat].handicap.extra_seconds > 0
        searching = step is Step.SEARCH or (extra and not self.time_up(seat))
        return searching and obstacle in (None, Obstacle.SAND_RUNNING) and game.may_hint(seat)

    def near(self, seat: int) -> list[str]:
        """What a seat's refused word was probably meant as. Only a child is told in the search."""
        game, draft = self._game, self.draft(seat)
        refusal, helped = draft.refusal, self._helped.setdefault(seat, {})
        if not refusal or (game.searching and not game.players[seat].handicap.young):
            return []
        category = refusal.verdict.category
        key = letters_of(draft.text), category.kind, refusal.throw
        if key not in helped and not self.has_had_all_help(seat):
            helped[key] = probably_meant(
                draft.text, category, refusal.throw, game.sheets[seat], self._vocabulary
            )
        return helped.get(key, [])

    def has_had_all_help(self, seat: int) -> bool:
        return sum(map(bool, self._helped.get(seat, {}).values())) >= _MOST_HELPED

    def still_writing(self) -> tuple[int, ...]:
        """The seats that have given a word, and are in the middle of replacing it."""
        drafts, game = self._drafts.items(), self._game
        writing = (seat for seat, draft in drafts if draft.in_progress and seat in game.people)
        return tuple(seat for seat in writing if game.pending(seat))

    def run(self, seconds: float, step: Step) -> None:
        """Let time pass. Only a player who is at the keyboard, and not typing, loses any."""
        thinking = max(0.0, seconds - self.typing_left)
        self.typing_left = max(0.0, self.typing_left - seconds)
        if step is Step.DECLARE and self.keyboard is not None and self.taken and thinking:
            self.run_clock(self.keyboard, thinking)

    def run_clock(self, seat: int, seconds: float) -> None:
        self._clocks[seat] = self.clock(seat).after(seconds)

    def apply(self, event: events.SeatEvent, step: Step) -> None:
        seat = event.seat
        if isinstance(event, events.AskHint):
            if self.may_hint(step, seat, event.by_phone):
                self._take_hint(seat)
            return
        if obstacle := self.obstacle(step, seat, event.by_phone):
            raise ObstacleError(obstacle)
        draft = self.draft(seat)
        self.ready.discard(seat)
        match event:
            case events.TakeKeyboard():
                # Leaving a line that has been retyped would drop the correction without a word.
                if step is Step.READ_OUT and self.keyboard in set(self.still_writing()) - {seat}:
                    raise ObstacleError(Obstacle.LINE_CHANGED)
                self._hand_to(seat)
            case events.Type():
                self._write(seat, draft.written(event.text))
            case events.Tap():
                throw, hidden = self._game.throws[-1], self._game.rules.hides_words
                self._write(seat, draft.tapped(event.place, throw, hidden))
            case events.Spell():
                self._write(seat, Draft.spelled_by(event.places, self._game.throws[-1]))
            case events.NoWord():
                self._drafts[seat] = replace(draft, no_word=event.no_word, refusal=None)
            case events.Choose():
                self._choose(seat, event.category, step)
            case events.AskWhy() if draft.has_letters and not draft.no_word:
                self._tell_why(seat, step)
            case events.Appeal() if draft.refusal and draft.refusal.appeal:
                self.give(seat, draft.refusal.verdict.category, draft.text, step, appeal=True)
            case events.TakeSpelling() if event.place in range(len(near := self.near(seat))):
                self._drafts[seat] = Draft(near[event.place], typed=True)
            case events.KeepWord():
                self.keep_word(seat)
            case events.Ready() if self._game.pending(seat):
                self.keep_word(seat)
                self.ready.add(seat)
            case events.GrantTime() if self.time_up(seat):
                self.refill_clock(seat)
        self.taken = self.taken or seat == self.keyboard

    def give(
        self,
        seat: int,
        category: Category,
        text: str,
        step: Step,
        *,
        appeal: bool = False,
        robot: bool = False,
    ) -> None:
        """Take a seat's word, or its 0 if the text is blank, wherever it comes from."""
        admit(self._game, step, seat, robot)
        # Once its time is up a seat has the letters that it had typed, or none.
        if self.time_up(seat) and letters_of(text) not in ("", letters_of(self.draft(seat).text)):
            raise ObstacleError(Obstacle.TIME_UP)
        try:
            move = plays.declaring(self._game, seat, category, text, self._vocabulary)
        except RefusedWordError as refusal:
            if not (appeal and isinstance(refusal.appeal, Declared)):
                raise
            move = refusal.appeal
        self._evening.play(move)
        self._finish(seat)

    def give_for(self, seat: int, category: Category, text: str) -> None:
        """Give a sound word, or a 0, in the place of a seat whose clock has ended."""
        self._evening.play(plays.declaring(self._game, seat, category, text, self._vocabulary))
        self._finish(seat)

    def leave_keyboard(self) -> None:
        self._hand_to(None)

    def break_off(self) -> None:
        """After a pause, nobody remembers how far a hidden word had got."""
        if self.keyboard in self._drafts and self._game.rules.hides_words:
            self._drafts[self.keyboard] = replace(self._drafts[self.keyboard], afresh=True)

    @property
    def has_typing(self) -> bool:
        """Whether the keyboard's holder has typed something that undo can wipe."""
        seat = self.keyboard
        return seat is not None and self.draft(seat).in_progress and not self.time_up(seat)

    def undo_typing(self) -> bool:
        """Wipe what the keyboard's holder has typed. False if there is nothing of the kind."""
        if (seat := self.keyboard) is None or not self.has_typing:
            return False
        draft = self.draft(seat)
        wiped = "" if draft.left_behind else draft.text
        self._drafts[seat] = Draft(wiped=wiped, wiped_after=self._evening.steps_undone)
        self.taken = True
        return True

    def redo_typing(self) -> bool:
        """Bring back the holder's wiped typing, if that is what was undone last."""
        if (seat := self.keyboard) is None or self.time_up(seat):
            return False
        draft = self.draft(seat)
        if not draft.wiped or self._evening.steps_undone > draft.wiped_after:
            return False
        self._write(seat, Draft(draft.wiped, typed=True))
        return True

    def take_back(self, move: Declared, was_public: bool) -> None:
        """Call an undone word's seat. Its word comes back on a phone, or if all have seen it."""
        self._hand_to(None)
        self.refill_clock(seat := move.seat)
        self._drafts.pop(seat, None)
        self.ready.discard(seat)
        draft = Draft.of(move.entry, self._game.rules.strict)
        if not self.on_phone(seat):
            self._hand_to(seat)
        if self._game.pending(seat) is None and (was_public or self.on_phone(seat)):
            self._drafts[seat] = draft

    def put_back(self, move: Declared) -> None:
        """Forget the draft that undoing this word had made."""
        self._finish(move.seat)

    def follow(self, step: Step) -> None:
        """Keep the keyboard with a seat that may answer, and call the next if it is plain."""
        game = self._game
        if self.keyboard not in game.people:
            self._hand_to(None)
        for seat in game.people:
            draft = self.draft(seat)
            # A refusal lapses with its category, and with the tiles if those are corrected.
            if (refusal := draft.refusal) and (
                refusal.verdict.category not in self._open(seat)
                or refusal.throw not in game.throws[-1:]
            ):
                self._drafts[seat] = replace(draft, refusal=None)
        if step is Step.PAUSED:
            step = step_of(game, pad_turned=False)
        if self.keyboard is not None and self.obstacle(step, self.keyboard):
            self._hand_to(None)
        called = way_of(game.rules).calling_order(game, game.waiting)
        waiting = [seat for seat in called if not self.obstacle(step, seat)]
        alone = len(game.people) == 1
        last = step is Step.DECLARE and len(waiting) == 1
        if self.keyboard is None and waiting and (alone or last or step is Step.READ_OUT):
            self.keyboard = waiting[0]
        self.taken = self.keyboard is not None and (self.taken or alone or step is Step.READ_OUT)

    def keep_word(self, seat: int) -> None:
        if given := self._game.pending(seat):
            if seat in self._game.waiting:
                self._evening.play(Declared(seat, given))
            self._finish(seat)

    def refill_clock(self, seat: int) -> None:
        self._clocks.pop(seat, None)
        if self.on_phone(seat) and not self._game.searching:
            self._clocks[seat] = Clock.full(self._game.rules.declare_seconds or _GRANTED_SECONDS)

    def _open(self, seat: int) -> tuple[Category, ...]:
        return self._game.sheet(seat).open_categories

    def _write(self, seat: int, draft: Draft) -> None:
        if self.time_up(seat):
            raise ObstacleError(Obstacle.TIME_UP)
        self._drafts[seat] = draft
        if seat == self.keyboard:
            self.typing_left = TYPING_SECONDS

    def _choose(self, seat: int, category: Category, step: Step) -> None:
        draft, given = self.draft(seat), self._game.pending(seat)
        no_word = draft.no_word or (self.time_up(seat) and not draft.has_letters)
        unchanged = given and not draft.typed and no_word == (not given.word)
        if not no_word and not draft.has_letters:
            self._drafts[seat] = replace(draft, no_word=True)
        elif given and unchanged and given.category == category:
            self.keep_word(seat)
        else:
            try:
                self.give(seat, category, "" if no_word else draft.text, step)
            except RefusedWordError as refusal:
                # A hidden word cannot be mended letter by letter, so it is typed again.
                afresh = self._game.rules.hides_words
                self._drafts[seat] = replace(draft, refusal=refusal, afresh=afresh)

    def _tell_why(self, seat: int, step: Step) -> None:
        draft = self.draft(seat)
        category = most_telling(draft.text, self._game, seat, self._vocabulary)
        if category in self._open(seat):
            self._choose(seat, category, step)
        else:
            self._drafts[seat] = replace(draft, used=category)

    def _take_hint(self, seat: int) -> None:
        """A hint takes the place of whatever else the seat was being told."""
        if self.hint(seat) is None:
            young = self._game.players[seat].handicap.young
            raise ObstacleError(Obstacle.NO_RIDDLE if young else Obstacle.NO_HINT)
        self._evening.play(Hinted(seat, self.round_index))
        draft = replace(self.draft(seat), no_word=False, refusal=None, used=None)
        self._drafts[seat] = replace(draft, hinting=True)

    def _finish(self, seat: int) -> None:
        """A seat is done. On paper the typist goes on to the next line that lacks a word."""
        self._drafts.pop(seat, None)
        if seat != self.keyboard:
            return
        game = self._game
        self._hand_to(None)
        if game.answering:
            self.keyboard = way_of(game.rules).after(game, seat)

    def _hand_to(self, seat: int | None) -> None:
        game, before = self._game, self.keyboard
        if seat == before:
            return
        if before is not None and before in self._drafts:
            draft = self._drafts.pop(before)
            # Second thoughts that were not given are dropped: the word that was given stands.
            if before in game.waiting:
                self._drafts[before] = self._put_aside(draft)
        self.keyboard, self.taken, self.typing_left = seat, False, 0.0
        given = None if seat is None else game.pending(seat)
        if seat is not None and given and not game.rules.hides_words:
            self._drafts.setdefault(seat, Draft.of(given, game.rules.strict))

    def _put_aside(self, draft: Draft) -> Draft:
        """Whoever comes back to a draft types the word again from its start."""
        hidden = self._game.rules.hides_words
        return Draft(draft.text, typed=draft.typed, afresh=True, left_behind=hidden)
