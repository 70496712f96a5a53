"""The words that a child knows, and a clue to the meaning of each.

They are listed, because frequency cannot tell them: the press is full of common short words that
no child has met. The clues are written for children, which the dictionary's definitions are not.
"""

from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.sections import WordListError

_LAST_RESORT = "?"


class FirstWord(NamedTuple):
    """A word of the list. One without a ``clue`` is for the beginner robot alone.

    ``last_resort`` is for a city that a child may not know, though its clue can be worked out.
    """

    spelling: str
    clue: str = ""
    last_resort: bool = False


FirstWords = dict[WordKind, dict[str, FirstWord]]


def read_first_words(path: Path) -> FirstWords:
    """The listed words of each kind, by their letters."""
    words: FirstWords = {kind: {} for kind in MAIN_KINDS}
    section = words[WordKind.WORD]
    try:
        for line in path.read_text(encoding="utf-8").splitlines():
            spelling, _, clue = line.removeprefix(_LAST_RESORT).partition(": ")
            if line.startswith("["):
                section = words[WordKind(line.strip("[]"))]
            elif not line.startswith("#"):
                for each in [spelling] if clue else line.split():
                    word = FirstWord(each, clue, line.startswith(_LAST_RESORT))
                    section.setdefault(letters_of(each), word)
    except (OSError, ValueError) as error:
        raise WordListError(path, error) from error
    if not all(words.values()):
        raise WordListError(path, "it is cut short")
    words[WordKind.WORD] = words[WordKind.ANIMAL] | words[WordKind.WORD]
    return words
