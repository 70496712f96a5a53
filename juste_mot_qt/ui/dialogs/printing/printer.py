"""Puts pages on a printer, in a preview or in a PDF file."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from juste_mot_qt.ui.dialogs.printing.markup import PrintedText
from juste_mot_qt.ui.dialogs.printing.pages import PrintedPage
from juste_mot_qt.wording import TITLE

A4, LETTER = QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
# In the pixels of the pages' markup. Any paper is given the height of A4.
_HEIGHT, _MARGIN, _HALF, _FOOT = 2970, 130, 1320, 40
_HALF_TOPS = (_MARGIN, _HEIGHT / 2 + 20)


def usual_paper() -> QPageSize.PageSizeId:
    return LETTER if QLocale.system().territory() in _LETTER_LANDS else A4


def new_printer(paper: QPageSize.PageSizeId) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(TITLE)
    printer.setPageSize(QPageSize(paper))
    printer.setFullPage(True)
    return printer


def print_pages(device: QPagedPaintDevice, pages: Sequence[PrintedPage]) -> bool:
    """Prints the pages on whatever paper the device has. False if the device refuses."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    with painter:
        scale = device.height() / _HEIGHT
        painter.scale(scale, scale)
        width = device.width() / scale - 2 * _MARGIN
        for index, page in enumerate(pages):
            if index and not device.newPage():
                return False
            for half, top in zip(page.halves, _HALF_TOPS, strict=False):
                _place(painter, half.html, QRectF(_MARGIN, top, width, _HALF))
            _place(painter, page.foot, QRectF(_MARGIN, _HEIGHT - _MARGIN, width, _FOOT))
    return True


def _place(painter: QPainter, html: str, box: QRectF) -> None:
    """Text that is too tall for its box, as with many long names, is printed smaller."""
    text = PrintedText(html, box.width())
    scale = min(1, box.height() / text.size().height())
    text.setTextWidth(box.width() / scale)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    text.drawContents(painter)
    painter.restore()


def pdf_bytes(pages: Sequence[PrintedPage], paper: QPageSize.PageSizeId) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(TITLE)
    writer.setCreator(TITLE)
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF())
    print_pages(writer, pages)
    return bytes(buffer.data().data())
