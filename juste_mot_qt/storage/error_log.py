"""Unforeseen errors, kept for whoever mends them."""

import logging
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from juste_mot_qt import __version__

LARGEST_LOG = 256 * 1024
_LONGEST_ENTRY = 16 * 1024


def log_error(folder: Path, error: BaseException) -> Path | None:
    """The file that now holds the traceback, or None if the disk refused it."""
    path = folder / "errors.log"
    heading = f"juste-mot {__version__}, Python {platform.python_version()}, {platform.system()}"
    trace = logging.Formatter().formatException((type(error), error, error.__traceback__))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        log = _Log(path, "a", LARGEST_LOG, 1, "utf-8", errors="backslashreplace")
        log.setFormatter(logging.Formatter(f"%(asctime)s {heading}\n%(message)s\n"))
        try:
            log.handle(logging.makeLogRecord({"msg": trace[-_LONGEST_ENTRY:]}))
        finally:
            log.close()
    except OSError:
        return None
    return path


class _Log(RotatingFileHandler):
    """A rotating log file that raises OSError when it cannot be written."""

    def handleError(self, record: logging.LogRecord) -> None:
        """The standard handler would print a traceback of its own."""
        raise OSError
