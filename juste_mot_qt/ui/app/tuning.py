"""Defaults of Qt, PySide and Python that cost more time or memory than they save."""

import builtins
import os
import sys

from juste_mot_qt import collector


def tune() -> None:
    """Call it before anything is painted."""
    # Qt would share each small fill between threads, and waking them takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    collector.run_seldom()


def import_pyside() -> None:
    """It does nothing if PySide is already imported, as it is in an installer's program."""
    if "PySide6" in sys.modules:
        return
    # For the sake of ``from __feature__``, which is not used here, PySide takes over the import
    # statement and reads the source of every module that is imported after it.
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import
