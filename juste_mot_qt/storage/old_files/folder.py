"""Reads the folders of 1.0 and 1.1, and changes nothing in them.

Each file had up to three copies: a ``.pending`` save that could not take its name, the file itself,
and its ``.spare``. What was entered while a file was out of reach went to a side file,
``NAME.vN.json``.
"""

import io
import os
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.long_jobs import Work
from juste_mot_qt.storage.atomic import patiently
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.documents import DICE, HOUSE, Format, house_name
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.notices import Mishap, Notice
from juste_mot_qt.storage.old_files.formats import LATEST, ROSTER, SETTINGS, OldSettings
from juste_mot_qt.storage.old_files.household import converting
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import EVENING_NAME, GameKey
from juste_mot_qt.storage.tables import other_dice
from juste_mot_qt.words.house import HouseDictionary

_T = TypeVar("_T")
_COPY = r"(?:\.spare|\.pending)?"
_GAME = re.compile(rf"game-([0-9]{{3,6}})\.json{_COPY}")


def reading_folders(folders: Folders, games: bool) -> Work[Contents]:
    """All that the folders hold or, for a command that needs no more, all but the ``games``."""
    files, data = _Files(), folders.data
    settings = OldSettings()
    for later in files.values(folders.config / "settings.json", SETTINGS):
        settings = _merged(settings, later)
    keys = list(files.game_keys(data / "evenings")) if games else []
    rosters = files.values(data / "roster.json", ROSTER) if games else []
    contents = yield from converting(
        keys,
        lambda key, file_format: files.best_copy(data / key.path, file_format),
        settings,
        {presence: alias for roster in rosters for presence, alias in roster.items()},
    )
    for language in WORD_LANGUAGES:
        houses = files.values(data / house_name(language), HOUSE)
        contents.houses[language] = HouseDictionary(r for house in houses for r in house.rulings)
    for sets in files.values(data / "dice.json", DICE):
        contents.dice += tuple(other_dice(contents.dice, sets))
    # Without its note of the latest evening, the newest is offered: that is no loss to speak of.
    latest = _Files().values(data / "latest.json", LATEST)[-1:]
    contents.games = [row.but(recency=int(row.summary.evening in latest)) for row in contents.games]
    contents.left_out = files.left_out
    return contents


def _merged(earlier: OldSettings, later: OldSettings) -> OldSettings:
    """A setting that is at its default has not been chosen."""
    defaults = asdict(Settings())
    chosen = {name: each for name, each in asdict(later.settings).items() if each != defaults[name]}
    settings = replace(earlier.settings, **chosen)
    return OldSettings(settings, later.seated or earlier.seated, later.known + earlier.known)


class _Files:
    """Reads old files, and lists those that are ``left_out``."""

    def __init__(self) -> None:
        self.left_out: list[Notice] = []

    def values(self, path: Path, file_format: Format[_T]) -> list[_T]:
        """What a file and its side files hold, the last written last."""
        side = re.compile(rf"({path.stem}\.v[0-9]+(?:-[0-9]+)?\.json){_COPY}")
        names = {match[1] for match in map(side.fullmatch, self._names_in(path.parent)) if match}
        paths = (path, *map(path.with_name, sorted(names)))
        found = filter(None, (self.best_copy(each, file_format) for each in paths))
        return [value for value, _ in sorted(found, key=lambda each: each[1])]

    def game_keys(self, folder: Path) -> Iterator[GameKey]:
        for evening in filter(EVENING_NAME.fullmatch, self._names_in(folder)):
            matches = map(_GAME.fullmatch, self._names_in(folder / evening))
            yield from {GameKey(evening, int(match[1])) for match in matches if match}

    def best_copy(self, path: Path, file_format: Format[_T]) -> tuple[_T, float] | None:
        """What the newest sound copy holds, and when it was written."""
        pending, spare = (path.with_name(path.name + end) for end in (".pending", ".spare"))
        notices = []
        for copy in (pending, spare, path) if os.path.lexists(pending) else (path, spare):
            try:
                with patiently(partial(io.FileIO, copy)) as file:
                    status = os.fstat(file.fileno())
                    data = file.read(min(status.st_size, file_format.limit) + 1)
                return file_format.decode(data), status.st_mtime
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (ValueError, IsADirectoryError):
                notices.append(Notice(Mishap.LEFT_OUT, copy))
            except OSError as error:
                notices.insert(0, Notice(Mishap.LEFT_OUT, copy, errno=error.errno))
        self.left_out += notices[:1]
        return None

    def _names_in(self, folder: Path) -> list[str]:
        try:
            return [path.name for path in folder.iterdir()]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self.left_out.append(Notice(Mishap.LEFT_OUT, folder, errno=error.errno))
            return []
