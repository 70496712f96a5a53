"""How familiar each form is as an English word of its lemma, on the Zipf scale.

wordfreq counts lower-cased strings, so "john" is credited with every John. The Leipzig corpus
counts only what was written in small letters.
"""

import gzip
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial

from juste_mot_qt.words.word_info import ATTESTED, FAMILIAR, WordInfo
from tools.wordlists import frequency, sources
from tools.wordlists.corrections import Correction, ranked, read_corrections
from tools.wordlists.en import dictionary, scowl, wordnet
from tools.wordlists.en.dictionary import LISTS, Form
from tools.wordlists.plain_lists import rows

# The Zipf value of a word that the Leipzig corpus has met once.
_MET_ONCE = 1.7
# How far above its count there a spelling may stand, with and without a known rival.
_RIVALLED_MARGIN = 0.4
_MARGIN = 1.3
# What a spelling may still reach when that corpus has hardly met it.
_CEILING = 2.0
# What a word that only word games list may reach.
_RARE_CEILING = 2.5
# Spellings this short double as initials, symbols and text-message shorthand.
_INITIALS = 3


def rate(forms: Iterable[Form], animals: Iterable[WordInfo]) -> dict[tuple[str, str], float]:
    """A value for each (spelling, lemma). A spelling's likeliest lemma takes its whole value."""
    homographs: defaultdict[str, list[Form]] = defaultdict(list)
    for form in forms:
        homographs[form.spelling].append(form)
    weights = {
        spelling: {form.lemma: form.weight for form in among}
        for spelling, among in homographs.items()
    }
    counted = partial(frequency.zipf, language="en")
    corrected = read_corrections(LISTS / "familiarity.txt", weights, counted)
    # Everybody knows the wren, however seldom the news mentions it.
    well_known = {(each.spelling, each.lemma) for each in animals if each.familiarity >= FAMILIAR}
    rated: dict[tuple[str, str], float] = {}
    for spelling, weight in weights.items():
        zipf, first = corrected.get(spelling, Correction(None, None))
        first = first or max(weight, key=lambda lemma: (weight[lemma], lemma == spelling))
        value = _value(spelling, first, homographs[spelling][0].size) if zipf is None else zipf
        if (spelling, first) in well_known:
            value = max(value, FAMILIAR)
        rated |= {(spelling, lemma): each for lemma, each in ranked(weight, first, value).items()}
    return rated


def _value(spelling: str, lemma: str, size: int) -> float:
    zipf = frequency.zipf(spelling, "en")
    defined = lemma in wordnet.common_senses() or lemma in _defined_by_us()
    if size < scowl.DESK_DICTIONARY:
        zipf = max(zipf, ATTESTED * defined)
    elif not defined or (spelling != lemma and zipf < _CEILING):
        # The game cannot explain it, or what wordfreq met may be a name, a foreign word or a slip.
        return 0
    elif size > scowl.DESK_DICTIONARY:
        zipf = min(zipf, _RARE_CEILING)
    uses = _small_letter_counts().get(spelling)
    rivalled = len(spelling) <= _INITIALS or spelling in dictionary.names()
    # British spellings are not counted there, and are no names.
    if uses is None and (size < scowl.DESK_DICTIONARY or not rivalled):
        return zipf
    met = _MET_ONCE + math.log10(uses) if uses else 0
    return min(zipf, max(met + (_RIVALLED_MARGIN if rivalled else _MARGIN), _CEILING))


@cache
def _defined_by_us() -> set[str]:
    return {lemma for _, (lemma, *_) in rows(LISTS / "definitions.txt")}


@cache
def _small_letter_counts() -> dict[str, int]:
    """Only for the American spellings of SCOWL up to size 60."""
    graded, counted = (
        dict(map(str.split, gzip.decompress(packed).decode().splitlines()))
        for packed in (
            sources.read("english-glosses", f"data/{name}.txt.gz")
            for name in ("graded_words", "frequencies")
        )
    )
    return {word: int(counted.get(word, 0)) for word in graded}
