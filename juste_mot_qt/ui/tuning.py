"""Two defaults of Qt and Python that cost a frame more than they save."""

import gc
import os

# Finding a throw's words makes thousands of short-lived objects, and no cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def tune() -> None:
    """Call it before anything is painted."""
    # Qt would share each small fill between threads, and waking them takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
