"""Every player's place: on steps while they are few, and otherwise in rows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.item_list import ItemList
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.motion import eased, share
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.table.podium.captions import Praise
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import points_text

# The height of the steps of the first three ranks and of any other, out of 100.
_HEIGHTS = (100, 86, 74, 66)


class Placing(NamedTuple):
    """One player on the podium."""

    rank: int
    player: Player
    total: int
    praise: Praise

    def __str__(self) -> str:
        return f"{self.rank}. {self.player.name}, {points_text(self.total)}. {self.praise}"


class _Step(QWidget):
    """A player standing on a block that bears their rank and total, with their honour under it."""

    def __init__(self, placing: Placing) -> None:
        super().__init__()
        rank, player, total, (title, proof) = placing
        self._rank, size = rank, sizes()
        figure = Label(size.figures, Weight.BLACK, "on_primary", CENTRE, text=str(rank))
        points = Label(size.name, Weight.BOLD, "on_primary", CENTRE, text=points_text(total))
        figure.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._block = Plate(Column((figure, 1), points, gap=0, margin=2), str(min(rank, 4)))
        self._block.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        name = Label(size.word - 3, Weight.BOLD, align=CENTRE, text=player.name)
        self._standing = Column(
            None, Icon(emblem_of(player), size.figures), name, self._block, gap=0
        )
        honour = Column(Label(size.meaning, Weight.BOLD, "accent", CENTRE, 2, text=title), gap=0)
        if proof:
            honour.add(Label(size.meaning, align=CENTRE, text=proof))
        plate = Plate(Row(honour, margin=3))
        plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(Column((self._standing, 5), (plate, 2), gap=4))

    def rise_to(self, progress: float) -> None:
        """The last rises first, and the winner last."""
        risen = eased(share(progress, max(0, 3 - self._rank) * 0.15, 0.55))
        height = max(1, round(_HEIGHTS[min(self._rank, 4) - 1] * risen))
        self._standing.setStretch(0, 100 - height)
        self._standing.setStretchFactor(self._block, height)


class Steps(QWidget):
    """The podium itself, with the winner in the middle."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[_Step] = []
        self._row = Row()
        self.setLayout(self._row)

    def show_placings(self, placings: Sequence[Placing]) -> None:
        self._steps = []
        for turn, placing in enumerate(placings):
            self._steps.insert(0 if turn % 2 else turn, _Step(placing))
        self._row.clear()
        beside = (None,) * max(0, 3 - len(placings))
        self._row.add(*beside, *((step, 2) for step in self._steps), *beside)

    def rise_to(self, progress: float) -> None:
        for step in self._steps:
            step.rise_to(progress)


def _cells(placing: Placing) -> list[ListCell]:
    rank, player, total, praise = placing
    plain = ListCell(plate="primary" if rank == 1 else "raised")
    return [
        plain._replace(text=str(rank), spoken=str(placing)),
        plain._replace(text=player.name, icon=emblem_of(player)),
        plain._replace(text=str(praise), tone="accent"),
        plain._replace(text=str(total)),
    ]


class PlacingList(ItemList[Placing]):
    """A row for each player, the winner's in gold."""

    def __init__(self) -> None:
        size = sizes()
        columns = [
            ListColumn(width=38, size=size.word, weight=Weight.BLACK, align=CENTRE),
            ListColumn(share=2, size=size.name, weight=Weight.BOLD),
            ListColumn(share=3, size=size.meaning, weight=Weight.MEDIUM, lines=2),
            ListColumn(width=68, size=size.word, weight=Weight.BLACK, align=RIGHT),
        ]
        super().__init__(tr("Podium"), columns, _cells, 80, fitted=True)
