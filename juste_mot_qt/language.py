"""Marks text for Qt's translation tools, without importing Qt.

The window translates through a ``QTranslator``; the command line reads the same catalogues.
"""

from collections.abc import Callable

CONTEXT = "JusteMot"
LANGUAGES = ("fr", "en")

Translator = Callable[[str, str, int], str]


def untranslated(text: str, _disambiguation: str, count: int) -> str:
    return text.replace("%n", str(count))


_translator: Translator = untranslated


def use_translator(translator: Translator) -> None:
    global _translator
    _translator = translator


def tr(text: str, disambiguation: str = "", count: int = -1) -> str:
    """The text in the player's language, with ``%n`` replaced by ``count``.

    Other values go in afterwards, through ``str.format``, so a name is never read as a pattern.
    """
    return _translator(text, disambiguation, count)
