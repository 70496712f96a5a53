"""An evening's standings on paper: a row a player, the leader first, and a column a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.entrants import Entrant
from juste_mot_qt.ui.dialogs.printing.pen import SOFT, cut, frame, rule, shade, write
from juste_mot_qt.ui.dialogs.printing.sheets import TITLE_HEIGHT
from juste_mot_qt.ui.look.drawing import inset, strip
from juste_mot_qt.ui.look.text import LEFT
from juste_mot_qt.ui.look.theme import Weight

GAMES_IN_STANDINGS = 8
_SHORT = "§"
_HEAD = 90
_ROW = 120
_RANK, _NAME, _WINS, _TOTAL = 0.05, 0.3, 0.81, 0.9


@dataclass(frozen=True)
class Standings:
    """The printed table of an evening's standings.

    ``ranked`` pairs entrants with their rank; ``games`` are the places of those shown, among
    the evening's ``numbers``.
    """

    ranked: tuple[tuple[int, Entrant], ...]
    games: range
    numbers: Sequence[int]

    @property
    def title(self) -> str:
        return tr("Standings of the evening")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        title, rest = cut(box, TITLE_HEIGHT)
        write(painter, title, self.title, 60, Weight.BOLD, LEFT)
        height = min(_ROW, (rest.height() - _HEAD - 50) / len(self.ranked))
        grid, foot = cut(rest, _HEAD + height * len(self.ranked))
        shade(painter, strip(grid, _TOTAL, 1))
        head, left = cut(grid, _HEAD)
        write(painter, inset(strip(head, _RANK, _NAME), 16, 0), tr("Player"), 32, Weight.BOLD, LEFT)
        captions = [tr("Game {number}").format(number=self.numbers[place]) for place in self.games]
        for part, caption in zip(
            self._parts(head), [*captions, tr("Wins"), tr("Total")], strict=True
        ):
            write(painter, inset(part, 4, 0), caption, 30, Weight.BOLD, lines=2)
        for index, (rank, entrant) in enumerate(self.ranked):
            row, left = cut(left, height)
            rule(painter, row.topLeft(), row.topRight(), index == 0)
            self._draw_row(painter, row, rank, entrant)
        for part in self._parts(grid):
            rule(painter, part.topLeft(), part.bottomLeft())
        frame(painter, grid)
        write(painter, cut(foot, 50)[0], self._note(), 27, align=LEFT, ink=SOFT)

    def _note(self) -> str:
        seats = [seat for _, each in self.ranked for seat in each.seats if seat]
        notes = (
            (any(seat.won for seat in seats), tr("A win is underlined.")),
            (
                any(seat.missed for seat in seats),
                f"{_SHORT} " + tr("Short game: rounds were missed."),
            ),
            (
                not all(seat.finished for seat in seats),
                tr("A score in brackets is from an unfinished game, and does not count."),
            ),
        )
        return " ".join(note for needed, note in notes if needed)

    def _parts(self, row: QRectF) -> list[QRectF]:
        """A box for each game, then those of the wins and of the total."""
        games, count = strip(row, _NAME, _WINS), len(self.games)
        return [
            *(strip(games, index / count, (index + 1) / count) for index in range(count)),
            strip(row, _WINS, _TOTAL),
            strip(row, _TOTAL, 1),
        ]

    def _draw_row(self, painter: QPainter, row: QRectF, rank: int, entrant: Entrant) -> None:
        write(painter, strip(row, 0, _RANK), str(rank), 44, Weight.BOLD)
        name = inset(strip(row, _RANK, _NAME), 16, 0)
        write(painter, name, entrant.player.name, 40, Weight.BOLD, LEFT, lines=2)
        *games, wins, total = self._parts(row)
        for place, part in zip(self.games, games, strict=True):
            if seat := entrant.seats[place]:
                text = str(seat.total) if seat.finished else f"({seat.total})"
                text += f" {_SHORT}" if seat.missed else ""
                weight = Weight.BOLD if seat.won else Weight.REGULAR
                taken = write(painter, inset(part, 4, 0), text, 38, weight)
                if seat.won:
                    line = cut(taken, taken.height() / 2 + 23)[0]
                    rule(painter, line.bottomLeft(), line.bottomRight(), heavy=True)
        write(painter, wins, str(entrant.wins), 38)
        write(painter, inset(total, 6, 0), str(entrant.points), 46, Weight.BOLD)
