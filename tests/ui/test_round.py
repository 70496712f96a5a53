from juste_mot_qt.ui.play.controller import Stage
from juste_mot_qt.ui.sheet.cells import Sum


def test_a_round_goes_from_the_throw_to_the_sheet(family):
    family.sit("Léa", "Tom")
    assert family.page.prompt.text() == "Léa, your throw!"
    family.throw()
    assert family.stage is Stage.SEARCH
    family.declare("chat", "animal", seat=1)
    family.declare("salut", "5", seat=0)
    assert family.stage is Stage.REVEAL
    family.watch()
    assert (family.cell("5", 0), family.cell("animal", 1)) == ("13", "27")
    assert family.cell(Sum.TOTAL, 1) == "27"
    assert family.page.prompt.text() == "Tom, your throw!"
    family.press("Ctrl+Z")
    assert family.page.form.field.text() == "salut"
