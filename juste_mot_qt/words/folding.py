"""Folding of spellings: accents and case do not matter, and œ and æ are two letters."""

import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("‘’‛ʼʻ´`′", "'"),
        **{"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Ħ": "H", "Þ": "TH"},
    }
)
# Accents, and the invisible marks that come along with pasted text.
_DROPPED = ("Mn", "Cf")


def fold(text: str) -> str:
    """The text in unaccented capitals, with plain spaces, hyphens and apostrophes.

    Anything else stays, so that the judge can name it.
    """
    if not text.isascii():
        signs = unicodedata.normalize("NFD", text.replace("ﬁ", "fi").replace("ﬂ", "fl"))
        text = "".join(sign for sign in signs if unicodedata.category(sign) not in _DROPPED)
    return " ".join(text.upper().translate(_PLAIN).split())


def letters_of(spelling: str) -> str:
    """The tiles that a listed spelling takes: spaces, as in Le Mans, are skipped."""
    return spelling.upper() if is_plain(spelling) else fold(spelling).replace(" ", "")


def is_plain(letters: str) -> bool:
    """Whether tiles could spell this folded text."""
    return letters.isascii() and letters.isalpha()
