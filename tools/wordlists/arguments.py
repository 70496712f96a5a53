"""The argument that names the languages to build."""

import argparse
from collections.abc import Collection


def add_languages(parser: argparse.ArgumentParser, known: Collection[str]) -> None:
    """All the known languages, unless some are named."""

    # Before Python 3.12, `choices` refuses an empty list of positional arguments.
    def language(code: str) -> str:
        if code not in known:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(known)}, not {code!r}")
        return code

    parser.add_argument(
        "languages",
        nargs="*",
        type=language,
        default=list(known),
        metavar="LANGUAGE",
        help=f"{' or '.join(known)}; all by default",
    )
