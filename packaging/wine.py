"""Sets up a Windows Python under Wine, so that Linux can build and test for Windows."""

import re
import shutil
from pathlib import Path

from workshop import BUILD, LOCK, call, emptied

TOOLS = {
    "wine": "the Debian packages wine, wine64 and wine64-preloader",
    "micromamba": "micromamba, which fetches Python for Windows from conda-forge",
    "x86_64-w64-mingw32-ld": "the Debian package binutils-mingw-w64-x86-64",
}
PREFIX = BUILD / "wine"
# Later versions ask Windows about itself in a way that Wine 8 cannot answer.
_PYTHON_VERSION = "3.11"
_PYTHON = PREFIX / "drive_c" / "python"
_SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
# Qt's PDF reader and libraries written in Rust ask for random bytes by a name that Wine 8 lacks.
_RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_WINE = (
    "env",
    f"WINEPREFIX={PREFIX}",
    r"WINEPATH=C:\python;C:\python\Library\bin",
    "WINEDEBUG=-all",
    # No offer to download .NET or a browser, no entry in the Linux desktop's menu, and no
    # debugger for a crash to wait on.
    "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LC_ALL=C.UTF-8",
    "wine",
)


def prepare(python: Path, game: str) -> list[str | Path]:
    """The command that starts a Windows Python with the installers' packages in it.

    ``game`` is the game's wheel, followed by any extras in pip's brackets.
    """
    BUILD.mkdir(exist_ok=True)
    call(*_WINE, "winecfg", "-v", "win10")
    _fetch(_PYTHON, f"python={_PYTHON_VERSION}")
    packages = emptied(_PYTHON / "Lib" / "site-packages")
    call(
        *(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"),
        *("--no-compile", "--target", packages, game),
        *windows_only(),
    )
    _stand_in_for_icu(packages / "PySide6" / "Qt6Core.dll")
    _stand_in("bcryptprimitives.dll", _RANDOM_BYTES)
    return [*_WINE, _PYTHON / "python.exe"]


def windows_only() -> list[str]:
    """The locked packages that pip would skip, since it reads their conditions for Linux."""
    lines = (line.partition(" ; ") for line in LOCK.read_text(encoding="utf-8").splitlines())
    return [pin for pin, _, condition in lines if "sys_platform == 'win32'" in condition]


def _fetch(folder: Path, package: str) -> None:
    if not any(folder.glob(f"conda-meta/{package.replace('=', '-')}*.json")):
        options = ("--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge")
        call("micromamba", "create", *options, "--prefix", folder, package)


def forwarding(qt_core: bytes, icu_version: str) -> str:
    """The linker's definition of a library that passes Qt's calls on to a numbered ICU."""
    names = sorted({name.decode() for name in re.findall(rb"(?i:ucnv_)\w+(?=\0)", qt_core)})
    exports = (f"{name} = icuuc{icu_version}.{name}_{icu_version}" for name in names)
    return "\n".join(["LIBRARY icuuc.dll", "EXPORTS", *exports, ""])


def _stand_in_for_icu(qt_core: Path) -> None:
    """Qt uses the icuuc.dll of Windows, which Wine 8 lacks."""
    icu = BUILD / "icu"
    _fetch(icu, "icu")
    (library,) = icu.glob("Library/bin/icuuc[0-9]*.dll")
    version = library.stem.removeprefix("icuuc")
    for name in (library.name, f"icudt{version}.dll"):
        shutil.copyfile(library.with_name(name), _SYSTEM / name)
    _stand_in("icuuc.dll", forwarding(qt_core.read_bytes(), version))


def _stand_in(name: str, definition: str) -> None:
    """Make a library that only passes calls on. It goes in the prefix alone."""
    path = (BUILD / name).with_suffix(".def")
    path.write_text(definition)
    call("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", _SYSTEM / name, path)
