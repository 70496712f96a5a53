"""The command's name, and how it says that something is wrong."""

import sys

APPLICATION = "juste-mot"
CANNOT_RUN = 3


def complain(text: str) -> None:
    print(f"{APPLICATION}:", " ".join(text.splitlines()), file=sys.stderr, flush=True)
