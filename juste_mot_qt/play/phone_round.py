"""The seats that answer on a phone in one round, and how long the table waits for them."""

from collections.abc import Mapping

from juste_mot_qt.play.answers import Answers
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.offers import latest_sound_word, worth
from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.words.vocabulary import TableVocabulary

CHOOSING_SECONDS = 20


class PhoneRound:
    """What ends a round on phones: everybody saying that they are done, or the last clock.

    ``choosing`` is the time to pick a category once the letters are fixed. It runs only while the
    table waits for nothing else.
    """

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self.choosing = Clock.full(CHOOSING_SECONDS)

    def all_done(self, game: Game) -> bool:
        """Whether every word is in, and nobody on a phone wants the rest of the sand."""
        answers = self._answers
        phones = [seat for seat in game.turn_order if answers.on_phone(seat)]
        quiet = not game.waiting and answers.keyboard is None
        return bool(phones) and quiet and answers.ready.issuperset(phones)

    def with_time_to_spare(self, game: Game) -> list[int]:
        """The seats whose extra time lets them change a given word after the sand."""
        answers = self._answers
        return [
            seat
            for seat in game.turn_order
            if answers.on_phone(seat) and game.pending(seat) and not game.rules.strict
            if game.players[seat].handicap.extra_seconds and seat not in answers.ready
        ]

    def late(self, game: Game) -> list[int]:
        """The phones that the round is still waiting for, after the sand."""
        if game.searching or game.lacks_letters:
            return []
        return list(filter(self._answers.on_phone, game.waiting))

    def writing(self, game: Game) -> Mapping[int, Clock]:
        """The clocks of the late phones that have extra time left."""
        answers = self._answers
        return {seat: answers.clock(seat) for seat in self.late(game) if not answers.time_up(seat)}

    def is_last_call(self, game: Game) -> bool:
        late, people = self.late(game), set(game.waiting) & set(game.people)
        return bool(late) and people == set(late) and not self.writing(game)

    def clock(self, game: Game) -> Clock | None:
        """The longest wait that there can still be for a phone."""
        if self.is_last_call(game):
            return self.choosing
        return max(self.writing(game).values(), key=lambda clock: clock.left, default=None)

    def run(self, game: Game, seconds: float) -> None:
        if self.is_last_call(game):
            self.choosing = self.choosing.after(seconds)
        else:
            self.choosing = Clock.full(CHOOSING_SECONDS)
        for seat in self.writing(game):
            self._answers.run_clock(seat, seconds)

    def keep_given_words(self, game: Game) -> None:
        """A word stands once the extra time to change it has gone unused."""
        answers = self._answers
        for seat in self.late(game):
            if game.pending(seat) and answers.time_up(seat) and not answers.draft(seat).has_letters:
                answers.keep_word(seat)

    def stop_waiting(self, game: Game, vocabulary: TableVocabulary) -> list[int]:
        """Do for each late phone what its player would have. Gives the seats chosen for."""
        answers, self.choosing = self._answers, Clock.full(CHOOSING_SECONDS)
        chosen_for = []
        for seat in self.late(game):
            given = game.pending(seat)
            found = latest_sound_word(answers.draft(seat).text, game, seat, vocabulary)
            new, old = (
                worth(each.letters, each.category, game, seat) if each else 0
                for each in (found, given)
            )
            # Half of a second thought must not replace a better word.
            if given and new <= old:
                answers.keep_word(seat)
                continue
            cheapest = min(game.sheet(seat).open_categories, key=_usual_worth)
            answers.give_for(seat, *((found.category, found.letters) if found else (cheapest, "")))
            chosen_for.append(seat)
        return chosen_for


def _usual_worth(category: Category) -> tuple[bool, bool, int]:
    """Where a 0 goes that nobody has placed: in a length, then another plain word, then a theme."""
    return not category.upper, category.kind is not WordKind.WORD, category.shortest
