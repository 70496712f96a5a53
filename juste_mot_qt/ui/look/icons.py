"""The SVG icons, in any ink and sharp at any size."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from juste_mot_qt.rules.setup import Player
from juste_mot_qt.shipped import RESOURCES


@lru_cache(maxsize=128)
def icon_pixmap(name: str, ink: str, pixels: int) -> QPixmap:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", ink.encode())).render(painter)
    return pixmap


@lru_cache(maxsize=128)
def button_icon(name: str, ink: str, disabled_ink: str, size: QSize) -> QIcon:
    """The icon at the left of a picture of that size. A blank name gives no icon."""
    if not name:
        return QIcon()
    picture, faint = QPixmap(size), QPixmap(size)
    for pixmap, colour, opacity in ((picture, ink, 1), (faint, disabled_ink, 0.4)):
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            painter.drawPixmap(0, 0, icon_pixmap(name, colour, size.height()))
    icon = QIcon(picture)
    icon.addPixmap(faint, QIcon.Mode.Disabled)
    return icon


def emblem_of(player: Player) -> str:
    """The name of the icon that stands for a player."""
    return player.emblem and f"emblems/{player.emblem}"


def draw_icon(painter: QPainter, box: QRectF, name: str, ink: str) -> None:
    """The icon, as large as fits, in the middle of the box."""
    side = max(1, round(min(box.width(), box.height())))
    pixmap = icon_pixmap(name, ink, round(side * painter.device().devicePixelRatioF()))
    left, top = round(box.center().x() - side / 2), round(box.center().y() - side / 2)
    painter.drawPixmap(left, top, side, side, pixmap)
