import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Level,
    Player,
    SeatingError,
    SeatingFault,
    check_seating,
    name_key,
    tidy_name,
)

ROBOT = Player("Robot", Level.CASUAL)


def people(*names):
    return [Player(name) for name in names]


def test_one_to_eight_may_sit_if_one_is_a_person():
    check_seating(people("=1+1"))
    check_seating([*people("Léa", "Lea", "<b>Zoé</b>", "A&B", "%1", "x" * 30, "😀"), ROBOT])


@pytest.mark.parametrize(
    ("players", "fault", "seat"),
    [
        ([], SeatingFault.NOBODY, 0),
        ([ROBOT], SeatingFault.NOBODY, 0),
        (people(*"abcdefghi"), SeatingFault.TOO_MANY, 0),
        (people("Léa", " \t"), SeatingFault.NO_NAME, 1),
        (people("Léa", "\u200b"), SeatingFault.NO_NAME, 1),
        (people("x" * 31), SeatingFault.LONG_NAME, 0),
        (people("Léa", "Tom", " LE\u0301A "), SeatingFault.SAME_NAME, 2),
        (people("Léa", "\ufeffLéa\u200e"), SeatingFault.SAME_NAME, 1),
        ([*people("robot"), ROBOT], SeatingFault.SAME_NAME, 1),
    ],
)
def test_a_seating_that_cannot_be_names_its_fault(players, fault, seat):
    with pytest.raises(SeatingError) as refusal:
        check_seating(players)
    assert (refusal.value.fault, refusal.value.seat) == (fault, seat)


def test_a_name_is_kept_as_typed_on_one_line():
    assert tidy_name("  Marie\n\tLe\u0301a\x00\ud83d ") == "Marie Léa"
    assert tidy_name("👩\u200d🚀") == "👩\u200d🚀"


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
@example("Léa \x00 B")
@example("Le\x00\u0301a")
def test_tidying_a_name_does_not_change_whose_it_is(name):
    assert tidy_name(tidy_name(name)) == tidy_name(name)
    assert name_key(tidy_name(name)) == name_key(name)


@pytest.mark.parametrize(
    ("boost", "multipliers"),
    [
        (Boost.NONE, (1, 1, 1, 1, 3, 3, 2, 3)),
        (Boost.LOWER, (1, 1, 1, 1, 4, 4, 3, 4)),
        (Boost.ALL, (2, 2, 2, 2, 4, 4, 3, 4)),
    ],
)
def test_a_boost_raises_multipliers_by_one(boost, multipliers):
    assert Handicap(boost=boost).applied_to(Scoring()) == Scoring(multipliers, 50, 20)
