"""Decides which definition goes with each lemma of the English lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.definitions import ANIMAL_SENSE, ANY_FORM, Definition
from juste_mot_qt.words.folding import fold
from juste_mot_qt.words.word_info import ATTESTED, WordInfo
from tools.definitions.choices import LONGEST, Choices
from tools.definitions.en import derivation
from tools.definitions.en.source import AS_AN_ANIMAL, SenseOrder
from tools.definitions.en.wording import sentence
from tools.definitions.glosses import Glosses
from tools.wordlists.en.dictionary import LISTS
from tools.wordlists.en.inflection import Part, parts_of_form
from tools.wordlists.offensive import Heading, Offence, OffensiveWords
from tools.wordlists.plain_lists import ListError

Senses = dict[Part, str]

# A word too long for any throw is defined only from this familiarity up, to save room.
_LOOKED_UP = 2.0
_VERB_OPENING = re.compile(r"To (?!do with|an? |the |or |such )")
_LATER_NOUN = re.compile(r"; (an? .+)")
_NOUN_OPENING = re.compile(r"(?:An?|The|Something) ")
# Ways of describing an obscenity or a slur without using one.
_INDECENT = re.compile(
    r"\b(?:mak\w+ love|carnal|lewd|lascivious|promiscuous|effeminate|copulat|genit(?:al|o)"
    r"|reproductive organ|loose (?:wom|moral)|(?:offensive|derogatory|disparaging|obscene|vulgar"
    r"|insulting|pejorative) (?:term|name|word|slang)|ethnic slur|(?:black|white|yellow) race"
    r"|savage (?:people|tribe)|primitive (?:people|tribe)|feebleminded|subnormal|half-breed)",
    re.IGNORECASE,
)


class Entries:
    """Makes the definitions to ship, for the lemmas of the words and of the animals."""

    def __init__(
        self, words: Iterable[WordInfo], glosses: Glosses, order: SenseOrder, choices: Choices
    ) -> None:
        self._forms: dict[str, set[str]] = defaultdict(set)
        self._wanted: set[str] = set()
        self._met: set[str] = set()
        for word in words:
            self._forms[word.lemma].add(word.spelling)
            if len(word.letters) <= TILES or word.familiarity >= _LOOKED_UP:
                self._wanted.add(word.lemma)
            if word.familiarity >= ATTESTED:
                self._met.add(word.lemma)
        self.offensive = OffensiveWords(
            ((form, lemma) for lemma, forms in self._forms.items() for form in forms),
            LISTS / "offensive.txt",
        )
        self._glosses, self._order, self._choices = glosses, order, choices

    def of_words(self, animals: Choices) -> Iterator[Definition]:
        """An animal's own sentence serves its word too, when that has no commoner sense."""
        for lemma in self._wanted:
            senses = self._senses(lemma, animals)
            first = next(iter(senses.values()), "")
            heading = self.offensive.entries.get(lemma)
            if heading:
                text = first if lemma in self._choices else self._warning(heading, first)
                yield Definition(lemma, ANY_FORM, text, on_request=True)
                continue
            texts = {ANY_FORM: first}
            for form in self._forms[lemma] - {lemma}:
                parts = parts_of_form(form)
                text = next((senses[part] for part in senses if part in parts), first)
                if text != first:
                    texts[form] = text
            for scope, text in texts.items():
                if text and self._is_fit(text, asked=True):
                    yield Definition(lemma, scope, text, not self._is_fit(text, asked=False))

    def of_animals(self, animals: Iterable[WordInfo], choices: Choices) -> Iterator[Definition]:
        """An empty entry keeps an animal from being explained by its other meanings."""
        for lemma in {animal.lemma for animal in animals}:
            sense = self._chosen(lemma, choices[lemma][0]) if lemma in choices else ""
            yield Definition(lemma, ANIMAL_SENSE, sense, not self._is_fit(sense, asked=False))

    def _senses(self, lemma: str, animals: Choices) -> Senses:
        """One sense for each part of speech, the everyday one first."""
        order = self._order.get(lemma, {})
        senses = {part: self._numbered(lemma, order[part], part, animals) for part in order}
        own: Senses = {}
        for choice in self._choices.get(lemma, []):
            if isinstance(choice, str):
                _add(own, choice, list(order))
            else:
                part = next((part for part in order if order[part] == choice), Part.NOUN)
                own.setdefault(part, self._numbered(lemma, choice, part, animals))
        # The first union sets the order, and the second puts our own texts back.
        return (own | senses | own) or self._derived(lemma)

    def _numbered(self, lemma: str, number: int, part: Part, animals: Choices) -> str:
        if number != AS_AN_ANIMAL:
            return self._chosen(lemma, number, part)
        return self._chosen(lemma, animals[lemma][0]) if lemma in animals else ""

    def _chosen(self, lemma: str, choice: int | str, part: Part = Part.NOUN) -> str:
        if isinstance(choice, str):
            return choice
        glosses = self._glosses.senses(fold(lemma).lower())
        if not 1 <= choice <= len(glosses):
            raise ListError(f"{lemma!r} has {len(glosses)} senses: there is no sense {choice}")
        return sentence(glosses[choice - 1], part)

    def _derived(self, lemma: str) -> Senses:
        if lemma in self._met:
            for root, affix in derivation.roots(lemma):
                if affix.root_part in self._order.get(root, ()):
                    return {affix.part: affix.meaning.format(root)}
        return {}

    def _is_fit(self, text: str, asked: bool) -> bool:
        """``asked`` lets in what is adult, never a slur or an obscenity."""
        offences = self.offensive.offences_in(text)
        return offences <= {Offence.ADULT} if asked else not (offences or _INDECENT.search(text))

    def _warning(self, heading: Heading, sense: str) -> str:
        """The source would define a slur by the people it aims at, as if it were their name."""
        text = f"{heading.warning} {sense}".strip()
        hidden = heading.offence in (Offence.SLUR, Offence.INSULT)
        if hidden or len(text) > LONGEST or not self._is_fit(sense, asked=True):
            return heading.warning
        return text


def _add(own: Senses, text: str, known: list[Part]) -> None:
    """File a definition of ours under the parts of speech that it is worded for."""
    if _VERB_OPENING.match(text):
        own.setdefault(Part.VERB, text)
    elif _NOUN_OPENING.match(text):
        if not _NOUN_OPENING.match(own.get(Part.NOUN, "")):
            own[Part.NOUN] = text
    else:
        # Without an article, "Cloth." and "Not shut." look alike, so the source decides.
        own.setdefault(Part.ADJECTIVE, text)
        later = _LATER_NOUN.search(text)
        if later and Part.ADJECTIVE in known:
            own.setdefault(Part.NOUN, later[1][0].upper() + later[1][1:])
        elif known[:1] == [Part.NOUN] or Part.ADJECTIVE not in known:
            own.setdefault(Part.NOUN, text)
