from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from string import ascii_uppercase

import pytest

from juste_mot_qt.exchange.dice_files import dice_from_faces
from juste_mot_qt.rules.categories import Classic, WordKind, category_named
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import Colour, faces_of
from juste_mot_qt.words.fairness import Fairness, assess
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tests.languages import ENGLISH, FRENCH
from tools.wordlists.writer import write_lexicon

STARTER = FRENCH.dice["starter"]
FLAWLESS = Fairness(0, 0, 0, 0, {}, {}, "", dict.fromkeys(Colour, 18), ())
SHIPPED = {name: (each, dice) for each in (FRENCH, ENGLISH) for name, dice in each.dice.items()}
every_set = pytest.mark.parametrize(("language", "dice"), SHIPPED.values(), ids=SHIPPED)


def numbered(letters):
    """A, A, B becomes A0, A1, B0, so that spelling a word is being a subset."""
    return frozenset((sign, letters[:place].count(sign)) for place, sign in enumerate(letters))


@cache
def reference(language, name):
    lines = (language.dice_folder / "fairness" / name).read_text(encoding="utf-8").splitlines()
    return {word: numbered(letters_of(word)) for word in lines}


@cache
def familiar_by_length(language):
    words = {length: [] for length in range(2, 8)}
    for info in language.lexicon.listings(WordKind.WORD):
        if info.familiarity >= 3.5 and not info.offensive:
            words[min(len(info.letters), 7)].append(numbered(info.letters))
    return words


def brute_force(dice, language):
    """The five rules, throw by throw, sharing no code with ``assess``."""
    short, lacking, turning_up = Counter(), Counter(), Counter()
    familiar = familiar_by_length(language)
    for faces in product(*dice.letters):
        tiles = sum(faces, ())
        rack = numbered([tile.symbol for tile in tiles])
        vowels = sum(tile.symbol in "AEIOUY" for tile in tiles)
        short.update(few=vowels < 4, many=vowels > 6)
        for name in ("everyday-animals.txt", "known-cities.txt"):
            spelled = [word for word, needs in reference(language, name).items() if needs <= rack]
            short[name] += len(spelled) < 2
            turning_up.update(spelled)
        for length in range(3, 8):
            category = category_named(str(length)) if length < 7 else Classic.LONG
            lacking[category] += not any(map(rack.issuperset, familiar[length]))
        racks = [numbered([t.symbol for t in tiles if t.colour is colour]) for colour in Colour]
        lacking[Classic.COLOUR] += not any(
            any(map(rack.issuperset, familiar[length]))
            for rack in racks
            for length in range(3, min(len(rack), 7) + 1)
        )
    written = faces_of(dice)["letters"]
    return Fairness(
        short["few"],
        short["many"],
        short["everyday-animals.txt"],
        short["known-cities.txt"],
        dict(+lacking),
        {word: count for word, count in turning_up.items() if count > 108},
        "".join(letter for letter in ascii_uppercase if letter not in str(written)),
        {colour: str(written).count(colour.value) for colour in Colour},
        tuple(
            (die, face)
            for die, face in product(range(3), range(6))
            if max(map(written[die][face].count, "rbvn")) > 2
        ),
    )


@every_set
def test_a_shipped_set_is_fair(language, dice):
    fairness = assess(dice, language)
    assert [finding.text for finding in fairness.findings() if not finding.holds] == []
    assert fairness.fair
    assert brute_force(dice, language) == FLAWLESS


@every_set
def test_a_shipped_number_die_favours_no_colour(language, dice):
    totals = Counter()
    for face in dice.numbers:
        assert sorted(tile.symbol for tile in face) == list("1234")
        totals.update({tile.colour: int(tile.symbol) for tile in face})
    assert totals == dict.fromkeys(Colour, 15)


@every_set
def test_no_shipped_face_reads_as_an_offensive_word(language, dice):
    faces = ["".join(tile.symbol for tile in face) for die in dice.letters for face in die]
    runs = [run for face in faces for run in (face, face[:3], face[1:])]
    found = [word for run in runs for word in language.lexicon.homographs(run, WordKind.WORD)]
    assert [word.spelling for word in found if word.offensive] == []


@pytest.mark.parametrize("seed", range(3))
def test_unfair_dice_are_assessed_as_by_brute_force(seed):
    chance = Chance(seed)
    tiles = [
        [chance.choice("EEEAAIOURRSNTLCPZ") + chance.choice("rbvn") for _ in range(4)]
        for _ in range(18)
    ]
    letters = [[" ".join(face) for face in tiles[die::3]] for die in range(3)]
    dice = dice_from_faces("random", letters, faces_of(STARTER)["numbers"])
    assert assess(dice, FRENCH) == brute_force(dice, FRENCH)


def test_findings_say_what_breaks_each_rule():
    letters = [["Ar Nr Er Xb"] * 6, ["Xv Xv Xn Xn"] * 6, ["Xb Xb Zn Zn"] * 6]
    dice = dice_from_faces("poor", letters, faces_of(STARTER)["numbers"])
    findings = assess(dice, FRENCH).findings()
    assert [finding.holds for finding in findings] == [False] * 5
    assert findings[0].text == "Fewer than 4 vowels on 216 throw(s) out of 216."
    assert "two well-known cities on 216" in findings[1].text
    assert "No familiar word of 6 letters on 216" in findings[2].text
    assert "âne (216)" in findings[3].text
    for detail in ("B, C, D, F", "red has 18, blue 18, green 12 and black 24", "face 6 of die 1"):
        assert detail in findings[4].text


def test_rare_and_offensive_words_do_not_count(tmp_path):
    words = [
        WordInfo("EAU", "eau", "eau", 3.5),
        WordInfo("CHAT", "chat", "chat", 3.45),
        WordInfo("TACHE", "tache", "tache", 5, offensive=True),
    ]
    write_lexicon(tmp_path, {WordKind.WORD: words}, {})
    dice = replace(
        STARTER,
        letters=tuple((face,) * 6 for face in map(STARTER.throw((3, 0, 2, 0)).face, range(3))),
    )
    lacking = assess(dice, replace(FRENCH, words_folder=tmp_path)).without_familiar_word
    assert Classic.THREE not in lacking
    assert (lacking[Classic.FOUR], lacking[Classic.FIVE]) == (216, 216)
