"""Puts the English lists together."""

from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.definitions.en.recipe import unexplained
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
    sense_order.write(folder / writer.FOR_TOOLS, words, beasts)
    words = _offered_if_explained(words, folder / writer.FOR_TOOLS)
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


def _offered_if_explained(words: list[WordInfo], built: Path) -> list[WordInfo]:
    """Rates 0 each word that a throw may hold and that the game could not explain unasked."""
    mute = unexplained(words, built)
    return [
        word._replace(familiarity=0) if len(word.letters) <= TILES and word in mute else word
        for word in words
    ]
