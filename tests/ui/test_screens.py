"""Every screen of an evening, at three sizes and in both layouts."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from juste_mot_qt.language import untranslated, use_translator
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.table.banner import Banner, LastSeconds
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.reveal import Reveal
from tests.ui.legibility import illegible
from tools.screens.tour import Tour

CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QSpinBox, QAbstractItemView)
LAYERS = (DiceArea, Rack, Reveal, Confetti, Banner, LastSeconds)


def parts(root):
    """The controls and texts on show, leaving out those inside another or in a scrolled area."""
    for child in root.children():
        if not isinstance(child, QWidget) or not child.isVisible() or isinstance(child, LAYERS):
            continue
        if isinstance(child, (*CONTROLS, QLabel, QAbstractScrollArea)):
            yield child
        else:
            yield from parts(child)


def name(widget):
    return widget.accessibleName() or getattr(widget, "text", str)()


def parentless():
    """Python's collector frees these, and can freeze Qt by doing so inside one of its locks."""
    return {each for each in QApplication.topLevelWidgets() if each.parent() is None}


def faults(window):
    shown = list(parts(window.panels.top or window.felt.page))
    boxes = {each: QRect(each.mapTo(window, QPoint()), each.size()) for each in shown}
    slack = round(3 * window.height() / 600)
    for widget, box in boxes.items():
        if not window.rect().contains(box):
            yield f"{name(widget)!r} is outside the window"
        if isinstance(widget, CONTROLS) and box.isEmpty():
            yield f"{name(widget)!r} has no room"
        if isinstance(widget, CONTROLS) and not name(widget):
            yield f"a {type(widget).__name__} has no accessible name"
    for one, other in combinations(shown, 2):
        shared = boxes[one] & boxes[other]
        if min(shared.width(), shared.height()) > slack:
            yield f"{name(one)!r} overlaps {name(other)!r}"


@pytest.mark.parametrize(
    ("size", "language", "look", "players", "layout"),
    [
        ((1024, 600), "fr", "light", 8, "desk"),
        ((1024, 600), "fr", "light", 8, "sofa"),
        ((1280, 720), "en", "contrast", 1, "sofa"),
        ((1920, 1080), "fr", "dark", 4, "desk"),
    ],
)
def test_nothing_is_clipped_or_overlaps(qapp, tmp_path, size, language, look, players, layout):
    found, seen, earlier = set(), [], parentless()
    tour = Tour(tmp_path, QSize(*size), language, look, players, layout)
    names = [each.name for each in tour.players]
    try:
        for screen in tour.screens():
            seen.append(screen)
            every = (*illegible(tour.window, may_be_cut=names), *faults(tour.window))
            found.update(f"{screen}: {fault}" for fault in every)
            strays = parentless() - earlier - {tour.window}
            found.update(f"a {type(each).__name__} has no parent" for each in strays)
    finally:
        tour.close()
        use_translator(untranslated)
    assert len(seen) > 40
    assert not found, "\n".join(sorted(found))
