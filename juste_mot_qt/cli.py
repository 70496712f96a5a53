"""The ``juste-mot`` command: it opens the window, or answers a subcommand without Qt."""

import io
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import TypeVar

from juste_mot_qt.commands.arguments import read_arguments
from juste_mot_qt.commands.catalogue import speak
from juste_mot_qt.storage.documents import Format
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import HOUSE, house_path, settings_path
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.words.house import HouseDictionary

_T = TypeVar("_T")
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(words: list[str] | None = None) -> int:
    folders = Folders.of_user()
    speak((_peek(settings_path(folders), SETTINGS) or Settings()).language)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = read_arguments(sys.argv[1:] if words is None else words)
    try:
        if arguments.command:
            return _answer(arguments, folders)
        from juste_mot_qt.ui.launch import launch

        return launch(arguments, folders)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED


def _answer(arguments: Namespace, folders: Folders) -> int:
    from juste_mot_qt.commands.answers import ANSWERS
    from juste_mot_qt.words.lexicon import shipped_lexicon
    from juste_mot_qt.words.vocabulary import TableVocabulary

    if arguments.json and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    house = _peek(house_path(folders), HOUSE) or HouseDictionary()
    status = ANSWERS[arguments.command](arguments, TableVocabulary(shipped_lexicon(), house))
    if sys.stdout:
        sys.stdout.flush()
    return status


def _peek(path: Path, file_format: Format[_T]) -> _T | None:
    """Read one of the family's files without mending it: only the window writes."""
    try:
        return file_format.load(path)
    except (OSError, ValueError):
        return None
