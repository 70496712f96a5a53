"""The digit row, which picks a seat or a category."""

from collections.abc import Sequence
from itertools import count

from juste_mot_qt.rules.categories import Category

# What the keys 1 to 8 give without Shift on an AZERTY keyboard: a French PC's, then a Mac's.
_ROWS = ("12345678", "&é\"'(-è_", "&é\"'(§è!")
_DIGITS = {sign: digit for row in _ROWS for digit, sign in enumerate(row, 1)}


def digit_of(text: str, in_field: bool = False, in_word: bool = False) -> int | None:
    """The digit on the key that typed this text, unless the text belongs to a word.

    É and È can start a word, so the field keeps them. It keeps a hyphen or an apostrophe within
    a word too, for the referee to say why they are refused.
    """
    if in_field and (text.isalpha() or (in_word and text in ("-", "'"))):
        return None
    return _DIGITS.get(text)


def category_digits(categories: Sequence[Category]) -> dict[Category, int]:
    """A length has its own digit, and the other categories share what is left."""
    lengths = [category.exact_length for category in categories]
    left = (digit for digit in count(1) if digit not in lengths)
    return {category: category.exact_length or next(left) for category in categories}
