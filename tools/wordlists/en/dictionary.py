"""Sorts the spellings of SCOWL into playable words and excluded spellings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.judge import Exclusion
from tools.wordlists import frequency
from tools.wordlists.en import inflection, lemmas, scowl, wordnet
from tools.wordlists.en.inflection import Part
from tools.wordlists.exclusions import by_letters, is_playable, removals
from tools.wordlists.plain_lists import ListError, rows

LISTS = Path(__file__).parent / "lists"

_LONG = 10
# A name this frequent hides any rare word of the same letters.
_WELL_KNOWN = 2.5
# A refused spelling this frequent is one that somebody may type.
_WORTH_A_REASON = 2.0


class Form(NamedTuple):
    """A spelling under one of its lemmas.

    ``weight`` ranks the lemmas of one spelling, and ``size`` is the spelling's size in SCOWL.
    """

    spelling: str
    lemma: str
    weight: float
    size: int


@cache
def forms() -> list[Form]:
    """Every playable spelling, once for each of its lemmas."""
    added, removed = additions(LISTS / "additions.txt"), dict(removals(LISTS / "removals.txt"))
    listed = {
        spelling: size
        for spelling, size in scowl.spellings().words.items()
        if is_playable(spelling) and size <= scowl.WORD_GAMES
    }
    sizes = {word: size for word, size in listed.items() if size <= _largest_size(word)}
    sizes |= {word: min(sizes.get(word, 100), scowl.DESK_DICTIONARY) for word in added}
    # However long or rare it is, a form comes with its lemma.
    sizes = {form: listed[form] for form in _regular_forms(sizes) if form in listed} | sizes
    weights = lemmas.weighed(sizes) | added
    refused = (removed.keys() | set(_names_in_disguise(sizes, weights))) - added.keys()
    return [
        Form(spelling, lemma, weight, sizes[spelling])
        for spelling, among in sorted(weights.items())
        for lemma, weight in sorted(among.items())
        if spelling not in refused and lemma not in refused
    ]


def exclusions() -> dict[str, Exclusion]:
    """Why letters that spell no playable form look like a word."""
    playable = {form.spelling for form in forms()}
    removed = dict(removals(LISTS / "removals.txt"))
    listed = [(spelling, reason) for spelling, reason in removed.items() if reason]
    contractions = [(spelling, Exclusion.COMPOUND) for spelling in _contractions()]
    return (
        by_letters(_other_spellings(), playable | removed.keys())
        | by_letters(contractions, playable)
        | by_letters(listed, playable)
    )


def additions(path: Path) -> dict[str, dict[str, float]]:
    """The lemmas of each listed spelling, weighed so that the first line to name it comes first."""
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for where, fields in rows(path):
        spellings = " ".join(fields).split()
        for spelling in spellings:
            if not is_playable(spelling):
                raise ListError(f"{where}: {spelling!r} is not a word in small letters")
            found[spelling].setdefault(spellings[0], 0.1 ** len(found[spelling]))
    return dict(found)


@cache
def names() -> set[str]:
    """The names and initials that the sources know, in small letters."""
    source = scowl.spellings()
    capitalised = {
        word
        for word, senses in wordnet.senses().items()
        if any(sense.written != word for sense in senses)
    }
    return capitalised | {name.lower() for name in (*source.names, *source.abbreviations)}


def _largest_size(spelling: str) -> int:
    """A long word that wordfreq never met is not worth its room: no player finds it on a throw."""
    within_reach = len(spelling) < _LONG or frequency.zipf(spelling, "en")
    return scowl.WORD_GAMES if within_reach else scowl.DESK_DICTIONARY


def _regular_forms(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        for part in (Part.NOUN, Part.VERB, Part.ADJECTIVE):
            yield from inflection.forms(word, part)


def _names_in_disguise(
    sizes: Mapping[str, int], weights: Mapping[str, Mapping[str, float]]
) -> Iterator[str]:
    """Word games allow "james", a crowbar, but a general dictionary knows only the name."""
    for spelling in names() & sizes.keys():
        if (
            sizes[spelling] > scowl.DESK_DICTIONARY
            and frequency.zipf(spelling, "en") >= _WELL_KNOWN
            and not any(lemma in wordnet.common_senses() for lemma in weights[spelling])
        ):
            yield spelling


def _contractions() -> list[str]:
    sizes = scowl.spellings().contractions
    return [spelling for spelling, size in sizes.items() if size <= scowl.DESK_DICTIONARY]


def _other_spellings() -> Iterator[tuple[str, Exclusion]]:
    """The names, abbreviations and hyphenated words that are common enough to be typed."""
    source = scowl.spellings()
    written = {sense.written for senses in wordnet.senses().values() for sense in senses}
    for spelling in {*source.names, *source.abbreviations, *written}:
        if " " in spelling or frequency.zipf(spelling, "en") < _WORTH_A_REASON:
            continue
        if spelling.islower() and "-" in spelling:
            yield spelling, Exclusion.COMPOUND
        elif _is_abbreviation(spelling, source):
            yield spelling, Exclusion.ABBREVIATION
        elif not spelling.islower():
            yield spelling, Exclusion.PROPER_NOUN


def _is_abbreviation(spelling: str, source: scowl.Scowl) -> bool:
    """Whether it is one, with or without capitals, and is not better known as a name."""
    cases = (spelling.lower(), spelling.title(), spelling.upper())
    size = min(source.abbreviations.get(each, 100) for each in cases)
    return spelling.removesuffix("s").isupper() or size < source.names.get(spelling.title(), 100)
