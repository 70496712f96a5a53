"""The ``juste-mot`` command: it opens the window, or answers a subcommand without Qt."""

import errno
import io
import os
import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial

from juste_mot_qt import collector
from juste_mot_qt.commands.arguments import WRONG_CALL, read_arguments
from juste_mot_qt.commands.catalogue import speak
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, tr
from juste_mot_qt.storage.error_log import log_error
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household, read_old_files
from juste_mot_qt.storage.settings import AUTOMATIC
from juste_mot_qt.storage.sqlite_files import NewerDatabaseError
from juste_mot_qt.terminal import CANNOT_RUN, complain
from juste_mot_qt.ui.app.display_check import failure_text
from juste_mot_qt.wording import newer_database_text, no_definitions_text
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import WordLanguage, word_language

_INTERRUPTED = 130
_PIPE_CLOSED = 141
# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPES = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    folders = Folders.of_user()
    _prepare_streams()
    speak(AUTOMATIC)
    try:
        try:
            if "--smoke-test" not in words:
                with suppress(NewerDatabaseError):
                    speak(_household(folders).settings.language)
            arguments = read_arguments(words)
            language = word_language(arguments.words or ORIGINAL_WORD_LANGUAGE)
            if arguments.command in (None, "lookup") and not language.definitions.installed:
                complain(no_definitions_text())
            if arguments.command:
                return _answer(arguments, folders, language)
            return _open(arguments, folders)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except FileError as error:
        complain(str(error))
        return WRONG_CALL
    except NewerDatabaseError as error:
        complain(newer_database_text(error.path))
    except OSError as error:
        _drop_output()
        if error.errno in _CLOSED_PIPES:
            return _PIPE_CLOSED
        complain(tr("Reading or writing failed: {cause}").format(cause=error))
    except Exception as error:
        complain(_fault_text(error, folders))
    return CANNOT_RUN


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        # A Windows program without a console has none.
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _household(folders: Folders, games: bool = False) -> Household:
    """Only the window writes. Before its first start, an earlier release's files are read."""
    return Household(folders, writable=False, read_old=partial(read_old_files, games=games))


def _warn(household: Household) -> None:
    """Name what could not be read, and has been left out of the answer."""
    database = household.database
    for notice in database.notices:
        if notice.snapshot:
            text = tr("This file cannot be read, so its automatic copy of {date} is used: {path}")
        else:
            text = tr("This file cannot be read, and is left out: {path}")
        complain(text.format(path=notice.path, date=f"{notice.snapshot}"[:16]))
    if database.partial:
        text = tr("This file cannot be read, so the answer may be out of date: {path}")
        complain(text.format(path=database.path))


def _open(arguments: Namespace, folders: Folders) -> int:
    try:
        with collector.starting():
            from juste_mot_qt.ui.app.launch import launch
    except ImportError as error:
        complain(failure_text(str(error)))
        return CANNOT_RUN
    return launch(arguments, folders)


def _answer(arguments: Namespace, folders: Folders, language: WordLanguage) -> int:
    from juste_mot_qt.commands.answers import ANSWERS
    from juste_mot_qt.commands.results import print_results

    if arguments.json and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    household = _household(folders, games=arguments.command == "results")
    if arguments.command == "results":
        print_results(household, arguments)
        _warn(household)
        return 0
    # There is no table here to ask about a lucky word, but read-list says what the window would do.
    lucky = arguments.command != "read-list" or household.settings.lucky_towns_pass
    vocabulary = TableVocabulary(language, household.house(language.code), lucky_pass=lucky)
    _warn(household)
    return ANSWERS[arguments.command](arguments, vocabulary)


def _fault_text(error: Exception, folders: Folders) -> str:
    if isinstance(error, WordListError):
        text = tr("The word list {path} is missing or damaged. Install the game again.")
        return text.format(path=error.path)
    details = log_error(folders.log, error) or repr(error)
    return tr("An unforeseen error occurred. Details: {details}").format(details=details)


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain a second time."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
