"""python3 tools/run.py screens [--docs] [--size WxH] [--language L] [--look L] [--players N]

With --layout, for the desk or the sofa alone. Text that is too small or cut short is listed.
"""

import argparse
import os
import tempfile
from itertools import product
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from juste_mot_qt.language import LANGUAGES
from juste_mot_qt.storage.settings import allowed
from juste_mot_qt.ui.look.colours import LOOKS
from tests.ui.legibility import illegible
from tools.screens import pictures
from tools.screens.tour import TABLES, Tour

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Render every screen, or the docs' pictures.")
    parser.add_argument("--docs", action="store_true", help="rewrite docs/images instead")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screens")
    parser.add_argument("--size", nargs="+", default=["1024x600", "1920x1080"])
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--look", nargs="+", choices=list(LOOKS), default=list(LOOKS))
    parser.add_argument("--players", nargs="+", type=int, choices=list(TABLES), default=[4])
    parser.add_argument("--layout", nargs="+", choices=allowed("layout"), default=allowed("layout"))
    parser.add_argument("--only", nargs="+", metavar="SCREEN", help="keep these pictures alone")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as scratch:
        if options.docs:
            pictures.for_docs(Path(scratch), ROOT / "docs" / "images")
            return
        choices = (options.size, options.language, options.look, options.players, options.layout)
        for choice in product(*choices):
            size, language, look, players, layout = choice
            name = "-".join(map(str, choice))
            folder = options.out / name
            folder.mkdir(parents=True, exist_ok=True)
            tour = Tour(
                Path(scratch, name),
                QSize(*map(int, size.split("x"))),
                language,
                look,
                players,
                layout,
            )
            for screen in tour.screens():
                if not options.only or screen in options.only:
                    tour.window.grab().save(str(folder / f"{screen}.png"), quality=85)
                    for fault in illegible(tour.window):
                        print(f"{name} {screen}: {fault}")
            pictures.throw_strip(tour).save(folder / "throw-strip.png")
            tour.close()
            print(folder)


if __name__ == "__main__":
    main()
