"""The line under the prompt, and the button that mends what it complains of."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.drawing import fill_round, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, draw_text, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.sheet.editable import Remark
from juste_mot_qt.wording import appeal_text


class Note(Label):
    """The line under the prompt. A refusal or a hint is set on a banner, so that it is noticed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(16, tone="soft", lines=2, parent=parent)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        if self.tone == "soft" or not self.text():
            size = 23 if theme.sofa else 20 if theme.sofa else 16
            draw_text(painter, box, self.text(), size, felt.soft, align=LEFT, lines=2)
            return
        size = 23 if theme.sofa else 18
        banner = inset(box, 0, px(1 if theme.sofa else 3))
        banner.setWidth(min(box.width(), text_width(self.text(), size, Weight.MEDIUM) + px(46)))
        fill_round(painter, banner, 8, getattr(felt, self.tone))
        icon = QRectF(banner.left() + px(8), banner.top(), px(18), banner.height())
        draw_icon(painter, icon, "info" if self.tone == "error" else "hint", felt.on_primary)
        words = banner.adjusted(px(33), 0, -px(6), 0)
        draw_text(painter, words, self.text(), size, felt.on_primary, Weight.MEDIUM, LEFT, 2)


class NoteArea(QWidget):
    """The note, with room at its end for a remedy. A ``remark`` takes the place of the note."""

    def __init__(self, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self.remark: Remark | None = None
        self.note = Note(self)
        self.overrule = Button("", size=14, parent=self)
        self.correct_dice = commands.button(Command.CORRECT_DICE, size=14)
        self.correct_dice.setParent(self)

    def show_note(self, text: str, tone: str, doubtful_dice: bool, people: int) -> None:
        remark = self.remark
        self.note.say(remark.text if remark else text, "error" if remark else tone, aloud=True)
        self.overrule.set_caption((remark and remark.caption) or appeal_text(people))
        self.overrule.setVisible(bool(remark and remark.appeal))
        self.correct_dice.setVisible(doubtful_dice and not remark)
        self._arrange()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        box, remedies = QRectF(self.rect()), (self.overrule, self.correct_dice)
        offered = not all(remedy.isHidden() for remedy in remedies)
        self.note.setGeometry(strip(box, 0, 0.69 if offered else 1).toRect())
        for remedy in remedies:
            remedy.setGeometry(strip(box, 0.7, 1).toRect())
