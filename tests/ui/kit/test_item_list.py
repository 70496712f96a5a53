"""A list, alone in a panel."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.panel import Panel
from tests.ui.painted import painted, painted_cells


def presented(family, cells_of=lambda item: [ListCell(str(item))], use=Use.CHOOSE):
    panel, view = Panel("Numbers", 600, 500), ItemList("Numbers", [ListColumn()], cells_of, 64, use)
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


def test_only_the_rows_in_view_are_made(family):
    made = set()
    view = presented(family, lambda number: made.add(number) or [ListCell(str(number))])
    view.show_items(range(3000))
    view.setFocus()
    family.press("End")
    assert painted_cells(view)[-1] == ["2999"]
    assert len(made) < 40


def test_a_cell_paints_its_text_its_detail_and_its_note_one_under_the_other(family):
    view = presented(family, lambda cell: [cell])
    view.show_items([ListCell("Game 1", "Léa wins", note="Hints")])
    lines = sorted(painted(view.viewport()), key=lambda line: line.at.y())
    assert [line.text for line in lines] == ["Game 1", "Léa wins", "Hints"]
    assert all(below.at.y() - above.at.y() >= below.pixels for above, below in pairwise(lines))
    assert view.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole).endswith("Hints")


def test_a_text_that_is_too_long_is_cut_short_and_its_tip_has_it_all(family):
    view, text = presented(family), "Oiseau de proie diurne à queue fourchue. " * 5
    view.show_items([text])
    ((shown,),) = painted_cells(view)
    assert shown.endswith("…") and text.startswith(shown[:-1])
    assert text in view.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_an_empty_list_says_why(family):
    view = presented(family)
    view.show_items((), "Nothing yet")
    assert "Nothing yet" in family.reads()
    view.show_items("a", "Nothing yet")
    assert "Nothing yet" not in family.reads()


def test_a_detail_wraps_at_its_own_size_where_its_column_allows(family):
    view, detail = presented(family, lambda cell: [cell]), " ".join(["Bernadette"] * 12)
    view.show_items([ListCell("Game 1", detail)], columns=[ListColumn(detail_lines=2)])
    assert painted_cells(view) == [[f"Game 1 {detail}"]]
    assert min(line.pixels for line in painted(view.viewport())) == 14
