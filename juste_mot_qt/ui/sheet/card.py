"""The paper beside the felt: the sheet, and the tabs that choose between its two views."""

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSignalBlocker, Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.cards import Paper
from juste_mot_qt.ui.kit.fields import DropDown, Tabs
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cell_panel import CellPanel
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.sheet.model import SheetModel
from juste_mot_qt.ui.sheet.view import SheetView


class SheetCard(Paper):
    """The card that holds the sheet at the table."""

    name_clicked = Signal(int)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.model = SheetModel(controller)
        self.model.setParent(self)
        self.view = SheetView(self.model)
        self.tabs = Tabs([tr("This game"), tr("By player")])
        self._names: list[str] = []
        self._round: object = None
        self.players = DropDown[int](tr("Whose sheet"))
        self.players.hide()
        self.details = Button(
            tr("See or correct the chosen cell"),
            self._open_current,
            Kind.QUIET,
            "pencil",
            bare=True,
            size=14,
        )
        self.enlarge = Button(
            tr("Enlarge the sheet"), None, Kind.QUIET, "full-screen", bare=True, size=14
        )
        self.setLayout(
            Column(
                Row((self.tabs, 1), self.details, self.enlarge, gap=0),
                self.players,
                (self.view, 1),
                gap=3,
                margin=11,
            )
        )
        self.tabs.currentChanged.connect(self._switch)
        self.players.currentIndexChanged.connect(self._switch)
        self.view.card_wanted.connect(self.open_cell)
        self.view.selectionModel().currentChanged.connect(self._offer_details)
        controller.changed.connect(self._follow_round)
        controller.changed.connect(self._offer_details)
        self.model.modelReset.connect(self._offer_details)
        controller.changed.connect(self._follow_players)
        headings = self.view.horizontalHeader()
        headings.setSectionsClickable(True)
        headings.sectionClicked.connect(self._heading_clicked)
        headings.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._offer_details()

    def show_this_game(self) -> None:
        if self.tabs.currentIndex():
            self.tabs.setCurrentIndex(0)

    def cell_box(self, seat: int, row: Category | Sum) -> QRectF:
        """Where a cell of the game in play is, in the parent; the middle if it is not shown."""
        index = self.model.index_of(seat, row)
        if not index.isValid():
            return QRectF(self.geometry())
        corner = self.pos() + self.view.pos() + self.view.viewport().pos()
        return QRectF(self.view.visualRect(index)).translated(QPointF(corner))

    def open_cell(self, index: QModelIndex) -> None:
        if self._has_card(index):
            CellPanel(self.model, index).present_over(self)

    def _has_card(self, index: QModelIndex) -> bool:
        if not index.isValid() or isinstance(self.model.row_at(index), Sum):
            return False
        cell = self.model.cell(index)
        return cell.editable and (cell.entry is not None or self.model.controller.setup.pad)

    def _follow_round(self) -> None:
        """A cell stays chosen until the game moves on, unless somebody is typing in it."""
        controller = self.model.controller
        step, game = controller.step, controller.game
        # The score pad has no throws: its rounds begin with the hourglass.
        counted = step is Step.PAD_SEARCH if game.setup.pad else game.revealed
        now = (controller.evening.key, len(game.throws), counted, step is Step.PODIUM)
        if now != self._round and not self.view.editing:
            self.view.selectionModel().clear()
        self._round = now

    def _offer_details(self) -> None:
        self.details.setEnabled(self._has_card(self.view.currentIndex()))

    def _open_current(self) -> None:
        self.open_cell(self.view.currentIndex())

    def _heading_clicked(self, column: int) -> None:
        if self.model.player is None and (source := self.model.source(self.model.index(0, column))):
            self.name_clicked.emit(source[1])

    def _follow_players(self) -> None:
        if self.tabs.currentIndex():
            self._switch()

    def _switch(self) -> None:
        by_player = bool(self.tabs.currentIndex())
        names = [each.player.name for each in self.model.entrants] if by_player else self._names
        if names != self._names:
            chosen = self.players.currentText()
            self._names = names
            with QSignalBlocker(self.players):
                self.players.offer(enumerate(names))
                self.players.choose(names.index(chosen) if chosen in names else 0)
        elif self.model.player == (self.players.value if by_player else None):
            return
        self.players.setVisible(by_player and self.players.count() > 1)
        self.model.show_player(self.players.value if by_player else None)
        if by_player:
            last = len(self.model.controller.evening.games) - 1
            self.view.scrollTo(self.model.index(self.model.rows.index(Sum.TOTAL), last))
