import codecs
import io
import zipfile

import pytest

from juste_mot_qt.exchange.text_files import inert, read_text, write_csv
from juste_mot_qt.exchange.user_files import FileError, read_limited


@pytest.mark.parametrize("text", ["mémé\n", "ÉLÈVE\nÂne\n", "garçon\nNîmes\n", "Évreux\nforêt\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
    ],
)
def test_every_usual_encoding_gives_the_same_text(text, line_end, encoding):
    assert (
        read_text(text.replace("\n", line_end).encode(encoding)).text.splitlines() == text.split()
    )


@pytest.mark.parametrize(
    "text", ["cœur", "ŒUF", "aujourd’hui", "Šibenik", "São Paulo", "à", "“Ab”"]
)
def test_windows_1252_is_not_taken_for_another_encoding(text):
    assert read_text(text.encode("cp1252")).text == text


def test_an_encoding_that_is_chosen_is_the_one_used():
    assert read_text("yéti".encode("mac-roman"), "mac-roman") == ("yéti", "mac-roman")


def test_accents_are_composed():
    assert read_text("me\u0300re".encode()).text == "mère"


def zipped(name, content=""):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("word/document.xml"), "formatted document"),
        (zipped("photo.jpg"), "zip archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "xls"),
        (b"{\\rtf1\\ansi chat}", "formatted document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(data, cause):
    with pytest.raises(FileError, match=cause):
        read_text(data)


def test_reading_stops_at_the_limit(tmp_path):
    path = tmp_path / "Hélène.txt"
    path.write_bytes(b"a" * 2048)
    assert read_limited(path, 2048) == b"a" * 2048
    with pytest.raises(FileError, match="limit is 1 kB"):
        read_limited(path, 1024)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(FileError, match="“gone” does not exist"):
        read_limited(tmp_path / "gone")
    with pytest.raises(FileError, match="is not a file"):
        read_limited(tmp_path)


@pytest.mark.parametrize("cell", ["=1+1", "+33", "-Zoé", "@Léa", " =A1", "\tTom"])
def test_a_formula_is_made_inert(cell):
    assert inert(cell) == "'" + cell


def test_csv_is_as_a_french_excel_expects():
    data = write_csv([["Zoé", "=1+1", -3], ["A;B", 'say "hi"', 0]])
    assert data == codecs.BOM_UTF8 + 'Zoé;\'=1+1;-3\r\n"A;B";"say ""hi""";0\r\n'.encode()
