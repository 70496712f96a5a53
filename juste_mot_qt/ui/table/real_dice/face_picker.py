"""The faces of a saved set, from which to pick those that the real dice show."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import FACES, TILES_PER_FACE, DiceSet
from juste_mot_qt.ui.dice.flat_faces import FaceGrid, draw_face
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture, announce
from juste_mot_qt.ui.look.drawing import fill_round, inset, outline_round
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.table.digit_keys import digit_of
from juste_mot_qt.ui.table.real_dice.throw_draft import ThrowDraft, places_of
from juste_mot_qt.wording import about_face, colour_name

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class FacePicker(Picture):
    """A row of six faces for each die asked for. ``die`` is the row that a digit picks in."""

    picked = Signal()
    moved = Signal()

    def __init__(self, draft: ThrowDraft, dice: DiceSet) -> None:
        super().__init__(wish=(560, 120))
        self._draft, self._dice = draft, dice
        self.die = draft.dice[0]
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_set(dice)

    def show_set(self, dice: DiceSet) -> None:
        self._dice = dice
        self._go_on()

    def face_box(self, die: int, face: int) -> QRectF:
        return FaceGrid(self.size(), self._draft.dice).face_box(die, face)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for die in self._draft.dice:
            for face in range(FACES):
                if self.face_box(die, face).contains(event.position()):
                    self._pick(die, face)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit, key = digit_of(event.text()), event.key()
        if digit and digit <= FACES:
            if not event.isAutoRepeat():
                self._pick(self.die, digit - 1)
        elif key in _STEPS:
            self._go_to(self.die + _STEPS[key])
        elif key == Qt.Key.Key_Backspace:
            die = self.die if self._draft.face(self.die) else max(self.die - 1, self._draft.dice[0])
            for place in places_of(die):
                self._draft.erase(place)
            self._go_to(die)
        else:
            event.ignore()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper = theme.look.paper
        row = inset(self.face_box(self.die, 0), -px(4))
        row.setLeft(row.left() - px(6))
        row.setRight(box.right())
        fill_round(painter, row, 10, paper.raised)
        if self.hasFocus():
            outline_round(painter, row, 10, paper.focus, 1.5)
        FaceGrid(self.size(), self._draft.dice).draw_labels(painter)
        for die in self._draft.dice:
            chosen, faces = self._draft.face(die), self._dice.dice[die]
            for index, face in enumerate(faces):
                square = self.face_box(die, index)
                painter.setOpacity(0.4 if chosen in faces and face != chosen else 1)
                draw_face(painter, square, face)
                if face == chosen:
                    outline_round(painter, inset(square, -px(4)), 13, paper.accent, 4)

    def _pick(self, die: int, face: int) -> None:
        self._draft.set_face(die, self._dice.dice[die][face])
        self.die = die
        self._go_on(step=1)
        self.picked.emit()

    def _go_on(self, step: int = 0) -> None:
        gap = self._draft.first_gap
        self._go_to(self.die + step if gap is None else gap // TILES_PER_FACE)

    def _go_to(self, die: int) -> None:
        if die in self._draft.dice:
            self.die = die
        faces = (
            ", ".join(f"{tile.symbol} {colour_name(tile.colour)}" for tile in face)
            for face in self._dice.dice[self.die]
        )
        spoken = (about_face(self.die, index, text) for index, text in enumerate(faces))
        self.describe(". ".join((tr("Pick the faces"), *spoken)))
        if self.hasFocus():
            announce(self, self.accessibleName())
        self.update()
        self.moved.emit()
