"""What differs from one system to another, here and in the programs that tests start."""

import gc
import os
import sys

from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.app.tuning import tune

tune()

if sys.platform == "win32":
    # Off screen, Qt looks for fonts in a folder that PySide does not have.
    os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "generated" / "fonts"))
    # Otherwise Qt's words go to standard error or to the debugger, depending on the console.
    os.environ.setdefault("QT_FORCE_STDERR_LOGGING", "1")
elif sys.platform == "darwin":
    # Off screen, Qt remarks on the time that it takes to list the fonts' aliases.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts=false")


def pytest_collection_modifyitems(config, items):
    """Leave out the tests of another system's features, so that a skip always means a gap."""

    def applies(item):
        return all(sys.platform in mark.args for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=[item for item in items if not applies(item)])
    items[:] = filter(applies, items)
    # What has been collected lasts to the end, so Python's collector need not go through it.
    gc.freeze()
