"""Chooses what to print and on which paper, beside a preview of each page."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo, QPrintPreviewWidget
from PySide6.QtWidgets import QGraphicsView

from juste_mot_qt.language import tr
from juste_mot_qt.play.sheet_choice import chosen_sheet
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.dialogs.printing.pages import (
    PrintedPage,
    blank_pages,
    evening_pages,
    player_pages,
)
from juste_mot_qt.ui.dialogs.printing.printer import (
    A4,
    LETTER,
    new_printer,
    pdf_bytes,
    print_pages,
    usual_paper,
)
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import RadioButtons, Stepper
from juste_mot_qt.ui.kit.files import choose_file, export_file, saved_text
from juste_mot_qt.ui.kit.labels import Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.runtime.services import Services

_MOST_BLANK_PAGES = 20


class Printout(Enum):
    """What can be printed."""

    EVENING = auto()
    BY_PLAYER = auto()
    BLANK = auto()


class PrintPanel(Panel):
    """The panel that prints sheets or saves them as a PDF file.

    ``games`` are an evening's, by their numbers; with none, only blank sheets are offered.
    """

    def __init__(self, services: Services, games: Mapping[int, Game]) -> None:
        super().__init__(tr("Print"), 860, 586)
        self._services, self._games = services, games
        self._pages: list[PrintedPage] = []
        kinds = [
            (Printout.EVENING, tr("The evening’s games")),
            (Printout.BY_PLAYER, tr("A sheet for each player")),
            (Printout.BLANK, tr("Blank sheets")),
        ]
        self.what = RadioButtons(tr("What to print"), kinds if games else kinds[-1:], columns=1)
        self.paper = RadioButtons(tr("Paper"), [(A4, "A4"), (LETTER, tr("US Letter"))])
        self.paper.choose(usual_paper())
        self.count = Stepper(tr("Number of pages"), 1, _MOST_BLANK_PAGES)
        self._counting = widget_of(Column(Text(self.count.accessibleName(), "strong"), self.count))
        self._about, self.outcome = Text(role="small", tone="soft"), Text(role="strong")
        self._proof = new_printer(self.paper.value)
        # A real printer may lack the paper that is chosen here.
        self._proof.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        self.preview, self._folio = QPrintPreviewWidget(self._proof), Label(16, align=CENTRE)
        for view in self.preview.findChildren(QGraphicsView):
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.back = Button(tr("Previous page"), partial(self._turn, -1), icon="left", bare=True)
        self.on = Button(tr("Next page"), partial(self._turn, 1), icon="right", bare=True)
        self.default = Button(tr("Print…"), self._ask_printer, Kind.PRIMARY, "print")
        choices = Column(
            *(Text(self.what.accessibleName(), "strong"), self.what, self._about),
            *(Text(self.paper.accessibleName(), "strong"), self.paper, self._counting),
            None,
            self.outcome,
            Row(self.back, (self._folio, 1), self.on),
            Row((Button(tr("Save as PDF…"), self._ask_file, icon="export"), 3), (self.default, 2)),
        )
        self.body.add((Row((choices, 1), (self.preview, 1), gap=20), 1))
        self.first = self.what.buttons[self.what.value]
        self.preview.paintRequested.connect(self._draw_preview)
        self.preview.previewChanged.connect(self._name_page)
        self.what.picked.connect(self._lay_out)
        self.paper.picked.connect(self._lay_out)
        self.count.valueChanged.connect(self._lay_out)
        self._lay_out()

    def _lay_out(self) -> None:
        blank = self.what.value is Printout.BLANK
        self._counting.setHidden(not blank)
        if blank:
            sheet = chosen_sheet(self._services.settings_in_force(), self._services.fresh_seed())
            self._pages = blank_pages(sheet, self.count.value())
            self._about.say(tr("Two sheets a page, with the scoring of your settings."))
        elif self.what.value is Printout.BY_PLAYER:
            self._pages = player_pages(self._games)
            self._about.say(tr("Two sheets a page, with a column for each game."))
        else:
            self._pages = evening_pages(self._games)
            self._about.say(tr("The players side by side. After several games, the standings too."))
        self.outcome.say("")
        self._proof.setPageSize(QPageSize(self.paper.value))
        self.preview.updatePreview()

    def _draw_preview(self, printer: QPrinter) -> None:
        print_pages(printer, self._pages)

    def _turn(self, step: int) -> None:
        self.preview.setCurrentPage((self.preview.currentPage() - 1 + step) % len(self._pages) + 1)
        self._name_page(aloud=True)

    def _name_page(self, aloud: bool = False) -> None:
        number, count = self.preview.currentPage(), len(self._pages)
        titles = (half.title for half in self._pages[number - 1].halves)
        self.preview.setAccessibleName(", ".join((tr("Preview"), *titles)))
        text = tr("Page {number} of {count}").format(number=number, count=count)
        self._folio.say(text, aloud=aloud)
        for button in (self.back, self.on):
            button.setEnabled(count > 1)

    def _ask_file(self) -> None:
        blank = self.what.value is Printout.BLANK
        days = (game.setup.started[:10] for game in self._games.values())
        day = tr("blank", "in a file name") if blank else next(days)
        kinds = tr("PDF documents") + " (*.pdf)"
        choose_file(self, tr("Save as PDF"), kinds, self._save, f"juste-mot-{day}.pdf")

    def _save(self, path: Path) -> None:
        saved = export_file(self, path, pdf_bytes(self._pages, self.paper.value))
        self.outcome.say(saved_text(path) if saved else "", "accent")

    def _ask_printer(self) -> None:
        if not QPrinterInfo.availablePrinterNames():
            text = tr("No printer is set up on this computer. Save a PDF, and print it elsewhere.")
            self.outcome.say(text, "error")
            return
        printer = new_printer(self.paper.value)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self._pages))
        # The systems' own dialogs are run by ``exec``; on a Mac, ``open`` may show nothing.
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self._print(printer)

    def _print(self, printer: QPrinter) -> None:
        pages = self._pages[max(printer.fromPage(), 1) - 1 : printer.toPage() or None]
        sent = print_pages(printer, pages)
        if sent and printer.printerState() is not QPrinter.PrinterState.Error:
            self.outcome.say(tr("%n page(s) sent to the printer.", "", len(pages)), "accent")
        else:
            text = tr("The printer did not take the pages. Check that it is on, or save a PDF.")
            self.outcome.say(text, "error")
