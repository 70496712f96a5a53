"""How familiar each form is as a French word of its lemma, on the Zipf scale.

wordfreq counts lower-cased strings, so "marc" is credited with every Marc, "are" with the English
verb, and "foret" with every "forêt" typed without its accent.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from juste_mot_qt.words.folding import fold
from tools.wordlists import frequency, sources
from tools.wordlists.corrections import Correction, ranked, read_corrections
from tools.wordlists.fr import hunspell, lexique
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.fr.hunspell import Form

# How far above its count in Lexique a spelling may stand, with and without a known rival.
_RIVALLED_MARGIN = 0.3
_MARGIN = 1.3
# What a spelling with a rival may still reach when Lexique has hardly met it.
_RIVALLED_CEILING = 2.0
# English words are this much rarer in French text than in English text.
_ENGLISH_LEAK = 1.5
# An accent is left out far more often than it is added by mistake.
_STRAY_ACCENT = 1.0
# Spellings this short double as initials, symbols and text-message shorthand.
_INITIALS = 3
# The part of a lemma's uses that is granted to a form of it that Lexique has not met.
_UNMET_SHARE = 0.001
# The part of a spelling's uses above which a noun comes before any other reading of it.
_NOUN_SHARE = 0.15


def rate(forms: Iterable[Form]) -> dict[tuple[str, str], float]:
    """A value for each (spelling, lemma). A spelling's first lemma takes its whole value."""
    lemmas: dict[str, dict[str, bool]] = defaultdict(dict)
    nouns: dict[str, set[str]] = defaultdict(set)
    for form in forms:
        if "po:nom" in form.tags and form.spelling in (form.lemma, f"{form.lemma}s"):
            nouns[form.spelling].add(form.lemma)
        verb = any(tag.startswith("po:v") for tag in form.tags)
        lemmas[form.spelling][form.lemma] = verb or lemmas[form.spelling].get(form.lemma, False)
    corrected = read_corrections(LISTS / "familiarity.txt", lemmas, frequency.zipf)
    weights = _weights(lemmas)
    values = _spelling_values(lemmas)
    rated: dict[tuple[str, str], float] = {}
    for spelling, weight in weights.items():
        zipf, first = corrected.get(spelling, Correction(None, None))
        value = values[spelling] if zipf is None else zipf
        first = first or _first_lemma(spelling, weight, nouns[spelling])
        rated |= {(spelling, lemma): each for lemma, each in ranked(weight, first, value).items()}
    return rated


def _first_lemma(spelling: str, weight: Mapping[str, float], nouns: set[str]) -> str:
    """A word that stands alone is read as a noun, unless it is seldom one: joue before jouer."""
    readings = lexique.readings(spelling)
    as_noun = sum(reading.uses for reading in readings if reading.noun)
    often = as_noun > _NOUN_SHARE * sum(reading.uses for reading in readings)
    among = nouns if nouns and often else weight.keys()
    return min(among, key=lambda lemma: (-weight[lemma], lemma != spelling, lemma))


def _spelling_values(lemmas: Mapping[str, Mapping[str, bool]]) -> dict[str, float]:
    counted = {spelling: frequency.zipf(spelling) for spelling in lemmas}
    commonest: dict[str, float] = defaultdict(float)
    for spelling, zipf in counted.items():
        if zipf:
            commonest[fold(spelling)] = max(commonest[fold(spelling)], zipf)
    names = _names()
    values = {}
    for spelling, zipf in counted.items():
        if zipf > _RIVALLED_CEILING:
            uses = sum(reading.uses for reading in lexique.readings(spelling))
            tagged = math.log10(max(uses, 1))
            if _has_rival(spelling, zipf, names, commonest):
                zipf = min(zipf, max(tagged + _RIVALLED_MARGIN, _RIVALLED_CEILING))
            elif all(lemmas[spelling].values()):
                # A verb form is seldom far ahead of its infinitive, unless it is something else.
                infinitive = max(counted.get(lemma, 0) for lemma in lemmas[spelling])
                zipf = min(zipf, max(tagged + _MARGIN, infinitive, _RIVALLED_CEILING))
        values[spelling] = zipf
    return values


def _has_rival(spelling: str, zipf: float, names: set[str], commonest: Mapping[str, float]) -> bool:
    """Whether a name, initials, an English word or a misplaced accent may explain the count."""
    letters = fold(spelling)
    return (
        spelling in names
        or (spelling.isascii() and letters.lower() in names)
        or len(letters) <= _INITIALS
        or frequency.zipf(spelling, "en") - _ENGLISH_LEAK > zipf - 1
        or commonest[letters] > zipf + (0 if spelling.isascii() else _STRAY_ACCENT)
    )


def _names() -> set[str]:
    """The dictionary's names and acronyms in small letters, with and without their accents."""
    dic = sources.read("hunspell", "usr/share/hunspell/fr.dic").decode()
    names = {entry.stem for entry in hunspell.entries(dic) if not entry.stem.islower()}
    return {spelling.lower() for name in names for spelling in (name, fold(name))}


def _weights(lemmas: Mapping[str, Mapping[str, bool]]) -> dict[str, dict[str, float]]:
    """For each spelling, how often it stands for each of its lemmas."""
    met = {spelling: _uses(spelling, among) for spelling, among in lemmas.items()}
    totals: dict[str, float] = defaultdict(lambda: 1.0)
    for spelling, uses in met.items():
        for lemma, count in uses.items():
            totals[lemma] += count
        if len(uses) == 1 and not lexique.readings(spelling):
            # Recent lemmas are known only from the forms that they share with no other.
            totals[next(iter(uses))] += min(10 ** frequency.zipf(spelling) - 1, 100)
    return {
        spelling: {
            lemma: count + _UNMET_SHARE * totals[lemma] + (0 if lemmas[spelling][lemma] else 5)
            for lemma, count in uses.items()
        }
        for spelling, uses in met.items()
    }


def _uses(spelling: str, lemmas: Mapping[str, bool]) -> dict[str, float]:
    """Lexique's counts, by lemma or, where the two sources disagree on it, by part of speech."""
    uses = dict.fromkeys(lemmas, 0.0)
    for reading in lexique.readings(spelling):
        heirs = (
            [lemma for lemma in lemmas if lexique.untied(lemma) == reading.lemma]
            or [lemma for lemma, verb in lemmas.items() if verb == reading.verb]
            or list(lemmas)
        )
        for lemma in heirs:
            uses[lemma] += reading.uses / len(heirs)
    return uses
