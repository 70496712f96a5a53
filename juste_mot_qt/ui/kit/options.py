"""A row of buttons that come and go with what there is to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.layouts import Row


class Option(NamedTuple):
    """A button's caption, and what it does."""

    caption: str
    action: Callable[[], object]


class Options(QWidget):
    """Up to ``most`` buttons. It is hidden while it has none."""

    def __init__(self, most: int, size: float) -> None:
        super().__init__()
        self._options: Sequence[Option] = ()
        self.buttons = [
            Button("", partial(self._take, place), Kind.RINGED, size=size) for place in range(most)
        ]
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(Row(*((button, 1) for button in self.buttons), gap=0))
        self.hide()

    def offer(self, options: Sequence[Option]) -> None:
        self._options = options
        for place, button in enumerate(self.buttons):
            button.set_caption(options[place].caption if place < len(options) else "")
            button.setVisible(place < len(options))
        self.setVisible(bool(options))

    def _take(self, place: int) -> None:
        self._options[place].action()
