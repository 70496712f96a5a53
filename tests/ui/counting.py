"""A count of the points that owes nothing to the rules core. Categories are their short names."""

import re
import unicodedata

NAMES = ("3", "4", "5", "6", "animal", "city", "long", "colour")
TIMES = {"animal": 3, "city": 3, "long": 2, "colour": 3}


def plain(word):
    signs = unicodedata.normalize("NFD", word.upper().replace("Œ", "OE").replace("Æ", "AE"))
    return "".join(sign for sign in signs if "A" <= sign <= "Z")


def tiles_heard(spoken):
    """Each tile's letter, colour and value, from what a screen reader says of the dice."""
    values = dict(re.findall(r"(red|blue|green|black) (\d)", spoken))
    tiles = re.findall(r"\b([A-Z]) (red|blue|green|black)", spoken)
    assert (len(tiles), len(values)) == (12, 4), spoken
    return [(letter, colour, int(values[colour])) for letter, colour in tiles]


def tiles_written(notation):
    parts = notation.split()
    values = {colour: int(digit) for digit, colour in parts[12:]}
    return [(letter, colour, values[colour]) for letter, colour in parts[:12]]


def _worth(letters, tiles):
    total = 0
    for letter in set(letters):
        values = sorted((value for each, _, value in tiles if each == letter), reverse=True)
        if len(values) < letters.count(letter):
            return None
        total += sum(values[: letters.count(letter)])
    return total


def points(word, category, tiles, times=TIMES):
    racks = [tiles]
    if category == "colour":
        racks = [[tile for tile in tiles if tile[1] == colour] for _, colour, _ in tiles]
    worths = [worth for rack in racks if (worth := _worth(plain(word), rack)) is not None]
    return max(worths) * times.get(category, 1)


def total(cells, target=50, bonus=20):
    """``cells`` gives the points of each filled category."""
    upper = sum(cells.get(name, 0) for name in NAMES[:4])
    return sum(cells.values()) + (bonus if upper >= target else 0)
