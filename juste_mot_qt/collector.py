"""The one owner of Python's cycle collector, which several parts need to keep at rest."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Finding a throw's words makes thousands of short-lived objects, and no cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_holds = 0


def run_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def hold() -> None:
    """It rests until every hold is released. Only the main thread may hold or release it."""
    global _holds
    _holds += 1
    gc.disable()


def release() -> None:
    global _holds
    _holds -= 1
    if not _holds:
        gc.enable()


@contextmanager
def resting() -> Iterator[None]:
    hold()
    try:
        yield
    finally:
        release()


@contextmanager
def starting() -> Iterator[None]:
    """What a start makes lasts to the end, so no collection need ever go through it."""
    with resting():
        yield
        gc.freeze()
