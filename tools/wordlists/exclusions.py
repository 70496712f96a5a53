"""Which spellings can be played, and the reason that a player is given for the others."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from juste_mot_qt.rules.categories import SHORTEST_WORD
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.folding import fold, is_plain
from tools.wordlists.plain_lists import ListError, rows

# When letters are excluded for several reasons, the player is told the first of these.
_TELLING_ORDER = (
    Exclusion.PROPER_NOUN,
    Exclusion.ABBREVIATION,
    Exclusion.COMPOUND,
    Exclusion.FRAGMENT,
)
_REMOVAL_REASONS = {**{reason.value: reason for reason in _TELLING_ORDER}, "not-a-word": None}


def is_playable(spelling: str) -> bool:
    letters = fold(spelling)
    return len(letters) >= SHORTEST_WORD and spelling.islower() and is_plain(letters)


def by_letters(
    excluded: Iterable[tuple[str, Exclusion]], playable: Iterable[str]
) -> dict[str, Exclusion]:
    """One reason for each run of letters that spells an excluded spelling and no playable one."""
    words = set(map(fold, playable))
    reasons: dict[str, Exclusion] = {}
    for spelling, reason in sorted(excluded, key=lambda pair: _TELLING_ORDER.index(pair[1])):
        letters = re.sub("[-' ]", "", fold(spelling))
        if len(letters) >= SHORTEST_WORD and is_plain(letters) and letters not in words:
            reasons.setdefault(letters, reason)
    return reasons


def removals(path: Path) -> Iterator[tuple[str, Exclusion | None]]:
    """The lines of a list of removals: spellings separated by spaces, a tab, and their reason."""
    for where, fields in rows(path):
        if len(fields) != 2 or fields[1] not in _REMOVAL_REASONS:
            raise ListError(
                f"{where}: expected a spelling, a tab, and {'|'.join(_REMOVAL_REASONS)}"
            )
        yield from ((spelling, _REMOVAL_REASONS[fields[1]]) for spelling in fields[0].split())
