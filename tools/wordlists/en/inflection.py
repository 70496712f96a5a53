"""The regular endings of English nouns, verbs and adjectives."""

import re
from enum import Enum

_SHORT_SYLLABLE = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(?:[^aeiouy]|qu)*[aeiou][^aeiouy]")
_CONSONANT_Y = re.compile(r"(?:[^aeiou]|qu)y$")
_IRREGULAR_PLURAL = re.compile(r"(?:men|ren|xen|feet|teeth|geese|ice|ence|a|ae|i|im|x)$")


class Part(Enum):
    """A part of speech."""

    NOUN = "n"
    VERB = "v"
    ADJECTIVE = "a"
    ADVERB = "r"


def forms(lemma: str, part: Part) -> list[str]:
    """The forms that a regular lemma may have. Only a word list can tell which of them exist."""
    if part is Part.NOUN:
        return plurals(lemma)
    if part is Part.VERB:
        return [*_with_s(lemma), *with_ending(lemma, "ed"), *with_ending(lemma, "ing")]
    return [*with_ending(lemma, "er"), *with_ending(lemma, "est")]


def parts_of_form(form: str) -> tuple[Part, ...]:
    """What an inflected form can be, by its ending."""
    if form.endswith(("er", "est")) or form in ("worse", "worst"):
        return Part.ADJECTIVE, Part.ADVERB
    if form.endswith("s"):
        return Part.NOUN, Part.VERB
    return (Part.NOUN,) if _IRREGULAR_PLURAL.search(form) else (Part.VERB,)


def plurals(lemma: str) -> list[str]:
    if lemma.endswith("man"):
        return [f"{lemma}s", f"{lemma[:-3]}men"]
    return [f"{lemma[:-2]}es", f"{lemma}es"] if lemma.endswith("sis") else _with_s(lemma)


def with_ending(lemma: str, ending: str) -> list[str]:
    """The usual spellings of a lemma with an ending that starts with a vowel."""
    if lemma.endswith("e"):
        if ending != "ing":
            return [lemma[:-1] + ending]
        if lemma.endswith("ie"):
            return [f"{lemma[:-2]}ying"]
        return [lemma + ending] if lemma.endswith("ee") else [lemma[:-1] + ending, lemma + ending]
    if _CONSONANT_Y.search(lemma) and ending != "ing":
        return [f"{lemma[:-1]}i{ending}"]
    if _SHORT_SYLLABLE.search(lemma):
        doubled = lemma + ("k" if lemma.endswith("ic") else lemma[-1]) + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(lemma) else [lemma + ending, doubled]
    return [lemma + ending]


def _with_s(lemma: str) -> list[str]:
    if _CONSONANT_Y.search(lemma):
        return [f"{lemma[:-1]}ies"]
    if lemma.endswith(("s", "x", "z", "sh")):
        return [f"{lemma}es"]
    return [f"{lemma}es", f"{lemma}s"] if lemma.endswith(("ch", "o")) else [f"{lemma}s"]
