"""What the holder of the keyboard is composing. None of it is a move until it is declared."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.robots.hints import Hint, hint
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.judge import Scorer, judge
from juste_mot_qt.rules.moves import Declared, Hinted
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.words.folding import fold, letters_of

# A round and a seat: undo and redo cross rounds, and a draft must not follow them.
_Turn = tuple[int, int | None]


@dataclass
class Draft:
    """``taps`` are the tiles touched to write it, which are the ones to light."""

    text: str = ""
    striking: bool = False
    refusal: RefusedWordError | None = None
    taps: list[int] = field(default_factory=list)


class Desk(QObject):
    changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.peeking = False
        self._last_turn = self._turn
        self._drafts: dict[_Turn, Draft] = {}
        self._hints: dict[_Turn, Hint | None] = {}
        controller.changed.connect(self._follow_game)
        controller.thrown.connect(self._clear)
        controller.taken_back.connect(self._take_back)

    @property
    def seat(self) -> int | None:
        """Who is composing: nobody during a pause."""
        return None if self.controller.paused else self.controller.holder

    @property
    def draft(self) -> Draft:
        return Draft() if self.seat is None else self._drafts.setdefault(self._turn, Draft())

    @property
    def masked(self) -> bool:
        return self.controller.setup.rules.masked and not self.peeking

    @property
    def frozen(self) -> bool:
        return self.controller.frozen

    @property
    def striking(self) -> bool:
        return self.draft.striking or (self.frozen and not self.draft.text.strip())

    @property
    def open_categories(self) -> tuple[Category, ...]:
        return () if self.seat is None else self.controller.game.sheet(self.seat).open_categories

    def write(self, text: str) -> None:
        draft = self.draft
        if text != draft.text and self.seat is not None and not self.frozen:
            self.controller.note_typing()
            draft.text, draft.striking, draft.refusal = text[: plays.LONGEST_ENTRY], False, None
        self.changed.emit()

    def tap(self, place: int) -> None:
        """Add a tile's letter. In open entry, touching a lit tile takes its letter back."""
        throw, draft = self.controller.throw, self.draft
        if throw is None or self.seat is None or self.frozen:
            return
        letter = throw.letters[place].symbol
        if place in self.lit():
            draft.taps = [tap for tap in draft.taps if tap != place]
            index = max(index for index, sign in enumerate(draft.text) if letter in fold(sign))
            self.write(draft.text[:index] + draft.text[index + 1 :])
        else:
            draft.taps = [*self.lit(), place]
            self.write(draft.text + letter)

    def peek(self, peeking: bool) -> None:
        if peeking != self.peeking:
            self.peeking = peeking
            self.changed.emit()

    def lit(self) -> list[int]:
        """The tiles that the letters so far would take; none under masked entry."""
        throw = self.controller.throw
        if throw is None or self.controller.setup.rules.masked or self.striking:
            return []
        scorer = Scorer(throw, self.controller.setup.rules.scoring)
        lit: list[int] = []
        for letter in letters_of(self.draft.text):
            tapped = [place for place in self.draft.taps if throw.letters[place].symbol == letter]
            places = (*tapped, *scorer.pool.places.get(letter, ()))
            lit += [place for place in places if place not in lit][:1]
        return lit

    def previews(self) -> dict[Category, int]:
        """The open categories that the word fits, with its points; none under masked entry.

        A strict referee does not say beforehand whether a word is in the lists.
        """
        game, throw, seat = self.controller.game, self.controller.throw, self.seat
        if throw is None or seat is None or game.setup.rules.masked or self.striking:
            return {}
        vocabulary, scoring = self.controller.services.vocabulary, game.sheets[seat].scoring
        verdicts = (
            judge(self.draft.text, category, throw, vocabulary, scoring)
            for category in self.open_categories
        )
        return {
            verdict.category: verdict.claim
            for verdict in verdicts
            if verdict.reason is None or (game.setup.rules.strict and verdict.reason.disputable)
        }

    def likeliest(self) -> Category:
        """Where to put the focus. It is not a choice: the player still has to make one.

        Under masked entry it goes by the length alone, which the dots show anyway.
        """
        if previews := self.previews():
            return max(previews, key=previews.__getitem__)
        length = len(letters_of(self.draft.text))
        categories = self.open_categories or CATEGORIES
        if self.striking:
            return categories[0]
        fitting = (each for each in categories if each.allows_length(length))
        return max(fitting, key=lambda each: each.shortest, default=categories[0])

    def strike(self, striking: bool) -> None:
        self.draft.striking, self.draft.refusal = striking, None
        self.changed.emit()

    def choose(self, category: Category) -> None:
        """Declare the word in this category, or strike the category if there is no word."""
        controller, draft = self.controller, self.draft
        if self.seat is None or category not in self.open_categories:
            return
        if not self.striking and not draft.text.strip():
            self.strike(True)
            return
        text = "" if self.striking else draft.text
        try:
            move = plays.declaring(
                controller.game, self.seat, category, text, controller.services.vocabulary
            )
        except RefusedWordError as refusal:
            draft.refusal = refusal
            self.changed.emit()
        else:
            self._declare(move)

    def appeal(self) -> None:
        """Declare the refused word all the same, for the table to rule on at the reveal."""
        refusal = self.draft.refusal
        if refusal and isinstance(refusal.appeal, Declared):
            self._declare(refusal.appeal)

    @property
    def hint(self) -> tuple[Hint | None, int]:
        """The holder's hint, and how many of its steps have been asked for."""
        game, seat = self.controller.game, self.seat
        if seat is None or seat not in game.hints:
            return None, 0
        return self._hint_for(seat), game.hints.count(seat)

    @property
    def may_hint(self) -> bool:
        return (
            self.seat is not None and not self.frozen and self.controller.game.may_hint(self.seat)
        )

    def ask_hint(self) -> bool:
        """False if the coach sees no word, in which case the sheet gets no mark."""
        if self.seat is None or not self.may_hint or self._hint_for(self.seat) is None:
            return False
        self.controller.play(Hinted(self.seat))
        return True

    @property
    def _turn(self) -> _Turn:
        return self.controller.game.round_index, self.seat

    def _follow_game(self) -> None:
        """A peek ends with its turn, and a refusal once the sheet has filled its category."""
        if self._turn != self._last_turn:
            self._last_turn, self.peeking = self._turn, False
        refusal = self.draft.refusal
        if refusal and refusal.verdict.category not in self.open_categories:
            self.draft.refusal = None

    def _hint_for(self, seat: int) -> Hint | None:
        game, known = self.controller.game, self._hints.get(self._turn)
        if known is None or known.category not in game.sheet(seat).open_categories:
            self._hints[self._turn] = hint(game, seat, self.controller.services.vocabulary)
        return self._hints[self._turn]

    def _declare(self, move: Declared) -> None:
        del self._drafts[self._turn]
        self.controller.play(move)

    def _clear(self) -> None:
        self._drafts.clear()
        self._hints.clear()

    def _take_back(self, move: Declared) -> None:
        turn = self.controller.game.round_index, move.seat
        self._drafts[turn] = Draft(move.entry.word, striking=not move.entry.word)
