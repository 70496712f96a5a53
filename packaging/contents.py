"""Which of the files that PyInstaller finds go into an installer."""

import re
from pathlib import PurePosixPath

# The game makes no secure connection and has no terminal of its own.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "tkinter", "readline", "curses", "unittest", "pydoc"),
    *("setuptools", "PIL", "asyncio", "multiprocessing", "_pydecimal"),
)
# QtTest sends the smoke test's keys; Concurrent is needed by Multimedia.
QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "PrintSupport", "Multimedia", "Concurrent", "Network"),
    *("Test", "DBus", "XcbQpa", "WaylandClient"),
}
# Sound effects need no media plugin, and so no FFmpeg. The systems' own plugins are small.
_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "printsupport": {"cupsprintersupport"},
    "multimedia": {"windowsmediaplugin", "darwinmediaplugin"},
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
}
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z0-9]\w*)")
# FFmpeg, OpenSSL and OpenGL in software, which PyInstaller adds in case Qt wants them.
_UNUSED = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale)|ssl|crypto|opengl32sw)\b")
# Windows 10 has these. Under Wine, the last two are stand-ins that must never be shipped.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|bcrypt\w*|icu\w*)\.dll", re.IGNORECASE)


def wanted(destination: str, languages: tuple[str, ...]) -> bool:
    """Whether a file, named by its place in the frozen folder, is of use to the game."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "juste_mot_qt":
        return True
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _PLUGINS.get(path.parent.name, ())
    if "translations" in path.parts:
        return path.stem in [f"qtbase_{language}" for language in languages]
    if _UNUSED.match(path.name) or _PART_OF_WINDOWS.fullmatch(path.name):
        return False
    # On macOS a library is a folder, so any part of the path may name it.
    named = (_QT_LIBRARY.match(part) for part in path.parts)
    return all(match[1] in QT_LIBRARIES for match in named if match)


def from_the_system(destination: str, source: str) -> bool:
    """Whether this is a library of the Linux that builds, which the player's Linux has to supply.

    A copy would go without security updates, and could clash with the player's own drivers.
    """
    name = PurePosixPath(destination).name
    ours = "site-packages" in PurePosixPath(source).parts or name.startswith("libpython")
    return name.startswith("lib") and not ours
