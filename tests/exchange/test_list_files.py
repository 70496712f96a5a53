"""Workbooks, and files of any kind that are damaged or too large."""

import io
import zipfile
from random import Random

import pytest

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.word_lists import workbook_size, workbooks
from juste_mot_qt.exchange.word_lists.grid import LIST_LIMIT, MOST_ROWS
from juste_mot_qt.exchange.word_lists.reading import open_list
from tests.exchange.word_lists import (
    brief,
    ods,
    ods_cell,
    ods_row,
    reading,
    xlsx,
    xlsx_cell,
    zipped,
)

LIST = {"Feuil1": "mot;décision\nwesh;oui\nzut;non"}


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_sheets_name_is_a_heading(write):
    found = reading(write({"Animaux": "dahu\nr2d2", "Mots refusés": "zut", "Feuil3": ""}))
    assert (brief(found.rulings), found.questions) == ("dahu/a -zut", [])
    assert [(line.sheet, line.number) for line in found.skipped] == [("Animaux", 2)]


@pytest.mark.parametrize("write", [xlsx, ods])
@pytest.mark.parametrize("sheets", [LIST | {"Scores": "Léa;120"}, {"Gros mots": "zut"}])
def test_a_sheet_with_an_unknown_name_is_asked_about(write, sheets):
    asked = [question.text for _, question in reading(write(sheets)).questions]
    assert f"What is on the sheet “{list(sheets)[-1]}”?" in asked


@pytest.mark.parametrize("write", [xlsx, ods])
def test_lines_and_columns_keep_their_places(write):
    found = reading(write({"Sheet1": "\n\n;;wesh;12\n;;r2d2;7"}))
    assert [line.number for line in found.skipped] == [4]
    assert list(found.ignored) == ["The column “D” is ignored."]


def test_check_boxes_and_hidden_sheets():
    sheets = {"A": "mot;refusé\ndahu;FALSE\nchat;TRUE\nzut;1\nTRUE", "B": "mot\nouf"}
    found = reading(xlsx(sheets, hidden=["B"]))
    assert (brief(found.rulings), found.questions) == ("dahu -chat -zut", [])
    assert list(found.ignored) == ["The sheet “B” is ignored."]


def test_the_empty_half_of_a_merged_cell_is_asked_about():
    merged = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    assert reading(xlsx({"A": "mot;verdict\nzut;non\nflûte"}, after_rows=merged)).questions


def test_crossed_out_words_are_not_accepted_in_silence():
    styles = {"xl/styles.xml": "<styleSheet><fonts><font><strike/></font></fonts></styleSheet>"}
    [(_, question)] = reading(xlsx(LIST, parts=styles)).questions
    assert "crossed out" in question.text


def test_empty_columns_to_the_edge_of_a_spreadsheet_do_no_harm():
    text = "".join(line + ";" * 16_382 + "\n" for line in LIST["Feuil1"].split("\n"))
    assert brief(reading(text).rulings) == "wesh -zut"


def far_cell(address, row):
    return xlsx(LIST, f'<row r="{row}">{xlsx_cell(f"{address}{row}", "x")}</row>')


TOO_LARGE = {
    "columns": (lambda: (";".join(["mot"] * 16_384) + "\n").encode() * 2, "Line 1 is too wide"),
    "quoted columns": (lambda: b"zut\n" + b'"a",' * 16_384, "Line 2 is too wide"),
    "columns in one cell": (lambda: xlsx({"A": "a," * 1000}), "Line 1 is too wide"),
    "cells": (lambda: (b"a;" * 200 + b"\n") * 16_000, "3,000,000 cells"),
    "line": (lambda: b"zut\n" + b"a" * 200_000, "Line 2 is too long"),
    "empty": (lambda: b" \n;;\n", "empty"),
    "blank lines": (lambda: b"\n" * 3 * MOST_ROWS, "600,000 lines"),
    "bytes": (lambda: b"a" * (LIST_LIMIT + 1), "too large"),
    "far column": (lambda: far_cell("XFD", 5000), "Cell XFD5000"),
    "far row": (lambda: far_cell("A", 1_048_576), "Cell A1048576"),
    "far corner": (lambda: far_cell("GZ", 400_000), "3,000,000 cells"),
    "repeated cell": (lambda: ods(LIST, ods_row(ods_cell("x", 200), 400_000)), "3,000,000 cells"),
    "far ods cell": (lambda: ods(LIST, ods_row(ods_cell("", 999) + ods_cell("x"))), "Cell ALL4"),
    "repeated text": (lambda: ods(LIST, ods_row(ods_cell("x" * 9000), 500_000)), "too large"),
    "spaces": (lambda: ods({"A": '<text:s text:c="2000000000"/>'}), "too large"),
    "parts": (lambda: xlsx(LIST, parts={str(number): "" for number in range(2001)}), "too large"),
}


@pytest.mark.parametrize(("make", "cause"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_past_a_limit_a_file_is_refused_before_any_grid_is_made(make, cause, monkeypatch):
    if make is not TOO_LARGE["columns in one cell"][0]:
        monkeypatch.setattr(workbooks, "_pages", None)
    with pytest.raises(FileError, match=cause):
        open_list(make())


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(workbook_size, "MOST_UNPACKED_MB", 1)
    with pytest.raises(FileError, match="1 MB once unpacked"):
        open_list(xlsx(LIST, parts={"xl/styles.xml": " " * (1 << 20)}))


def damaged(data, chance):
    at = chance.randrange(len(data))
    noise = chance.choice([b"", b"9", b"99999999", b"-", b"<", chance.randbytes(2)])
    return data[:at] + noise + data[at + chance.randrange(3) :]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_damaged_workbook_is_read_or_refused(write):
    chance, whole, refused = Random(1), write(LIST), 0
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(150):
        name = chance.choice(list(parts))
        for data in (damaged(whole, chance), zipped(parts | {name: damaged(parts[name], chance)})):
            try:
                assert len(reading(data).rulings) <= 6
            except FileError as error:
                assert str(error).endswith(".")
                refused += 1
    assert 0 < refused < 300
