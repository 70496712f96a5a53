"""What the game can tell of a word: its spelling, its lemma and its meaning or its place."""

from dataclasses import dataclass

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.rules.categories import MAIN_KINDS, THEME_KINDS, WordKind
from juste_mot_qt.rules.judge import MISNAMED_TOWN, Reason
from juste_mot_qt.wording import dotted, kind_name, number_text, unlisted_text
from juste_mot_qt.words.country_grammar import of_country
from juste_mot_qt.words.folding import fold, is_plain, letters_of
from juste_mot_qt.words.places import Place
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import WordInfo

_EXACT_BELOW = 1_000
_VILLAGE_BELOW = 2_000
_SMALL_TOWN_BELOW = 10_000
_TOWN_BELOW = 100_000


@dataclass(frozen=True, slots=True)
class Explanation:
    """What is shown of a word: its spelling, its lemma, its definition and its familiarity."""

    kind: WordKind
    spelling: str
    lemma: str
    definition: str
    familiarity: float

    @property
    def meaning(self) -> str:
        """The definition, after the lemma when that is another word."""
        if self.lemma == self.spelling:
            return self.definition
        return f"({self.lemma}) {self.definition}".strip()


def explain(
    vocabulary: TableVocabulary, word: str, kind: WordKind, asked: bool = False
) -> Explanation | None:
    """None for a word that is not of that kind. ``asked`` means that a person sought it."""
    letters = letters_of(word) if kind.is_place else fold(word)
    info = vocabulary.word_info(letters, kind, word.strip()) if is_plain(letters) else None
    if info is None:
        return None
    if kind is WordKind.CITY:
        definition = next(map(_whereabouts, vocabulary.language.places.named(letters)), None)
    elif kind in THEME_KINDS:
        definition = _theme_meaning(vocabulary, info, kind, asked)
    else:
        definition = vocabulary.language.definitions.define(info, kind, asked)
    if not definition and vocabulary.house.ruling(letters, kind):
        definition = tr("Accepted in the house dictionary.")
    lemma = info.spelling if kind is WordKind.CITY else info.lemma
    return Explanation(kind, info.spelling, lemma, definition or "", info.familiarity)


def look_up(vocabulary: TableVocabulary, word: str) -> list[Explanation]:
    """The word as each kind that it is: a word, an animal, a city."""
    found = (explain(vocabulary, word, kind, asked=True) for kind in MAIN_KINDS)
    return [explanation for explanation in found if explanation]


def lucky_sense(vocabulary: TableVocabulary, word: str, kind: WordKind) -> str:
    """What the table checks a player's answer against: where a town is, or what else it is."""
    if kind is WordKind.CITY:
        return where_is(vocabulary, word)
    found = explain(vocabulary, word, kind, asked=True)
    return (found and found.meaning) or tr("The game has no definition of it.")


def where_is(vocabulary: TableVocabulary, town: str) -> str:
    """The best-known town of that name, then its namesakes: a player may mean any of them."""
    places = vocabulary.language.places.named(letters_of(town))
    if not places:
        return tr("The game does not know where it is.")
    best_known = _whereabouts(places[0])
    _, *others = dict.fromkeys(map(_region_and_country, places))
    if not others:
        return best_known
    return tr("{place} Also: {others}.").format(place=best_known, others=dotted(others))


def _theme_meaning(vocabulary: TableVocabulary, info: WordInfo, kind: WordKind, asked: bool) -> str:
    """The theme's own gloss, or else the dictionary's for the same spelling."""
    if gloss := vocabulary.lexicon.theme(kind).gloss(info.letters):
        return gloss
    word = None if kind is WordKind.NAME else explain(vocabulary, info.lemma, WordKind.WORD, asked)
    return word.definition if word and word.spelling == info.lemma else f"{kind_name(kind)}."


def _region_and_country(place: Place) -> str:
    country = place.countries[current_language()]
    region = "" if place.region in (place.name, country) else place.region
    return ", ".join(filter(None, (region, country)))


def why_unlisted(vocabulary: TableVocabulary, word: str) -> str:
    """What to tell somebody who has looked up something that is not a word."""
    letters, cause = letters_of(word), None
    if is_plain(letters):
        causes = (vocabulary.exclusion(letters, kind) for kind in (WordKind.CITY, WordKind.WORD))
        cause = next(filter(None, causes), None)
    town = vocabulary.full_name(letters) if cause in MISNAMED_TOWN else ""
    return unlisted_text(word, Reason.UNKNOWN_WORD, cause, vocabulary.language_code, town)


def _whereabouts(place: Place) -> str:
    if place.capital:
        language = current_language()
        country = of_country(place.countries[language], language)
        town = tr("Capital {of_country}").format(of_country=country)
    else:
        town = f"{_kind_of_place(place.population)} ({_region_and_country(place)})"
    if not place.population:
        return f"{town}."
    # Censuses differ and age, so three figures are all that can be promised.
    rounded = round(place.population, min(0, 3 - len(str(place.population))))
    if rounded < _EXACT_BELOW:
        return tr("{town}, %n inhabitant(s).", "", rounded).format(town=town)
    return tr("{town}, about {people} inhabitants.").format(town=town, people=number_text(rounded))


def _kind_of_place(population: int) -> str:
    if not population:
        return tr("Town or village")
    if population < _VILLAGE_BELOW:
        return tr("Village")
    if population < _SMALL_TOWN_BELOW:
        return tr("Small town")
    return tr("Town") if population < _TOWN_BELOW else tr("City")
