"""The page of the review that sets every round beside a perfect player's."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.ui.dialogs.review.content import Comparison, ShownPlay, play_text
from juste_mot_qt.ui.dialogs.review.tile_row import TileRow
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import category_name

_SIZE = 18


def _columns() -> list[ListColumn]:
    def play(title: str) -> list[ListColumn]:
        return [
            ListColumn(title, share=4, size=_SIZE, weight=Weight.BOLD),
            ListColumn(share=2.4, size=_SIZE),
            ListColumn(width=44, size=_SIZE, weight=Weight.BOLD, align=RIGHT),
        ]

    return [
        ListColumn(width=30, size=_SIZE),
        *play(tr("Played")),
        ListColumn(width=14),
        *play(tr("A perfect player’s choice")),
        ListColumn(tr("Likely gain"), width=116, size=_SIZE, align=CENTRE),
    ]


def _play_cells(play: ShownPlay) -> list[ListCell]:
    return [
        ListCell(play.word or "—", spoken=play_text(play)),
        ListCell(category_name(play.category), tone="soft"),
        ListCell(str(play.points), tone="accent"),
    ]


def _round_cells(row: Comparison) -> list[ListCell]:
    name = tr("Round {number}").format(number=row.number)
    gain = ListCell(f"+{row.cost}") if row.cost else ListCell(icon="star", tone="accent")
    return [
        ListCell(str(row.number), tone="soft", spoken=f"{name}, {play_text(row.played)}."),
        *_play_cells(row.played),
        ListCell(),
        *(_play_cells(row.perfect) if row.cost else [ListCell()] * 3),
        gain._replace(spoken=row.remark),
    ]


class ComparisonPage(QWidget):
    """The table of rounds and, for the chosen one, its throw and the reason for its cost."""

    def __init__(self) -> None:
        super().__init__()
        self.rounds = ItemList(tr("Rounds"), _columns(), _round_cells, 34, Use.CHOOSE, fitted=True)
        self.throw = TileRow(42)
        self.remark = Label(_SIZE + 1, align=CENTRE, lines=3)
        text = tr("A perfect player knows even rare words, and may score less to save a category.")
        caveat = Label(_SIZE - 2, tone="accent", align=CENTRE, text=text)
        self.setLayout(Column(caveat, (self.rounds, 1), self.throw, self.remark, gap=2))
        self.rounds.moved.connect(self._show_round)

    def show_rounds(self, rounds: Sequence[Comparison]) -> None:
        self.rounds.show_items(rounds)
        self.rounds.go_to(0)

    def _show_round(self) -> None:
        if row := self.rounds.current:
            self.throw.show_tiles(row.throw, range(TILES), row.perfect.places)
            self.remark.say(row.remark)
