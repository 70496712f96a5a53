"""The parts that an installer could leave out while a game still played to its end."""

import sys
import time
import wave
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QPluginLoader
from PySide6.QtGui import QAccessible, QImage, QPixmap, QRawFont
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialogButtonBox

from juste_mot_qt.language import LANGUAGES, tr
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.app.smoke_test.phones import check_page
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError, WindowDriver, expect
from juste_mot_qt.ui.dialogs.printing.pages import evening_pages
from juste_mot_qt.ui.dialogs.printing.printer import A4, new_printer, print_pages
from juste_mot_qt.ui.kit.shortcuts import Command, descriptions
from juste_mot_qt.ui.look.icons import icon_pixmap
from juste_mot_qt.ui.look.theme import FAMILY, Weight
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.word_language import word_language

_LINUX_PLUGINS = {
    "dead keys": "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "input methods": "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "printers": "printsupport/libcupsprintersupport.so",
    "X11": "platforms/libqxcb.so",
    "Wayland": "platforms/libqwayland.so",
    "Wayland windows": "wayland-shell-integration/libxdg-shell.so",
}
_LOADING_SECONDS = 60


def _frozen() -> bool:
    """Only an installer answers for the system's libraries; pip cannot bring them."""
    return hasattr(sys, "frozen")


def _plugins_folder() -> Path:
    return Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))


def _panels(driver: WindowDriver) -> None:
    window = driver.window
    commands = [command for command in Command if command.opens_panel]
    for command in (Command.BEST_WORDS, Command.REVIEW, *commands):
        window.commands.run(command)
        driver.watch()
        expect(window.panels.top, f"{command.name} opened nothing")
        window.panels.close_all()


def _languages(driver: WindowDriver) -> None:
    ours, qts = set(), set()
    for language in LANGUAGES:
        driver.services.change_settings(language=language)
        driver.watch()
        expect(
            (RESOURCES / "translations" / f"juste_mot_{language}.ts").is_file(),
            f"the command line has no catalogue for “{language}”",
        )
        expect("(" not in tr("%n point(s)", "", 2), f"the catalogue for “{language}” is missing")
        ours.add(tr("Cancel"))
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        qts.add(box.buttons()[0].text())
    expect(len(ours) == len(LANGUAGES), "the game is not translated")
    expect(len(qts) == len(LANGUAGES), "Qt’s own buttons are not translated")


def _definitions(driver: WindowDriver) -> None:
    vocabulary = driver.controller.vocabulary
    animals = vocabulary.language.first_words[WordKind.ANIMAL]
    expect(animals, "the beginner robot’s words are missing")
    if not _frozen() and not vocabulary.language.definitions.installed:
        return
    found = (explain(vocabulary, word, WordKind.ANIMAL) for word in animals)
    expect(any(each and each.definition for each in found), "no animal is explained")


def _places(driver: WindowDriver) -> None:
    language = word_language(driver.controller.setup.language)
    # Enough of them to meet each source's file.
    for city in islice(language.lexicon.listings(WordKind.CITY), 0, None, 400):
        expect(language.places.named(city.letters), f"{city.spelling} is nowhere")


def _font(_driver: WindowDriver) -> None:
    # Asking for the family by name would find a copy that the system happens to have.
    paths = (RESOURCES / "generated" / "fonts").glob("*.ttf")
    faces = [QRawFont(str(path), 12) for path in paths]
    loaded = [face for face in faces if face.isValid()]
    expect(len(loaded) >= len(Weight), f"{FAMILY} does not load in every weight")


def _drawn(pixmap: QPixmap) -> bool:
    return not pixmap.isNull() and any(
        pixmap.toImage().convertToFormat(QImage.Format.Format_Alpha8).constBits()
    )


def _icons(driver: WindowDriver) -> None:
    for description in descriptions().values():
        name = description.icon
        expect(_drawn(icon_pixmap(name, "black", 24)), f"{name}.svg is blank")
    # The window's icon and the style sheet's arrows each go through a plugin of their own.
    arrow = str(RESOURCES / "icons" / "controls" / "down-dark.svg")
    expect(_drawn(QPixmap(arrow)), "the SVG image plugin is missing")
    engines = (_plugins_folder() / "iconengines").glob("*svg*")
    expect(any(QPluginLoader(str(each)).load() for each in engines), "no plugin for SVG icons")
    expect(_drawn(driver.window.windowIcon().pixmap(32)), "the window has no icon")


def _sound(driver: WindowDriver) -> None:
    for cue in Cue:
        with wave.open(str(RESOURCES / "sounds" / f"{cue.value}.wav")) as sound:
            expect(sound.readframes(1), f"{cue.value}.wav is empty")
    if not _frozen():
        return
    # As in play, where a thread is the first to ask for the devices.
    driver.services.change_settings(muted=False)
    driver.window.sounds.play(Cue.TILE)
    speaker = driver.window.sounds.speaker
    if speaker is None:
        raise DriverError("QtMultimedia does not load")
    speaker.hush()
    _wait_until(lambda: speaker.answered, "the system does not say which sound device it has")
    from PySide6.QtMultimedia import QMediaDevices

    if QMediaDevices.audioOutputs():
        effects = speaker.effects
        _wait_until(
            lambda: bool(effects) and all(each.isLoaded() for each in effects.values()),
            "Qt cannot load the sounds",
        )


def _wait_until(condition: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + _LOADING_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, otherwise)
        time.sleep(0.01)
        QCoreApplication.processEvents()


def _printing(driver: WindowDriver) -> None:
    path = driver.services.household.folders.data / "sheets.pdf"
    printer = new_printer(A4)
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(path))
    printed = print_pages(printer, evening_pages({1: driver.controller.game}))
    expect(printed and path.read_bytes().startswith(b"%PDF"), "no PDF was written")


def _accessibility(driver: WindowDriver) -> None:
    button = driver.table.primary
    spoken = QAccessible.queryAccessibleInterface(button)
    expect(spoken and spoken.text(QAccessible.Text.Name), "a screen reader finds no button")


def _plugins(_driver: WindowDriver) -> None:
    if sys.platform != "linux" or not _frozen():
        return
    for purpose, name in _LINUX_PLUGINS.items():
        loader = QPluginLoader(str(_plugins_folder() / name))
        expect(loader.load(), f"the plugin for {purpose} does not load: {loader.errorString()}")


def _licences(_driver: WindowDriver) -> None:
    for name in ("juste-mot", "qt", "lgpl-3", "gpl-3", "source-sans-pro", "grammalecte"):
        expect((RESOURCES / "licences" / f"{name}.txt").is_file(), f"{name}.txt is missing")


PARTS: dict[str, Callable[[WindowDriver], None]] = {
    "panels": _panels,
    "languages": _languages,
    "definitions": _definitions,
    "places": _places,
    "font": _font,
    "icons": _icons,
    "sound": _sound,
    "printing": _printing,
    "accessibility": _accessibility,
    "plugins": _plugins,
    "licences": _licences,
    "phones": check_page,
}
