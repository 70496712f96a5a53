"""Copies the game's typeface out of the pinned font package, when the project is built."""

from importlib.metadata import distribution
from pathlib import Path

_STYLES = ("Regular", "Semibold", "Bold", "Black")
_FILES = (*(f"SourceSansPro-{style}.ttf" for style in _STYLES), "LICENSE.txt")


def copy_fonts(folder: Path) -> None:
    package = distribution("font-source-sans-pro")
    folder.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        content = Path(str(package.locate_file(f"font_source_sans_pro/files/{name}"))).read_bytes()
        target = folder / name
        # A running game may hold the file open.
        if not target.is_file() or target.read_bytes() != content:
            target.write_bytes(content)
