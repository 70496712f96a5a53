"""Reads word lists for the tests, and writes small workbooks."""

import io
import zipfile
from xml.sax.saxutils import escape

from juste_mot_qt.exchange.word_lists.questions import PageChoices
from juste_mot_qt.exchange.word_lists.reading import ListChoices, open_list, read_list
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH

SUFFIXES = {WordKind.WORD: "", WordKind.ANIMAL: "/a", WordKind.CITY: "/c"}
OFFICE = "http://schemas.openxmlformats.org"
RELATION = f"{OFFICE}/officeDocument/2006/relationships"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def reading(content, kind=WordKind.WORD, house=(), language=FRENCH, **said):
    """``said`` is what a person has said of the first page."""
    data = content.encode() if isinstance(content, str) else content
    vocabulary = TableVocabulary(language, HouseDictionary(house))
    choices = ListChoices(kind, {0: PageChoices(**said)})
    return read_list(open_list(data), vocabulary, choices).finish()


def brief(rulings):
    """“-zut dahu/a Pau/c”: a struck word, an accepted animal and an accepted city."""
    return " ".join(
        "-" * (not each.accepted) + each.spelling + SUFFIXES[each.kind] for each in rulings
    )


def zipped(parts):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
    return archive.getvalue()


def cells_of(text):
    return [line.split(";") for line in text.split("\n")]


def xlsx_cell(address, text):
    if text.isdigit():
        return f'<c r="{address}"><v>{text}</v></c>'
    if text in ("TRUE", "FALSE"):
        return f'<c r="{address}" t="b"><v>{int(text == "TRUE")}</v></c>'
    return f'<c r="{address}" t="inlineStr"><is><t>{escape(text)}</t></is></c>' if text else ""


def xlsx(sheets, more_rows="", after_rows="", hidden=(), parts=None):
    """``sheets`` gives each name a text with semicolons. The rest is raw XML."""
    files, listed, relations = dict(parts or {}), "", ""
    for number, (name, text) in enumerate(sheets.items(), 1):
        rows = "".join(
            f'<row r="{line}">'
            + "".join(xlsx_cell(f"{chr(65 + at)}{line}", cell) for at, cell in enumerate(cells))
            + "</row>"
            for line, cells in enumerate(cells_of(text), 1)
        )
        files[f"xl/worksheets/sheet{number}.xml"] = (
            f'<worksheet xmlns="{OFFICE}/spreadsheetml/2006/main">'
            f"<sheetData>{rows}{more_rows}</sheetData>{after_rows}</worksheet>"
        )
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        relations += (
            f'<Relationship Id="r{number}" Type="{RELATION}/worksheet" '
            f'Target="worksheets/sheet{number}.xml"/>'
        )
    files["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>'
    )
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{relations}</Relationships>"
    files["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r1" Type="{RELATION}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>'
    )
    return zipped(files)


def ods_cell(text, repeats=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeats}"'
    if not text:
        return f"{start}/>"
    return f'{start} office:value-type="string"><text:p>{text}</text:p></table:table-cell>'


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(sheets, more_rows=""):
    """As LibreOffice does, it fills each sheet to its edges with empty cells."""
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            ods_row("".join(map(ods_cell, row)) + ods_cell("", 1000)) for row in cells_of(text)
        )
        + f"{more_rows}{ods_row(ods_cell('', 1024), 1_000_000)}</table:table>"
        for name, text in sheets.items()
    )
    spaces = " ".join(f'xmlns:{x}="{OPEN_DOCUMENT}:{x}:1.0"' for x in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )
