"""The words and dice with which the start screen and the rules illustrate a language."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category, category_named
from juste_mot_qt.rules.dice import Die, Throw, parse_letters


class Examples(NamedTuple):
    """One language's examples.

    ``title`` is a die whose first three faces spell a word, an animal and a city. ``plays`` are
    made on ``throw``. ``forms`` are inflected, and ``spellings`` are those of one word.
    ``foreign_town`` is a name of ``town`` that does not count.
    """

    title: Die
    throw: Throw
    plays: dict[Category, str]
    forms: list[str]
    spellings: list[str]
    animals: list[str]
    town: str
    foreign_town: str
    spaced_town: str
    hyphenated_town: str


def read_examples(path: Path) -> Examples:
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    return Examples(
        tuple(map(parse_letters, written.pop("title"))),
        Throw.parse(written.pop("throw")),
        {category_named(category): word for category, word in written.pop("plays").items()},
        **written,
    )
