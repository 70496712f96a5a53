"""Marks text for Qt's translation tools, without importing Qt.

The window translates through a ``QTranslator``; the command line reads the same catalogues.
"""

from collections.abc import Callable, Iterable

CONTEXT = "JusteMot"
# Those of the interface.
LANGUAGES = ("fr", "en")
# Those that a game can be played in. A challenge code holds a place here, so add only at the end.
WORD_LANGUAGES = ("fr", "en")
# The first release had no other, so it is that of any file or command that names none.
ORIGINAL_WORD_LANGUAGE = "fr"

Translator = Callable[[str, str, int], str]


def untranslated(text: str, _disambiguation: str, count: int) -> str:
    return text.replace("%n", str(count))


_translator: Translator = untranslated
_language = "en"


def use_translator(translator: Translator, language: str = "en") -> None:
    global _translator, _language
    _translator, _language = translator, language


def current_language() -> str:
    return _language


def choose_language(wishes: Iterable[str]) -> str:
    """The first wish that can be met; else English, or French on a system that has no wish."""
    codes = [wish[:2].lower() for wish in wishes if wish.split(".")[0] not in ("", "C", "POSIX")]
    return next((code for code in codes if code in LANGUAGES), "en" if codes else "fr")


def tr(text: str, disambiguation: str = "", count: int = -1) -> str:
    """The text in the player's language, with ``%n`` replaced by ``count``.

    Other values go in afterwards, through ``str.format``, so a name is never read as a pattern.
    """
    return _translator(text, disambiguation, count)
