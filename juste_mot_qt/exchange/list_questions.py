"""The questions that a word list raises where it can be read in two ways, and their answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from juste_mot_qt.exchange.house_terms import Meaning
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind

MOST_QUESTIONS = 40
_T = TypeVar("_T")


class ListQuestion(NamedTuple):
    """A question about a file. Until it has an answer, the first option is followed."""

    text: str
    options: tuple[str, ...]
    answer: str | None


class Questions:
    """The questions raised by one reading of a file. ``answers`` gives an option for a text."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.asked: dict[str, ListQuestion] = {}

    def ask(self, text: str, options: Sequence[tuple[str, _T]]) -> _T:
        """The value of the option that the player chose, or else of the first."""
        values = dict(options)
        answer = self._answers.get(text)
        answer = answer if answer in values else None
        self.asked[text] = ListQuestion(text, tuple(values), answer)
        if len(self.asked) > MOST_QUESTIONS:
            raise FileError(
                tr("Too much of this file is unclear. Keep one word on each line, and try again.")
            )
        return values[answer or options[0][0]]


def meaning_options(likely: Meaning) -> list[tuple[str, Meaning]]:
    """Every list with every ruling, the likely one first."""
    options = [
        (tr("Words to accept"), Meaning(WordKind.WORD, True)),
        (tr("Animals to accept"), Meaning(WordKind.ANIMAL, True)),
        (tr("Cities to accept"), Meaning(WordKind.CITY, True)),
        (tr("Words to strike"), Meaning(WordKind.WORD, False)),
        (tr("Animals to strike"), Meaning(WordKind.ANIMAL, False)),
        (tr("Cities to strike"), Meaning(WordKind.CITY, False)),
    ]
    likely = likely.over(options[0][1])
    return sorted(options, key=lambda option: option[1] != likely)
