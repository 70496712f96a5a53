"""Chooses what to print and on which paper, beside a preview of each page."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.dialogs.printing.pages import (
    PrintedPage,
    blank_pages,
    evening_pages,
    player_pages,
)
from juste_mot_qt.ui.dialogs.printing.printer import Paper, draw_page, pdf_bytes, print_pages
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown, Stepper
from juste_mot_qt.ui.kit.files import choose_file, export_file, saved_text
from juste_mot_qt.ui.kit.labels import Label, Picture, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import inset, outline_round
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import TITLE

_MOST_BLANK_PAGES = 20


class Printout(Enum):
    """What can be printed."""

    EVENING = auto()
    BY_PLAYER = auto()
    BLANK = auto()


class _Preview(Picture):
    """A small picture of a page as it will be printed."""

    def __init__(self) -> None:
        super().__init__(wish=(330, 200))
        self._shown: tuple[PrintedPage, Paper] | None = None

    def show_page(self, page: PrintedPage, paper: Paper) -> None:
        self._shown = page, paper
        self.describe(", ".join((tr("Preview"), *(half.title for half in page.halves))))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._shown:
            page, paper = self._shown
            size = paper.size.scaled(inset(box, px(2)).size(), Qt.AspectRatioMode.KeepAspectRatio)
            leaf = QRectF(0, 0, size.width(), size.height())
            leaf.moveCenter(box.center())
            painter.fillRect(leaf, "white")
            outline_round(painter, inset(leaf, -1), 1, theme.look.field_edge)
            draw_page(painter, leaf, page, paper)


class PrintPanel(Panel):
    """The panel that prints sheets or saves them as a PDF file.

    ``games`` are an evening's, by their numbers; with none, only blank sheets are offered.
    """

    def __init__(self, services: Services, games: Mapping[int, Game]) -> None:
        super().__init__(tr("Print"), 860, 586)
        self._services, self._games = services, list(games.values())
        self._numbers = list(games)
        self._pages: list[PrintedPage] = []
        self._place = 0
        kinds = [
            (Printout.EVENING, tr("The evening’s games")),
            (Printout.BY_PLAYER, tr("A sheet for each player")),
            (Printout.BLANK, tr("Blank sheets")),
        ]
        self.what = DropDown(tr("What to print"), kinds if games else kinds[-1:])
        self.paper = DropDown(tr("Paper"), [(Paper.A4, "A4"), (Paper.LETTER, tr("US Letter"))])
        self.paper.choose(Paper.usual())
        self.count = Stepper(tr("Number of pages"), 1, _MOST_BLANK_PAGES)
        self._counting = widget_of(Column(Text(self.count.accessibleName(), "strong"), self.count))
        self._about, self.outcome = Text(role="small", tone="soft"), Text(role="strong")
        self.preview, self._folio = _Preview(), Label(16, align=CENTRE)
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
        self.first = self.what
        self.what.currentIndexChanged.connect(self._lay_out)
        self.paper.currentIndexChanged.connect(self._lay_out)
        self.count.valueChanged.connect(self._lay_out)
        self._lay_out()

    def _lay_out(self) -> None:
        blank = self.what.value is Printout.BLANK
        self._counting.setHidden(not blank)
        if blank:
            self._pages = blank_pages(self._services.settings.scoring, self.count.value())
            self._about.say(tr("Two sheets a page, with the scoring of your settings."))
        elif self.what.value is Printout.BY_PLAYER:
            self._pages = player_pages(self._games, self._numbers)
            self._about.say(tr("Two sheets a page, with a column for each game."))
        else:
            self._pages = evening_pages(self._games, self._numbers)
            self._about.say(tr("The players side by side. After several games, the standings too."))
        self.outcome.say("")
        self._place = min(self._place, len(self._pages) - 1)
        self._turn(0)

    def _turn(self, step: int) -> None:
        count = len(self._pages)
        self._place = (self._place + step) % count
        self.preview.show_page(self._pages[self._place], self.paper.value)
        text = tr("Page {number} of {count}").format(number=self._place + 1, count=count)
        self._folio.say(text, aloud=bool(step))
        for button in (self.back, self.on):
            button.setEnabled(count > 1)

    def _ask_file(self) -> None:
        blank = self.what.value is Printout.BLANK
        day = tr("blank", "in a file name") if blank else self._games[0].setup.started[:10]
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
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(TITLE)
        printer.setPageSize(QPageSize(self.paper.value.value))
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self._pages))
        # The systems' own dialogs are run by ``exec``; on a Mac, ``open`` may show nothing.
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self._print(printer)

    def _print(self, printer: QPrinter) -> None:
        pages = self._pages[max(printer.fromPage(), 1) - 1 : printer.toPage() or None]
        sent = print_pages(printer, pages, self.paper.value)
        if sent and printer.printerState() is not QPrinter.PrinterState.Error:
            self.outcome.say(tr("%n page(s) sent to the printer.", "", len(pages)), "accent")
        else:
            text = tr("The printer did not take the pages. Check that it is on, or save a PDF.")
            self.outcome.say(text, "error")
