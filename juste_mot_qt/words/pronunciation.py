"""How a spelling is heard, roughly: enough to tell that *fuze* sounds like *fusée*."""

import re
from itertools import groupby


class Pronunciation:
    """A language's rules, as its ``sounds.txt`` gives them."""

    def __init__(self, rules: str) -> None:
        lines = (line.partition("\t") for line in rules.splitlines() if not line.startswith("#"))
        self._rules = [(re.compile(pattern), sound) for pattern, _, sound in lines]

    def of(self, letters: str) -> str:
        """A sign for each sound of these plain capitals. A doubled sound is heard once."""
        for pattern, sound in self._rules:
            letters = pattern.sub(sound, letters)
        return "".join(sign for sign, _ in groupby(letters.lower()))
