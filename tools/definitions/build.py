"""Writes each language's file of definitions, unless it is up to date."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from juste_mot_qt.words.definitions import Definition, pack
from juste_mot_qt.words.lexicon import Lexicon
from tools.definitions.en import recipe as english
from tools.definitions.fr import recipe as french
from tools.wordlists.writer import FOR_TOOLS

ROOT = Path(__file__).resolve().parents[2]
WORDS = ROOT / "resources" / "words"
RECIPES: dict[str, Callable[[Lexicon], Iterable[Definition]]] = {
    "fr": french.definitions,
    "en": english.definitions,
}


def write_definitions(folder: Path, language: str) -> bool:
    """Whether there was anything to do."""
    target = folder / f"definitions-{language}.bin"
    stamp, inputs = target.with_suffix(".sha256"), _inputs(language)
    if target.is_file() and stamp.is_file() and stamp.read_bytes() == _stamp(inputs, target):
        return False
    content = pack(RECIPES[language](Lexicon(WORDS / language)))
    folder.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(content)
    draft.replace(target)
    stamp.write_bytes(_stamp(inputs, target))
    return True


def _inputs(language: str) -> list[Path]:
    """Every file that the result depends on; the source is pinned in one of them."""
    code, wordlists = ROOT / "tools" / "definitions", ROOT / "tools" / "wordlists"
    return [
        *sorted(path for path in (WORDS / language).iterdir() if path.is_file()),
        *sorted(code.glob("*.py")),
        *sorted((code / language).glob("*.py")),
        *sorted((wordlists / language / "lists").glob("*.txt")),
        *sorted((wordlists / language / FOR_TOOLS).glob("*")),
        *sorted((wordlists / language).glob("*.py")),
        wordlists / "offensive.py",
        ROOT / "juste_mot_qt" / "words" / "definitions.py",
    ]


def _stamp(inputs: list[Path], target: Path) -> bytes:
    digests = (hashlib.sha256(path.read_bytes()).digest() for path in (*inputs, target))
    return hashlib.sha256(b"".join(digests)).hexdigest().encode()
