"""What a person has said of a file, and what they have yet to be asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from juste_mot_qt.exchange.word_lists.terms import UNSAID, ColumnUse, Meaning
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind

_T = TypeVar("_T")


class Holds(NamedTuple):
    """What a column holds. ``meaning`` is that of its words, or of a tick."""

    use: ColumnUse
    meaning: Meaning = UNSAID


@dataclass(frozen=True)
class PageChoices:
    """What a person has said of one page. It prevails over whatever the file says.

    ``rows`` go by index, and None leaves one out. ``answers`` give the place of each chosen option.
    """

    columns: Mapping[int, Holds] = field(default_factory=dict)
    rows: Mapping[int, Meaning | None] = field(default_factory=dict)
    answers: Mapping[str, int] = field(default_factory=dict)


class Question(NamedTuple):
    """Something that a page does not say for certain. Its first option is the likeliest."""

    key: str
    text: str
    options: list[str]
    rows: Sequence[int]


class Asker:
    """Gathers a page's open questions. Giving all the rows of one a ruling answers it too."""

    def __init__(self, choices: PageChoices) -> None:
        self.open: list[Question] = []
        self._choices = choices

    def ask(self, key: str, text: str, rows: Sequence[int], options: Mapping[str, _T]) -> _T:
        """The value of the option that was chosen or, until then, of the likeliest."""
        answers, said = self._choices.answers, self._choices.rows
        settled = all(
            row in said and (said[row] or Meaning(None, True)).accepted is not None for row in rows
        )
        if key not in answers and not settled:
            self.open.append(Question(key, text, list(options), rows))
        return list(options.values())[answers.get(key, 0)]


def meaning_name(meaning: Meaning) -> str:
    return {
        (WordKind.WORD, None): tr("Words"),
        (WordKind.ANIMAL, None): tr("Animals"),
        (WordKind.CITY, None): tr("Cities"),
        (WordKind.WORD, True): tr("Words to accept"),
        (WordKind.ANIMAL, True): tr("Animals to accept"),
        (WordKind.CITY, True): tr("Cities to accept"),
        (WordKind.WORD, False): tr("Words to strike"),
        (WordKind.ANIMAL, False): tr("Animals to strike"),
        (WordKind.CITY, False): tr("Cities to strike"),
    }[meaning.kind or WordKind.WORD, meaning.accepted]


def meaning_options(likeliest: Meaning) -> dict[str, Meaning | None]:
    """Every list with every ruling, and None to leave the words out."""
    meanings = (likeliest, *(Meaning(kind, yes) for yes in (True, False) for kind in MAIN_KINDS))
    return {meaning_name(each): each for each in meanings} | {tr("Leave them out"): None}
