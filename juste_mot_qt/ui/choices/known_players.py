"""Offers the people who have played here: as a name is typed, and as buttons."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Player, name_key
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.words.folding import fold

_MOST_OFFERED = 4


class KnownPlayers(QWidget):
    """A button for each of the latest players who is not seated.

    While a name is being typed, it offers those whose names start that way, accents aside. It
    never completes the field by itself: "Tom" must stay Tom in a family that also has a Tommy.
    """

    def __init__(self, known: Sequence[Player], pick: Callable[[Player], None]) -> None:
        super().__init__()
        self.known, self._pick = known, pick
        self.offered: list[Player] = []
        self.buttons: list[Button] = []
        self._row = Row(gap=0)
        self.setLayout(self._row)

    def offer(self, seated: Iterable[str], field: QLineEdit | None = None) -> None:
        """``field`` is the name being typed, if one is."""
        taken, start = set(map(name_key, seated)), fold(field.text().strip()) if field else ""
        free = [each for each in self.known if name_key(each.name) not in taken]
        alike = [each for each in free if start and fold(each.name).startswith(start)]
        offered = (alike or free)[:_MOST_OFFERED]
        if offered != self.offered:
            self.offered, self.buttons = offered, list(map(self._button, offered))
            self._row.clear()
            self._row.add(*self.buttons, None)
        for button in self.buttons:
            button.kind = Kind.PRIMARY if alike else Kind.PLAIN
            button.update()

    def _button(self, player: Player) -> Button:
        button = Button(player.name, partial(self._pick, player), icon="plus", size=13)
        button.setAccessibleName(tr("Add {name}").format(name=player.name))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button


def new_robot_name(taken: Iterable[str]) -> str:
    keys, robot = set(map(name_key, taken)), tr("Robot")
    names = (robot, *(f"{robot} {number}" for number in range(2, len(keys) + 3)))
    return next(name for name in names if name_key(name) not in keys)
