import errno
import os
from pathlib import Path

import pytest

from juste_mot_qt.exchange.user_files import FileError, read_limited, write_file


def refusing(number):
    def refuse(*_arguments):
        raise OSError(number, "the system’s own words")

    return refuse


@pytest.mark.parametrize(("owner", "step"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_a_failed_export_says_why_and_keeps_the_old_file(tmp_path, monkeypatch, owner, step):
    path = tmp_path / "mots.csv"
    write_file(path, b"old")
    with monkeypatch.context() as disk:
        disk.setattr(owner, step, refusing(errno.ENOSPC))
        with pytest.raises(FileError, match="” could not be saved: the disk is full"):
            write_file(path, b"new")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"mots.csv": b"old"}


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EIO, "reported an error"), (errno.EACCES, "denies access")]
)
def test_a_failed_read_is_told_in_the_games_words(tmp_path, monkeypatch, number, cause):
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", refusing(number))
        with pytest.raises(FileError, match=cause):
            read_limited(tmp_path / "mots.csv")
