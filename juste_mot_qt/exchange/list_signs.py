"""The signs that people put round the words of a list: bullets, ticks, notes and underlining."""

import re

_LONGEST_NOTE = 300
BULLET = re.compile(r"(?:[-–—•·*]\s+|[•·]|\(?\d+\s?[.)°/–-]+\s*|\d+\s+|[a-z][.)]\s+)(?=[^\W\d])")
SIGN = re.compile(r"([-+✓✔✅✗✘❌])\ufe0f?\s*(?=[^\W\d])")
_NOTE = re.compile(r"\s*(?::|=>?|->|→|\s[-–—]\s)\s*(?=\w)|\s\((?=[^()]+\)$)")
DECORATED = re.compile(r"(#|//|\[\w\w|[-=*_~]{2}).*|.*:")
COMMENT = ("#", "//")
RULE = re.compile(r"[-=_*~:+ ]{3,}")


def without_bullet(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def split_note(text: str) -> tuple[str, str] | None:
    """A word and what is said of it, as in “zut : non”. A closing bracket stays with the note."""
    parts = _NOTE.split(without_bullet(text), maxsplit=1) if len(text) <= _LONGEST_NOTE else []
    return (parts[0], parts[1]) if len(parts) == 2 and parts[0] else None
