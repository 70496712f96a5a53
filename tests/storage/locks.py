"""Another program that holds files open, as an antivirus does on Windows."""

import errno
import os
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

import pytest


@contextmanager
def held_files(is_held):
    """What exists and ``is_held`` cannot be opened, listed, renamed, replaced or removed."""

    def guarded(real, paths):
        def call(*arguments, **options):
            for path in arguments[:paths]:
                if not isinstance(path, int) and os.path.lexists(path) and is_held(Path(path)):
                    raise PermissionError(errno.EACCES, "Access is denied", str(path))
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for owner, name, paths in (
            *((Path, "open", 1), (Path, "unlink", 1), (os, "scandir", 1)),
            *((os, "replace", 2), (os, "rename", 2)),
        ):
            patch.setattr(owner, name, guarded(getattr(owner, name), paths))
        yield


def locked(*patterns):
    return held_files(lambda path: any(fnmatch(path.name, each) for each in patterns))


def locked_for(tries, pattern):
    """A lock that passes after it has refused so many tries."""
    refusals = iter(range(tries))
    return held_files(lambda path: fnmatch(path.name, pattern) and next(refusals, None) is not None)
