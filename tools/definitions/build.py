"""Writes the definitions file, unless it is up to date."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.definitions import pack
from juste_mot_qt.words.lexicon import Lexicon
from tools.definitions import glosses
from tools.definitions.entries import Entries
from tools.definitions.meanings import read_choices
from tools.wordlists.fr import offensive
from tools.wordlists.fr.dictionary import LISTS

ROOT = Path(__file__).resolve().parents[2]
WORDS = ROOT / "resources" / "words" / "fr"
OWN_SENSES = LISTS / "definitions.txt"
ANIMAL_SENSES = LISTS / "animal-senses.txt"


def write_definitions(folder: Path, read_glosses: Callable[[], bytes], words: Path = WORDS) -> bool:
    """Whether there was anything to do."""
    target, stamp = folder / "definitions-fr.bin", folder / "definitions-fr.sha256"
    recipe = _recipe(words)
    if target.is_file() and stamp.is_file() and stamp.read_bytes() == _stamp(recipe, target):
        return False
    lexicon = Lexicon(words)
    entries = Entries(
        lexicon.listings(WordKind.WORD), glosses.unpack(read_glosses()), read_choices(OWN_SENSES)
    )
    animals = entries.of_animals(lexicon.listings(WordKind.ANIMAL), read_choices(ANIMAL_SENSES))
    content = pack([*entries.of_words(), *animals])
    folder.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(content)
    draft.replace(target)
    stamp.write_bytes(_stamp(recipe, target))
    return True


def _recipe(words: Path) -> list[Path]:
    """Every file that the result depends on; the source is pinned in one of them."""
    return [
        *sorted(path for path in words.iterdir() if path.is_file()),
        *sorted(Path(__file__).parent.glob("*.py")),
        ROOT / "juste_mot_qt" / "words" / "definitions.py",
        Path(offensive.__file__),
        offensive.LIST,
        OWN_SENSES,
        ANIMAL_SENSES,
    ]


def _stamp(recipe: list[Path], target: Path) -> bytes:
    digests = (hashlib.sha256(path.read_bytes()).digest() for path in (*recipe, target))
    return hashlib.sha256(b"".join(digests)).hexdigest().encode()
