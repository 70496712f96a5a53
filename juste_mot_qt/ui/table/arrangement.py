"""Where each part of the table goes, for a scene, a window's size and its players."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, QSize

from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.theme import BASE, px, theme
from juste_mot_qt.ui.table.open_categories import FEW
from juste_mot_qt.ui.table.scenes import Scene
from juste_mot_qt.ui.table.side import side_for

_MARGIN = 16
_SMALL_DICE = 104
_GUIDE = 108
_ROOMY = 600
# The height of the guide under the felt, and the width of the read-out's column of lines.
_GUIDE_STRIP, _LINES_WIDTH = 68, 340
# The height of the line above a sheet that has the whole window.
_OVER_SHEET = 48
_OWN_WAY_TO_THE_SHEET = (Scene.PODIUM, Scene.FINAL_SHEET, Scene.HIGHLIGHTS, Scene.PAD)


class Part(Enum):
    """A widget of the table. Each is named as the page's attribute."""

    HEADER = "header"
    PROMPT = "prompt"
    DICE = "dice"
    TOOLS = "tools"
    HOURGLASS = "hourglass"
    TIME = "time_left"
    PRIMARY = "primary"
    PAUSE = "pause"
    BEST = "best"
    PODIUM_BUTTONS = "podium_buttons"
    HIGHLIGHTS = "highlights"
    FORM = "form"
    DISPUTE = "dispute"
    RESULTS = "results"
    PODIUM = "podium"
    SEATS = "seats"
    CARD = "card"
    GUIDE = "guide"
    OPEN = "open_categories"
    THROW = "throw_card"
    BACK = "back"


def _box(left: float, top: float, across: float, down: float) -> QRectF:
    unit = theme.unit
    return QRectF(left * unit, top * unit, across * unit, down * unit)


def _foot(box: QRectF, height: float) -> QRectF:
    return box.adjusted(0, box.height() - px(height), 0, 0)


class Arrangement:
    """The place of each part that a scene shows, in the page's pixels.

    ``felt`` is what the side leaves, ``letters`` and ``number`` are where the dice rest, and
    ``counting`` is where a word is counted. ``at_sheet`` gives the sheet the whole window. A
    read-out that has the whole width puts its ``lines`` in a column beside its ``controls``.
    """

    def __init__(
        self, size: QSize, names: Sequence[str], guided: bool, scene: Scene, at_sheet: bool = False
    ) -> None:
        self._width, self._height = width, height = (
            size.width() / theme.unit,
            size.height() / theme.unit,
        )
        self._players, self._guided = len(names), guided
        side, self._sheet_beside = side_for(scene, names, width)
        # At a desk, the sheet has the guide under it and the felt has the players at its foot.
        self._at_desk = self._sheet_beside and not theme.sofa
        edge, spare = width - side - 6, max(0, height - BASE.height())
        self._seats_below = self._at_desk and len(names) > 1
        guide_below = guided and not self._at_desk
        # The line under the prompt is taller from afar, since it cannot shrink.
        self._head = head = 122 if theme.sofa else 114
        self._bottom = height - 6 - _GUIDE_STRIP * guide_below
        spare += -12 if guide_below else 0 if self._seats_below else 54
        left, across = _MARGIN, edge - 2 * _MARGIN + 4
        self._across, self._top = across, 335 + spare * 0.9
        self._stage = _box(left - 3, head, across + 6, self._bottom - head)
        self._tools = _box(left, 304 + spare * 0.8, across, 32)
        self._seats = _box(left - 3, height - 62, across + 6, 58)
        self._zone = _box(left - 3, self._top, across + 6, 204)
        self.felt = _box(0, 0, edge, height)
        self.note = _box(left, 76, across, head - 76)
        self.letters = _box(left, head - 1 + spare * 0.1, across, 308 - head + spare * 0.62)
        self.number = _box(left, self._top + 4, 106, 114)
        self._beside_number = self._zone.adjusted(px(118), 0, 0, 0)
        self.counting = self._beside_number
        self.lines = self.controls = QRectF()
        self._always = {
            Part.HEADER: _box(left - 8, 3, across + 10, 40),
            Part.PROMPT: _box(left, 40, across, 38),
        }
        self._side = _box(edge, 6, side, height - 12 - _GUIDE * (guided and self._at_desk))
        if side:
            self._always[Part.CARD if self._sheet_beside else Part.SEATS] = self._side
        if guide_below:
            self._always[Part.GUIDE] = _box(left - 4, self._bottom, across + 8, _GUIDE_STRIP + 4)
        elif guided:
            self._always[Part.GUIDE] = _box(edge, height - 6 - _GUIDE, side, _GUIDE)
        self.places = self._whole_sheet() if at_sheet else self._places(scene)
        # From afar, a sheet of several players has too little room beside the felt for its words.
        shown = Part.CARD in self.places and not (theme.sofa and len(names) > 1)
        self.sheet_on_request = not shown and scene not in _OWN_WAY_TO_THE_SHEET

    def _places(self, scene: Scene) -> dict[Part, QRectF]:
        if scene is Scene.LARGE:
            return self._large()
        if scene is Scene.ENTER_THROW:
            return self._enter_throw()
        if scene is Scene.ENTER_NUMBERS:
            return self._always | {Part.THROW: self._stage}
        if scene is Scene.PODIUM:
            return self._podium()
        if scene in (Scene.FINAL_SHEET, Scene.HIGHLIGHTS):
            return self._ending(scene)
        if scene is Scene.PAD and not self._at_desk:
            return self._large_pad() if self._players <= FEW else self._crowded_pad()
        if scene is Scene.PAD:
            return self._always | self._clock(inset(self._stage, 0, px(50)))
        table = self._always | {Part.DICE: self.felt}
        if scene is Scene.LINES:
            return table | self._lines()
        if self._seats_below and scene not in (Scene.ROLLING, Scene.RESULTS):
            table[Part.SEATS] = self._seats
        match scene:
            case Scene.FIRST_THROW:
                return table | self._first_throw()
            case Scene.WAITING:
                return table | {Part.TOOLS: self._tools} | self._clock(self._beside_number)
            case Scene.NAMES:
                names = inset(self._beside_number, 0, px(22)).translated(0, -px(18))
                if not self._sheet_beside:
                    names.setRight(self._side.right())
                return table | {Part.TOOLS: self._tools, Part.SEATS: names}
            case Scene.FORM:
                return table | {Part.TOOLS: self._tools} | self._form()
            # One word has room beside the number die, and Enter need not wait for smaller dice.
            case Scene.REVEAL if self._players > 1 or theme.sofa:
                # Clear of the seats, which would otherwise be painted again at every frame.
                self.counting = self._under_small_dice(self._seats_below)
                self.counting = inset(
                    self.counting, px(4), max(px(12), self.counting.height() / 2 - px(160))
                )
            case Scene.DISPUTE:
                return table | {Part.DISPUTE: self._under_small_dice(self._seats_below)}
            case Scene.RESULTS:
                # From afar the dice have done their work, and leave their room to many words.
                dice = not theme.sofa or self._players <= 2
                return (table if dice else self._always) | self._results(dice)
        return table

    def _large(self) -> dict[Part, QRectF]:
        width, height, left = self._width, self._height - _GUIDE_STRIP * self._guided, _MARGIN
        side = min(230, width * 0.19)
        across, column, foot = width - side - 2 * left - 12, width - side - left, height - 190
        self.felt = _box(0, 0, width, self._height)
        self.note = _box(left, 76, across, self._head - 76)
        self.letters = _box(left, self._head - 2, across, foot - self._head - 26)
        self.number = _box(left, foot + 6, 158, 172)
        below, clock_foot = _box(left + 180, foot + 6, across - 180, 178), height
        crowded = self._players > FEW
        if crowded:
            # So many rows take the whole width, in two columns.
            below, clock_foot = _box(left, foot - 2, width - 2 * left, 188), foot + 10
            self.number = inset(strip(self.letters, 0.83, 1), 0, px(20))
            self.letters = strip(self.letters, 0, 0.81)
        figures = 70 if crowded else 96
        guide = _box(left - 4, height - 6, width - 2 * left + 8, _GUIDE_STRIP + 4)
        return ({Part.GUIDE: guide} if self._guided else {}) | {
            Part.HEADER: _box(left - 8, 3, across + 10, 40),
            Part.PROMPT: _box(left, 40, across, 38),
            Part.DICE: self.felt,
            Part.TOOLS: _box(left, foot - 31, self.letters.width() / theme.unit, 32),
            Part.OPEN: below,
            Part.HOURGLASS: _box(column, 16, side, clock_foot - 136 - figures),
            Part.TIME: _box(column, clock_foot - 116 - figures, side, figures),
            Part.PRIMARY: _box(column, clock_foot - 114, side, 60),
            Part.PAUSE: _box(column, clock_foot - 54, side, 48),
        }

    def _enter_throw(self) -> dict[Part, QRectF]:
        """The form takes the place of the large dice, and the hourglass stays where it will be."""
        large = self._large()
        kept = (Part.HEADER, Part.PROMPT, Part.HOURGLASS, Part.TIME, Part.PAUSE)
        card = QRectF(self._stage.topLeft(), self.note.bottomRight())
        card.setTop(self.note.bottom() - px(6))
        card.setBottom(px(self._height - 6))
        return {part: large[part] for part in kept} | {Part.THROW: card}

    def _first_throw(self) -> dict[Part, QRectF]:
        left, across = _MARGIN, self._across
        self.note.moveTop(px(168))
        self.letters = _box(left, 220, across, self._top - 220 + 50)
        self.number.translate(0, px(66))
        button = inset(self._beside_number.adjusted(0, px(88), 0, -px(40)), px(across * 0.08), 0)
        return {Part.PROMPT: _box(left, 44, across, 126), Part.PRIMARY: button}

    def _dice_in_a_row(self, across: float, dice: float) -> float:
        """Set the four dice in one row, at most so high, and give the top of the room under it."""
        row = min(across, dice * 4.9)
        start = _MARGIN + (across - row) / 2
        self.letters = _box(start, self._head, row * 0.8, dice)
        self.number = _box(start + row * 0.83, self._head, row * 0.17, dice)
        return self._head + dice + 4

    def _under_small_dice(self, seats_below: bool = False, dice: float = _SMALL_DICE) -> QRectF:
        top = self._dice_in_a_row(self._across, dice)
        return _box(_MARGIN - 3, top, self._across + 6, self._bottom + 2 - 58 * seats_below - top)

    def _lines(self) -> dict[Part, QRectF]:
        if self._sheet_beside:
            wanted = 176 + 48 + 38 * (self._players - 1)
            dice = min(170, max(_SMALL_DICE, self._bottom - self._head - wanted))
            return {Part.FORM: self._under_small_dice(dice=min(self._across * 0.27, dice))}
        across = self._across - _LINES_WIDTH - 8
        top = self._dice_in_a_row(across, (self._bottom - self._head) * 0.34)
        self.controls = _box(_MARGIN - 3, top, across + 6, self._bottom + 2 - top)
        self.lines = self._stage.adjusted(self._stage.width() - px(_LINES_WIDTH), 0, 0, 0)
        return {Part.FORM: self.controls.united(self.lines)}

    def _whole_sheet(self) -> dict[Part, QRectF]:
        width = self._width
        self.note = _box(216, 2, width - 330, _OVER_SHEET - 2)
        return {
            Part.BACK: _box(8, 3, 200, _OVER_SHEET - 3),
            Part.TIME: _box(width - 106, 3, 96, _OVER_SHEET - 3),
            Part.CARD: _box(6, _OVER_SHEET, width - 12, self._height - _OVER_SHEET - 4),
        }

    def _large_pad(self) -> dict[Part, QRectF]:
        """The sheet is what a score pad is for, so it keeps most of the window."""
        left, side, height = _MARGIN, 230, self._height
        self.note = _box(left, 170, side, 120)
        return {
            Part.HEADER: _box(left - 8, 3, self._width - left, 40),
            Part.PROMPT: _box(left, 48, side, 116),
            Part.HOURGLASS: _box(left, 296, 96, height - 424),
            Part.TIME: _box(left + 100, 296, side - 100, height - 424),
            Part.PRIMARY: _box(left, height - 122, side, 66),
            Part.PAUSE: _box(left, height - 54, side, 48),
            Part.CARD: _box(side + 24, 42, self._width - side - 30, height - 48),
        }

    def _crowded_pad(self) -> dict[Part, QRectF]:
        """So many columns take the whole width, under a strip for the prompt and the clock."""
        left, clock = _MARGIN, self._width - 430
        self.note = _box(left, 76, clock - left, 44)
        return {
            Part.HEADER: _box(left - 8, 3, self._width - left, 40),
            Part.PROMPT: _box(left, 40, clock - left, 38),
            Part.TIME: _box(clock, 48, 110, 64),
            Part.PRIMARY: _box(clock + 110, 48, 200, 64),
            Part.PAUSE: _box(clock + 310, 48, 114, 64),
            Part.CARD: _box(6, 118, self._width - 12, self._height - 122),
        }

    def _clock(self, box: QRectF) -> dict[Part, QRectF]:
        if box.height() > px(300):
            glass, rest = strip(box, 0, 0.46), band(strip(box, 0.5, 0.96), 0.14, 0.86)
        else:
            glass, rest = inset(strip(box, 0.02, 0.4), 0, px(6)), strip(box, 0.43, 1)
        rest = inset(rest, max(0, rest.width() / 2 - px(150)), 0)
        buttons = _foot(rest, 112)
        return {
            Part.HOURGLASS: glass,
            Part.TIME: rest.adjusted(0, 0, 0, -buttons.height()),
            Part.PRIMARY: band(buttons, 0, 0.54),
            Part.PAUSE: band(buttons, 0.54, 0.96),
        }

    def _form(self) -> dict[Part, QRectF]:
        left, top = _MARGIN, self._top
        if self._across > _ROOMY + 150 * theme.sofa:
            return {
                Part.HOURGLASS: _box(left + 112, top + 4, 92, 152),
                Part.TIME: _box(left, top + 136, 104, 56),
                Part.PAUSE: _box(left + 128, top + 162, 60, 42),
                Part.FORM: self._zone.adjusted(px(216), 0, 0, 0),
            }
        return {
            Part.HOURGLASS: _box(left, top + 124, 46, 76),
            Part.TIME: _box(left + 48, top + 124, 62, 36),
            Part.PAUSE: _box(left + 50, top + 162, 60, 42),
            Part.FORM: self._beside_number,
        }

    def _results(self, dice: bool) -> dict[Part, QRectF]:
        room = self._under_small_dice() if dice else self._stage
        buttons = _foot(room, 58)
        return {
            Part.RESULTS: room.adjusted(0, 0, 0, -buttons.height()),
            Part.BEST: strip(buttons, 0, 0.445),
            Part.PRIMARY: strip(buttons, 0.445, 1),
        }

    def _podium(self) -> dict[Part, QRectF]:
        width, height, left = self._width, self._height, _MARGIN
        across = width - 2 * left
        buttons = _box(left - 3, height - 62, across + 6, 56)
        self.note = _box(width * 0.3, 4, width * 0.42, 38)
        return {
            Part.HEADER: _box(left - 8, 3, across + 10, 40),
            Part.PODIUM: _box(left, 42, across, height - 110),
            Part.PODIUM_BUTTONS: strip(buttons, 0, 0.72),
            Part.PRIMARY: strip(buttons, 0.72, 1),
        }

    def _ending(self, scene: Scene) -> dict[Part, QRectF]:
        """The finished sheet and the highlights: side by side at a desk, and else one at a time.

        The buttons stay where the podium has them, so that no slip deals the next game.
        """
        note, places = self.note, self._podium()
        stage = places.pop(Part.PODIUM)
        if self._at_desk:
            self.note = note
            self._stage.setBottom(stage.bottom())
            self._side.setBottom(stage.bottom())
            return places | self._always | {Part.HIGHLIGHTS: self._stage, Part.CARD: self._side}
        if scene is Scene.HIGHLIGHTS:
            return places | {Part.HIGHLIGHTS: stage}
        return places | {Part.CARD: _box(6, 40, self._width - 12, self._height - 100)}
