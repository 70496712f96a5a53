"""Expands a Hunspell dictionary with two-character flags into every form that it allows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class Entry(NamedTuple):
    """A line of the .dic file; ``tags`` are its fields, such as ``po:nom``."""

    stem: str
    flags: tuple[str, ...]
    tags: frozenset[str]


class Form(NamedTuple):
    """One spelling that an entry expands to.

    ``tags`` are those of the entry and of its affixes: ``po:nom``, ``is:fem``, ``is:pl``.
    """

    spelling: str
    lemma: str
    tags: frozenset[str]


class Affix(NamedTuple):
    """One prefix or suffix rule of an .aff file."""

    strip: str
    add: str
    flags: tuple[str, ...]
    condition: re.Pattern[str]
    tags: frozenset[str]
    combines: bool


def _with_flags(field: str) -> tuple[str, tuple[str, ...]]:
    text, _, flags = field.partition("/")
    return text, tuple(re.findall("..", flags))


def entries(dic: str) -> list[Entry]:
    rows = (line.split() for line in dic.splitlines()[1:])
    return [Entry(*_with_flags(row[0]), frozenset(row[1:])) for row in rows if row]


class Affixes:
    """The rules of an .aff file. Elisions (l', qu') are left out: they make two words."""

    def __init__(self, aff: str) -> None:
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._needs_affix = ""
        # Sharing the few distinct sets of tags saves hundreds of megabytes.
        self._tag_sets: dict[frozenset[str], frozenset[str]] = {}
        combines: dict[tuple[str, str], bool] = {}
        for line in aff.splitlines():
            match line.split():
                case ["NEEDAFFIX", flag]:
                    self._needs_affix = flag
                case ["PFX" | "SFX" as side, flag, "Y" | "N" as crossing, _]:
                    combines[side, flag] = crossing == "Y"
                case ["PFX" | "SFX" as side, flag, strip, field, condition, *tags]:
                    add, flags = _with_flags(field)
                    if side == "PFX" and "'" in add:
                        continue
                    (self._prefixes if side == "PFX" else self._suffixes)[flag].append(
                        Affix(
                            "" if strip == "0" else strip,
                            "" if add == "0" else add,
                            flags,
                            re.compile(f"^{condition}" if side == "PFX" else f"{condition}$"),
                            frozenset(tags),
                            combines[side, flag],
                        )
                    )

    def expand(self, entry: Entry) -> Iterator[Form]:
        """The entry's forms. A prefix makes a lemma of its own: kilomètres is kilomètre's."""
        lemma = min((tag[3:] for tag in entry.tags if tag.startswith("st:")), default=entry.stem)
        yield from self._inflect(entry, lemma)
        inherited = tuple(flag for flag in entry.flags if flag != self._needs_affix)
        for flag in entry.flags:
            for prefix in self._prefixes.get(flag, ()):
                if entry.stem.startswith(prefix.strip) and prefix.condition.search(entry.stem):
                    stem = prefix.add + entry.stem.removeprefix(prefix.strip)
                    flags = prefix.flags + (inherited if prefix.combines else ())
                    yield from self._inflect(Entry(stem, flags, entry.tags | prefix.tags), stem)

    def _inflect(self, entry: Entry, lemma: str) -> Iterator[Form]:
        if self._needs_affix not in entry.flags:
            yield Form(entry.stem, lemma, entry.tags)
        for flag in entry.flags:
            for suffix in self._suffixes.get(flag, ()):
                if entry.stem.endswith(suffix.strip) and suffix.condition.search(entry.stem):
                    spelling = entry.stem.removesuffix(suffix.strip) + suffix.add
                    tags = entry.tags | suffix.tags
                    yield Form(spelling, lemma, self._tag_sets.setdefault(tags, tags))
