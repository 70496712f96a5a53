"""WordNet 3.0: the senses of each word, how often each was met, and the irregular forms."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tools.wordlists import sources
from tools.wordlists.en.inflection import Part

_FILES = {Part.NOUN: "noun", Part.VERB: "verb", Part.ADJECTIVE: "adj", Part.ADVERB: "adv"}
# The pointers to the usage labels "obscenity", "ethnic slur" and "disparagement".
_COARSE = (";u 07124340", ";u 06718862", ";u 06717170")


class Sense(NamedTuple):
    """One sense of a word.

    ``written`` has its capitals, and ``uses`` is its count in a corpus. An ``individual`` is one
    person, place or thing; a ``coarse`` sense is labelled as obscene or disparaging.
    """

    written: str
    part: Part
    topic: int
    uses: int
    individual: bool
    coarse: bool
    gloss: str


@cache
def senses() -> dict[str, list[Sense]]:
    """By word in small letters: nouns, verbs, adjectives, then adverbs, each commonest first."""
    counts: defaultdict[tuple[str, str, str], int] = defaultdict(int)
    for line in _lines("cntlist.rev"):
        key, place, count = line.split()
        word, _, kind = key.partition("%")
        counts[word, "3" if kind[0] == "5" else kind[0], place] += int(count)
    found = defaultdict(list)
    for digit, (part, name) in enumerate(_FILES.items(), 1):
        synsets = {line[:8]: line for line in _lines(f"data.{name}")}
        for line in _lines(f"index.{name}"):
            word, _, number, *fields = line.split()
            for rank, offset in enumerate(fields[-int(number) :], 1):
                uses = counts.get((word, str(digit), str(rank)), 0)
                found[word.replace("_", " ")].append(_sense(word, part, uses, synsets[offset]))
    return dict(found)


@cache
def common_senses() -> dict[str, list[Sense]]:
    """The senses in which a word is written in small letters: neither a name nor initials."""
    common = {word: [s for s in among if s.written == word] for word, among in senses().items()}
    return {word: among for word, among in common.items() if among}


@cache
def irregular_forms() -> dict[str, list[tuple[str, Part]]]:
    """The lemmas of each form that no regular ending makes."""
    found: defaultdict[str, list[tuple[str, Part]]] = defaultdict(list)
    for part, name in _FILES.items():
        for form, *lemmas in map(str.split, _lines(f"{name}.exc")):
            found[form] += [(lemma, part) for lemma in lemmas]
    return dict(found)


def _sense(word: str, part: Part, uses: int, synset: str) -> Sense:
    head, _, gloss = synset.partition(" | ")
    _, topic, _, size, *fields = head.split()
    # An adjective may carry its position, as in "galore(ip)".
    members = [member.partition("(")[0] for member in fields[: 2 * int(size, 16) : 2]]
    written = max(member for member in members if member.lower() == word)
    definition = gloss.partition('"')[0].strip(" ;:")
    coarse = any(pointer in head for pointer in _COARSE)
    return Sense(
        written.replace("_", " "), part, int(topic), uses, "@i" in fields, coarse, definition
    )


def _lines(name: str) -> list[str]:
    """Indented lines hold the licence."""
    return [line for line in _files()[name].decode().splitlines() if not line.startswith(" ")]


@cache
def _files() -> dict[str, bytes]:
    return sources.read_folder("wordnet", "share/wordnet")
