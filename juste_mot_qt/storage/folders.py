"""The folders in which a family's files are kept."""

from pathlib import Path
from typing import NamedTuple

import appdirs

from juste_mot_qt.terminal import APPLICATION


class Folders(NamedTuple):
    """The four folders that hold a family's settings, data, cache and log."""

    config: Path
    data: Path
    cache: Path
    log: Path

    @classmethod
    def of_user(cls) -> "Folders":
        named = appdirs.AppDirs(APPLICATION, appauthor=False)
        paths = named.user_config_dir, named.user_data_dir, named.user_cache_dir, named.user_log_dir
        return cls(*map(Path, paths))

    @classmethod
    def under(cls, root: Path) -> "Folders":
        return cls(root / "config", root / "data", root / "cache", root / "log")
