"""A language that the game is played in, with all that ships for it."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.definitions import Definitions
from juste_mot_qt.words.examples import Examples, read_examples
from juste_mot_qt.words.first_words import FirstWord, FirstWords, read_first_words
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.places import Places
from juste_mot_qt.words.pronunciation import Pronunciation
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.throw_sets import Needs, needs_of

_REFERENCE_FILES = {WordKind.ANIMAL: "everyday-animals.txt", WordKind.CITY: "known-cities.txt"}


_T = TypeVar("_T")


class _ByKind(dict[WordKind, _T]):
    """Something for each kind of word. A theme's is made when it is first asked for."""

    def __init__(self, main: Mapping[WordKind, _T], of_theme: Callable[[WordKind], _T]) -> None:
        super().__init__(main)
        self._of_theme = of_theme

    def __missing__(self, kind: WordKind) -> _T:
        return self.setdefault(kind, self._of_theme(kind))


@dataclass(frozen=True)
class WordLanguage:
    """The lists, definitions, places, first words, dice and examples of one language.

    Each part is read when it is first asked for, so a language that is not in play costs nothing.
    """

    code: str
    words_folder: Path
    dice_folder: Path
    definitions_file: Path
    examples_file: Path

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.words_folder)

    @cached_property
    def definitions(self) -> Definitions:
        return Definitions(self.definitions_file)

    @cached_property
    def places(self) -> Places:
        return Places(self.words_folder)

    @cached_property
    def first_words(self) -> FirstWords:
        """A theme's are its everyday words, with the clue of any that a child's list has."""
        listed = read_first_words(self.words_folder / "first-words.txt")

        def of_theme(kind: WordKind) -> dict[str, FirstWord]:
            theme, known = self.lexicon.theme(kind), listed[WordKind.WORD]
            words = {}
            for letters in theme.section("everyday"):
                plain = FirstWord(theme.homographs(letters)[0].spelling)
                clued = known.get(letters, plain)
                words[letters] = clued if clued.spelling == plain.spelling else plain
            return words

        return _ByKind(listed, of_theme)

    @cached_property
    def lucky(self) -> Mapping[WordKind, frozenset[str]]:
        """The entries of each kind that a family hears as some other, everyday word."""
        sections = (self.words_folder / "lucky.txt").read_text(encoding="utf-8").split("\n[")[1:]
        listed = {each.partition("]")[0]: frozenset(each.split()[1:]) for each in sections}
        main = {kind: listed.get(kind.value, frozenset()) for kind in MAIN_KINDS}
        return _ByKind(main, lambda kind: self.lexicon.theme(kind).section("lucky"))

    @cached_property
    def sounds(self) -> Pronunciation:
        return Pronunciation((self.words_folder / "sounds.txt").read_text(encoding="utf-8"))

    @cached_property
    def dice(self) -> Mapping[str, DiceSet]:
        """The sets that come with the game, by name, in alphabetical order."""
        paths = sorted(self.dice_folder.glob("*.toml"), key=lambda path: path.stem)
        if not paths:
            raise WordListError(self.dice_folder, "it holds no dice")
        return {path.stem: _read_dice(path) for path in paths}

    @cached_property
    def reference_words(self) -> Mapping[WordKind, Mapping[str, Needs]]:
        """The everyday animals and the well-known cities that fairness is measured on."""
        folder = self.dice_folder / "fairness"
        return {kind: _read_reference(folder / name) for kind, name in _REFERENCE_FILES.items()}

    @cached_property
    def examples(self) -> Examples:
        return read_examples(self.examples_file)

    def warm_up(self) -> None:
        """Unpack the words and the towns ahead of the first question, from any thread."""
        self.lexicon.warm_up()
        self.places.warm_up()


class LanguageDice(NamedTuple):
    """A set of dice, and the code of the language whose games it is meant for."""

    dice: DiceSet
    language: str


@cache
def word_language(code: str) -> WordLanguage:
    """The language as it ships. Games, settings and files know it by its code."""
    return WordLanguage(
        code,
        RESOURCES / "words" / code,
        RESOURCES / "dice" / code,
        RESOURCES / "generated" / f"definitions-{code}.bin",
        RESOURCES / "examples" / f"{code}.toml",
    )


def shipped_sets() -> list[LanguageDice]:
    """The dice of every language. No two have the same name."""
    return [
        LanguageDice(dice, code)
        for code in WORD_LANGUAGES
        for dice in word_language(code).dice.values()
    ]


def _read_dice(path: Path) -> DiceSet:
    faces = tomllib.loads(path.read_text(encoding="utf-8"))
    return DiceSet.parse(path.stem, faces["letters"], faces["numbers"])


def _read_reference(path: Path) -> dict[str, Needs]:
    words = path.read_text(encoding="utf-8").splitlines()
    return {word: needs_of(letters_of(word)) for word in words}
