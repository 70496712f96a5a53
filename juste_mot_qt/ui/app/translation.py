"""Puts the window, and Qt's own buttons, into a language."""

from functools import cache, lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from juste_mot_qt.language import CONTEXT, LANGUAGES, choose_language, use_translator
from juste_mot_qt.shipped import RESOURCES


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    return QTranslator(), QTranslator()


def resolved(setting: str) -> str:
    """The language that a setting names, or the system's."""
    return setting if setting in LANGUAGES else choose_language(QLocale.system().uiLanguages())


def speak(language: str) -> None:
    ours, qt = _translators()
    ours.load(str(RESOURCES / "translations" / f"juste_mot_{language}.qm"))
    qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in (ours, qt):
        QCoreApplication.removeTranslator(translator)
        QCoreApplication.installTranslator(translator)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))

    @lru_cache(maxsize=1024)
    def translate(text: str, disambiguation: str, count: int) -> str:
        return QCoreApplication.translate(CONTEXT, text, disambiguation, count)

    use_translator(translate, language)
