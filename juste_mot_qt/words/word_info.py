"""What a word list says of one word."""

from typing import NamedTuple

from juste_mot_qt.rules.categories import WordKind

FAMILIAR = 3.0
# A word or an animal rated lower is known to one source only. It is accepted, but never offered.
ATTESTED = 1.0


class WordInfo(NamedTuple):
    """One word of a list: its letters, spelling, lemma and familiarity.

    ``familiarity`` is on the Zipf scale, from 0 to 8, for the word in its list's sense. An
    ``offensive`` word is judged like any other, but the program never offers it.
    """

    letters: str
    spelling: str
    lemma: str
    familiarity: float
    offensive: bool = False


def may_be_offered(kind: WordKind, familiarity: float, offensive: bool) -> bool:
    """Whether a robot, a hint, the coach or the best words may show a word that is in force."""
    return not offensive and (familiarity >= ATTESTED or kind is WordKind.CITY)
