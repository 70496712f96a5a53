"""Defaults of Qt, PySide and Python that cost more time or memory than they save."""

import os

from juste_mot_qt import collector


def tune() -> None:
    """Call it before anything is painted."""
    # Qt would share each small fill between threads, and waking them takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    collector.run_seldom()
