"""Brings a checkout's definitions up to date, or fails and says why."""

import argparse
import sys

from tools.definitions.build import RECIPES, ROOT, write_definitions
from tools.wordlists.arguments import add_languages
from tools.wordlists.plain_lists import ListError
from tools.wordlists.sources import SourceError

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.definitions", description=__doc__)
    add_languages(parser, RECIPES)
    for language in parser.parse_args().languages:
        try:
            written = write_definitions(ROOT / "resources" / "generated", language)
        except (ListError, SourceError) as error:
            sys.exit(str(error))
        print(f"definitions-{language}.bin is {'written' if written else 'up to date'}.")
