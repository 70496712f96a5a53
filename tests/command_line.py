"""Runs a subcommand in this process, on a family's folders."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

from juste_mot_qt import cli
from juste_mot_qt.language import untranslated, use_translator
from juste_mot_qt.storage.folders import Folders


class Answer(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


def run(folders, *words, given=b"", language="en"):
    """``given`` is the standard input, as bytes or a stream. ``language`` is the system's."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(Folders, "of_user", lambda: folders)
        patch.setenv("LANGUAGE", language)
        stream = given if isinstance(given, io.BytesIO) else io.BytesIO(given)
        patch.setattr(sys, "stdin", stdin := io.TextIOWrapper(io.BufferedReader(stream)))
        try:
            status = cli.main(list(words))
        except SystemExit as leaving:
            status = leaving.code
        finally:
            use_translator(untranslated)
            stdin.detach().detach()
    return Answer(status, *(each.detach().getvalue().decode() for each in (out, err)))
