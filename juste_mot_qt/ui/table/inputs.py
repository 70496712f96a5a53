"""What a key or a click means at the table, when no control has taken it for itself."""

from PySide6.QtCore import QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShortcut

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.sheet.cells import ROWS
from juste_mot_qt.ui.sheet.model import Refusal
from juste_mot_qt.ui.table.arrangement import Scene
from juste_mot_qt.ui.table.page import TablePage

_PEEK = Qt.Key.Key_F9


class Inputs(QObject):
    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page, self._desk, self._controller = page, page.desk, page.controller
        page.key_pressed.connect(self._key_pressed)
        page.key_released.connect(self._key_released)
        page.clicked.connect(self._clicked)
        page.rack.tapped.connect(self._tap)
        page.results.chosen.connect(self._open_result)
        page.form.hintless.connect(self._no_hint)
        page.card.view.clicked.connect(self._cell_clicked)
        for seat, button in enumerate(page.seats.buttons):
            key = QShortcut(Qt.Key(Qt.Key.Key_F1 + seat), page, autoRepeat=False)
            key.activated.connect(button.click)

    def _key_pressed(self, event: QKeyEvent) -> None:
        controller, key = self._controller, event.key()
        if event.isAutoRepeat():
            return
        if key == _PEEK:
            self._desk.peek(True)
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif controller.show and (event.text() or key in GO_KEYS):
            self._page.advance()
        elif self._page.scene is Scene.FORM:
            self._page.form.take_focus()
            if event.text().isalpha():
                self._page.form.type_key(event)
        elif key in GO_KEYS and self._page.primary.isVisible():
            self._page.advance()
        elif key in GO_KEYS:
            self._page.take_focus()
        elif event.text().isalpha() and controller.stage is Stage.SEARCH and not controller.paused:
            controller.note_typing()
            self._ask_for_a_name()

    def _key_released(self, event: QKeyEvent) -> None:
        if event.key() == _PEEK and not event.isAutoRepeat():
            self._desk.peek(False)

    def _clicked(self, event: QMouseEvent) -> None:
        left = event.button() is Qt.MouseButton.LeftButton
        self._tap(self._page.dice.tile_at(event.position()) if left else None)

    def _tap(self, place: int | None) -> None:
        """A click on a tile, or on the bare felt."""
        controller = self._controller
        letter = place is not None and place < TILES
        to_throw = controller.stage in (Stage.THROW, Stage.NUMBERS)
        if controller.show or (place is not None and to_throw):
            self._page.advance()
        elif place is not None and letter and self._desk.seat is not None:
            self._desk.tap(place)
        elif letter and controller.stage is Stage.SEARCH and not controller.paused:
            self._ask_for_a_name()
        self._page.take_focus()

    def _escape(self) -> None:
        controller = self._controller
        if self._page.card.view.hasFocus():
            self._page.take_focus()
        elif self._desk.draft.striking:
            self._desk.strike(False)
        elif controller.show:
            self._page.advance()
        elif self._page.form.give_back.isVisible():
            controller.hand_keyboard(None)
        else:
            controller.toggle_pause()

    def _cell_clicked(self, index: QModelIndex) -> None:
        """With a word waiting, a click in one's own column chooses the category."""
        row, desk = ROWS[index.row()], self._desk
        waiting = desk.draft.text.strip() or desk.striking
        if waiting and isinstance(row, Category) and self._page.card.model.cell(index).active:
            self._page.take_focus()
            desk.choose(row)

    def _open_result(self, seat: int) -> None:
        self._page.card.show_this_game()
        category = self._controller.game.sheets[seat].entries[-1].category
        self._page.card.open_cell(self._page.card.model.index_of(seat, category))

    def _ask_for_a_name(self) -> None:
        self._page.remark_on(Refusal(tr("First click your name or press your key, then type.")))

    def _no_hint(self) -> None:
        self._page.remark_on(
            Refusal(tr("The coach sees no everyday word for your open categories."))
        )
