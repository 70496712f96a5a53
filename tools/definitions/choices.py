"""The lists that choose a sense for a lemma, or give it a definition of our own."""

from collections.abc import Mapping
from pathlib import Path

from tools.wordlists.plain_lists import ListError

LONGEST = 160

Choices = Mapping[str, list[int | str]]


def read_choices(path: Path) -> Choices:
    """Lines of a lemma, a tab, and either a sense's number, from 1, or a definition."""
    choices: dict[str, list[int | str]] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        lemma, _, choice = (field.strip() for field in line.partition("\t"))
        if not choice or len(choice) > LONGEST:
            raise ListError(
                f"{path.name}, line {number}: expected a lemma, a tab, and a sense's number"
                f" or a definition of at most {LONGEST} characters"
            )
        own = choice.replace("'", "’")
        choices.setdefault(lemma, []).append(int(choice) if choice.isdecimal() else own)
    return choices
