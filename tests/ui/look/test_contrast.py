"""WCAG 2 AA: 4.5 to 1 for text, and 3 to 1 for the marks that identify a control or the focus."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from juste_mot_qt.rules.dice import Colour
from juste_mot_qt.ui.look.colours import LOOKS
from juste_mot_qt.ui.look.tiles import HIDDEN_PEN, shape


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def texts(look):
    felt, paper = look.felt, look.paper
    for surface, others in ((felt, (look.felt_edge, look.bar)), (paper, (look.field,))):
        for ground in (surface.ground, surface.raised, surface.hover, *others):
            for ink in (surface.ink, surface.soft, surface.accent, surface.error):
                yield ink, ground
        yield surface.on_primary, surface.primary
    yield felt.on_primary, felt.error
    yield felt.on_primary, felt.accent
    for pen in (*look.pens.values(), HIDDEN_PEN):
        yield pen.ink, pen.wash
        yield "white", pen.ink


def marks(look):
    for surface in (look.felt, look.paper):
        yield surface.focus, surface.ground
        yield surface.focus, surface.raised
    yield look.felt.focus, look.bar
    yield look.field_edge, look.paper.ground
    yield from ((seat, look.felt.raised) for seat in look.seats)


def test_the_measure_matches_the_standard():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_everything_is_legible(look):
    least = 7 if look.outlined else 4.5
    assert [
        pair for pair in texts(look) if contrast(*pair) < least and HIDDEN_PEN.ink not in pair
    ] == []
    assert contrast(*HIDDEN_PEN) >= 4.5
    assert [pair for pair in marks(look) if contrast(*pair) < 3] == []


def test_shapes_alone_tell_the_colours_apart():
    grid = [(x / 10, y / 10) for x in range(-12, 13) for y in range(-12, 13)]
    inked = [{at for at in grid if shape(colour).contains(QPointF(*at))} for colour in Colour]
    for one, other in combinations(inked, 2):
        assert len(one ^ other) > 0.12 * len(one | other)
