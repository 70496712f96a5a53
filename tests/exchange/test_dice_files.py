import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange.dice_files import (
    DiceFileError,
    dice_from_faces,
    read_dice,
    write_dice,
)
from juste_mot_qt.rules.dice import NotationError, Throw, faces_of
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.wording import describe_notation
from tests.languages import FRENCH

STARTER = FRENCH.dice["starter"]
TEXT = write_dice(STARTER, "fr")


def test_faces_are_written_as_in_the_file():
    faces = faces_of(STARTER)
    assert faces["letters"][1][0] == "Eb Qv Ar Rb"
    assert faces["numbers"][5] == "3r 1b 2v 4n"
    assert dice_from_faces("starter", **faces) == STARTER


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("version = 2", "").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        ("# Dés de mémé\n" + TEXT).encode("cp1252"),
        TEXT.upper().encode("utf-8-sig"),
        TEXT.replace('["', "[“").replace('"', "”").replace(" ", "\xa0").encode(),
        TEXT.replace("Sb Er Ab Fn", "sb, er,  ab, fn").encode(),
    ],
    ids=["plain", "no version", "utf-16", "cp1252", "capitals", "curly quotes", "commas"],
)
def test_a_set_is_read_however_it_was_saved(data):
    assert read_dice(data, "starter", "fr").dice == STARTER


def test_boxed_dice_may_have_any_digits():
    dice = read_dice(TEXT.replace("1r 2b 3v 4n", "9n 0b 5v 5r").encode(), "box", "fr").dice
    assert faces_of(dice)["numbers"][0] == "9n 0b 5v 5r"


@pytest.mark.parametrize(
    ("old", "new", "message", "die", "face"),
    [
        ("Jv", "Jx", "Letter die 2, face 3: “Jx” is not a letter", 1, 2),
        ("Jv", "Év", "“Év” is not a letter from A to Z", 1, 2),
        (" Fn", "", "Letter die 1, face 1: “Sb Er Ab” has 3 tile(s) instead of 4", 0, 0),
        ("Dr Uv Nv Ir", "", "The 4 tiles are missing", 2, 0),
        ('"Dr Uv Nv Ir"', "4", "between one pair of quotes", 2, 0),
        ('"Dr Uv Nv Ir", ', "", "Letter die 3 should have 6 faces, not 5", 2, None),
        ("4r 3b", "10r 3b", "Number die, face 2: “10r” is not a digit", 3, 1),
        ("4r 3b", "4r 3r", "each of the four colours", 3, 1),
        ("numbers = [", "numbers = 1\nx = [", "Number die should be a list", 3, None),
        ("letters = [", "letters = [[],", "3 letter dice, not 4", None, None),
        ("letters = [", 'letters = "abc"\nx = [', "list of three dice", None, None),
        ("numbers", "chiffres", "no “numbers” list", None, None),
        ('Rb", "Wn', 'Rb" "Wn', "Line 6 ", None, None),
        ("version = 2", "version = 3", "newer version", None, None),
        ("version = 2", "version = true", "whole number", None, None),
        ("version = 2", "x = " + "[" * 5000, "not written as in a dice file", None, None),
        ("version = 2", "#" * 70_000, "too large", None, None),
        (TEXT, "", "empty", None, None),
        (TEXT, "\x01\x02", "not a text file", None, None),
    ],
    ids=lambda value: str(value)[:12].encode("unicode-escape").decode(),
)
def test_a_fault_is_named(old, new, message, die, face):
    with pytest.raises(DiceFileError) as caught:
        read_dice(TEXT.replace(old, new).encode(), "box", "fr")
    assert message in str(caught.value)
    assert (caught.value.die, caught.value.face) == (die, face)


def test_a_wrong_throw_is_described_on_one_line():
    with pytest.raises(NotationError) as caught:
        Throw.parse("Av\n{Ln}")
    assert describe_notation(caught.value) == "“Av {Ln}” has 2 tile(s) instead of 16."


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 20),
    st.binary(max_size=4) | st.text('[]{}",=.1Ar \n', max_size=6).map(str.encode),
)
def test_a_damaged_file_gives_whole_dice_or_a_message(start, length, patch):
    data = TEXT.encode()
    try:
        dice = read_dice(data[:start] + patch + data[start + length :], "box", "fr").dice
    except DiceFileError as error:
        assert str(error).endswith(".")
        return
    assert [[len(face) for face in die] for die in dice.dice] == [[4] * 6] * 4
    assert read_dice(write_dice(dice, "fr").encode(), "box", "fr").dice == dice


@pytest.mark.parametrize("name", FRENCH.dice)
def test_a_shipped_file_can_be_imported_like_any_other(name):
    content = (RESOURCES / "dice" / "fr" / f"{name}.toml").read_bytes()
    assert read_dice(content, name, "fr").dice == FRENCH.dice[name]
