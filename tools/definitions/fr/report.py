"""Measures the shipped definitions and flags: ``python -m tools.definitions.fr.report``."""

from collections import Counter
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from juste_mot_qt.words.word_language import word_language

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
    labels = dict(_rows("offensive.tsv"))
    flagged = {word for word in labels if any(info.offensive for info in _lemma(word))}
    offensive = {word for word, label in labels.items() if label == "offensive"}
    return (
        f"Flags: {len(offensive)} offensive lemmas of {len(labels)};"
        f" missed {sorted(offensive - flagged)}; needlessly flagged {sorted(flagged - offensive)}"
    )


def definition_faults() -> str:
    """A label judges a text, so the faulty ones are printed for a new reading."""
    rows = _rows("definitions.tsv")
    lines = [f"Definitions at first look: {dict(Counter(label for _, label in rows))}. Today:"]
    for lemma, label in rows:
        if label != "good":
            texts = (
                word_language("fr").definitions.define(one, WordKind.WORD) for one in _lemma(lemma)
            )
            lines.append(f"  {lemma} ({label}): {next(texts, None)}")
    return "\n".join(lines)


def _lemma(word: str) -> list[WordInfo]:
    homographs = word_language("fr").lexicon.homographs(letters_of(word), WordKind.WORD)
    return [info for info in homographs if info.lemma == word]


def _rows(name: str) -> list[tuple[str, str]]:
    lines = (SAMPLES / name).read_text(encoding="utf-8").splitlines()
    return [(word, label) for word, label in (ln.split("\t") for ln in lines if ln[0] != "#")]


def main() -> None:
    infos = {kind: list(word_language("fr").lexicon.listings(kind)) for kind in WordKind}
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
