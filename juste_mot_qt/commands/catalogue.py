"""Gives the command line the window's translations, by reading Qt's catalogue itself."""

import locale
import os
import sys
from functools import cache
from xml.etree import ElementTree

from juste_mot_qt.language import LANGUAGES, choose_language, untranslated, use_translator
from juste_mot_qt.shipped import RESOURCES


@cache
def _messages(language: str) -> dict[tuple[str, str], list[str]]:
    catalogue = ElementTree.parse(RESOURCES / "translations" / f"juste_mot_{language}.ts")
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): [
            form.text or ""
            for form in message.findall("translation/numerusform") or message.findall("translation")
        ]
        for message in catalogue.iter("message")
    }


def speak(language: str) -> None:
    """Translate into this language from now on, or into the system's if it is not one of ours."""
    if language not in LANGUAGES:
        language = choose_language(_system_languages())

    def translate(text: str, disambiguation: str, count: int) -> str:
        forms = _messages(language).get((text, disambiguation), [text])
        singular = count == 1 or (count == 0 and language == "fr")
        return untranslated(forms[0 if singular else -1] or text, disambiguation, count)

    use_translator(translate, language)


def _system_languages() -> list[str]:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = next(filter(None, names), "").split(":")
    if sys.platform == "win32":
        # This only reads the name. ``getlocale`` parses it, and raises for a region like en_150.
        wishes.append(locale.setlocale(locale.LC_CTYPE))
    return wishes
