import pytest

from juste_mot_qt.words.folding import fold, letters_of


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("mère", "MERE"),
        ("me\u0300re", "MERE"),
        ("\ufeff mère\u00a0\u200b", "MERE"),
        ("Œuf", "OEUF"),
        ("nævus", "NAEVUS"),
        ("ÇÀÏÛŸñ", "CAIUYN"),
        ("ﬁn", "FIN"),
        ("Łódź", "LODZ"),
        ("c’est", "C'EST"),
        ("là\u2011haut", "LA-HAUT"),
        ("Le \t Mans", "LE MANS"),
        ("r4t!", "R4T!"),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded
    assert fold(folded) == folded


def test_spaces_take_no_tile():
    assert letters_of("Le Mans") == "LEMANS"
