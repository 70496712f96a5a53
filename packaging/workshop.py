"""What the three systems' builds share: the folders, the version and the way to call a tool."""

import os
import runpy
import shutil
import subprocess
import textwrap
from collections.abc import Mapping
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
_RUN = runpy.run_path(str(ROOT / "tools" / "run.py"))
LOCK: Path = _RUN["LOCK"]

PROGRAM = "juste-mot"
TITLE = "Le juste mot"
AUTHORS = "The Le juste mot authors"
IDENTIFIER = "games.juste_mot.JusteMot"
VERSION: str = runpy.run_path(str(ROOT / "juste_mot_qt" / "__init__.py"))["__version__"]


class BuildError(Exception):
    """Why a build cannot go on, in a sentence for the person who started it."""


def require(tools: Mapping[str, str]) -> None:
    """Name at once every tool that is missing, with where it comes from."""
    missing = [
        f"  {tool}: install {source}" for tool, source in tools.items() if not shutil.which(tool)
    ]
    if missing:
        raise BuildError("\n".join(["These tools are missing:", *missing]))


def call(
    *command: str | Path,
    capture: bool = False,
    folder: Path = ROOT,
    variables: Mapping[str, str] | None = None,
) -> str:
    """Run a tool to its end. What it prints is passed on, or returned if it is captured.

    If the tool is pip, it is held to the lock.
    """
    try:
        # Pipes all round, because Python under Wine does not start when a stream is a file.
        tool = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **_RUN["LOCKED"], **(variables or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if capture else subprocess.STDOUT,
            text=True,
            errors="backslashreplace",
        )
    except FileNotFoundError:
        raise BuildError(f"This tool is missing: {command[0]}") from None
    with tool:
        assert tool.stdin and tool.stdout
        tool.stdin.close()
        captured = tool.stdout.read() if capture else ""
        for line in tool.stdout:
            print(line, end="", flush=True)
    if tool.returncode:
        words = textwrap.shorten(" ".join(map(str, command)), 400)
        raise BuildError(f"This failed with status {tool.returncode} (see above): {words}")
    return captured


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def add_notices(folder: Path) -> None:
    """Put the licences where a person can read them without starting the game."""
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copyfile(ROOT / "NOTICES.md", folder / "NOTICES.txt")
    shutil.copytree(ROOT / "resources" / "licences", folder / "licences")
