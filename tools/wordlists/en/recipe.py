"""Puts the English lists together."""

from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists import writer
from tools.wordlists.en import animals, cities, dictionary, familiarity, sense_order
from tools.wordlists.offensive import OffensiveWords


def build(folder: Path) -> None:
    forms = dictionary.forms()
    beasts = [animals.rerated(info) for info in animals.word_infos()]
    words = [
        WordInfo(letters_of(spelling), spelling, lemma, value)
        for (spelling, lemma), value in familiarity.rate(forms, beasts).items()
    ]
    spellings = {word.spelling for word in words}
    # Every animal is also a word, unless it is above all a name.
    words += [
        beast for beast in beasts if beast.spelling.islower() and beast.spelling not in spellings
    ]
    towns = cities.city_list()
    lists = {WordKind.WORD: words, WordKind.ANIMAL: beasts, WordKind.CITY: towns.word_infos()}
    offensive = OffensiveWords(
        ((form.spelling, form.lemma) for form in forms), dictionary.LISTS / "offensive.txt"
    )
    writer.write_lexicon(
        folder,
        {kind: offensive.marked(infos) for kind, infos in lists.items()},
        {WordKind.WORD: dictionary.exclusions(), WordKind.CITY: towns.exclusions()},
    )
    towns.write_places(folder)
    sense_order.write(folder / writer.FOR_TOOLS, words, beasts)
