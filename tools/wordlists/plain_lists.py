"""Reads the plain-text lists that the recipes apply to their sources."""

from collections.abc import Iterator
from pathlib import Path


class ListError(ValueError):
    """A line of a plain-text list that cannot be used."""


def rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The tab-separated fields of each line of a list, and where the line is."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if text := line.partition("#")[0].strip():
            yield f"{path.name}, line {number}", [field.strip() for field in text.split("\t")]
