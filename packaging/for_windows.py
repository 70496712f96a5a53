"""The Windows set-up program."""

import os
import re
import shutil
from pathlib import Path

from workshop import AUTHORS, DIST, ICONS, PACKAGING, PROGRAM, TITLE, VERSION, add_notices, call

# NSIS's own installer does not put it on the path.
_USUAL_FOLDER = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
_MAKENSIS = shutil.which("makensis", path=_USUAL_FOLDER) or "makensis"
TOOLS = {_MAKENSIS: "NSIS 3 (winget install NSIS.NSIS, or the Debian package nsis)"}
DESCRIPTION = {
    "CompanyName": AUTHORS,
    "FileDescription": TITLE,
    "FileVersion": VERSION,
    "InternalName": PROGRAM,
    "LegalCopyright": f"© {AUTHORS}",
    "OriginalFilename": f"{PROGRAM}.exe",
    "ProductName": TITLE,
    "ProductVersion": VERSION,
}


def four_numbers(version: str) -> tuple[int, ...]:
    """A version as Windows stores it, which has no room for “rc1” and the like."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def pack(frozen: Path) -> list[Path]:
    folder = frozen / PROGRAM
    add_notices(folder)
    setup = DIST / f"{PROGRAM}-{VERSION}-setup.exe"
    definitions = {
        "FOLDER": folder,
        "SETUP": setup,
        "ICON": ICONS / f"{PROGRAM}.ico",
        "BANNER": ICONS / "banner.bmp",
        "AUTHORS": AUTHORS,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        # NSIS for Windows makes only 32-bit set-ups, and wine64 runs only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    call(
        *(_MAKENSIS, "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in definitions.items()),
        PACKAGING / "windows" / "setup.nsi",
        variables={"LC_ALL": "C.UTF-8"},
    )
    return [setup]
