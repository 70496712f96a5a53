"""The table's state machine again, with phones that come, go and tap at any moment."""

from dataclasses import replace
from itertools import accumulate

from hypothesis.stateful import rule

from juste_mot_qt.play import events
from juste_mot_qt.play.phone_round import CHOOSING_SECONDS
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.moves import Declared
from tests.play.machine import ANY, CHANCE, run
from tests.play.test_machine import AtTheTable

# The longest extra time in the machine, or granted by the table.
LONGEST_EXTRA = 30


class WithPhones(AtTheTable):
    def send(self, event):
        return self._watching_fixed_letters(event, lambda: self.sitting.send(event))

    def pass_time(self, seconds):
        for _ in range(round(seconds)):
            self._watching_fixed_letters(None, lambda: self.sitting.wait(1))

    def choose_settings(self, chosen):
        super().choose_settings(chosen | {"answers": "phones"})

    def _watching_fixed_letters(self, event, action):
        """Once its time is up, a seat gets the start of its letters, its earlier word, or 0."""
        game, answers, before = self.game, self.table.answers, len(self.logs()[-1])
        fixed = {
            seat: (
                *accumulate(answers.draft(seat).text.upper(), initial=""),
                given and given.letters,
            )
            for seat in game.waiting
            for given, letters in [(game.pending(seat), answers.draft(seat).text.upper())]
            if answers.on_phone(seat)
            and answers.time_up(seat)
            and answers.draft(seat).text.isascii()
        }
        result = action()
        if not isinstance(event, events.Undo | events.Redo):
            for move in self.logs()[-1][before:]:
                if isinstance(move, Declared) and move.seat in fixed:
                    assert move.entry.letters in fixed[move.seat]
        return result

    @rule(chance=CHANCE)
    def hand_out_phones(self, chance):
        seats = [seat for seat in self.game.people if chance.random() < 0.8]
        self.send(events.SeatPhones({seat: chance.random() < 0.7 for seat in seats}))

    @rule(chance=CHANCE)
    def tap_on_phones(self, chance):
        self.hand_out_phones(chance)
        for number in range(6):
            if not self.table.step.takes_answers:
                self.follow_the_prompt(number)
        for seat in chance.choices(list(self.table.phones) or [0], k=6):
            taps = tuple(chance.sample(range(12), chance.choice((0, 2, 3, 4))))
            category = chance.choice(CATEGORIES)
            choices = (events.Spell(seat, taps), events.Choose(seat, category), events.Ready(seat))
            event = chance.choice((*choices, events.NoWord(seat), events.Appeal(seat)))
            self.send(replace(event, by_phone=True))
            self.pass_time(chance.choice((0, 0, 0, 4)))

    @rule()
    def silent_phones_do_not_hold_up_the_round(self):
        if self.table.step is Step.SEARCH:
            self.send(events.EndSearch())
        self.send(events.LeaveKeyboard())
        game, answers = self.game, self.table.answers
        only_phones = all(map(answers.on_phone, game.waiting)) and not game.lacks_letters
        if self.table.step is Step.DECLARE and only_phones:
            self.pass_time(LONGEST_EXTRA + CHOOSING_SECONDS + 1)
            assert not self.game.answering

    @rule(times=ANY)
    def undo_does_the_same_after_a_restart(self, times):
        self.send(events.SeatPhones({}))
        super().undo_does_the_same_after_a_restart(times)


def test_any_events_with_phones_leave_a_sound_game():
    run(WithPhones, "phones", 14, steps=25)
