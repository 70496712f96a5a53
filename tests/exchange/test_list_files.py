"""Workbooks, and files of any kind that are damaged or too large."""

import io
import zipfile
from random import Random

import pytest

from juste_mot_qt.exchange import workbook_size, workbooks
from juste_mot_qt.exchange.list_import import split_list
from juste_mot_qt.exchange.tables import LIST_LIMIT, MOST_ROWS
from juste_mot_qt.exchange.user_files import FileError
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
    assert [line.place for line in found.skipped] == ["Animaux, line 2"]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_an_unknown_sheet_beside_the_list_is_asked_about(write):
    found = reading(write(LIST | {"Scores": "Léa;120\nTom;98"}))
    assert [question.text for question in found.questions] == ["What is on the sheet “Scores”?"]
    assert (brief(found.rulings), found.ignored) == (
        "wesh -zut",
        ["The sheet “Scores” is ignored."],
    )


@pytest.mark.parametrize("write", [xlsx, ods])
def test_lines_and_columns_keep_their_places(write):
    found = reading(write({"A": "\n\n;;wesh;12\n;;r2d2;7"}))
    assert [line.number for line in found.skipped] == [4]
    assert found.ignored == ["The column “D (12…)” is ignored."]


def test_a_sheet_of_explanations_is_not_taken_for_the_list():
    found = reading(xlsx({"Lisez-moi": "Ce classeur est à nous.", "Feuil1": "wesh"}))
    assert brief(found.rulings) == "wesh"


def test_check_boxes_numbers_merged_cells_and_hidden_sheets():
    sheets = {"A": "mot;liste;refusé\ndahu;animal;FALSE\nchat;;TRUE\nzut;;1", "B": "mot\nouf"}
    merged = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    found = reading(xlsx(sheets, after_rows=merged, hidden=["B"]))
    assert (brief(found.rulings), found.questions) == ("dahu/a -chat/a -zut", [])
    assert found.ignored == ["The sheet “B” is ignored."]


def test_crossed_out_words_are_not_accepted_in_silence():
    styles = {"xl/styles.xml": "<styleSheet><fonts><font><strike/></font></fonts></styleSheet>"}
    (question,) = reading(xlsx(LIST, parts=styles)).questions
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
        split_list(make())


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(workbook_size, "MOST_UNPACKED_MB", 1)
    with pytest.raises(FileError, match="1 MB once unpacked"):
        split_list(xlsx(LIST, parts={"xl/styles.xml": " " * (1 << 20)}))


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
