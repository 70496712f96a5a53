"""The folders in which a family's files are kept."""

import os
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
        # The XDG specification ignores an empty or relative path. appdirs takes it as it is, which
        # would give the family other games in each folder that they start from.
        for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
            if not Path(os.environ.get(variable, "")).is_absolute():
                os.environ.pop(variable, None)
        named = appdirs.AppDirs(APPLICATION, appauthor=False)
        paths = named.user_config_dir, named.user_data_dir, named.user_cache_dir, named.user_log_dir
        return cls(*map(Path, paths))

    @classmethod
    def under(cls, root: Path) -> "Folders":
        return cls(root / "config", root / "data", root / "cache", root / "log")
