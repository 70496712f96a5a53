"""Keeps a key or a button that is pressed twice from doing two things."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from juste_mot_qt.play.steps import Step
from juste_mot_qt.ui.kit.buttons import DOUBLE_PRESS_SECONDS, GO_KEYS
from juste_mot_qt.ui.runtime.controller import Controller

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)

# A key that comes this soon on the podium was meant to hurry the count, and not to deal again.
_PODIUM_SECONDS = 1.2


class PressGuard(QObject):
    """Says which presses to drop. No widget of the table guards against them itself."""

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._turn: object = None
        self._settled_at = self._keys_wait_until = 0.0
        self._last_key, self._step = 0, controller.step
        controller.changed.connect(self._follow)
        self._follow()

    def drops(self, event: QEvent, picks: bool = False) -> bool:
        """``picks`` says that the key chooses a seat or a category, and types nothing."""
        now = self._controller.services.ticker.now()
        unsettled = now < self._settled_at
        if not isinstance(event, QKeyEvent):
            return unsettled and event.type() in _CLICKS
        key, last_key = event.key(), self._last_key
        self._last_key = key
        if key in GO_KEYS and now < self._keys_wait_until:
            return True
        if key in GO_KEYS or picks:
            return event.isAutoRepeat() or (unsettled and (key in GO_KEYS or key == last_key))
        if event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # On a French keyboard the key of a seat is also a letter.
            if unsettled and key == last_key and event.text() in "éè":
                return True
            # A letter shows that the player has seen whose turn it is.
            if self._controller.holder is not None:
                self._settled_at = 0.0
        return False

    def _follow(self) -> None:
        view = self._controller.view
        entry, game = view.entry, view.game
        # The end of the search changes nothing for whoever has the keyboard.
        turn = (
            game.round_index,
            game.lacks_letters,
            (entry.seat, entry.time_up, entry.no_word, entry.refusal) if entry else view.step,
            tuple(game.disputes),
        )
        if turn != self._turn:
            self._turn = turn
            now = self._controller.services.ticker.now()
            self._settled_at = now + DOUBLE_PRESS_SECONDS
            counted = self._step is Step.REVEAL and view.step is Step.PODIUM
            self._keys_wait_until = now + _PODIUM_SECONDS * counted
        self._step = view.step
