"""Brings a checkout's definitions up to date, or fails and says why."""

import sys

from tools.definitions import glosses
from tools.definitions.build import ROOT, write_definitions
from tools.wordlists.fr.dictionary import ListError
from tools.wordlists.sources import SourceError

if __name__ == "__main__":
    try:
        written = write_definitions(ROOT / "resources" / "generated", glosses.fetched)
    except (ListError, SourceError) as error:
        sys.exit(str(error))
    print("The definitions are written." if written else "The definitions are up to date.")
