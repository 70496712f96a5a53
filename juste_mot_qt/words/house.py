"""The house dictionary: the words that a table has accepted or struck for good."""

from collections.abc import Iterable
from functools import cached_property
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
    """Lower case for a word. A name gets its capitals, unless they were typed with care."""
    if not (kind.is_place or kind is WordKind.NAME):
        return spelling.lower()
    return spelling.title() if spelling.isupper() or spelling.islower() else spelling


class HouseDictionary:
    """The rulings that a family has made.

    Of two that disagree, the later one stands. An accepted animal is also a word, and a struck word
    is no animal either. So accepting an animal lifts a strike on the word, and striking a word
    withdraws the accepted animal.
    """

    def __init__(self, rulings: Iterable[Ruling] = ()) -> None:
        self._by_entry: dict[tuple[str, WordKind], Ruling] = {}
        self._add(rulings)

    def _add(self, rulings: Iterable[Ruling]) -> None:
        for ruling in rulings:
            letters = ruling.letters
            self._by_entry[letters, ruling.kind] = ruling
            if implied := implied_by(ruling):
                earlier = self._by_entry.get((letters, implied.kind))
                if earlier and earlier.accepted != implied.accepted:
                    del self._by_entry[letters, implied.kind]

    @cached_property
    def rulings(self) -> tuple[Ruling, ...]:
        """The rulings as they were made, in alphabetical order, without those they imply."""
        in_order = sorted(self._by_entry, key=lambda entry: (entry[0], entry[1].value))
        return tuple(self._by_entry[entry] for entry in in_order)

    def ruled_letters(self, kind: WordKind) -> set[str]:
        """The letters of every ruling on this kind, made or implied."""
        linked = LINKED.get(kind)
        return {
            letters
            for (letters, made_on), ruling in self._by_entry.items()
            if made_on is kind or (made_on is linked and implied_by(ruling))
        }

    def ruling(self, letters: str, kind: WordKind) -> Ruling | None:
        """What the house says of these letters as this kind, directly or by implication."""
        if made := self._by_entry.get((letters, kind)):
            return made
        other = self._by_entry.get((letters, LINKED.get(kind, kind)))
        return implied_by(other) if other else None

    def with_ruling(self, ruling: Ruling) -> "HouseDictionary":
        return self.with_rulings((ruling,))

    def with_rulings(self, rulings: Iterable[Ruling]) -> "HouseDictionary":
        house = HouseDictionary()
        house._by_entry = self._by_entry.copy()
        house._add(rulings)
        return house

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseDictionary) and self._by_entry == other._by_entry

    def __hash__(self) -> int:
        return hash(self.rulings)

    def __repr__(self) -> str:
        return f"HouseDictionary({self.rulings!r})"


LINKED = {WordKind.WORD: WordKind.ANIMAL, WordKind.ANIMAL: WordKind.WORD}


def implied_by(ruling: Ruling) -> Ruling | None:
    """The ruling on the linked list that this one brings with it, if any."""
    if ruling.kind is (WordKind.ANIMAL if ruling.accepted else WordKind.WORD):
        return Ruling(ruling.spelling, LINKED[ruling.kind], ruling.accepted)
    return None
