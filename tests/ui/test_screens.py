"""Every screen of an evening, at three sizes, with large text on and off."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)
from tools.screens.text_watch import TextWatch

from juste_mot_qt.language import untranslated, use_translator
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.look import drawing
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.reveal import Reveal
from tools.screens.tour import Tour

CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QSpinBox, QAbstractItemView)
LAYERS = (DiceArea, Rack, Reveal, Confetti)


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


def faults(window):
    shown = list(parts(window.panels.top or window.felt.page))
    boxes = {each: QRect(each.mapTo(window, QPoint()), each.size()) for each in shown}
    for line in shown:
        if isinstance(line, PaperLine) and line.current and not line.card:
            # The field lies on the current line, whose own part is the name.
            boxes[line].setWidth(round(line.width() * NAME_SHARE))
    slack = round(3 * window.height() / 600)
    for widget, box in boxes.items():
        if not window.rect().contains(box):
            yield f"{name(widget)!r} is outside the window"
        if (
            isinstance(widget, Text)
            and widget.text()
            and widget.heightForWidth(box.width()) > box.height()
        ):
            yield f"{name(widget)!r} is cut off"
        if isinstance(widget, CONTROLS) and not name(widget):
            yield f"a {type(widget).__name__} has no accessible name"
    for one, other in combinations(shown, 2):
        shared = boxes[one] & boxes[other]
        if min(shared.width(), shared.height()) > slack:
            yield f"{name(one)!r} overlaps {name(other)!r}"


@pytest.mark.parametrize(
    ("size", "language", "look", "players", "large"),
    [
        ((1024, 600), "fr", "light", 8, False),
        ((1024, 600), "fr", "light", 8, True),
        ((1280, 720), "en", "contrast", 1, True),
        ((1920, 1080), "fr", "dark", 4, False),
    ],
)
def test_nothing_is_clipped_or_overlaps(qapp, tmp_path, size, language, look, players, large):
    found = set()
    tour = Tour(tmp_path, QSize(*size), language, look, players, large)
    seen = []
    try:
        with TextWatch(tour.window) as texts:
            for screen in tour.screens():
                seen.append(screen)
                every = (*texts.faults(), *faults(tour.window))
                found.update(f"{screen}: {fault}" for fault in every)
    finally:
        tour.close()
        use_translator(untranslated)
    assert len(seen) > 40
    assert sorted(found) == []


@pytest.mark.parametrize("players", [1, 8])
def test_a_round_in_large_text_has_nothing_small_or_cut(qapp, tmp_path, players):
    found, tour = set(), Tour(tmp_path, QSize(1024, 600), "fr", "light", players, large=True)
    try:
        with TextWatch(tour.window) as texts:
            for screen in tour.screens():
                every = (*texts.faults(), *faults(tour.window))
                found.update(f"{screen}: {fault}" for fault in every)
                if screen == "results-guide":
                    break
    finally:
        tour.close()
        use_translator(untranslated)
    assert sorted(found) == []


def test_text_that_cannot_fit_is_marked_as_cut(qapp):
    sizes, bold = range(16, 9, -1), drawing.Weight.BOLD
    assert drawing.fit("Anticonstitutionnellement", 40, 14, sizes, bold, 1).elided
    hyphenated = drawing.fit("Anticonstitutionnellement", 60, 40, sizes, bold, 3)
    assert not hyphenated.elided
    assert "".join(hyphenated.lines).replace("-", "") == "Anticonstitutionnellement"
