"""Rebuilds ``resources/words/fr`` from the pinned sources and the plain-text lists."""

import argparse
import sys
import tempfile
from pathlib import Path

from juste_mot_qt.shipped import RESOURCES
from tools.wordlists import writer
from tools.wordlists.fr import recipe
from tools.wordlists.sources import SourceError

SHIPPED = RESOURCES / "words" / "fr"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wordlists", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit with 1 if a file would change"
    )
    check = parser.parse_args().check
    try:
        with tempfile.TemporaryDirectory() as scratch:
            recipe.build(Path(scratch))
            changed = (writer.outdated if check else writer.install)(Path(scratch), SHIPPED)
    except (SourceError, ValueError, OSError) as error:
        print(f"Cannot build the word lists: {error}", file=sys.stderr)
        return 2
    for name in changed:
        print(f"{SHIPPED / name} {'differs from a fresh build' if check else 'was rebuilt'}.")
    if not changed:
        print(f"{SHIPPED} is up to date, byte for byte.")
    return 1 if check and changed else 0


if __name__ == "__main__":
    sys.exit(main())
