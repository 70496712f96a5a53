"""Rebuilds ``resources/words/fr`` from the pinned sources and the plain-text lists."""

import argparse
import sys
import tempfile
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists import animals, cities, dictionary, familiarity, offensive, writer
from tools.wordlists.sources import SourceError

SHIPPED = RESOURCES / "words" / "fr"


def build(folder: Path) -> None:
    forms = dictionary.forms()
    rated = familiarity.rate(forms)
    words = [
        WordInfo(letters_of(spelling), spelling, lemma, rated[spelling, lemma])
        for spelling, lemma in dict.fromkeys((form.spelling, form.lemma) for form in forms)
    ]
    beasts = animals.word_infos(forms)
    spellings = {word.spelling for word in words}
    # Every animal is also a word, even one that the dictionary lacks.
    words += [beast for beast in beasts if beast.spelling not in spellings]
    lists = {WordKind.WORD: words, WordKind.ANIMAL: beasts, WordKind.CITY: cities.word_infos()}
    writer.write_lexicon(
        folder,
        {kind: offensive.marked(infos, kind) for kind, infos in lists.items()},
        {
            WordKind.WORD: dictionary.exclusions(),
            WordKind.CITY: dict.fromkeys(cities.compounds(), Exclusion.COMPOUND),
        },
    )
    cities.write_places(folder)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wordlists", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit with 1 if a file would change"
    )
    check = parser.parse_args().check
    try:
        with tempfile.TemporaryDirectory() as scratch:
            build(Path(scratch))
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
