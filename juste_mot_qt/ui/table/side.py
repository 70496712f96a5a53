"""What stands beside the felt: the sheet where it can be read there, or else the players."""

from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.ui.look.theme import BASE, theme
from juste_mot_qt.ui.table.scenes import Scene

# Widths, in units. A sheet takes so much for one player, for two, and so on.
_SHEETS = (300, 310, 335, 365, 415, 470)
_SHEETS_FROM_AFAR, _LARGE_LONE_SHEET = (340, 425), 372
_WIDEST_SHEET, _WIDEST_FROM_AFAR = 490, 470
_NAMES = 232


class Side(NamedTuple):
    """A column of ``width`` units, which holds the sheet or the players' names and totals."""

    width: float = 0
    sheet: bool = False


def side_for(scene: Scene, names: Sequence[str], window_width: float) -> Side:
    wider = max(0, window_width - BASE.width()) * 0.35
    if width := _sheet_width(scene, names, wider):
        return Side(width + wider, sheet=True)
    return Side() if scene in (Scene.LINES, Scene.ENTER_NUMBERS) else Side(_NAMES + wider)


def _sheet_width(scene: Scene, names: Sequence[str], wider: float) -> float:
    """0 where the sheet gives way."""
    sheets = _SHEETS_FROM_AFAR if theme.sofa else _SHEETS
    usual = sheets[min(len(names), len(sheets)) - 1]
    if theme.sofa and scene in (Scene.LINES, Scene.ENTER_NUMBERS, Scene.PAD):
        return 0
    if len(names) == 1:
        return _LARGE_LONE_SHEET if theme.sofa else usual
    # From afar, a sheet of several players is shown only between rounds.
    if theme.sofa or (theme.sofa and scene is not Scene.RESULTS):
        return 0
    width = max(usual, readable_width(names) - wider)
    return width if width <= (_WIDEST_FROM_AFAR if theme.sofa else _WIDEST_SHEET) else 0
