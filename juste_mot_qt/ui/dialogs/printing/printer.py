"""Puts pages on a printer or in a PDF file."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from juste_mot_qt.ui.dialogs.printing.pages import PrintedPage
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.theme import load_fonts
from juste_mot_qt.wording import TITLE

_MARGIN = 130
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class Paper(Enum):
    """A size of paper that can be printed on."""

    A4 = QPageSize.PageSizeId.A4
    LETTER = QPageSize.PageSizeId.Letter

    @classmethod
    def usual(cls) -> "Paper":
        return cls.LETTER if QLocale.system().territory() in _LETTER_LANDS else cls.A4

    @property
    def size(self) -> QSizeF:
        """In tenths of a millimetre."""
        return QPageSize(self.value).size(QPageSize.Unit.Millimeter) * 10


def draw_page(painter: QPainter, box: QRectF, page: PrintedPage, paper: Paper) -> None:
    """The whole page, margins included, as large as fits in the middle of the box."""
    whole = QRectF(0, 0, paper.size.width(), paper.size.height())
    scale = min(box.width() / whole.width(), box.height() / whole.height())
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-whole.center())
    page.draw(painter, inset(whole, _MARGIN))
    painter.restore()


def print_pages(device: QPagedPaintDevice, pages: Sequence[PrintedPage], paper: Paper) -> bool:
    """False if the device refuses. Pages are scaled to whatever paper it really has."""
    load_fonts()
    painter = QPainter()
    if not painter.begin(device):
        return False
    with painter:
        for index, page in enumerate(pages):
            if index and not device.newPage():
                return False
            draw_page(painter, QRectF(0, 0, device.width(), device.height()), page, paper)
    return True


def pdf_bytes(pages: Sequence[PrintedPage], paper: Paper) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(TITLE)
    writer.setCreator(TITLE)
    writer.setPageSize(QPageSize(paper.value))
    writer.setPageMargins(QMarginsF())
    print_pages(writer, pages, paper)
    return bytes(buffer.data().data())
