"""Plans kept on disk between runs. A file that cannot be read or written is simply done without."""

import hashlib
import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt import __version__
from juste_mot_qt.robots.plan import Plan
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.dice import Die
from juste_mot_qt.words.lexicon import LIST_NAMES
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.wordlist import FAMILIARITY_SUFFIX, SPELLINGS_SUFFIX

MOST_FILES = 40
SUFFIX = ".plan"
_FORMAT = 2
_LARGEST_FILE = 1 << 20
_SEAL_SIZE = hashlib.sha256().digest_size


class Terms(NamedTuple):
    """The key of a cached plan: all that it depends on, besides the vocabulary."""

    dice: tuple[Die, ...]
    variant: bool
    scoring: Scoring


@cache
def lexicon_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in LIST_NAMES.values():
        for suffix in (SPELLINGS_SUFFIX, FAMILIARITY_SUFFIX):
            digest.update((folder / (name + suffix)).read_bytes())
    for path in (folder / "lucky.txt", *sorted(folder.glob("themes/*.txt"))):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class PlanFiles:
    """The cache of plans on disk, for one vocabulary."""

    def __init__(self, folder: Path, vocabulary: TableVocabulary) -> None:
        self._folder = folder
        self._vocabulary = vocabulary

    def load(self, terms: Terms) -> Plan | None:
        try:
            path = self._path(terms)
            with path.open("rb") as file:
                seal, content = file.read(_SEAL_SIZE), file.read(_LARGEST_FILE)
        except OSError:
            return None
        if seal != _seal(path, content):
            return None
        with suppress(OSError):
            path.touch()
        return Plan(tuple(json.loads(zlib.decompress(content))))

    def save(self, terms: Terms, plan: Plan) -> None:
        """The seal shows up a half-written file, so the write need not be atomic."""
        with suppress(OSError):
            path = self._path(terms)
            content = zlib.compress(json.dumps(plan.values).encode())
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_seal(path, content) + content)
            self._prune(path)

    def _path(self, terms: Terms) -> Path:
        lexicon = lexicon_digest(self._vocabulary.language.words_folder)
        rulings = self._vocabulary.house, self._vocabulary.lucky_pass
        key = (_FORMAT, __version__, terms, rulings, lexicon)
        return self._folder / (hashlib.sha256(ascii(key).encode()).hexdigest()[:32] + SUFFIX)

    def _prune(self, newest: Path) -> None:
        others = [path for path in self._folder.glob(f"*{SUFFIX}") if path != newest]
        others.sort(key=lambda path: path.lstat().st_mtime, reverse=True)
        for path in others[MOST_FILES - 1 :]:
            with suppress(OSError):
                path.unlink()


def _seal(path: Path, content: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + content).digest()
