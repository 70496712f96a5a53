"""python3 tools/run.py benchmark [PART ...]: Linux, with Xvfb. Prints a Markdown table."""

import argparse
import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from tools.benchmark.house_words import measure as measure_house_words
from tools.benchmark.screen import Screen, virtual_screen

ROOT = Path(__file__).resolve().parents[2]
_STARTS = 31
_GAME = [sys.executable, "-m", "juste_mot_qt"]
_EMPTY = [
    sys.executable,
    "-c",
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "application = QApplication([]); window = QMainWindow(); window.resize(1344, 756)\n"
    "window.show(); application.exec()",
]
_ONE_LINE = [
    sys.executable,
    "-c",
    "from PySide6.QtCore import Qt\nfrom PySide6.QtWidgets import QApplication, QLabel\n"
    "application = QApplication([]); window = QLabel('Le juste mot'); window.resize(1344, 756)\n"
    "window.setAlignment(Qt.AlignmentFlag.AlignCenter); window.show(); application.exec()",
]
Row = tuple[str, str, str]


class Bench:
    """The benchmark's measurements, which share a virtual screen and a scratch folder."""

    def __init__(self, screen: Screen, scratch: Path) -> None:
        self.screen, self.scratch = screen, scratch

    def probe(self, name: str, *more: str, screen: Screen | None = None) -> dict[str, float]:
        home = self.scratch / "-".join((name, *more, "4k" if screen else "home"))
        command = [sys.executable, "-m", "tools.benchmark.probes", name, str(home), *more]
        return _figures(command, (screen or self.screen).environment(home, 2 if screen else 1))

    def race(self, runners: dict[str, tuple[list[str], Path]]) -> dict[str, tuple[float, float]]:
        """Each one's median start, and its median ratio to the first runner's in the same lap.

        They start in turn, so that the machine's moods fall on all alike.
        """
        laps = [
            [self.screen.start(*runner)[0] for runner in runners.values()] for _ in range(_STARTS)
        ]
        return {
            name: (median(lap[lane] for lap in laps), median(lap[lane] / lap[0] for lap in laps))
            for lane, name in enumerate(runners)
        }

    def start(self) -> Iterator[Row]:
        commands = {
            "An empty PySide6 window": _EMPTY,
            "The same with one centred line": _ONE_LINE,
            "Le juste mot": _GAME,
        }
        for rival in ("Tanglet", "Tali"):
            if path := shutil.which(rival.lower()) or shutil.which(
                rival.lower(), path="/usr/games"
            ):
                commands[rival] = [path]
        runners = {name: (command, self.scratch / name) for name, command in commands.items()}
        times = self.race(runners)
        sizes = {
            name: self.screen.start(*runner, settle=True)[1] for name, runner in runners.items()
        }
        base = next(iter(runners))
        for name in runners:
            target = "about 2×, each" if name == "Le juste mot" else ""
            time = "{:.0f} ms ({:.2f}×)".format(*times[name])
            size = f"{sizes[name]:.0f} MB ({sizes[name] / sizes[base]:.2f}×)"
            yield f"Start and memory: {name}", f"{time}, {size}", target

    def memory(self) -> Iterator[Row]:
        readings = ("1", "20", "120", "220")
        size = self.probe("memory", *readings)
        yield "Memory in mid-game, 1080p", f"{size['mid-game']:.0f} MB", ""
        grown = ", ".join(f"{size[games]:.1f} MB" for games in readings)
        yield f"Memory after {', '.join(readings)} games", grown, "no growth"

    def solver(self) -> Iterator[Row]:
        for code, name in (("fr", "French"), ("en", "English")):
            time = self.probe("solver", code)
            solving = _spread(time, "solve", first=True)
            yield f"All the {name} words of a throw", solving, "p99 under 16 ms"
            scan = f"{time['scan']:.0f} ms ({time['scan'] / time['solve median']:.0f}× slower)"
            yield f"A plain scan of the {name} lists", scan, "20×"

    def house(self) -> Iterator[Row]:
        return measure_house_words(self.scratch)

    def keys(self) -> Iterator[Row]:
        for players, where in (("1", ""), ("4", ", four players on paper")):
            time, target = self.probe("keys", players), "p99 under 16 ms"
            letter, step = _spread(time, "letter", first=True), _spread(time, "step")
            yield f"A letter typed, to repaint{where}", letter, target
            yield f"Enter or Space, to repaint, saving included{where}", step, target

    def frames(self) -> Iterator[Row]:
        with virtual_screen(self.scratch / "4k", 3840, 2160) as large:
            for name, screen, target in (("1080p", None, 16), ("4K at 200%", large, 33)):
                time = self.probe("frames", screen=screen)
                for show in ("throw", "reveal"):
                    yield (
                        f"A frame of a {show}, {name}",
                        _spread(time, show),
                        f"p99 under {target} ms",
                    )

    def phones(self) -> Iterator[Row]:
        def visit(visitors: str) -> dict[str, float]:
            home = self.scratch / f"phones-{visitors}"
            command = [sys.executable, "-m", "tools.benchmark.phones", visitors, str(home)]
            return _figures(command, self.screen.environment(home))

        play, flood = visit("play"), visit("flood")
        yield "Eight phones: a tap, to its lit tile", _spread(play, "tap"), "no round trip"
        yield "Eight phones: a tap, to its points", _spread(play, "points"), "p99 under 33 ms"
        for way, who in (("keyboard", "no phone"), ("phones", "eight phones")):
            frame = _spread(self.probe("frames_at_eight", way), "throw")
            yield f"A frame of a throw, 1080p, eight players and {who}", frame, "the same"
        knocks = f"{flood['connections']:.0f} connections a second"
        for load, time in (("eight phones", play), (knocks, flood)):
            yield f"Between two frames of the sand, with {load}", _spread(time, "beat"), "66 ms"
        yield "The phones' page, headers included", f"{play['page']:.0f} kB", "under 150 kB"

    def processor(self) -> Iterator[Row]:
        share = self.probe("processor")
        yield "Processor, idle and paused", f"{share['idle']:.1f}%, {share['paused']:.1f}%", "none"
        yield "Processor while the sand runs", f"{share['sand']:.1f}%", "under 5%"

    def games(self) -> Iterator[Row]:
        counts = ("0", "500", "5000")
        figures = {count: self.probe("stock", count) for count in counts}
        homes = {count: self.scratch / f"stock-{count}-home" for count in counts}
        for home in homes.values():
            # Where appdirs will look for what the probe stored.
            for kind in ("config", "data", "cache"):
                (home / kind).mkdir(exist_ok=True)
                (home / kind / "juste-mot").symlink_to(home / kind)
        runners = {count: (_GAME, home) for count, home in homes.items()}
        starts = self.race({"empty": (_EMPTY, self.scratch)} | runners)
        ratios = (f"{starts[each][1]:.2f}×" for each in counts)
        among = "with 0, 500 and 5,000 earlier games"
        yield f"Start, a game to continue, {among}", ", ".join(ratios), "the same"
        for name, key, target in (
            ("Saving a move", "save", "under 5 ms"),
            ("Opening the record book", "book", "within 300 ms"),
            ("Taking a snapshot", "snapshot", ""),
            ("Moving in from 1.1, once,", "moving in", ""),
        ):
            times = (figures[each][key] for each in counts)
            yield (
                f"{name} {among}",
                ", ".join(f"{time:.{int(time < 10)}f} ms" for time in times),
                target,
            )


def _figures(command: list[str], environment: dict[str, str]) -> dict[str, float]:
    """A probe's last line. A game that listens prints its address first."""
    printed = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def _spread(times: dict[str, float], name: str, first: bool = False) -> str:
    kinds = ("median", "p99", "first")[: 2 + first]
    return ", ".join(f"{kind} {times[f'{name} {kind}']:.1f} ms" for kind in kinds)


PARTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    part.__name__: part
    for part in (
        Bench.start,
        Bench.memory,
        Bench.solver,
        Bench.house,
        Bench.keys,
        Bench.frames,
        Bench.phones,
        Bench.processor,
        Bench.games,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {' '.join(sorted(unknown))}")
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb (Debian: apt install xvfb).")
    # As pip does when it installs.
    compileall.compile_dir(ROOT / "juste_mot_qt", quiet=1)
    print("| What | Measured | Target |\n| --- | --- | --- |")
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_screen(Path(scratch, "screen"), 1920, 1080) as screen,
    ):
        for part in parts:
            for row in PARTS[part](Bench(screen, Path(scratch))):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
