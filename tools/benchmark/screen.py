"""A virtual X screen whose pixels can be read, so that any program is timed to its first paint."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

_PATIENCE = 30.0
_SETTLING = 0.7
_ROWS = range(100, 700, 100)


class Screen:
    """A virtual X screen on which a program is started and timed to its first paint."""

    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.display = display
        self._pixels = pixels
        # The file is an X window dump: a header, a colour table, then the rows.
        header = struct.unpack(">25I", pixels[:100])
        self._start, self._row = header[0] + 12 * header[19], header[12]

    def environment(self, home: Path, scale: int = 1) -> dict[str, str]:
        folders = {
            f"XDG_{name.upper()}_HOME": str(home / name) for name in ("config", "data", "cache")
        }
        display = {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
        return {**os.environ, **folders, **display, "GDK_BACKEND": "x11"}

    def start(
        self, command: Sequence[str], home: Path, settle: bool = False
    ) -> tuple[float, float]:
        """Milliseconds until the command has painted, and its memory in MB."""
        self._wait(painted=False)
        began = time.perf_counter()
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, env=self.environment(home), stdout=quiet, stderr=quiet
        ) as run:
            try:
                self._wait(painted=True)
                took = time.perf_counter() - began
                time.sleep(_SETTLING * settle)
                return took * 1000, resident_mb(run.pid)
            finally:
                run.kill()

    def _wait(self, painted: bool) -> None:
        give_up = time.monotonic() + _PATIENCE
        while self._painted() != painted:
            if time.monotonic() > give_up:
                raise TimeoutError("no window appeared" if painted else "a window stayed")
            time.sleep(0.002)

    def _painted(self) -> bool:
        starts = (self._start + row * self._row for row in _ROWS)
        return any(self._pixels[start : start + self._row].strip(b"\0") for start in starts)


def resident_mb(pid: int | str = "self") -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


@contextmanager
def virtual_screen(folder: Path, width: int, height: int) -> Iterator[Screen]:
    folder.mkdir()
    command = ["Xvfb", "-displayfd", "1", "-br", "-nocursor", "-noreset", "-fbdir", str(folder)]
    command += ["-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline() if server.stdout else 0)
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(f":{number}", mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()
