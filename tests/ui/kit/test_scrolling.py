"""What a dialog cannot hold scrolls."""

from PySide6.QtWidgets import QScrollArea

from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column, scrolling
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.look.theme import px


class Blank(Picture):
    def draw(self, painter, box):
        pass


def shown(family, panel):
    if family.window is None:
        family.launch()
    family.window.panels.present(panel)
    family.wait(0)
    return panel.findChild(QScrollArea)


def test_a_message_scrolls_only_when_the_window_cannot_hold_it(family):
    assert shown(family, Message("Short", "A line.\n" * 6)).verticalScrollBar().maximum() == 0
    message = Message("Long", "A line.\n" * 60)
    bar = shown(family, message).verticalScrollBar()
    assert family.window.rect().contains(message.geometry())
    assert message.default.height() == message.default.sizeHint().height()
    family.press(*["PgDown"] * 5)
    assert bar.value() == bar.maximum() > 0
    family.press("Return")
    assert family.window.panels.top is not message


def test_an_area_follows_the_height_of_a_picture_in_it(family):
    panel, picture = Panel("Picture"), Blank(wish=(0, 100))
    panel.body.add(scrolling(Column(picture), "Picture"))
    area = shown(family, panel)
    assert area.viewport().height() == px(100)
    picture.wish = (0, 200)
    picture.updateGeometry()
    for _ in range(4):
        family.wait(0)
    assert area.viewport().height() == px(200)
