"""Measures the shipped definitions and flags: ``python -m tools.definitions.fr.report``."""

from collections import Counter, defaultdict
from pathlib import Path

from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from juste_mot_qt.words.word_language import word_language
from tools.wordlists.plain_lists import rows

SAMPLES = Path(__file__).resolve().parents[2] / "wordlists" / "fr" / "samples"


def coverage(title: str, infos: list[WordInfo], kind: WordKind) -> str:
    definitions = word_language("fr").definitions
    forms = Counter((info.lemma, info.offensive) for info in infos)
    examples = {(info.lemma, info.offensive): info for info in infos}
    defined = sum(
        forms[key] for key, one in examples.items() if definitions.define(one, kind, True)
    )
    return f"{title}: {defined} of {len(infos)} defined ({defined / len(infos):.2%})"


def flag_errors() -> str:
    labels = {row[0]: row[1] for row in _rows("offensive.tsv")}
    flagged = {word for word in labels if any(info.offensive for info in _lemma(word))}
    offensive = {word for word, label in labels.items() if label == "offensive"}
    return (
        f"Flags: {len(offensive)} offensive lemmas of {len(labels)};"
        f" missed {sorted(offensive - flagged)}; needlessly flagged {sorted(flagged - offensive)}"
    )


def definition_faults() -> str:
    """A label judges a text, so it cannot be checked again: a new figure takes a new draw."""
    draws: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for draw, _, spelling, label in _rows("definitions.tsv"):
        draws[draw].append((spelling, label))
    lines = []
    for draw, labelled in draws.items():
        poor = [f"{spelling} ({label})" for spelling, label in labelled if label != "good"]
        lines.append(f"Poor meanings, {draw}: {len(poor)} of {len(labelled)}: {', '.join(poor)}")
    return "\n".join(lines)


def _lemma(word: str) -> list[WordInfo]:
    homographs = word_language("fr").lexicon.homographs(letters_of(word), WordKind.WORD)
    return [info for info in homographs if info.lemma == word]


def _rows(name: str) -> list[list[str]]:
    return [fields for _, fields in rows(SAMPLES / name)]


def main() -> None:
    infos = {kind: list(word_language("fr").lexicon.listings(kind)) for kind in MAIN_KINDS}
    words = infos[WordKind.WORD]
    familiar = [word for word in words if word.familiarity >= FAMILIAR]
    print(coverage("Familiar words", familiar, WordKind.WORD))
    print(coverage("All words", words, WordKind.WORD))
    print(coverage("Animals", infos[WordKind.ANIMAL], WordKind.ANIMAL))
    for kind, listed in infos.items():
        print(f"Flagged, {kind.value}: {sum(one.offensive for one in listed)} of {len(listed)}")
    print(flag_errors())
    print(definition_faults())


if __name__ == "__main__":
    main()
