"""Says what a computer lacks to open a window. It imports no Qt, which may be what failed."""

import os
import re
import subprocess
import sys
from pathlib import Path

from juste_mot_qt.language import tr

_ODD_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libz.so.1": "zlib1g",
}


def has_display() -> bool:
    """False on a Linux with no desktop, unless Qt has been told what to use instead."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _ODD_PACKAGES.get(library) or f"{name}{'-' * name[-1].isdigit()}{version}"


def missing_libraries(plugin: Path) -> list[str]:
    """All of them at once: the loader's own message names only the first."""
    try:
        needs = subprocess.run(
            ["ldd", plugin], capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
        ).stdout
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(needs))))


def failure_text(complaint: str) -> str:
    """One line on why there is no window, given what Qt or its import complained of."""
    qt = sys.modules.get("PySide6")
    missing = re.findall(r"(lib\S+\.so\.\d+): cannot open shared object", complaint)
    if not missing and not has_display():
        return tr("There is no display to open the window on. Start the game from a desktop.")
    if qt and qt.__file__ and sys.platform == "linux":
        missing += missing_libraries(Path(qt.__file__).parent / "Qt/plugins/platforms/libqxcb.so")
    if missing:
        text = tr("This system lacks {libraries}. On Debian or Ubuntu, run: {command}")
        packages = " ".join(sorted(set(map(debian_package, missing))))
        return text.format(
            libraries=", ".join(sorted(set(missing))), command=f"sudo apt install {packages}"
        )
    return tr("The window cannot open: {cause}").format(cause=" ".join(complaint.split()))
