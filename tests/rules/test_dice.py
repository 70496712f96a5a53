from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import Colour, NotationError, NotationFault, Throw
from tests.rules.playing import CHALET, DICE, begin

WRITTEN = "Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"


def test_a_throw_is_a_face_of_each_of_the_four_dice():
    assert DICE.throw((3, 0, 2, 1)) == CHALET
    assert (len(CHALET.letters), str(CHALET)) == (12, WRITTEN)


def test_a_digit_is_the_worth_of_its_colour():
    assert {colour.value: CHALET.value(colour) for colour in Colour} == {
        "r": 4,
        "b": 3,
        "v": 2,
        "n": 1,
    }
    assert Throw(CHALET.letters).value(Colour.RED) == 0


def test_case_and_spacing_do_not_matter():
    assert Throw.parse(" " + WRITTEN.swapcase().replace(" ", "\t ") + "\n") == CHALET


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Av ", "", NotationFault.TILE_COUNT),
        ("Av", "Av Av", NotationFault.TILE_COUNT),
        ("Av", "Ax", NotationFault.LETTER_TILE),
        ("Av", "Év", NotationFault.LETTER_TILE),
        ("Av", "ſv", NotationFault.LETTER_TILE),
        ("Av", "1v", NotationFault.LETTER_TILE),
        ("4r", "Ar", NotationFault.NUMBER_TILE),
        ("4r", "10r", NotationFault.NUMBER_TILE),
        ("4r", "٤r", NotationFault.NUMBER_TILE),
        ("4r", "4b", NotationFault.REPEATED_COLOUR),
    ],
)
def test_a_badly_written_throw_names_its_fault(old, new, fault):
    with pytest.raises(NotationError) as refusal:
        Throw.parse(WRITTEN.replace(old, new))
    assert refusal.value.fault is fault


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, len(WRITTEN)), st.integers(0, 3), st.text("Aa4rbn x", max_size=2) | st.text())
def test_any_text_is_a_throw_or_is_refused(place, cut, text):
    try:
        parsed = Throw.parse(WRITTEN[:place] + text + WRITTEN[place + cut :])
    except NotationError:
        return
    assert Throw.parse(str(parsed)) == parsed
    assert (len(parsed.letters), len(parsed.numbers)) == (12, 4)


def test_chance_is_splitmix64():
    chance = Chance()
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [chance.next() for _ in expected] == expected


def test_a_seed_gives_the_same_throws_for_ever():
    setup = begin("Léa", dice=DICE, seed=2024).setup
    assert [str(setup.throw(round_index)) for round_index in range(8)] == [
        "Av Ln On Sv Eb Rb Tr Kv An Ln Db Ib 2r 4b 3v 1n",
        "Av Ln On Sv Xr Rb Eb Yv Ub Tb Cn Hn 3r 1b 2v 4n",
        "Av Ln On Sv An Mn Nr Iv Dr Uv Nv Ir 3r 4b 1v 2n",
        "Sb Er Ab Fn An Mn Nr Iv Dr Uv Nv Ir 4r 3b 2v 1n",
        "Zv Ov Mb Eb Xr Rb Eb Yv Dr Uv Nv Ir 1r 2b 3v 4n",
        "Sb Er Ab Fn Wn Eb Rb Or Tv Ur Bv Lr 1r 2b 3v 4n",
        "En Or Sr Pn Eb Qv Ar Rb Ub Tb Cn Hn 2r 1b 4v 3n",
        "En Or Sr Pn Wn Eb Rb Or Dr Uv Nv Ir 4r 3b 2v 1n",
    ]


def test_neighbouring_seeds_and_rounds_throw_every_face_evenly():
    seen = Counter(Chance(seed, turn).below(6) for seed in range(750) for turn in range(8))
    assert sorted(seen) == list(range(6))
    assert all(900 < times < 1100 for times in seen.values())


def test_chance_shuffles_chooses_and_draws_fractions():
    assert len({tuple(Chance(seed).shuffled("abc")) for seed in range(60)}) == 6
    assert {Chance(seed).choice("abc") for seed in range(30)} == set("abc")
    fractions = [Chance(seed).fraction() for seed in range(200)]
    assert 0 <= min(fractions) < 0.05
    assert 0.95 < max(fractions) < 1
