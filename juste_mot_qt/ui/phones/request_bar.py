"""The strip on the big screen that asks the table whether a phone may have a name."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.cards import Paper
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.phones.guests import Guest
from juste_mot_qt.ui.phones.room import Room


class RequestBar(Paper):
    """It lies over the top of any page or dialog. It takes no focus and stops no clock."""

    def __init__(self, room: Room, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self._room = room
        self._asking: Guest | None = None
        self._emblem, self.question = Icon("", 36), Label(20, Weight.BOLD)
        self.yes = Button("", partial(self._answer, True), Kind.PRIMARY, size=16)
        self.no = Button("", partial(self._answer, False), size=16)
        self.setLayout(Row(self._emblem, (self.question, 1), self.yes, self.no, margin=7))
        for button in (self.yes, self.no):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()
        room.changed.connect(self._refresh)
        theme.changed.connect(self._refresh)

    def _refresh(self) -> None:
        requests = self._room.requests
        self.setVisible(bool(requests))
        if not requests:
            self._asking = None
            return
        self._asking, player = requests[0]
        self._emblem.show_icon(emblem_of(player))
        self.yes.set_caption(tr("Yes"))
        self.no.set_caption(tr("No"))
        text = tr("A phone asks to play as {name}. Is it {name}’s?").format(name=player.name)
        self.question.say(text, aloud=True)
        self.setGeometry(0, 0, self.window().width(), px(56))
        self.raise_()

    def _answer(self, yes: bool) -> None:
        if self._asking:
            self._room.answer(self._asking, yes)
