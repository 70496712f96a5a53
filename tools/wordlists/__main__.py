"""Rebuilds ``resources/words`` from the pinned sources and the plain-text lists."""

import argparse
import sys
import tempfile
from pathlib import Path

from juste_mot_qt.shipped import RESOURCES
from tools.wordlists import writer
from tools.wordlists.arguments import add_languages
from tools.wordlists.en import recipe as english
from tools.wordlists.fr import recipe as french
from tools.wordlists.sources import SourceError

RECIPES = {"fr": french.build, "en": english.build}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wordlists", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit with 1 if a file would change"
    )
    add_languages(parser, RECIPES)
    arguments = parser.parse_args()
    try:
        changed = [_rebuild(language, arguments.check) for language in arguments.languages]
    except (SourceError, ValueError, OSError) as error:
        print(f"Cannot build the word lists: {error}", file=sys.stderr)
        return 2
    return 1 if arguments.check and any(changed) else 0


def _rebuild(language: str, check: bool) -> bool:
    """Whether a fresh build differs from the files that were there."""
    shipped = RESOURCES / "words" / language
    for_tools = Path(__file__).parent / language / writer.FOR_TOOLS
    update = writer.outdated if check else writer.install
    with tempfile.TemporaryDirectory() as scratch:
        RECIPES[language](Path(scratch))
        homes = {Path(scratch): shipped, Path(scratch, writer.FOR_TOOLS): for_tools}
        changed = [home / name for built, home in homes.items() for name in update(built, home)]
    for path in changed:
        print(f"{path} {'differs from a fresh build' if check else 'was rebuilt'}.")
    if not changed:
        print(f"{shipped} is up to date, byte for byte.")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main())
