"""Hatchling hook: makes ``resources/generated`` and puts the resources inside the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


# The number of type parameters differs from one version of hatchling to another.
class ResourcesHook(BuildHookInterface):  # type: ignore[type-arg]
    """The build step that generates the resources and adds them to the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        resources = Path(self.root) / "resources"
        # A build backend does not have the project on its path.
        sys.path.insert(0, self.root)
        try:
            from tools.definitions.build import RECIPES, write_definitions
            from tools.fonts import copy_fonts
            from tools.wordlists.sources import SourceError
        finally:
            sys.path.remove(self.root)
        copy_fonts(resources / "generated" / "fonts")
        for language in RECIPES:
            try:
                write_definitions(resources / "generated", language)
            except SourceError as error:
                self.app.display_warning(
                    f"The game will play without definitions ({language}). {error}"
                )
        # An editable install reads the checkout's resources.
        if version != "editable":
            build_data["force_include"][str(resources)] = "juste_mot_qt/resources"
