"""The eight categories as buttons, with what a word would score in each."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Category
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.table.digit_keys import CATEGORY_DIGITS
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, points_text


class Chip(Button):
    """A category. It is ringed if the word fits it, and filled if Enter would take it."""

    def __init__(self, category: Category) -> None:
        super().__init__(category_name(category), size=sizes().chip)
        self.category, self.fits = category, False
        self._key = Label(12, Weight.BOLD, "soft")
        self.setLayout(Column(None, self._key, margin=7))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_state(self, detail: str, fits: bool, offered: bool, keyed: bool) -> None:
        self.fits = fits
        self.set_caption(f"{category_name(self.category)}\n{detail}".strip())
        self.set_kind(Kind.PRIMARY if offered else Kind.RINGED if fits else Kind.PLAIN)
        key = str(CATEGORY_DIGITS[self.category]) * (keyed and self.isEnabled())
        self._key.say(key, "on_primary" if offered else "soft")

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()


class CategoryChips(QWidget):
    """The chips in two rows, as on the sheet: the lengths, then the lower section."""

    chosen = Signal(Category)

    def __init__(self) -> None:
        super().__init__()
        self.chips = {category: Chip(category) for category in CATEGORIES}
        chips = [(chip, 1) for chip in self.chips.values()]
        rows = (chips[: len(UPPER)], chips[len(UPPER) :])
        self.setLayout(Column(*((Row(*row, gap=0), 1) for row in rows), gap=0))
        for chip in self.chips.values():
            chip.clicked.connect(self._clicked)

    def show_entry(self, entry: SeatView, offered: Category | None, keyed: bool) -> None:
        fits, free = dict(entry.offer.fits), entry.sheet.open_categories
        for category, chip in self.chips.items():
            multiplier = entry.sheet.scoring.multiplier(category)
            # The words that were probably meant need the room of the second line.
            if category not in free or entry.near:
                detail = ""
            elif entry.no_word:
                detail = tr("take 0")
            elif category in fits and entry.valued:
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

    def _clicked(self) -> None:
        if isinstance(chip := self.sender(), Chip):
            self.chosen.emit(chip.category)
