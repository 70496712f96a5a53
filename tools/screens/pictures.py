"""The pictures made of several frames, and those that the docs show."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from juste_mot_qt.play.animation_timing import ROLL_SECONDS
from tools.screens.tour import Tour

_STRIP_COLUMNS, _STRIP_ROWS = 6, 3
_FRAME_SECONDS = 0.05
_DOCS = {"mid-game": "search", "read-out": "table", "podium": "podium", "review": "review"}


def frame(tour: Tour) -> Image.Image:
    image = tour.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBX", size, bytes(image.constBits())).convert("RGB")


def throw_strip(tour: Tour) -> Image.Image:
    """The felt at even steps through a throw."""
    tour.start(variant=False)
    tour.controller.advance()
    felt, count = tour.table.rack.size(), _STRIP_COLUMNS * _STRIP_ROWS
    width, height = 320, 320 * felt.height() // felt.width()
    strip = Image.new("RGB", (width * _STRIP_COLUMNS, height * _STRIP_ROWS))
    for index in range(count):
        tour.wait(ROLL_SECONDS / (count - 0.5))
        row, column = divmod(index, _STRIP_COLUMNS)
        ratio = tour.window.devicePixelRatioF()
        shot = frame(tour).crop((0, 0, felt.width() * ratio, felt.height() * ratio))
        strip.paste(shot.resize((width, height)), (column * width, row * height))
    return strip


def _round(tour: Tour) -> Iterator[Image.Image]:
    def watch(seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            tour.wait(_FRAME_SECONDS)
            yield frame(tour)

    tour.start(guide_seen=True)
    yield from watch(0.5)
    tour.controller.advance()
    yield from watch(2.6)
    tour.end_search()
    for word in ("chats", "salut", "Arles"):
        yield from watch(0.6)
        for letter in word:
            tour.type(letter)
            yield from watch(0.15)
        yield from watch(0.7)
        tour.wait_for_jobs()
        tour.press("Return", then=0)
    yield from watch(7)


def for_docs(scratch: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tour = Tour(scratch / "stills", QSize(1440, 810), "fr", "light", 4)
    for screen in tour.screens():
        if screen in _DOCS:
            frame(tour).save(folder / f"{_DOCS[screen]}.jpg", quality=90, subsampling=0)
    tour.close()
    tour = Tour(scratch / "round", QSize(1024, 600), "fr", "light", 4)
    first, *rest = _round(tour)
    duration = round(_FRAME_SECONDS * 1000)
    first.save(
        folder / "round.webp", save_all=True, append_images=rest, duration=duration, quality=75
    )
    tour.close()
