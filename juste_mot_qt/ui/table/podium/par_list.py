"""The end of a game of the day: one's own sheet beside the one that makes par."""

from collections.abc import Sequence

from juste_mot_qt.language import tr
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.ui.kit.item_list import ItemList
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, dotted, short_name
from juste_mot_qt.words.explaining import explain

# At a desk, and from the sofa, where the list scrolls.
_ROW_HEIGHTS = (54, 66)


class ParList(ItemList[Sequence[ListCell]]):
    """A row for each category: the word played, par's word and its meaning. Then the sums."""

    def __init__(self, controller: Controller) -> None:
        name, height = tr("The sheet that makes par"), _ROW_HEIGHTS[theme.sofa]
        super().__init__(name, [ListColumn()], tuple, height, fitted=not theme.sofa)
        self._controller = controller

    def refresh(self) -> None:
        game, par, size = self._controller.game, self._controller.par, sizes()
        if par is None:
            return
        seat = game.winners[0]
        own, vocabulary = game.sheet(seat), self._controller.vocabulary
        rows = []
        for category in par.scoring.categories:
            best, index = par.entry(category) or Entry(category), par.round_of(category) or 0
            found = explain(vocabulary, best.word, category.kind) if best.word else None
            when = tr("Round {number}").format(number=index + 1)
            meaning = ListCell(dotted((when, found.meaning if found else "")), tone="soft")
            cells = (*_cells(own.entry(category), "ink"), *_cells(best, "accent"), meaning)
            rows.append([ListCell(category_name(category), tone="soft"), *cells])
        for name, ours, its in (
            (tr("Bonus"), own.bonus, par.bonus),
            (tr("Total"), own.total, par.total),
        ):
            figures = (
                ListCell(),
                ListCell(str(ours)),
                ListCell(),
                ListCell(str(its), tone="accent"),
            )
            rows.append([ListCell(name, tone="soft"), *figures, ListCell()])
        points = ListColumn(width=66, size=size.name, weight=Weight.BLACK, align=CENTRE)
        word = ListColumn(share=3, size=size.name, weight=Weight.BOLD)
        columns = [
            ListColumn(share=3, size=size.note),
            *(word._replace(title=short_name(game.players[seat].name)), points),
            *(word._replace(title=tr("Par")), points),
            ListColumn(share=8, size=size.note - 1, lines=3),
        ]
        self.show_items(rows, columns=columns)


def _cells(entry: Entry | None, tone: str) -> tuple[ListCell, ListCell]:
    word, points = (entry.word, entry.points) if entry else ("", 0)
    return ListCell(word or "—", tone=tone), ListCell(str(points), tone=tone)
