"""One window to a family's files: a second start knocks, and the first comes forward.

The knock is a file, which the first removes as its answer.
"""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QDir, QFileSystemWatcher, QLockFile, QObject

# A power cut can leave a lock that names nobody, which only its age condemns. Age never frees
# the lock of a live program, because the system holds that one too.
_STALE_MILLISECONDS = 1500
_POLL_SECONDS = 0.05
PATIENCE_SECONDS = 8.0


class Claim(Enum):
    """The outcome of asking for the lock: we hold it, or its holder did or did not answer."""

    OURS = auto()
    ANSWERED = auto()
    UNANSWERED = auto()


class Lock:
    """The lock that lets only one running copy of the game use a family's files."""

    def __init__(self, data_folder: Path) -> None:
        self._usual = data_folder / "running"
        name = f"juste-mot-{zlib.crc32(os.fsencode(data_folder)):08x}"
        self._spare = Path(QDir.tempPath()) / name
        self._held: dict[Path, QLockFile] = {}

    def claim(self, patience: float = PATIENCE_SECONDS) -> Claim:
        """A full or read-only home is locked from the temporary folder, or else not at all."""
        claim = self._claim_in(self._usual, patience)
        if claim is Claim.OURS and (not self._held or os.path.lexists(self._spare / "lock")):
            claim = self._claim_in(self._spare, patience)
        if claim is not Claim.OURS:
            self.release()
        return claim

    def on_knock(self, come_forward: Callable[[], object], owner: QObject) -> None:
        def answer() -> None:
            for folder in self._held:
                if _remove(folder / "knock"):
                    come_forward()

        if self._held:
            watcher = QFileSystemWatcher(list(map(str, self._held)), owner)
            watcher.directoryChanged.connect(answer)
            answer()

    def release(self) -> None:
        while self._held:
            self._held.popitem()[1].unlock()
        with suppress(OSError):
            self._spare.rmdir()

    def _claim_in(self, folder: Path, patience: float) -> Claim:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            return Claim.OURS
        lock, knock = QLockFile(str(folder / "lock")), folder / "knock"
        lock.setStaleLockTime(_STALE_MILLISECONDS)
        deadline, knocked = time.monotonic() + patience, False
        while not lock.tryLock(0):
            if lock.error() is not QLockFile.LockError.LockFailedError:
                return Claim.OURS
            if knocked and not knock.exists():
                return Claim.ANSWERED
            if time.monotonic() >= deadline:
                return Claim.UNANSWERED
            if not knocked:
                with suppress(OSError):
                    knock.touch()
                    knocked = True
            time.sleep(_POLL_SECONDS)
        self._held[folder] = lock
        return Claim.OURS


def _remove(path: Path) -> bool:
    try:
        path.unlink()
    except OSError:
        return False
    return True
