"""Writes the files of a lexicon, and compares or installs a folder of built files."""

import gzip
import io
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.lexicon import EXCLUSION_FILES, LIST_NAMES
from juste_mot_qt.words.word_index import pack_pages
from juste_mot_qt.words.word_info import WordInfo
from juste_mot_qt.words.wordlist import pack_word_list

# The subfolder of a build whose files only the tools read, and which is not shipped.
FOR_TOOLS = "built"


def write_lexicon(
    folder: Path,
    infos: Mapping[WordKind, Iterable[WordInfo]],
    exclusions: Mapping[WordKind, Mapping[str, Exclusion]],
) -> None:
    """Write what ``Lexicon(folder)`` opens. A kind that is not given has an empty list."""
    for kind, name in LIST_NAMES.items():
        for suffix, content in pack_word_list(infos.get(kind, ())).items():
            (folder / name).with_suffix(suffix).write_bytes(content)
    for kind, name in EXCLUSION_FILES.items():
        notes = {letters: reason.value for letters, reason in exclusions.get(kind, {}).items()}
        (folder / name).write_bytes(pack_pages(notes))


def outdated(built: Path, shipped: Path) -> list[str]:
    """The names of the built files that ``shipped`` lacks or holds otherwise."""
    return [
        path.name
        for path in sorted(filter(Path.is_file, built.glob("*")))
        if not (shipped / path.name).is_file()
        or (shipped / path.name).read_bytes() != path.read_bytes()
    ]


def install(built: Path, shipped: Path) -> list[str]:
    """Replace each outdated file in one step, so that a running game never reads half of it."""
    names = outdated(built, shipped)
    for name in names:
        shipped.mkdir(parents=True, exist_ok=True)
        draft = shipped / f"{name}.{os.getpid()}.part"
        draft.write_bytes((built / name).read_bytes())
        draft.replace(shipped / name)
    return names


def gzipped(content: bytes) -> bytes:
    # gzip.compress writes a header that depends on the system and the version of Python.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(content)
    return packed.getvalue()
