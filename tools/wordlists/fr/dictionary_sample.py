"""Measures the words on their sample: ``python -m tools.wordlists.fr.dictionary_sample``."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.word_info import FAMILIAR
from juste_mot_qt.words.word_language import word_language

SAMPLE = Path(__file__).parent / "samples" / "dictionary.tsv"


def agrees(lexicon: Lexicon, word: str, label: str) -> bool:
    found = lexicon.homographs(letters_of(word), WordKind.WORD)
    if label in ("word", "no"):
        return bool(found) == (label == "word")
    familiar = any(each.spelling == word and each.familiarity >= FAMILIAR for each in found)
    return familiar == (label == "familiar")


def report(lexicon: Lexicon) -> Iterator[str]:
    """For each draw and label, how many words the lexicon gets wrong, and which."""
    strata: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for line in SAMPLE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            draw, word, label = line.split("\t")
            strata[draw, label].append(word)
    for (draw, label), words in sorted(strata.items()):
        wrong = [word for word in words if not agrees(lexicon, word, label)]
        yield f"{draw:9}{label:9}{len(wrong):3} wrong of {len(words):3}  {' '.join(wrong)}"


if __name__ == "__main__":
    print(*report(word_language("fr").lexicon), sep="\n")
