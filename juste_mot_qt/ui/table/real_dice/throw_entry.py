"""The two ways to enter a throw: picking the faces of a saved set, or writing its tiles."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import NUMBER_DIE, DiceSet, Throw
from juste_mot_qt.ui.dice.palette import Palette
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown, Tabs
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row, widget_of
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.table.real_dice.face_picker import FacePicker
from juste_mot_qt.ui.table.real_dice.throw_board import ThrowBoard
from juste_mot_qt.ui.table.real_dice.throw_draft import ThrowDraft
from juste_mot_qt.wording import colour_name, dice_set_name, die_name, dotted
from juste_mot_qt.words.word_language import shipped_sets


class ThrowEntry(QWidget):
    """The form in which some dice of a throw are entered, or corrected if they are ``known``.

    The last face picked ends a first entry. Anything else waits for the button, or Enter.
    """

    entered = Signal(object)
    # With the tiles so far, from which another form can take up.
    drafted = Signal(object)

    def __init__(
        self,
        services: Services,
        known: Throw,
        dice: range,
        so_far: tuple[tuple[str, str], ...] = (),
    ) -> None:
        super().__init__()
        self._services = services
        self._draft = draft = ThrowDraft(known, dice)
        self._correcting = draft.first_gap is None
        draft.take_up(so_far)
        self._so_far = draft.written
        own, usual = services.household.own_dice, services.new_games().real_set
        self.sets = DropDown[DiceSet](
            tr("Set of dice"),
            [
                *((each, dotted((each.name, tr("your dice")))) for each, _ in own),
                *((each, dice_set_name(each.name)) for each, _ in shipped_sets()),
            ],
        )
        if usual:
            self.sets.choose(usual)
        self.tabs = Tabs([tr("Pick the faces"), tr("Type the letters")])
        self.picker = FacePicker(draft, self.sets.value)
        self.board = ThrowBoard(draft)
        self.note = Label(15, lines=2)
        caption = tr("Correct the dice") if self._correcting else tr("That’s the throw")
        self.done = Button(caption, self._finish, Kind.PRIMARY, "tick")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.picker)
        self._pages.addWidget(widget_of(Column((self.board, 1), Palette(self.board), gap=4)))
        top = Column(self.tabs, self.sets, gap=3)
        self.setLayout(Column(top, (self._pages, 1), Row((self.note, 1), self.done), gap=4))
        foreign = self._correcting and any(
            draft.face(die) not in self.sets.value.dice[die] for die in dice
        )
        self.tabs.setCurrentIndex(usual is None or services.settings.tiles_typed or foreign)
        self._show_way()
        self.tabs.currentChanged.connect(self._choose)
        self.sets.activated.connect(self._choose)
        self.picker.picked.connect(self._picked)
        self.picker.moved.connect(self._instruct)
        self.board.moved.connect(self._instruct)
        self.picker.moved.connect(self._note_tiles)
        self.board.moved.connect(self._note_tiles)
        self.board.refused.connect(self._complain)

    @property
    def typing(self) -> bool:
        return bool(self.tabs.currentIndex())

    @property
    def target(self) -> FacePicker | ThrowBoard:
        """The widget that takes the keys."""
        return self.board if self.typing else self.picker

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._finish()

    def _choose(self) -> None:
        name = self._services.settings.real_dice if self.typing else self.sets.value.name
        self._services.household.change_settings(real_dice=name, tiles_typed=self.typing)
        self._show_way()
        self.target.setFocus()

    def _show_way(self) -> None:
        self._pages.setCurrentIndex(self.typing)
        self.setFocusProxy(self.target)
        self.sets.setHidden(self.typing)
        self.done.setHidden(not (self.typing or self._correcting or self._draft.first_gap is None))
        self._go_to_gap()
        self._instruct()

    def _go_to_gap(self) -> None:
        self.picker.show_set(self.sets.value)
        if (gap := self._draft.first_gap) is not None:
            self.board.go_to(gap)

    def _note_tiles(self) -> None:
        if self._so_far != self._draft.written:
            self._so_far = self._draft.written
            self.drafted.emit(self._so_far)

    def _picked(self) -> None:
        if not self._correcting and self._draft.first_gap is None:
            self._finish()

    def _finish(self) -> None:
        if self._draft.first_gap is None:
            self.entered.emit(self._draft.throw)
            return
        self._go_to_gap()
        self.target.setFocus()
        self._complain(tr("The throw is not complete.") + " " + self._instruction())

    def _instruction(self) -> str:
        board, complete = self.board, self._draft.first_gap is None
        if not self.typing:
            text = tr("{die}: click the face on top, or press its number from 1 to 6.")
            return text.format(die=die_name(self.picker.die))
        if board.awaits_colour and not board.colour:
            return tr("Now its colour: R for red, B for blue, G for green or K for black.")
        if complete:
            return tr("To change a tile, click it, then give its letter or its colour.")
        if board.takes_digit and (colour := self._draft.colours[board.next_place]):
            text = tr("On the number die, which digit is {colour}?")
            return text.format(colour=colour_name(colour))
        return tr("Type or tap a tile’s letter, then its colour. Backspace erases.")

    def _instruct(self) -> None:
        digits = [tile.symbol for tile in self._draft.face(NUMBER_DIE)]
        if self.typing and self._draft.first_gap is None and len(set(digits)) < len(digits):
            text = tr("The number die has the same digit twice. If that is right, carry on.")
            self.note.say(text, "accent", aloud=True)
        else:
            self.note.say(self._instruction(), "soft")

    def _complain(self, text: str) -> None:
        self.note.say(text, "error", aloud=True)
