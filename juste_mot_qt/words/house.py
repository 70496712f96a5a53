"""The house dictionary: the words that a table has accepted or struck for good."""

from collections.abc import Iterable
from typing import NamedTuple

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of


class Ruling(NamedTuple):
    """The table's decision to accept or strike a spelling, as a word, an animal or a city."""

    spelling: str
    kind: WordKind
    accepted: bool

    @property
    def letters(self) -> str:
        return letters_of(self.spelling)


def in_dictionary_case(spelling: str, kind: WordKind) -> str:
    """Lower case for a word. A city gets its capitals, unless they were typed with care."""
    if kind is not WordKind.CITY:
        return spelling.lower()
    return spelling.title() if spelling.isupper() or spelling.islower() else spelling


class HouseDictionary:
    """The rulings that a family has made.

    Of two that disagree, the later one stands. An accepted animal is also a word, and a struck word
    is no animal either. So accepting an animal lifts a strike on the word, and striking a word
    withdraws the accepted animal.
    """

    __slots__ = ("_by_entry", "_rulings")

    def __init__(self, rulings: Iterable[Ruling] = ()) -> None:
        self._by_entry: dict[tuple[str, WordKind], Ruling] = {}
        for ruling in rulings:
            letters = ruling.letters
            self._by_entry[letters, ruling.kind] = ruling
            if implied := _implied(ruling):
                earlier = self._by_entry.get((letters, implied.kind))
                if earlier and earlier.accepted != implied.accepted:
                    del self._by_entry[letters, implied.kind]
        in_order = sorted(self._by_entry, key=lambda entry: (entry[0], entry[1].value))
        self._rulings = tuple(self._by_entry[entry] for entry in in_order)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        """The rulings as they were made, in alphabetical order, without those they imply."""
        return self._rulings

    def ruling(self, letters: str, kind: WordKind) -> Ruling | None:
        """What the house says of these letters as this kind, directly or by implication."""
        if made := self._by_entry.get((letters, kind)):
            return made
        other = self._by_entry.get((letters, _LINKED.get(kind, kind)))
        return _implied(other) if other else None

    def with_ruling(self, ruling: Ruling) -> "HouseDictionary":
        return self.with_rulings((ruling,))

    def with_rulings(self, rulings: Iterable[Ruling]) -> "HouseDictionary":
        return HouseDictionary((*self._rulings, *rulings))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseDictionary) and self._rulings == other._rulings

    def __hash__(self) -> int:
        return hash(self._rulings)

    def __repr__(self) -> str:
        return f"HouseDictionary({self._rulings!r})"


_LINKED = {WordKind.WORD: WordKind.ANIMAL, WordKind.ANIMAL: WordKind.WORD}


def _implied(ruling: Ruling) -> Ruling | None:
    if ruling.kind is (WordKind.ANIMAL if ruling.accepted else WordKind.WORD):
        return Ruling(ruling.spelling, _LINKED[ruling.kind], ruling.accepted)
    return None
