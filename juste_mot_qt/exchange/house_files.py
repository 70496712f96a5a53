"""Makes a ruling from what somebody wrote, and writes the house dictionary as CSV."""

import unicodedata

from juste_mot_qt.exchange.text_files import SEPARATORS, write_csv
from juste_mot_qt.exchange.word_lists.terms import EXPORTED
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import SHORTEST_WORD, WordKind
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.judge import JOINERS, Reason, first_stray
from juste_mot_qt.wording import reason_text, stray_text
from juste_mot_qt.words.folding import fold, is_plain, letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling, in_dictionary_case

_LONGEST_SPELLING = 200
_LONGEST_TEXT = 1000


class RulingError(ValueError):
    """Something that cannot go in the house dictionary. The message is for the player."""


def make_ruling(text: str, kind: WordKind, accepted: bool) -> Ruling:
    """A ruling on what somebody typed, in a dictionary's case, if dice could ever spell it."""
    if len(text) > _LONGEST_TEXT:
        raise RulingError(tr("A throw has only twelve letters."))
    spelling = letters = text
    if not is_plain(text):
        visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
        spelling = unicodedata.normalize("NFC", " ".join(visible.split()))
        letters = letters_of(spelling)
        if stray := first_stray(letters):
            raise RulingError(stray_text(stray))
        if JOINERS.intersection(letters):
            raise RulingError(reason_text(Reason.COMPOUND))
        if kind is not WordKind.CITY and " " in fold(spelling):
            raise RulingError(tr("Only the name of a city may have spaces."))
    if len(letters) < SHORTEST_WORD:
        raise RulingError(tr("A word has at least two letters."))
    if len(letters) > TILES:
        raise RulingError(tr("A throw has only twelve letters."))
    spelling = in_dictionary_case(spelling, kind)
    if len(spelling) > _LONGEST_SPELLING:
        raise RulingError(tr("A word carries too many accents to be stored."))
    return Ruling(spelling, kind, accepted)


def export_rulings(house: HouseDictionary, word_language: str, language: str) -> bytes:
    """CSV with the titles and the separator that a spreadsheet in this ``language`` expects.

    A fourth column keeps the words from being imported into another language by mistake.
    """
    titles, kinds, verdicts = EXPORTED[language]
    rows = ((e.spelling, kinds[e.kind], verdicts[e.accepted], word_language) for e in house.rulings)
    return write_csv([titles, *rows], SEPARATORS[language])
