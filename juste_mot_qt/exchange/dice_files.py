"""Sets of dice as TOML files, and as the faces that a player types in the dice editor."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from juste_mot_qt.exchange.text_files import quote, read_text
from juste_mot_qt.exchange.user_files import KILOBYTE, FileError, check_size
from juste_mot_qt.exchange.word_lists.terms import language_of
from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES, tr
from juste_mot_qt.rules.dice import (
    FACES,
    LETTER_DICE,
    NUMBER_DIE,
    DiceSet,
    Die,
    Face,
    NotationError,
    notation,
    parse_letters,
    parse_numbers,
)
from juste_mot_qt.wording import about_face, describe_notation, die_name
from juste_mot_qt.words.word_language import LanguageDice

VERSION = 2
SIZE_LIMIT = 64 * KILOBYTE

# Word processors and TextEdit put these in place of the quotes and spaces that were typed.
_STRAIGHT = str.maketrans(dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'"))


class DiceFileError(ValueError):
    """Dice that cannot be used. ``die`` and ``face`` count from 0; the number die is die 3."""

    def __init__(self, message: str, die: int | None = None, face: int | None = None) -> None:
        super().__init__(message)
        self.die = die
        self.face = face


def write_dice(dice: DiceSet, language: str) -> str:
    def row(die: Die) -> str:
        return "[" + ", ".join(f'"{notation(face)}"' for face in die) + "]"

    return (
        "# A tile is a letter or digit and a colour: r rouge, b bleu, v vert, n noir.\n"
        f'version = {VERSION}\nlanguage = "{language}"\n'
        "letters = [\n" + "".join(f"  {row(die)},\n" for die in dice.letters) + "]\n"
        f"numbers = {row(dice.numbers)}\n"
    )


def read_dice(data: bytes, name: str, language: str) -> LanguageDice:
    """``language`` is that of a file that says neither its own nor that it is of version 1."""
    try:
        check_size(data, SIZE_LIMIT)
        table = _parse_toml("\n".join(read_text(data).text.splitlines()))
    except FileError as error:
        raise DiceFileError(str(error)) from error
    _check_version(table.get("version", 1))
    for key in ("letters", "numbers"):
        if key not in table:
            text = tr("This is not a dice file: it has no “{key}” list.")
            raise DiceFileError(text.format(key=key))
    unsaid = ORIGINAL_WORD_LANGUAGE if table.get("version") == 1 else language
    dice = dice_from_faces(name, table["letters"], table["numbers"])
    return LanguageDice(dice, _language(table.get("language", unsaid)))


def _language(written: object) -> str:
    if code := language_of(str(written)):
        return code
    text = tr("These dice are for the language “{text}”. The game knows only: {codes}.")
    raise DiceFileError(text.format(text=quote(str(written)), codes=", ".join(WORD_LANGUAGES)))


def _parse_toml(text: str) -> dict[str, Any]:
    if not text.strip():
        raise DiceFileError(tr("This file is empty."))
    text = "".join(map(_plain_space, text))
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(text.translate(_STRAIGHT))
    except (ValueError, RecursionError) as error:
        # Before Python 3.14 the line number is only in the message.
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len(text.rstrip().split("\n"))
        message = tr(
            "Line {line} is not written as in a dice file: check the quotes, commas and brackets "
            "up to there."
        )
        raise DiceFileError(message.format(line=line)) from error
    return {key.lower(): value for key, value in table.items()}


def _plain_space(sign: str) -> str:
    return {"Zs": " ", "Cf": ""}.get(unicodedata.category(sign), sign)


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        text = tr("The version of a dice file is a whole number, as in “version = 1”.")
        raise DiceFileError(text)
    if version > VERSION:
        raise DiceFileError(tr("These dice were saved by a newer version of the game."))


def dice_from_faces(name: str, letters: Sequence[Sequence[str]], numbers: Sequence[str]) -> DiceSet:
    """The dice with these faces, fair or not; the first wrong face is named."""
    if not _is_list(letters):
        raise DiceFileError(tr("“letters” should be a list of three dice, in square brackets."))
    if len(letters) != LETTER_DICE:
        raise DiceFileError(
            tr("There should be 3 letter dice, not {count}.").format(count=len(letters))
        )
    letter_dice = tuple(_die(faces, die, parse_letters) for die, faces in enumerate(letters))
    return DiceSet(name, letter_dice, _die(numbers, NUMBER_DIE, parse_numbers))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _die(faces: Sequence[str], die: int, parse: Callable[[str], Face]) -> Die:
    name = die_name(die)
    if not _is_list(faces):
        text = tr("{die} should be a list of six faces, in square brackets.")
        raise DiceFileError(text.format(die=name), die)
    if len(faces) != FACES:
        text = tr("{die} should have 6 faces, not {count}.")
        raise DiceFileError(text.format(die=name, count=len(faces)), die)
    parsed = []
    for face, written in enumerate(faces):
        if not isinstance(written, str):
            fault = tr("A face is four tiles between one pair of quotes.")
        else:
            try:
                parsed.append(parse("".join(map(_plain_space, written)).replace(",", " ")))
                continue
            except NotationError as error:
                fault = describe_notation(error)
        raise DiceFileError(about_face(die, face, fault), die, face)
    return tuple(parsed)
