"""Puts the French lists together."""

from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists import writer
from tools.wordlists.fr import animals, attestation, cities, dictionary, familiarity
from tools.wordlists.fr.spellings import circumflex_first
from tools.wordlists.offensive import OffensiveWords


def build(folder: Path) -> None:
    forms = dictionary.forms()
    rated = familiarity.rate(forms)
    words = [
        WordInfo(letters_of(spelling), spelling, lemma, rated[spelling, lemma])
        for spelling, lemma in dict.fromkeys((form.spelling, form.lemma) for form in forms)
    ]
    beasts = animals.word_infos(forms)
    spellings = {word.spelling for word in words}
    # Every animal is also a word, even one that the dictionary lacks.
    words += [beast for beast in beasts if beast.spelling not in spellings]
    towns = cities.city_list()
    lists = {
        WordKind.WORD: attestation.rerated(words),
        WordKind.ANIMAL: circumflex_first(attestation.rerated(beasts)),
        WordKind.CITY: towns.word_infos(),
    }
    offensive = OffensiveWords(
        ((form.spelling, form.lemma) for form in forms), dictionary.LISTS / "offensive.txt"
    )
    writer.write_lexicon(
        folder,
        {kind: offensive.marked(infos) for kind, infos in lists.items()},
        {
            WordKind.WORD: dictionary.exclusions(),
            WordKind.CITY: towns.exclusions(),
        },
    )
    towns.write_places(folder)
