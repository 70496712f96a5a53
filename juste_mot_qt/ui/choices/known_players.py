"""Offers the people who have played here: as a name is typed, and as buttons."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Player, name_key
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import text_width
from juste_mot_qt.ui.look.theme import Weight, px
from juste_mot_qt.words.folding import fold

_SIZE = 13
# What a button takes besides its name.
_TRIM = 52


class KnownPlayers(QWidget):
    """A button for each of the latest players who is not seated.

    While a name is being typed, it offers those whose names start that way, accents aside. It
    never completes the field by itself: "Tom" must stay Tom in a family that also has a Tommy.
    It offers as many as fit in ``width`` units.
    """

    def __init__(self, known: Sequence[Player], pick: Callable[[Player], None], width: int) -> None:
        super().__init__()
        self.known, self._pick, self._width = known, pick, width
        self.offered: list[Player] = []
        self.buttons: list[Button] = []
        self._row = Row(gap=0)
        self.setLayout(self._row)

    def offer(self, seated: Iterable[str], field: QLineEdit | None, room: bool) -> None:
        """``field`` is the name being typed, if one is. With no ``room``, only it is completed."""
        taken, start = set(map(name_key, seated)), fold(field.text().strip()) if field else ""
        free = [each for each in self.known if name_key(each.name) not in taken]
        alike = [each for each in free if start and fold(each.name).startswith(start)]
        offered = self._fitting(alike or (free if room else []))
        self.setHidden(not offered)
        if offered != self.offered:
            self.offered, self.buttons = offered, list(map(self._button, offered))
            self._row.clear()
            self._row.add(*self.buttons, None)
        for button in self.buttons:
            button.set_kind(Kind.PRIMARY if alike else Kind.PLAIN)
            button.update()

    def _fitting(self, players: list[Player]) -> list[Player]:
        ends = accumulate(text_width(each.name, _SIZE, Weight.BOLD) + px(_TRIM) for each in players)
        return players[: max(1, sum(end <= px(self._width) for end in ends))]

    def _button(self, player: Player) -> Button:
        button = Button(
            player.name, partial(self._pick, player), icon=emblem_of(player), size=_SIZE
        )
        button.setAccessibleName(tr("Add {name}").format(name=player.name))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button
