"""What follows the count: each player's word, what it means and what it scored."""

from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Qt

from juste_mot_qt.language import tr
from juste_mot_qt.robots.beginner_words import meaning_for_a_child
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.ui.choices.robot_characters import robot_remark
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import RIGHT
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_note
from juste_mot_qt.ui.table.first_finds import FirstFinds
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, dotted, points_text, short_name

# Up to so many words are set larger, and from so many there is no room for remarks,
# nor at a desk for meanings.
_FEW, _CROWD = 2, 6
_TALLEST = 120


class _PlayedWord(NamedTuple):
    """One row of the results."""

    seat: int
    cells: list[ListCell]


class Results(ItemList[_PlayedWord]):
    """The words of the round just counted. The best is framed, and a refused one is struck out."""

    def __init__(self, controller: Controller) -> None:
        name, cells = tr("The round’s words"), attrgetter("cells")
        super().__init__(name, [ListColumn()], cells, _TALLEST, Use.OPEN_ROW, fitted=True)
        self._controller, self._finds = controller, FirstFinds(controller, self)
        self._finds.read.connect(self._mark_finds)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self) -> None:
        game, size = self._controller.game, sizes()
        entries = dict(game.round_entries)
        seats = [seat for seat in game.seats if seat in entries]
        most = max((entries[seat].points for seat in seats), default=0)
        word = size.word * (1.4 if len(seats) <= _FEW else 1)
        columns = {
            ListColumn(share=5, size=word, weight=Weight.BOLD): True,
            ListColumn(share=6, size=size.meaning, lines=5): theme.sofa or len(seats) < _CROWD,
            ListColumn(width=word * 2.1, size=word, weight=Weight.BLACK, align=RIGHT): True,
            ListColumn(width=76, size=size.name, weight=Weight.MEDIUM, align=RIGHT): theme.sofa,
        }
        rows = []
        for seat in seats:
            cells = self._cells(seat, entries[seat], best=entries[seat].points == most > 0)
            rows.append(_PlayedWord(seat, list(compress(cells, columns.values()))))
        self.follow_items(rows, list(compress(columns, columns.values())))

    def _mark_finds(self) -> None:
        if self.isVisible():
            self.refresh()

    @property
    def spoken(self) -> str:
        return ". ".join(row.cells[0].spoken for row in self.items)

    def _cells(self, seat: int, entry: Entry, best: bool) -> list[ListCell]:
        game, vocabulary = self._controller.game, self._controller.vocabulary
        player, clue = game.players[seat], ""
        if player.handicap.young and entry.mark is Mark.JUDGED:
            clue = meaning_for_a_child(entry.letters, entry.category.kind, vocabulary.language)
        struck = entry.mark in (Mark.STRUCK, Mark.REFUSED)
        word, category = entry.word or tr("no word"), category_name(entry.category)
        # The others see why a child's points, or a helped player's, differ from theirs.
        multiplier = game.scoring_of(seat, game.round_index).multiplier(entry.category)
        unusual = multiplier != game.setup.rules.scoring.rows.get(entry.category)
        category += f" ×{multiplier}" * unusual
        spoken = ", ".join((player.name, category, word, points_text(entry.points)))
        remark = robot_remark(game, seat)
        said = remark and tr("{name}: “{remark}”").format(name=player.name, remark=remark)
        if self._finds.is_first(player, entry):
            said = tr("★ New in {name}’s collection!").format(name=short_name(player.name))
            word, spoken = f"{word} ★", f"{spoken}. {said}"
        said *= len(game.seats) < _CROWD
        plain = ListCell(plate="raised", framed=best)
        lit = plain._replace(tone="accent" if best else "ink" if entry.points else "soft")
        return [
            lit._replace(
                text=word,
                detail=dotted((category, player.name)),
                icon=emblem_of(player),
                struck=struck,
                spoken=spoken,
            ),
            plain._replace(text=clue or entry_note(entry, game.throws[-1], vocabulary), note=said),
            lit._replace(text=str(entry.points), spoken=points_text(entry.points)),
            plain._replace(text=str(game.sheet(seat).total), detail=tr("Total").lower()),
        ]
