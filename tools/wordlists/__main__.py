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
    with tempfile.TemporaryDirectory() as scratch:
        RECIPES[language](Path(scratch))
        changed = (writer.outdated if check else writer.install)(Path(scratch), shipped)
    for name in changed:
        print(f"{shipped / name} {'differs from a fresh build' if check else 'was rebuilt'}.")
    if not changed:
        print(f"{shipped} is up to date, byte for byte.")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main())
