"""Builds one system's installer into dist/. It needs only the standard library to start.

python3 packaging/make.py [linux|windows|macos] [--deb-only]
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import for_linux
import for_macos
import for_windows
import wine
from workshop import (
    BUILD,
    DIST,
    ICONS,
    PACKAGING,
    ROOT,
    BuildError,
    call,
    emptied,
    require,
)

MOST_BYTES = 50_000_000
HERE = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_TOOLS = {"linux": for_linux.TOOLS, "windows": for_windows.TOOLS, "macos": for_macos.TOOLS}
_PACKERS: dict[str, Callable[[Path], list[Path]]] = {
    "linux": for_linux.pack,
    "windows": for_windows.pack,
    "macos": for_macos.pack,
}


def tools_for(system: str, here: str) -> dict[str, str]:
    if (system, here) == ("windows", "linux"):
        return _TOOLS[system] | wine.TOOLS
    if system != here:
        raise BuildError(f"The installer for {system} cannot be built on {here}.")
    return _TOOLS[system]


def prepare() -> tuple[Path, Path]:
    """A Python of the build's own, and the game's wheel. What is frozen is what pip installs."""
    environment = BUILD / "environment"
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        call(sys.executable, "-m", "venv", environment)
    pip = (python, "-m", "pip", "--quiet", "--disable-pip-version-check")
    # A wheel can be built without the definitions, but an installer must have them.
    call(python, "-m", "tools.definitions")
    wheels = emptied(BUILD / "wheel")
    call(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
    (wheel,) = wheels.glob("*.whl")
    call(*pip, "install", f"{wheel}[installer]")
    # pip keeps a wheel of the same version that an earlier build installed.
    call(*pip, "install", "--no-deps", "--force-reinstall", wheel)
    return python, wheel


def freeze(python: Sequence[str | Path], system: str) -> Path:
    folder = emptied(BUILD / system)
    # Relative paths mean the same under Wine. With -P, the checkout does not hide the wheel.
    place = folder.relative_to(ROOT)
    call(
        *python,
        *("-P", "-m", "PyInstaller", "--log-level", "WARN"),
        *("--workpath", place / "work", "--distpath", place / "frozen"),
        PACKAGING.relative_to(ROOT) / "juste-mot.spec",
    )
    return folder / "frozen"


def check_size(installer: Path) -> str:
    size = installer.stat().st_size
    told = f"{installer}: {size / 1e6:.1f} MB"
    if size > MOST_BYTES:
        raise BuildError(f"{told}, over the limit of {MOST_BYTES / 1e6:.0f} MB.")
    return told


def make(system: str, deb_only: bool = False) -> None:
    if not (3, 11) <= sys.version_info < (3, 15):
        raise BuildError("The build needs Python 3.11 to 3.14.")
    require(tools_for(system, HERE))
    print("Installing the locked packages into build/", flush=True)
    python, wheel = prepare()
    call(python, PACKAGING / "icons.py", emptied(ICONS))
    print("Freezing", flush=True)
    freezer = [python] if system == HERE else wine.prepare(python, f"{wheel}[installer]")
    frozen = freeze(freezer, system)
    print("Packing", flush=True)
    DIST.mkdir(exist_ok=True)
    pack = for_linux.pack_deb if deb_only and system == "linux" else _PACKERS[system]
    for installer in pack(frozen):
        print(check_size(installer))


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Build an installer into dist/.")
    parser.add_argument(
        "system",
        nargs="?",
        choices=list(_PACKERS),
        default=HERE,
        help="this computer's by default; on Linux, windows is built under Wine",
    )
    parser.add_argument("--deb-only", action="store_true", help="on Linux, make no archive")
    arguments = parser.parse_args(words)
    try:
        make(arguments.system, arguments.deb_only)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
