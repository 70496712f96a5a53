"""Explains a word that WordNet lacks by the word that it is made from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.wordlists.en.inflection import Part

_SHORTEST_ROOT = 4


class Affix(NamedTuple):
    """A way to make a word of one ``part`` from a root of another, and what the result means."""

    pattern: str
    root_part: Part
    part: Part
    meaning: str


_AFFIXES = (
    Affix("(.+)ness", Part.ADJECTIVE, Part.NOUN, "The quality of being {}."),
    Affix("(.+)ly", Part.ADJECTIVE, Part.ADVERB, "In a way that is {}."),
    Affix("(.+ic)ally", Part.ADJECTIVE, Part.ADVERB, "In a way that is {}."),
    Affix("(?:un|non)(.+)", Part.ADJECTIVE, Part.ADJECTIVE, "Not {}."),
    Affix("(.+)less", Part.NOUN, Part.ADJECTIVE, "Without any {}."),
    Affix("(.+)like", Part.NOUN, Part.ADJECTIVE, "Like the thing called “{}”."),
    Affix("(.+)ish", Part.ADJECTIVE, Part.ADJECTIVE, "Somewhat {}."),
    Affix("(.+)able", Part.VERB, Part.ADJECTIVE, "That one can {}."),
    Affix("re(.+)", Part.VERB, Part.VERB, "To {} again."),
    Affix("pre(.+)", Part.VERB, Part.VERB, "To {} beforehand."),
    Affix("mis(.+)", Part.VERB, Part.VERB, "To {} wrongly."),
    Affix("over(.+)", Part.ADJECTIVE, Part.ADJECTIVE, "Too {}."),
    Affix("(.+)er", Part.VERB, Part.NOUN, "A person or thing whose role is to {}."),
)


def roots(word: str) -> Iterator[tuple[str, Affix]]:
    """The words that this one may be made from. Only a dictionary can tell which exist."""
    for affix in _AFFIXES:
        if made := re.fullmatch(affix.pattern, word):
            ending = word[made.end(1) :]
            for root in _stems(made[1], ending):
                if len(root) >= _SHORTEST_ROOT:
                    yield root, affix


def _stems(stem: str, ending: str) -> list[str]:
    """What stood before an ending, which may have dropped an e or doubled a consonant."""
    if not ending:
        return [stem]
    stem = re.sub("i$", "y", stem)
    return [f"{stem}e", stem, re.sub(r"(.)\1$", r"\1", stem)] if ending[0] in "aei" else [stem]
