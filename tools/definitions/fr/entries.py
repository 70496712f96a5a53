"""Decides which definition goes with each lemma of the word lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from juste_mot_qt.words.definitions import ANIMAL_SENSE, ANY_FORM, Definition
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from tools.definitions.choices import LONGEST, Choices
from tools.definitions.fr.meanings import Meanings
from tools.definitions.fr.repair import shortened
from tools.definitions.glosses import Glosses
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.fr.spellings import usual_spellings
from tools.wordlists.offensive import Heading, Offence, OffensiveWords

# How far below a noun, on the Zipf scale, a verb of the same spelling is still worth naming.
_RIVAL = 0.2

_OPENING = re.compile(r"(?:Ne pas |Ne plus |Se |S’|En |Y |Dans « s(?:e |’))?(\w+)")
_USAGE_NOTE = re.compile(r"Se dit|S’emploie|Il |Exprime|Indique|Suivi|En |Le subjonctif")
_PARTICIPLE = re.compile(r"(?:[éiu]|ée|és)$")
_MASCULINE = re.compile(r"(?:Celui(?!,| ou)|Homme|Mari|Fils|Frère|Père|Garçon|Mâle)\b")
_FEMININE = r"(?:Celle|Femme|Épouse|Conjointe|Fille|Sœur|Mère|Femelle)\b"
_ANIMAL = re.compile(
    r"\b(?:anima(?:l|ux)|mammifère|oiseau|poisson|insecte|reptile|serpent|lézard|mollusque|crustacé"
    r"|amphibien|batracien|rongeur|ruminant|rapace|passereau|échassier|palmipède|papillon|singe"
    r"|primate|félin|cétacé|marsupial|araignée|coquillage|larve|ver|chien|cheval|chat|race|femelle"
    r"|antilope|arachnide|cnidaire|crocodilien|oisillon|souris"
    r"|mâle|petit d|\w+(?:idé|ptère|pode|vore|saure))s?\b",
    re.IGNORECASE,
)


class Entries:
    """Makes the definitions to ship, for the lemmas of the words and of the animals."""

    def __init__(
        self, words: Iterable[WordInfo], glosses: Glosses, choices: Choices, animal_choices: Choices
    ) -> None:
        self._forms: dict[str, set[str]] = defaultdict(set)
        self._lemmas: dict[str, list[str]] = defaultdict(list)
        self._familiarity: dict[tuple[str, str], float] = {}
        words = list(words)
        for word in words:
            self._forms[word.lemma].add(word.spelling)
            self._lemmas[word.spelling].append(word.lemma)
            self._familiarity[word.spelling, word.lemma] = word.familiarity
        self._offensive = OffensiveWords(
            ((form, lemma) for lemma, forms in self._forms.items() for form in forms),
            LISTS / "offensive.txt",
        )
        self._choices, self._animal_choices = choices, animal_choices
        self._meanings = Meanings(glosses, choices, self._offensive, usual_spellings(words))
        self._verbs = {
            lemma
            for lemma, forms in self._forms.items()
            if lemma.endswith(("er", "ir", "re", "ïr")) and any(f.endswith("ait") for f in forms)
        }

    def of_words(self) -> Iterator[Definition]:
        for lemma in self._forms:
            if heading := self._offensive.entries.get(lemma):
                yield Definition(lemma, ANY_FORM, self._warning(lemma, heading), on_request=True)
            elif sense := self._first_sense(lemma, asked=False):
                yield from self._of_forms(lemma, sense)
            elif sense := self._first_sense(lemma, asked=True):
                yield Definition(lemma, ANY_FORM, sense, on_request=True)

    def of_animals(self, animals: Iterable[WordInfo]) -> Iterator[Definition]:
        """An empty entry keeps an animal from being explained by its other meanings."""
        for lemma in {animal.lemma for animal in animals}:
            sense = self._animal_sense(lemma)
            if sense is None:
                senses = list(self._meanings.of(lemma))
                sense = next(filter(_ANIMAL.search, senses), "")
            yield Definition(lemma, ANIMAL_SENSE, sense)

    def _first_sense(self, lemma: str, asked: bool) -> str | None:
        """A lemma that the source lacks may be a participle, or be known in the feminine."""
        relatives = (*sorted(self._lemmas.get(lemma, [])), *sorted(self._forms[lemma]))
        for word in (lemma, *relatives):
            own_form = word == lemma or self._lemmas.get(word) == [lemma]
            usable = word in self._verbs or (own_form and lemma not in self._verbs) or word == lemma
            if usable and (sense := next(self._meanings.of(word, asked), None)):
                return sense
        return None

    def _of_forms(self, lemma: str, first: str) -> Iterator[Definition]:
        """The lemma's definition, and one for each form that needs its own."""
        if lemma not in self._choices and _ANIMAL.search(" ".join(first.split()[:4])):
            first = self._animal_sense(lemma) or first
        texts = {each.scope: each.text for each in self._by_part_of_speech(lemma, first)}
        forms = self._forms[lemma]
        for form in sorted(forms - {lemma}):
            if own := self._own_sense(form, lemma):
                endings = ("", "s", "e", "es") if lemma in self._verbs else ("", "s")
                texts |= dict.fromkeys(forms & {form + ending for ending in endings}, own)
        for form in forms:
            if verb := self._rival_verb(form, lemma):
                text = f"{texts.get(form, texts[ANY_FORM])} Aussi une forme du verbe {verb}."
                texts |= {form: text} if len(text) <= LONGEST else {}
        return (Definition(lemma, scope, text) for scope, text in texts.items())

    def _own_sense(self, form: str, lemma: str) -> str | None:
        """The lists' line for a feminine, a plural or a participle: fine, lionne, poli.

        The line of another lemma is left to it, unless it is a feminine: cours is not for cour.
        """
        if lemma in self._verbs:
            if form in self._forms or not _PARTICIPLE.search(form):
                return None
        elif form in self._forms and not form.endswith("e"):
            return None
        own = next(self._meanings.chosen(form, self._choices.get(form, [])), None)
        return own or (self._animal_sense(form) if lemma in self._animal_choices else None)

    def _animal_sense(self, lemma: str) -> str | None:
        return next(self._meanings.chosen(lemma, self._animal_choices.get(lemma, [])), None)

    def _rival_verb(self, form: str, lemma: str) -> str | None:
        """The verb that a familiar noun's spelling stands for about as often: être, for été."""
        own = self._familiarity[form, lemma]
        if own < FAMILIAR or lemma in self._verbs:
            return None
        verbs = (
            verb
            for verb in self._lemmas[form]
            if verb in self._verbs and verb not in self._offensive.entries
        )
        return next((verb for verb in verbs if self._familiarity[form, verb] >= own - _RIVAL), None)

    def _by_part_of_speech(self, lemma: str, first: str) -> Iterator[Definition]:
        """A lemma may be a verb and a noun: bouchait is not about butchers, bouchers is."""
        if lemma not in self._verbs:
            yield Definition(lemma, ANY_FORM, first)
            yield from self._feminines(lemma, first)
            return
        verb = first
        # Our own line for a word that is only a verb stands, however it opens.
        only_a_verb = lemma in self._choices and f"{lemma}s" not in self._forms[lemma]
        if not self._is_verbal(first) and not (only_a_verb and len(self._choices[lemma]) == 1):
            verb = next(filter(self._is_verbal, self._meanings.of(lemma)), first)
        yield Definition(lemma, ANY_FORM, verb)
        own = list(self._meanings.chosen(lemma, self._choices.get(lemma, [])))
        if (
            len(own) == 2
            and len(both := f"{first} Aussi : {own[1][0].lower()}{own[1][1:]}") <= LONGEST
        ):
            yield Definition(lemma, lemma, both)
        elif verb != first:
            yield Definition(lemma, lemma, first)
        if f"{lemma}s" in self._forms[lemma] and (
            noun := next(filter(self._is_nominal, self._meanings.of(lemma)), None)
        ):
            feminine = f"{lemma.removesuffix('er')}ère"
            for form in self._forms[lemma] & {f"{lemma}s", feminine, f"{feminine}s"}:
                yield Definition(lemma, form, noun)

    def _feminines(self, lemma: str, masculine: str) -> Iterator[Definition]:
        """The lemma of épouse is époux, whose definition speaks of a husband."""
        if not _MASCULINE.match(masculine):
            return
        opening = "Celle" if masculine.startswith("Celui") else _FEMININE
        for form in self._forms[lemma] - {lemma}:
            sense = next(self._meanings.of(form), "") if form.endswith("e") else ""
            if re.match(opening, sense):
                for spelling in self._forms[lemma] & {form, f"{form}s"}:
                    yield Definition(lemma, spelling, sense)

    def _is_verbal(self, sense: str) -> bool:
        opening = _OPENING.match(sense)
        return opening is not None and opening[1].lower() in self._verbs

    def _is_nominal(self, sense: str) -> bool:
        return not (self._is_verbal(sense) or _USAGE_NOTE.match(sense))

    def _warning(self, lemma: str, heading: Heading) -> str:
        """The source would define a slur by the people it aims at, as if it were their name."""
        own = next(self._meanings.chosen(lemma, self._choices.get(lemma, []), asked=True), None)
        if own or heading.offence in (Offence.SLUR, Offence.INSULT):
            return own or heading.warning
        sense = self._first_sense(lemma, asked=True) or ""
        return shortened(f"{heading.warning} {sense}".strip()) if sense else heading.warning
