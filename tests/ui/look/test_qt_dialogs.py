"""Qt's own dialogs, which a desktop that has none shows in the game's look."""

import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QFileDialog, QLabel, QToolButton, QWidget

from juste_mot_qt.ui.kit.files import choose_file
from juste_mot_qt.ui.look.colours import LOOKS
from tests.ui.look.test_contrast import contrast

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def strongest_contrast(dialog, widget):
    """Between the ground behind a widget and whatever is drawn in its middle."""
    box = widget.rect().adjusted(0, 4, 0, -4)
    if isinstance(widget, QToolButton):
        box.adjust(4, 0, -4, 0)
    box.moveTopLeft(widget.mapTo(dialog, box.topLeft()))
    image = dialog.grab(box).toImage()
    colours = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    return max(contrast(colour, image.pixel(image.width() - 1, 0)) for colour in colours)


@pytest.mark.parametrize("look", LOOKS)
def test_the_file_picker_is_legible(family, tmp_path, look):
    family.launch(look=look, language="fr")
    choose_file(family.window, "", "PDF (*.pdf)", print, "feuilles.pdf")
    dialog = family.window.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    family.wait(0)
    labels = dialog.findChildren(QLabel)
    arrows = [dialog.findChild(QToolButton, name) for name in ("backButton", "toParentButton")]
    for arrow in arrows:
        arrow.setEnabled(True)
    faint = [each for each in (*labels, *arrows) if strongest_contrast(dialog, each) < 4.5]
    assert [each.objectName() for each in faint] == []
    assert len(labels) == 3 and all(each.text().endswith("\N{NBSP}:") for each in labels)
    places = dialog.findChild(QWidget, "sidebar")
    assert places.width() > places.fontMetrics().horizontalAdvance("Ordinateur") + 32
    dialog.reject()


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.only_on("linux")
def test_the_print_dialog_is_legible(family, look):
    printer = QPrinter()
    dialog = QPrintDialog(printer, family.launch(look=look).window)
    dialog.ensurePolished()
    texts = [*dialog.findChildren(QLabel), *dialog.findChildren(QCheckBox)]
    inks = {each.palette().color(each.foregroundRole()).name() for each in texts}
    assert min(contrast(ink, LOOKS[look].paper.ground) for ink in inks) >= 4.5
    dialog.deleteLater()
    family.wait(0)
