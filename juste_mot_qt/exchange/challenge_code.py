"""A challenge as a code that can be read over the phone. docs/formats.md gives its layout.

Families keep their codes, so nothing that a version means may ever change.
"""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from enum import Enum
from string import ascii_uppercase, digits
from typing import TypeVar

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import Category, Scoring, category_named, own_theme
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.dice import FACES, LETTER_DICE, TILES_PER_FACE, DiceSet, Die, NotationError
from juste_mot_qt.rules.setup import RoundRules
from juste_mot_qt.rules.sheets import is_a_sheet
from juste_mot_qt.words.word_language import word_language

_T = TypeVar("_T")

# Crockford's base 32.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SHORTEST_CODE = 20
# The first is for the classic rows, and the second spells out any others.
_CLASSIC, _ANY_SHEET = 1, 2
_SIGN_BITS = 5
_CHECK_SIGNS = 3
# The largest prime that three signs can hold.
_MODULUS = 32749
_LOOK_ALIKES = str.maketrans("OIL", "011")

# A code holds places in these lists, which may only grow at their ends. Others are spelled out.
_NUMBERED_SETS = {
    "fr": ("starter", "cerise", "citron", "figue", "mangue", "noisette", "olive", "prune"),
    "en": ("apple", "apricot", "grape", "melon", "peach", "pear", "raspberry"),
}
_NUMBERED_ROWS = (
    *("3", "4", "5", "6", "animal", "city", "long", "colour"),
    *("food", "body", "job", "name", "country"),
)
_OWN_ROW = 31
# These are full.
_HOURGLASSES = (0, 30, 45, 60, 90, 120, 180)
_COLOURS = "rbvn"
_USUAL_SCORING = Scoring((1, 1, 1, 1, 3, 3, 2, 3), 50, 20)

_OWN_SET_NAME = "challenge"
_GROUPS = re.compile(r"\b[0-9A-Z]{4}(?:-[\s>]*[0-9A-Z]+){2,}")


class CodeFault(Enum):
    """Why a text gives no challenge."""

    NO_CODE = "no-code"
    STRAY_SIGN = "stray-sign"
    CUT = "cut"
    MISTYPED = "mistyped"
    NEWER = "newer"


class CodeError(ValueError):
    """A text that holds no code that can be played; ``sign`` is one that no code has."""

    def __init__(self, fault: CodeFault, sign: str = "") -> None:
        super().__init__(f"{fault.value}: {sign!r}")
        self.fault = fault
        self.sign = sign


def write_code(challenge: Challenge) -> str:
    """The code, in groups of four signs."""
    bits = "".join(f"{value:0{width}b}" for value, width in _fields(challenge))
    chunks = textwrap.wrap(bits, _SIGN_BITS)
    body = "".join(ALPHABET[int(chunk.ljust(_SIGN_BITS, "0"), 2)] for chunk in chunks)
    return "-".join(textwrap.wrap(body + check_signs(body), 4))


def read_code(text: str) -> Challenge:
    """The challenge in a text, which is a code as somebody typed it or a message that has one."""
    text = "".join(map(_plain, unicodedata.normalize("NFKC", text).upper()))
    whole, grouped = _signs(text), [_signs(found) for found in _GROUPS.findall(text)]
    labelled = [_signs(line.rpartition(":")[2]) for line in text.strip().splitlines()]
    for signs in (*grouped, whole, *labelled):
        if _is_sound(signs):
            return _read_signs(signs)
    # On one line, one foreign sign is a slip in a typed code; several make a sentence.
    typed = labelled[0] if len(labelled) == 1 else ""
    if typed and len(set(typed) - set(ALPHABET)) <= 1:
        raise _why_unsound(typed)
    raise _why_unsound(max(grouped, key=len)) if grouped else CodeError(CodeFault.NO_CODE)


def check_signs(body: str) -> str:
    """The signs that make the whole code, read as a number behind a 1, a multiple of a prime."""
    remainder = 1
    for sign in body + "0" * _CHECK_SIGNS:
        remainder = (remainder * len(ALPHABET) + ALPHABET.index(sign)) % _MODULUS
    check, places = -remainder % _MODULUS, reversed(range(_CHECK_SIGNS))
    return "".join(ALPHABET[(check >> _SIGN_BITS * place) % len(ALPHABET)] for place in places)


def _fields(challenge: Challenge) -> list[tuple[int, int]]:
    """Each value of the code, with its width in bits."""
    dice, scoring, rounds = challenge.dice, challenge.scoring, challenge.rounds
    number, changed, uneven = (
        _set_number(challenge),
        scoring != _USUAL_SCORING,
        len(set(rounds)) > 1,
    )
    version = _CLASSIC if scoring.categories == _USUAL_SCORING.categories else _ANY_SHEET
    fields = [(version, 5), (WORD_LANGUAGES.index(challenge.language), 3), (number, 5)]
    fields += _row_fields(scoring.categories) if version == _ANY_SHEET else []
    fields += [(challenge.seed, 64), (challenge.strict, 1), (changed, 1), (uneven, 1)]
    for variant, hints, seconds in rounds if uneven else rounds[:1]:
        fields += [(variant, 1), (hints, 1)]
        if seconds in _HOURGLASSES:
            fields += [(_HOURGLASSES.index(seconds), 3)]
        else:
            fields += [(len(_HOURGLASSES), 3), (seconds, 12)]
    if changed:
        fields += [(multiplier, 5) for multiplier in scoring.multipliers]
        fields += [(scoring.upper_target, 14), (scoring.upper_bonus, 14)]
    if not number:
        for die in dice.letters:
            fields += _die_fields(die, ascii_uppercase, 5)
        fields += _die_fields(dice.numbers, digits, 4)
    return fields


def _row_fields(categories: Sequence[Category]) -> list[tuple[int, int]]:
    fields = [(len(categories), 4)]
    for category in categories:
        if title := category.title.encode():
            fields += [(_OWN_ROW, 5), (len(title), 7), *((byte, 8) for byte in title)]
        else:
            fields += [(_NUMBERED_ROWS.index(category.value), 5)]
    return fields


def _die_fields(die: Die, symbols: str, width: int) -> list[tuple[int, int]]:
    return [
        field
        for face in die
        for symbol, colour in face
        for field in ((symbols.index(symbol), width), (_COLOURS.index(colour.value), 2))
    ]


def _numbered_sets(language: str) -> list[DiceSet]:
    return [word_language(language).dice[name] for name in _NUMBERED_SETS.get(language, ())]


def _set_number(challenge: Challenge) -> int:
    """A shipped set's number from 1, or else 0. Faces decide, since any set can bear any name."""
    faces = [dice.dice for dice in _numbered_sets(challenge.language)]
    return faces.index(challenge.dice.dice) + 1 if challenge.dice.dice in faces else 0


class _Bits:
    """The bits of a code's body, taken from the left."""

    def __init__(self, body: str) -> None:
        self.left = "".join(f"{ALPHABET.index(sign):0{_SIGN_BITS}b}" for sign in body)

    def number(self, width: int, allowed: range | None = None) -> int:
        if len(self.left) < width:
            raise CodeError(CodeFault.CUT)
        value, self.left = int(self.left[:width], 2), self.left[width:]
        if allowed and value not in allowed:
            raise CodeError(CodeFault.MISTYPED)
        return value

    def flag(self) -> bool:
        return bool(self.number(1))

    def item(self, width: int, items: Sequence[_T]) -> _T:
        return items[self.number(width, range(len(items)))]


def _challenge(bits: _Bits) -> Challenge:
    version, place, number = bits.number(5), bits.number(3), bits.number(5)
    if version not in (_CLASSIC, _ANY_SHEET) or place >= len(WORD_LANGUAGES):
        raise CodeError(CodeFault.NEWER)
    language = WORD_LANGUAGES[place]
    sets = _numbered_sets(language)
    if number > len(sets):
        raise CodeError(CodeFault.NEWER)
    rows = _rows(bits) if version == _ANY_SHEET else _USUAL_SCORING.categories
    seed, strict, changed, uneven = bits.number(64), bits.flag(), bits.flag(), bits.flag()
    rounds = tuple(_round(bits) for _ in rows) if uneven else (_round(bits),) * len(rows)
    scoring = _scoring(bits, rows) if changed or version == _ANY_SHEET else _USUAL_SCORING
    dice = sets[number - 1] if number else _own_set(bits)
    if len(bits.left) >= _SIGN_BITS or "1" in bits.left:
        raise CodeError(CodeFault.MISTYPED)
    return Challenge(seed, dice, scoring, strict, rounds, language)


def _round(bits: _Bits) -> RoundRules:
    variant, hints, place = bits.flag(), bits.flag(), bits.number(3)
    listed = place < len(_HOURGLASSES)
    seconds = _HOURGLASSES[place] if listed else bits.number(12, range(3601))
    return RoundRules(variant, hints, seconds)


def _rows(bits: _Bits) -> tuple[Category, ...]:
    rows = tuple(_row(bits) for _ in range(bits.number(4)))
    if not is_a_sheet(rows):
        raise CodeError(CodeFault.MISTYPED)
    return rows


def _row(bits: _Bits) -> Category:
    place = bits.number(5)
    if place < len(_NUMBERED_ROWS):
        return category_named(_NUMBERED_ROWS[place])
    if place != _OWN_ROW:
        raise CodeError(CodeFault.NEWER)
    title = bytes([bits.number(8) for _ in range(bits.number(7))])
    try:
        return category_named(own_theme(title.decode()).value)
    except ValueError:
        raise CodeError(CodeFault.MISTYPED) from None


def _scoring(bits: _Bits, rows: tuple[Category, ...]) -> Scoring:
    multipliers = tuple(bits.number(5, range(1, 21)) for _ in rows)
    target, bonus = bits.number(14, range(1, 10_000)), bits.number(14, range(10_000))
    return Scoring(multipliers, target, bonus, rows)


def _own_set(bits: _Bits) -> DiceSet:
    def face(symbols: str, width: int) -> str:
        tiles = (bits.item(width, symbols) + bits.item(2, _COLOURS) for _ in range(TILES_PER_FACE))
        return " ".join(tiles)

    letters = [[face(ascii_uppercase, 5) for _ in range(FACES)] for _ in range(LETTER_DICE)]
    numbers = [face(digits, 4) for _ in range(FACES)]
    try:
        return DiceSet.parse(_OWN_SET_NAME, letters, numbers)
    except NotationError:
        raise CodeError(CodeFault.MISTYPED) from None


def _plain(sign: str) -> str:
    """Mail and word processors change hyphens into other dashes, and slip in invisible signs."""
    return {"Pd": "-", "Cf": ""}.get(unicodedata.category(sign), sign)


def _signs(text: str) -> str:
    return re.sub(r"[\s>-]", "", text).translate(_LOOK_ALIKES)


def _is_sound(signs: str) -> bool:
    body, check = signs[:-_CHECK_SIGNS], signs[-_CHECK_SIGNS:]
    return len(signs) >= SHORTEST_CODE and set(body) <= set(ALPHABET) and check == check_signs(body)


def _read_signs(signs: str) -> Challenge:
    return _challenge(_Bits(signs[:-_CHECK_SIGNS]))


def _why_unsound(signs: str) -> CodeError:
    if stray := next((sign for sign in signs if sign not in ALPHABET), ""):
        return CodeError(CodeFault.STRAY_SIGN, stray)
    if len(signs) < SHORTEST_CODE:
        return CodeError(CodeFault.CUT)
    try:
        _read_signs(signs)
    except CodeError as error:
        # A slip can make a short code announce a long one.
        if error.fault is CodeFault.CUT and len(signs) > SHORTEST_CODE:
            return error
    return CodeError(CodeFault.MISTYPED)
