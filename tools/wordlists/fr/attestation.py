"""Rates under ``ATTESTED`` the forms that no second source bears out, so that none is offered.

The dictionary conjugates every verb in full and lists many technical words. A stray count in
wordfreq proves little by itself: "moita" is a town in Portugal.
"""

from collections.abc import Sequence

from juste_mot_qt.words.word_info import ATTESTED, WordInfo
from tools.wordlists import frequency
from tools.wordlists.fr import lexique

# From here up a word needs no second source. Lexique is older than "emoji" and "swiper".
_WELL_KNOWN = 2.3


def rerated(infos: Sequence[WordInfo]) -> list[WordInfo]:
    """The doubtful spellings are all scaled down alike, which keeps homographs in order."""
    borne_out = {info.spelling for info in infos if _is_borne_out(info)}
    return [info if info.spelling in borne_out else _lowered(info) for info in infos]


def _is_borne_out(info: WordInfo) -> bool:
    """Whether the word is well known, or wordfreq has met the form and Lexique its lemma."""
    return info.familiarity >= _WELL_KNOWN or bool(
        info.familiarity and lexique.readings(info.lemma) and frequency.zipf(info.spelling)
    )


def _lowered(info: WordInfo) -> WordInfo:
    return info._replace(familiarity=info.familiarity * ATTESTED / _WELL_KNOWN)
