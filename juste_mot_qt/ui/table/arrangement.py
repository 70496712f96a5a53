"""Where each part of the table goes, for a scene, a window's size and a number of players."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize

from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.theme import BASE, px, theme

_SHEET_WIDTHS = (300, 310, 335, 365, 400, 430, 460, 490)
_MARGIN = 16
_GUIDE = 108
_ROOMY = 600


class Scene(Enum):
    """What the felt shows under the dice, or in their place."""

    WAITING = auto()
    ROLLING = auto()
    FORM = auto()
    # After the sand, with nobody at the keyboard: the names take the place of the hourglass.
    NAMES = auto()
    # On paper: the letters and the hourglass over the whole window, then a line for each player.
    LARGE = auto()
    LINES = auto()
    REVEAL = auto()
    DISPUTE = auto()
    RESULTS = auto()
    # The podium has the whole window, and a button turns to the finished sheet.
    PODIUM = auto()
    FINAL_SHEET = auto()
    PAD = auto()
    # With real dice: the form for a throw beside the hourglass, or for the variant's number die.
    ENTER_THROW = auto()
    ENTER_NUMBERS = auto()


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


def _box(left: float, top: float, across: float, down: float) -> QRectF:
    unit = theme.unit
    return QRectF(left * unit, top * unit, across * unit, down * unit)


def _foot(box: QRectF, height: float) -> QRectF:
    return box.adjusted(0, box.height() - px(height), 0, 0)


class Arrangement:
    """The place of each part that a scene shows, in the page's pixels.

    ``felt`` is what the sheet leaves, and ``letters`` and ``number`` are where the dice rest.
    """

    def __init__(self, size: QSize, players: int, guided: bool, scene: Scene) -> None:
        self._width, self._height = width, height = (
            size.width() / theme.unit,
            size.height() / theme.unit,
        )
        sheet = (
            _SHEET_WIDTHS[min(players, len(_SHEET_WIDTHS)) - 1]
            + max(0, width - BASE.width()) * 0.35
        )
        edge, spare = width - sheet - 6, max(0, height - BASE.height())
        self._players, self._guided = players, guided
        spare += 0 if players > 1 else 54
        left, across = _MARGIN, edge - 2 * _MARGIN + 4
        self._across, self._top = across, 335 + spare * 0.9
        self._stage = _box(left - 3, 114, across + 6, height - 120)
        self._tools = _box(left, 304 + spare * 0.8, across, 32)
        self._seats = _box(left - 3, height - 62, across + 6, 58)
        self._zone = _box(left - 3, self._top, across + 6, 204)
        self.felt = _box(0, 0, edge, height)
        self.note = _box(left, 76, across, 38)
        self.letters = _box(left, 113 + spare * 0.1, across, 194 + spare * 0.62)
        self.number = _box(left, self._top + 4, 106, 114)
        self.beside_number = self._zone.adjusted(px(118), 0, 0, 0)
        self._always = {
            Part.HEADER: _box(left - 8, 3, across + 10, 40),
            Part.PROMPT: _box(left, 40, across, 38),
            Part.CARD: _box(edge, 6, sheet, height - 12 - _GUIDE * guided),
        }
        if guided:
            self._always[Part.GUIDE] = _box(edge, height - 6 - _GUIDE, sheet, _GUIDE)
        self.places = self._places(scene)

    def _places(self, scene: Scene) -> dict[Part, QRectF]:
        if scene is Scene.LARGE:
            return self._large()
        if scene is Scene.ENTER_THROW:
            return self._enter_throw()
        if scene is Scene.ENTER_NUMBERS:
            return self._always | {Part.THROW: self._stage}
        if scene is Scene.PODIUM:
            return self._podium()
        if scene is Scene.FINAL_SHEET:
            return self._always | self._final_sheet()
        if scene is Scene.PAD:
            return self._always | self._clock(inset(self._stage, 0, px(50)))
        table = self._always | {Part.DICE: self.felt}
        if scene is Scene.LINES:
            return table | self._lines()
        if self._players > 1 and scene is not Scene.ROLLING:
            table[Part.SEATS] = self._seats
        match scene:
            case Scene.WAITING:
                return table | {Part.TOOLS: self._tools} | self._clock(self.beside_number)
            case Scene.NAMES:
                names = inset(self.beside_number, 0, px(22)).translated(0, -px(18))
                return table | {Part.TOOLS: self._tools, Part.SEATS: names}
            case Scene.FORM:
                return table | {Part.TOOLS: self._tools} | self._form()
            case Scene.DISPUTE:
                return table | {Part.DISPUTE: self.beside_number}
            case Scene.RESULTS:
                return self._always | self._results()
        return table

    def _large(self) -> dict[Part, QRectF]:
        width, height, left = self._width, self._height, _MARGIN
        side = min(230, width * 0.19)
        across, foot = width - side - 2 * left - 12, height - 190
        self.felt = _box(0, 0, width, height)
        self.note = _box(left, 76, across, 38)
        self.letters = _box(left, 112, across, foot - 140)
        self.number = _box(left, foot + 6, 158, 172)
        beside = _box(left + 180, foot + 6, across - 180, 178)
        column = width - side - left
        return {
            Part.HEADER: self._always[Part.HEADER],
            Part.PROMPT: _box(left, 40, across, 38),
            Part.DICE: self.felt,
            Part.TOOLS: _box(left, foot - 28, across, 32),
            # In the first round every category is open, so the guide can have their place.
            Part.GUIDE if self._guided else Part.OPEN: beside,
            Part.HOURGLASS: _box(column, 16, side, height - 232),
            Part.TIME: _box(column, height - 212, side, 96),
            Part.PRIMARY: _box(column, height - 114, side, 60),
            Part.PAUSE: _box(column, height - 54, side, 48),
        }

    def _enter_throw(self) -> dict[Part, QRectF]:
        """The form takes the place of the large dice, and the hourglass stays where it will be."""
        large = self._large()
        kept = (Part.HEADER, Part.PROMPT, Part.HOURGLASS, Part.TIME, Part.PAUSE)
        card = QRectF(self._stage.topLeft(), self.note.bottomRight())
        card.setTop(self.note.bottom() - px(6))
        card.setBottom(self._stage.bottom())
        return {part: large[part] for part in kept} | {Part.THROW: card}

    def _lines(self) -> dict[Part, QRectF]:
        """The dice shrink into one row, and leave the rest to the lines and the categories."""
        left, across, height = _MARGIN, self._across, self._height
        wanted = 144 + 44 + 38 * (self._players - 1)
        dice = min(across * 0.27, max(116, height - 122 - wanted))
        self.letters = _box(left, 114, across * 0.8, dice)
        self.number = _box(left + across * 0.83, 114, across * 0.17, dice)
        return {Part.FORM: _box(left - 3, 118 + dice, across + 6, height - 122 - dice)}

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
        if self._across > _ROOMY:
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
            Part.FORM: self.beside_number,
        }

    def _results(self) -> dict[Part, QRectF]:
        buttons = _foot(self._stage, 56)
        words = self.beside_number.adjusted(0, -px(10), 0, 0)
        words.setBottom(buttons.top() - px(4))
        return {
            Part.DICE: self.felt,
            Part.RESULTS: words,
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

    def _final_sheet(self) -> dict[Part, QRectF]:
        buttons = _foot(self._stage, 56)
        return {
            Part.HIGHLIGHTS: self._stage.adjusted(0, 0, 0, -buttons.height() - px(4)),
            Part.PODIUM_BUTTONS: strip(buttons, 0, 0.5),
            Part.PRIMARY: strip(buttons, 0.5, 1),
        }
