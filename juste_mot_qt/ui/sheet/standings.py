"""An evening's standings, as the podium and the record book show them."""

from collections.abc import Sequence

from juste_mot_qt.language import tr
from juste_mot_qt.rules.standings import Standing
from juste_mot_qt.ui.kit.item_list import ItemList
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import points_text

_SIZE = 17


def _cells(standing: Standing) -> list[ListCell]:
    player, rank, points, _, wins = standing
    won = tr("%n win(s)", "", wins)
    spoken = f"{rank}. {player.name}, {points_text(points)}, {won}"
    return [
        ListCell(str(rank), tone="soft", spoken=spoken),
        ListCell(player.name, icon=emblem_of(player)),
        ListCell(str(wins), icon="trophy", tone="accent") if wins else ListCell(),
        ListCell(str(points)),
    ]


class StandingsList(ItemList[Standing]):
    """A row for each player: their rank, their name, the games that they won and their points."""

    def __init__(self) -> None:
        columns = [
            ListColumn(width=30, size=_SIZE, weight=Weight.BOLD, align=CENTRE),
            ListColumn(size=_SIZE, weight=Weight.MEDIUM),
            ListColumn(width=46, size=_SIZE - 3, weight=Weight.BOLD),
            ListColumn(width=54, size=_SIZE, weight=Weight.BLACK, align=RIGHT),
        ]
        super().__init__(tr("Standings"), columns, _cells, 38, fitted=True)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.show_items(standings)
