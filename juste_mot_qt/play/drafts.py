"""What a seat is composing. None of it is a move until it is given."""

from dataclasses import dataclass, field, replace

from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.plays import LONGEST_ENTRY, RefusedWordError
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.words.folding import fold, letters_of


@dataclass(frozen=True, slots=True)
class Draft:
    """A seat's letters so far, or its wish to take 0."""

    text: str = ""
    no_word: bool = False
    # False for a word that was put here from the log, and has not been touched since.
    typed: bool = False
    # Whether the next letter replaces these, rather than adds to them.
    afresh: bool = False
    # A hidden draft whose author has left the keyboard. It cannot be peeked at.
    left_behind: bool = False
    refusal: RefusedWordError | None = None
    # A filled category that it would fit, once its author has asked why no open one does.
    used: Category | None = None
    # Whether a hint is the last thing that its author asked for.
    hinting: bool = False
    # The tiles touched to write it, which are the ones to light.
    taps: tuple[int, ...] = ()
    # The typing that undo has wiped, for redo, and how many steps had been undone before it.
    wiped: str = ""
    wiped_after: int = 0

    @classmethod
    def of(cls, entry: Entry, strict: bool) -> "Draft":
        """A word that was given, to be changed."""
        return cls(spelled(entry, strict), no_word=not entry.word, afresh=True)

    @property
    def has_letters(self) -> bool:
        return bool(self.text.strip())

    @property
    def in_progress(self) -> bool:
        """Whether it holds letters that its author typed and has not given."""
        return self.typed and self.has_letters

    def written(self, text: str) -> "Draft":
        return Draft(text[:LONGEST_ENTRY], typed=True, taps=self.taps)

    def tapped(self, place: int, throw: Throw, hidden: bool) -> "Draft":
        """With a tile's letter added. In the open, touching a lit tile takes its letter back."""
        draft = Draft() if self.afresh or self.no_word else self
        letter, lit = throw.letters[place].symbol, () if hidden else draft.lit(throw)
        if place not in lit:
            return replace(draft.written(draft.text + letter), taps=(*lit, place))
        index = max(index for index, sign in enumerate(draft.text) if letter in fold(sign))
        shorter = draft.written(draft.text[:index] + draft.text[index + 1 :])
        return replace(shorter, taps=tuple(tap for tap in lit if tap != place))

    @classmethod
    def spelled_by(cls, places: tuple[int, ...], throw: Throw) -> "Draft":
        text = "".join(throw.letters[place].symbol for place in places)
        return cls(text, typed=True, taps=places)

    def lit(self, throw: Throw) -> tuple[int, ...]:
        """The tiles that the letters so far would take."""
        pool = Scorer(throw, Scoring()).pool
        lit: list[int] = []
        for letter in "" if self.no_word else letters_of(self.text):
            tapped = [place for place in self.taps if throw.letters[place].symbol == letter]
            places = (*tapped, *pool.places.get(letter, ()))
            lit += [place for place in places if place not in lit][:1]
        return tuple(lit)


@dataclass
class Slips:
    """The seats' drafts in one round, and who is done with it. Undo and redo leave them alone."""

    drafts: dict[int, Draft] = field(default_factory=dict)
    ready: set[int] = field(default_factory=set)
    # For each seat, what was probably meant by each of the spellings that it has had help with.
    helped: dict[int, dict[object, list[str]]] = field(default_factory=dict)


def spelled(entry: Entry, strict: bool) -> str:
    """A word before its reveal. Its accents would show that a strict referee has passed it."""
    return entry.letters if strict else entry.word
