"""The painted list, alone in a panel."""

import pytest

from juste_mot_qt.ui.kit.old_list import PaintedList
from juste_mot_qt.ui.kit.panel import Panel


def presented(family):
    panel, view = Panel("Numbers", 600, 500), PaintedList("Numbers", 50, lambda *_: None, str)
    panel.body.add((view, 1))
    panel.present_over(family.launch().page)
    family.wait(0)
    return view


@pytest.mark.parametrize("hidden", [False, True], ids=["shown", "hidden"])
def test_the_chosen_row_comes_into_view(family, hidden):
    view = presented(family)
    view.setHidden(hidden)
    view.show_items(range(100_000))
    view.go_to_first(lambda number: number == 70_000)
    view.show()
    family.wait(0)
    assert view.current == 70_000
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))


def test_enter_and_space_open_the_current_row(family):
    view, opened = presented(family), []
    view.opened.connect(lambda: opened.append(view.current))
    view.show_items("abc")
    view.setFocus()
    family.press("End", "Return", "Home", "Space")
    assert opened == ["c", "a"]
