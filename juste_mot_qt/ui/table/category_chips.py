"""The eight categories as buttons, with what a word would score in each."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Category
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import band, inset, outline_round
from juste_mot_qt.ui.look.list_text import draw_listed, list_size
from juste_mot_qt.ui.look.text import CENTRE, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.table.digit_keys import CATEGORY_DIGITS
from juste_mot_qt.ui.table.key_cap import draw_key_cap, key_cap_side
from juste_mot_qt.wording import category_name, points_text


class Chip(Button):
    """A category. It is outlined if the word fits it, and filled if Enter would take it."""

    def __init__(self, category: Category) -> None:
        super().__init__(category_name(category))
        self.category = category
        self.detail = ""
        self.fits = self.keyed = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_state(self, detail: str, fits: bool, offered: bool, keyed: bool) -> None:
        state = detail, fits, Kind.PRIMARY if offered else Kind.PLAIN, keyed
        if state != (self.detail, self.fits, self.kind, self.keyed):
            self.detail, self.fits, kind, self.keyed = state
            self.set_kind(kind)
            self.setAccessibleName(f"{self.caption}, {detail}" if detail else self.caption)
            self.update()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt, offered = theme.look.felt, self.kind is Kind.PRIMARY
        if self.fits and not offered:
            outline_round(painter, box, 10, felt.primary, 2)
        box = inset(box, px(3), 0)
        keyed = self.keyed and self.isEnabled()
        name, detail = band(box, 0.06, 0.54), band(box, 0.5, 0.94)
        name, size = name if self.detail or keyed else box, self.text_size
        draw_listed(painter, name, self.caption, size, ink, Weight.MEDIUM, CENTRE)
        if keyed:
            cap = QRectF(detail.left() + px(2), detail.top(), key_cap_side(), detail.height())
            draw_key_cap(painter, cap, str(CATEGORY_DIGITS[self.category]), ink)
            # The detail stays centred under the name, unless the key is in its way.
            spare = detail.width() - cap.width() - text_width(self.detail, size, Weight.BOLD)
            detail.adjust(cap.width(), 0, -min(cap.width(), max(0, spare - px(24))), 0)
        detail_ink = ink if offered else felt.accent if self.fits else felt.soft
        draw_listed(painter, detail, self.detail, size, detail_ink, Weight.BOLD, CENTRE)


class CategoryChips(QWidget):
    """The chips in two rows, as on the sheet: the lengths, then the lower section."""

    chosen = Signal(Category)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chips = {category: Chip(category) for category in CATEGORIES}
        chips = [(chip, 1) for chip in self.chips.values()]
        rows = (chips[: len(UPPER)], chips[len(UPPER) :])
        self.setLayout(Column(*((Row(*row, gap=0), 1) for row in rows), gap=0))
        for chip in self.chips.values():
            chip.clicked.connect(self._clicked)

    def show_entry(self, entry: SeatView, offered: Category | None, keyed: bool) -> None:
        fits, free = dict(entry.offer.fits), entry.sheet.open_categories
        valued = bool(entry.throw and entry.throw.numbers)
        for category, chip in self.chips.items():
            multiplier = entry.sheet.scoring.multiplier(category)
            if category not in free:
                detail = ""
            elif entry.no_word:
                detail = tr("take 0")
            elif category in fits and valued:
                detail = points_text(fits[category])
            else:
                detail = f"×{multiplier}" if multiplier > 1 else ""
            chip.setEnabled(category in free)
            chip.show_state(detail, category in fits, category is offered, keyed)

    def beside(self, start: Category | None, key: Qt.Key) -> Chip | None:
        """The chip that an arrow leads to; None past the top or the bottom.

        Left and Right go round the categories that the word fits, if it fits any.
        """
        free = [chip for chip in self.chips.values() if chip.isEnabled()]
        sideways = key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        fitting = [chip for chip in free if chip.fits]
        others = [chip for chip in fitting if chip.category is not start]
        chips = fitting if sideways and others else free
        backwards = key in (Qt.Key.Key_Left, Qt.Key.Key_Up)
        if start is None:
            return None if key == Qt.Key.Key_Up else chips[-backwards]
        here, across = CATEGORIES.index(start), len(UPPER)
        way = -1 if backwards else 1
        places = {chip: CATEGORIES.index(chip.category) for chip in chips}
        if sideways:
            return min(chips, key=lambda chip: ((places[chip] - here) * way - 1) % len(CATEGORIES))
        row = [chip for chip in chips if places[chip] // across == here // across + way]
        return min(row, key=lambda chip: abs(places[chip] - here - way * across), default=None)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        names, room = map(category_name, CATEGORIES), self.width() / len(UPPER) - px(12)
        size = list_size(names, room, min(26, self.height() / theme.unit * 0.18), 13, Weight.MEDIUM)
        for chip in self.chips.values():
            chip.text_size = size

    def _clicked(self) -> None:
        if isinstance(chip := self.sender(), Chip):
            self.chosen.emit(chip.category)
