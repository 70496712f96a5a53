"""Where a word is declared: the field, the eight categories, and what to do after a refusal."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Category
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import band, draw_text, inset
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.word_entry import Desk
from juste_mot_qt.wording import category_name, points_text

_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -len(UPPER),
    Qt.Key.Key_Down: len(UPPER),
}


class WordField(QLineEdit):
    """Enter, Down, or Space in an empty field, goes on to the categories."""

    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "word")
        self.setMaxLength(LONGEST_ENTRY)
        self.setAccessibleName(tr("Your word"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    @qt_override
    def event(self, event: QEvent) -> bool:
        # The game's shortcuts come first: a line edit would keep undo and others for itself.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            altered = event.modifiers() & Qt.KeyboardModifier.AltModifier
            if control and not altered and not event.matches(QKeySequence.StandardKey.Paste):
                event.ignore()
                return False
        return super().event(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing_a_space = event.key() == Qt.Key.Key_Space and self.text() and not self.isReadOnly()
        if event.key() not in (*GO_KEYS, Qt.Key.Key_Down) or typing_a_space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.done.emit()


class Chip(Button):
    """A category, with the points that the word would score there or else its multiplier."""

    def __init__(self, category: Category) -> None:
        super().__init__(category_name(category))
        self.category = category
        self.detail = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_detail(self, detail: str, fits: bool) -> None:
        kind = Kind.PRIMARY if fits else Kind.PLAIN
        if (detail, kind) != (self.detail, self.kind):
            self.detail, self.kind = detail, kind
            self.setAccessibleName(f"{self.caption}, {detail}" if detail else self.caption)
            self.update()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        box = inset(box, px(3), 0)
        name = band(box, 0.08, 0.54) if self.detail else box
        draw_text(painter, name, self.caption, 15, ink, Weight.MEDIUM)
        fits = self.kind is Kind.PRIMARY
        detail_ink = ink if fits else theme.look.felt.accent
        draw_text(painter, band(box, 0.5, 0.92), self.detail, 15, detail_ink, Weight.BOLD)


class Form(QWidget):
    hintless = Signal()

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self._shown: object = None
        self.field = WordField()
        self.erase = Button(tr("Erase a letter"), self._erase, icon="erase", bare=True, size=18)
        self.peek = Button(tr("Hold to see the word (F9)"), icon="eye", bare=True, size=18)
        self.chips = {category: Chip(category) for category in CATEGORIES}
        self.no_word = Button("", self._toggle_strike, size=14)
        self.appeal = Button(tr("Ask the table"), desk.appeal, icon="people", size=14)
        self.hint = Button(tr("Hint"), self.ask_hint, icon="hint", size=14)
        self.give_back = Button(tr("Not yet"), self._give_back, size=14)
        for button in (self.erase, self.peek):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hint.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chips = [(chip, 1) for chip in self.chips.values()]
        actions = (self.no_word, self.appeal, self.hint, self.give_back)
        self.setLayout(
            Column(
                Row((self.field, 1), self.erase, self.peek, gap=0, margin=2),
                (Row(*chips[: len(UPPER)], gap=0), 1),
                (Row(*chips[len(UPPER) :], gap=0), 1),
                Row(*((button, 1) for button in actions), gap=0),
                gap=0,
            )
        )
        self.field.textEdited.connect(desk.write)
        self.field.done.connect(self._go_to_categories)
        self.peek.pressed.connect(partial(desk.peek, True))
        self.peek.released.connect(partial(desk.peek, False))
        for category, chip in self.chips.items():
            chip.clicked.connect(partial(self._choose, category))

    def refresh(self) -> None:
        desk, controller = self._desk, self._desk.controller
        if desk.seat is None:
            self._shown = None
            self.field.setText("")
            return
        draft, rules = desk.draft, controller.setup.rules
        self.field.setEchoMode(
            QLineEdit.EchoMode.Password if desk.masked else QLineEdit.EchoMode.Normal
        )
        if self.field.text() != draft.text:
            self.field.setText(draft.text)
        self.field.setReadOnly(desk.frozen)
        self.field.setPlaceholderText(tr("No word") if desk.striking else tr("Your word"))
        self.erase.setEnabled(not desk.frozen)
        self.peek.setVisible(rules.masked)
        self._refresh_chips(desk.seat)
        self.no_word.set_caption(self._no_word_caption())
        self.no_word.setVisible(bool(draft.text.strip()) or not desk.frozen)
        self.appeal.setVisible(bool(draft.refusal and draft.refusal.appeal))
        self.hint.setVisible(rules.hints and not draft.refusal)
        self.hint.setEnabled(desk.may_hint)
        shared = controller.stage is Stage.SEARCH and len(controller.setup.people) > 1
        self.give_back.setVisible(shared and not draft.refusal)
        shown = (desk.seat, desk.striking, desk.frozen, id(draft.refusal))
        if (
            shown != self._shown
            and self.isVisible()
            and self.focusWidget() is self.window().focusWidget()
        ):
            self.take_focus()
        self._shown = shown

    def take_focus(self) -> None:
        desk = self._desk
        if desk.striking or (desk.frozen and not desk.draft.refusal):
            self.chips[desk.likeliest()].setFocus()
        else:
            self.field.setFocus()

    def ask_hint(self) -> None:
        if self._desk.may_hint and not self._desk.ask_hint():
            self.hintless.emit()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From a category, the arrows go to another, and typing goes back to the word."""
        focus, key = self.focusWidget(), Qt.Key(event.key())
        if isinstance(focus, Chip) and key in _STEPS:
            self._step_from(focus, _STEPS[key])
        elif focus is not self.field and (event.text().isalpha() or key == Qt.Key.Key_Backspace):
            self.type_key(event)
        else:
            event.ignore()

    def type_key(self, event: QKeyEvent) -> None:
        self.field.setFocus()
        self.field.deselect()
        self.field.keyPressEvent(event)

    def _refresh_chips(self, seat: int) -> None:
        desk, game = self._desk, self._desk.controller.game
        previews, sheet = desk.previews(), game.sheet(seat)
        for category, chip in self.chips.items():
            multiplier = sheet.scoring.multiplier(category)
            times = f"×{multiplier}" if multiplier > 1 else ""
            available = category in desk.open_categories
            if not available:
                detail = ""
            elif desk.striking:
                detail = "0"
            elif category in previews and game.throws[-1].numbers:
                detail = points_text(previews[category])
            else:
                detail = times
            chip.setEnabled(available)
            chip.show_detail(detail, category in previews)

    def _no_word_caption(self) -> str:
        if self._desk.striking:
            return tr("I have a word")
        return tr("Take 0") if self._desk.draft.refusal else tr("No word")

    def _step_from(self, chip: Chip, step: int) -> None:
        """The open category that way; past the top is the word, and past the bottom the buttons."""
        wanted = CATEGORIES.index(chip.category) + step
        places = [CATEGORIES.index(category) for category in self._desk.open_categories]
        if abs(step) == 1:
            order = [(wanted + step * turn) % len(CATEGORIES) for turn in range(len(CATEGORIES))]
        else:
            row = [place for place in places if place // len(UPPER) == wanted // len(UPPER)]
            order = sorted(row, key=lambda place: abs(place - wanted))
        reached = next((place for place in order if place in places), None)
        if reached is not None:
            self.chips[CATEGORIES[reached]].setFocus()
        else:
            (self.field if step < 0 else self.no_word).setFocus()

    def _go_to_categories(self) -> None:
        desk = self._desk
        if desk.draft.text.strip() or desk.striking:
            self.chips[desk.likeliest()].setFocus()
        elif desk.controller.settled:
            desk.strike(True)

    def _choose(self, category: Category) -> None:
        if self._desk.controller.settled:
            self._desk.choose(category)

    def _toggle_strike(self) -> None:
        if self._desk.controller.settled:
            self._desk.strike(not self._desk.striking)

    def _erase(self) -> None:
        self._desk.write(self._desk.draft.text[:-1])

    def _give_back(self) -> None:
        self._desk.controller.hand_keyboard(None)
