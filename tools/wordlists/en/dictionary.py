"""Sorts the spellings of SCOWL into playable words and excluded spellings."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.judge import Exclusion
from tools.wordlists.en import lemmas, scowl
from tools.wordlists.exclusions import by_letters, is_playable, removals

LISTS = Path(__file__).parent / "lists"


class Form(NamedTuple):
    """A spelling under one of its lemmas. ``weight`` ranks the lemmas of one spelling."""

    spelling: str
    lemma: str
    weight: float


@cache
def forms() -> list[Form]:
    """Every playable spelling, once for each of its lemmas."""
    removed = dict(removals(LISTS / "removals.txt"))
    sizes = {
        spelling: size
        for spelling, size in scowl.spellings().words.items()
        if size <= scowl.WORD_GAMES and is_playable(spelling) and spelling not in removed
    }
    return [
        Form(spelling, lemma, weight)
        for spelling, among in sorted(lemmas.weighed(sizes).items())
        for lemma, weight in sorted(among.items())
    ]


def exclusions() -> dict[str, Exclusion]:
    """Why letters that spell no playable form look like a word."""
    source = scowl.spellings()
    excluded = [(name, Exclusion.PROPER_NOUN) for name in source.names]
    excluded += [(short, Exclusion.ABBREVIATION) for short in source.abbreviations]
    return by_letters(excluded, {form.spelling for form in forms()})
