"""The word languages as they ship."""

from functools import cache

from juste_mot_qt.words.word_language import LanguageDice, word_language

FRENCH, ENGLISH = word_language("fr"), word_language("en")


def for_french(*sets):
    """A family's own dice, as the household keeps them."""
    return tuple(LanguageDice(dice, "fr") for dice in sets)


def is_lucky(language, letters, kind):
    """Read from the file, and not through the game's own reader."""
    return letters in _lucky_sections(language.words_folder).get(kind.value, ())


@cache
def _lucky_sections(folder):
    sections, section = {}, None
    for line in (folder / "lucky.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = sections[line.strip("[]")] = set()
        elif not line.startswith("#"):
            section.update(line.split())
    return sections
