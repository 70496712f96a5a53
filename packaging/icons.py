"""Draws the program's icon in each system's format, from the one SVG file."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from workshop import PROGRAM, ROOT

_DRAWING = ROOT / "resources" / "icons" / f"{PROGRAM}.svg"
_SIDES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIDES = (32, 64, 128, 256, 512, 1024)
# The Dock's icons leave more air round them than the drawing does.
_MAC_MARGIN = 0.04
_FELT = "#17493d"
# Twice the size of the set-up's side picture, for dense screens.
_BANNER = (328, 628)


def draw(side: int, margin: float = 0) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    gap = side * margin
    with QPainter(image) as painter:
        box = QRectF(gap, gap, side - 2 * gap, side - 2 * gap)
        QSvgRenderer(str(_DRAWING)).render(painter, box)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def write_icons(folder: Path) -> None:
    images = [draw(side) for side in _SIDES]
    for image in images:
        image.save(folder / f"{image.width}.png")
    sizes = [image.size for image in images]
    images[-1].save(folder / f"{PROGRAM}.ico", sizes=sizes, append_images=images[:-1])
    *smaller, largest = (draw(side, _MAC_MARGIN) for side in _MAC_SIDES)
    largest.save(folder / f"{PROGRAM}.icns", append_images=smaller)
    banner, die = Image.new("RGB", _BANNER, _FELT), draw(224)
    banner.paste(die, ((banner.width - die.width) // 2, (banner.height - die.height) // 3), die)
    banner.save(folder / "banner.bmp")


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
