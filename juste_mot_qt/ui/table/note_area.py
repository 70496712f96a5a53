"""The line under the prompt, and the button that mends what it complains of."""

from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.options import Options
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.sheet.editable import Remark
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import appeal_text

_ICONS = {"error": "info", "accent": "hint"}


class NoteArea(QWidget):
    """The note, with room at its end for a remedy. A ``remark`` takes the place of the note.

    A refusal or a hint is set on a banner, so that it is noticed.
    """

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.remark: Remark | None = None
        self.note = Label(sizes().note, tone="soft", lines=2)
        self._icon = Icon("info", 26, "on_primary")
        self._banner = Plate(Row(self._icon, (self.note, 1), gap=4), "")
        self.overrule = Button("", size=14)
        self.correct_dice = commands.button(Command.CORRECT_DICE, size=14)
        self.options = Options(2, 14)
        self.setLayout(Row((self._banner, 1), self.options, self.overrule, self.correct_dice))

    def show_note(self, text: str, tone: str, doubtful_dice: bool, people: int) -> None:
        remark = self.remark
        text, tone = (remark.text, remark.tone) if remark else (text, tone)
        banner = bool(text) and tone in _ICONS
        self._banner.set_fill(tone if banner else "")
        self._icon.setVisible(banner)
        self._icon.show_icon(_ICONS.get(tone, ""))
        self.note.say(
            text, "on_primary" if banner else "accent" if tone == "news" else "soft", aloud=True
        )
        self.overrule.set_caption((remark and remark.caption) or appeal_text(people))
        self.overrule.setVisible(bool(remark and remark.appeal))
        self.options.offer(remark.options if remark else ())
        self.correct_dice.setVisible(doubtful_dice and not remark)
