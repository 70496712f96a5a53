import ast
import re
from pathlib import Path

import pytest

from juste_mot_qt.language import LANGUAGES, choose_language
from tools import translations

PACKAGE = Path(__file__).parent.parent / "juste_mot_qt"


def marked_texts():
    """Found without Qt's tools, so that a text that they overlook fails too."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.JoinedStr):
                assert "id='tr'" not in ast.dump(node), f"lupdate misses {path}:{node.lineno}"
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                text, comment, *_ = (*node.args[:2], ast.Constant(""))
                yield ast.literal_eval(text), ast.literal_eval(comment)


def forms(message):
    found = message.findall("translation/numerusform") or message.findall("translation")
    return [form.text or "" for form in found]


def test_every_text_has_its_french():
    catalogue = translations.read_messages(translations.catalogue_path("fr"))
    assert set(marked_texts()) == set(catalogue)


def test_no_french_word_before_a_name_would_have_to_be_elided():
    """“De Anne” is not French."""
    catalogue = translations.read_messages(translations.catalogue_path("fr"))
    said = (form for message in catalogue.values() for form in forms(message))
    assert [form for form in said if re.search(r"(?i)\b(de|que) {(names?|old)}", form)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_is_complete_and_keeps_every_placeholder(language):
    catalogue = translations.read_messages(translations.catalogue_path(language))
    plurals = {key for key in marked_texts() if "%n" in key[0]}
    assert plurals <= set(catalogue)
    for (source, _), message in catalogue.items():
        assert translations.is_translated(message), source
        for form in forms(message):
            assert form, source
            assert "(s)" not in form and form.count("%n") <= source.count("%n"), form
            assert set(re.findall(r"{.*?}", form)) == set(re.findall(r"{.*?}", source)), source


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_says_the_same(language):
    from PySide6.QtCore import QTranslator

    path, compiled = translations.catalogue_path(language), QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    for (source, comment), message in translations.read_messages(path).items():
        count = 2 if message.get("numerus") else -1
        assert compiled.translate("JusteMot", source, comment, count) == forms(message)[-1]


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["fr-CA", "en"], "fr"),
        (["de-DE", "fr"], "fr"),
        (["de_DE.UTF-8"], "en"),
        (["C.UTF-8"], "fr"),
        ([], "fr"),
    ],
)
def test_the_language_follows_the_system(wishes, language):
    assert choose_language(wishes) == language
