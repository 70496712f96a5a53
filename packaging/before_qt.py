"""Runs ahead of PyInstaller's own hook, which would import PySide the slow way."""

import sys

from juste_mot_qt import collector
from juste_mot_qt.ui.app.tuning import import_pyside

# Only a double click is sure to open the window.
if not sys.argv[1:]:
    with collector.starting():
        import_pyside()
