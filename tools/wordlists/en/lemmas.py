"""Finds the lemmas of English spellings, which SCOWL does not give, and weighs them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tools.wordlists.en import inflection, scowl, wordnet
from tools.wordlists.en.inflection import Part

# The share of a lemma's uses that one of its inflected forms takes.
_SHARE = {Part.NOUN: 0.35, Part.VERB: 0.25, Part.ADJECTIVE: 0.05, Part.ADVERB: 0.02}
# The uses granted to a word that the corpus has not met.
_UNMET = 0.5
_SHORTEST_STEM = 3


def weighed(sizes: Mapping[str, int]) -> dict[str, dict[str, float]]:
    """For each spelling, how often it may stand for each of its lemmas, itself included."""
    found: dict[str, dict[str, float]] = {spelling: defaultdict(float) for spelling in sizes}
    uses = _uses()
    for form, lemma, part in _known_forms(sizes):
        if form != lemma and form in sizes and lemma in sizes:
            found[form][lemma] = max(found[form][lemma], _SHARE[part] * uses[lemma][part])
    for spelling, among in found.items():
        if spelling in uses:
            among[spelling] = sum(uses[spelling].values())
    for form, lemma in _guessed_forms(sizes):
        if not found[form]:
            found[form][lemma] = _UNMET
    weights = {spelling: dict(among) or {spelling: _UNMET} for spelling, among in found.items()}
    # "Rankings" is the plural of "ranking", which is therefore a lemma as well as a form.
    for lemma in {lemma for among in weights.values() for lemma in among}:
        weights[lemma].setdefault(lemma, _UNMET * min(_SHARE.values()))
    return weights


def _uses() -> dict[str, dict[Part, float]]:
    found: dict[str, dict[Part, float]] = {}
    for word, senses in wordnet.common_senses().items():
        found[word] = dict.fromkeys((sense.part for sense in senses), _UNMET)
        for sense in senses:
            found[word][sense.part] += sense.uses
    return found


def _known_forms(sizes: Mapping[str, int]) -> Iterator[tuple[str, str, Part]]:
    """The forms of WordNet's words. "Seed" is no past of "see", whose past is irregular."""
    parts = {word: {s.part for s in senses} for word, senses in wordnet.common_senses().items()}
    irregular_verbs = set()
    for form, lemmas in wordnet.irregular_forms().items():
        for lemma, part in lemmas:
            if part in parts.get(lemma, ()):
                yield form, lemma, part
                if part is Part.VERB and not form.endswith(("ed", "ing", "s")):
                    irregular_verbs.add(lemma)
    for lemma in parts.keys() & sizes.keys():
        for part in parts[lemma]:
            for form in inflection.forms(lemma, part):
                regularised = lemma in irregular_verbs and form.endswith("ed")
                if not (regularised and Part.NOUN in parts.get(form, ())):
                    yield form, lemma, part


def _guessed_forms(sizes: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """The forms that endings alone suggest, those of the commonest lemmas first."""
    for lemma in sorted(sizes, key=lambda word: (sizes[word], -len(word), word)):
        if len(lemma) < _SHORTEST_STEM:
            continue
        forms = inflection.plurals(lemma)
        for endings in (("ed", "ing"), ("er", "est")):
            pair = [
                [form for form in inflection.with_ending(lemma, ending) if form in sizes]
                for ending in endings
            ]
            if all(pair):
                forms += pair[0] + pair[1]
        for form in forms:
            # An everyday word is no form of a rare one: "this" is not a plural.
            if form in sizes and sizes[form] >= min(sizes[lemma], scowl.EVERYDAY):
                yield form, lemma
