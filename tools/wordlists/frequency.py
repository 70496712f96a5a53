"""How often a spelling is met, on the Zipf scale, from the tables of wordfreq."""

import gzip
import io
import math
import re
from functools import cache

from tools.wordlists import sources

_HEADER = b"\x82\xa6format\xa2cB\xa7version\x01"
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def zipf(spelling: str, language: str = "fr") -> float:
    """0 for a spelling never met. A name of several words counts as its rarest word."""
    known = table(language)
    return min(_word_zipf(word, known) for word in re.split("[ '’-]", spelling.casefold()))


def _word_zipf(word: str, known: dict[str, float]) -> float:
    # Half of what people write has "oe" for "œ": both are the same word.
    found = [known[each] for each in sorted({word, word.translate(_LIGATURES)}) if each in known]
    return round(math.log10(sum(10**value for value in found)), 2) if found else 0.0


@cache
def table(language: str = "fr") -> dict[str, float]:
    """Every lower-case word that wordfreq knows, the most frequent first."""
    packed = sources.read("wordfreq", f"wordfreq/data/large_{language}.msgpack.gz")
    return unpack(gzip.decompress(packed))


def unpack(packed: bytes) -> dict[str, float]:
    """Read a MessagePack array: a header, then the words of each centibel below certainty."""
    stream = io.BytesIO(packed)
    bands = _size(stream) - 1
    if stream.read(len(_HEADER)) != _HEADER:
        raise sources.SourceError("This is not a frequency table of wordfreq.")
    return {
        stream.read(_size(stream)).decode(): (900 - centibels) / 100
        for centibels in range(bands)
        for _ in range(_size(stream))
    }


def _size(stream: io.BytesIO) -> int:
    """The length of the MessagePack array or string that comes next."""
    marker = stream.read(1)[0]
    if marker < 0xC0:
        return marker - (0xA0 if marker >= 0xA0 else 0x90)
    return int.from_bytes(stream.read({0xD9: 1, 0xDA: 2, 0xDC: 2, 0xDD: 4}[marker]))
