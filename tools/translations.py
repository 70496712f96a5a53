"""Brings the .ts catalogues up to date with the source, and compiles them.

lupdate files each text under the class that it is in, while the program translates all of them
in one context, so the texts are gathered into that context first. English, being the source
language, holds only plurals.
"""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from juste_mot_qt.language import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
SOURCE_LANGUAGE = "en"
Key = tuple[str, str]


def qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *arguments], check=True, capture_output=True)


def catalogue_path(language: str) -> Path:
    return FOLDER / f"juste_mot_{language}.ts"


def read_messages(path: Path) -> dict[Key, Element]:
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): message
        for message in ElementTree.parse(path).iter("message")
    }


def source_messages(language: str) -> dict[Key, Element]:
    """The texts of the program, untranslated, that this language's catalogue has to hold."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        options = ("-extensions", "py", "-locations", "none", "-target-language", language)
        qt_tool("lupdate", *options, ROOT / "juste_mot_qt", "-ts", found)
        messages = read_messages(found)
    return {
        key: message
        for key, message in sorted(messages.items())
        if language != SOURCE_LANGUAGE or message.get("numerus")
    }


def is_translated(message: Element) -> bool:
    return message.find("translation[@type]") is None


def write_catalogue(language: str, messages: list[Element]) -> None:
    root = Element("TS", version="2.1", language=language, sourcelanguage=SOURCE_LANGUAGE)
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    context.extend(messages)
    ElementTree.indent(root)
    path = catalogue_path(language)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_bytes(f"{header}{ElementTree.tostring(root, 'unicode')}\n".encode())
    # A running game has the compiled file mapped in memory, so it is replaced, not rewritten.
    draft = path.with_suffix(".part")
    qt_tool("lrelease", path, "-qm", draft)
    draft.replace(path.with_suffix(".qm"))


def updated_messages(language: str) -> list[Element]:
    path = catalogue_path(language)
    known = read_messages(path) if path.exists() else {}
    return [known.get(key, message) for key, message in source_messages(language).items()]


def main() -> int:
    missing = 0
    for language in LANGUAGES:
        messages = updated_messages(language)
        write_catalogue(language, messages)
        for message in messages:
            if not is_translated(message):
                missing += 1
                print(f"{language}: to translate: {message.findtext('source')}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
