"""What every probe shares: the window's size, and how a run of timings is summed up."""

from statistics import median

from PySide6.QtCore import QSize

Figures = dict[str, float]
FULL_HD = QSize(1920, 1080)


def spread(name: str, times: list[float]) -> Figures:
    p99 = sorted(times)[round(0.99 * (len(times) - 1))]
    return {f"{name} median": median(times), f"{name} p99": p99, f"{name} first": times[0]}
