"""A sheet's categories as buttons, with what a word would score in each."""

from itertools import chain

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Category, Classic
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.table.digit_keys import category_digits
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, points_text


class Chip(Button):
    """A category. It is ringed if the word fits it, and filled if Enter would take it."""

    def __init__(self) -> None:
        super().__init__("", size=sizes().chip)
        self.category, self.fits = Classic.THREE, False
        self._key = Label(12, Weight.BOLD, "soft")
        self.setLayout(Column(None, self._key, margin=7))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_state(self, detail: str, fits: bool, offered: bool, key: str) -> None:
        self.fits = fits
        self.set_caption(f"{category_name(self.category)}\n{detail}".strip())
        self.set_kind(Kind.PRIMARY if offered else Kind.RINGED if fits else Kind.PLAIN)
        self._key.say(key * self.isEnabled(), "on_primary" if offered else "soft")

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()


class CategoryChips(QWidget):
    """The chips in two rows, as on the sheet: the lengths, then the lower section."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # A sheet with fewer rows leaves the last of each row hidden.
        self._rows = [[Chip() for _ in UPPER] for _ in range(2)]
        self.chips: dict[Category, Chip] = {}
        rows = (Row(*((chip, 1) for chip in row), gap=0) for row in self._rows)
        self.setLayout(Column(*((row, 1) for row in rows), gap=0))
        for chip in chain(*self._rows):
            chip.clicked.connect(self._clicked)
        self._lay_out(CATEGORIES)

    def show_entry(self, entry: SeatView, offered: Category | None, keyed: bool) -> None:
        self._lay_out(entry.sheet.scoring.categories)
        digits = category_digits(entry.sheet.scoring.categories)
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
            chip.show_state(
                detail, category in fits, category == offered, str(digits[category]) * keyed
            )

    def beside(self, start: Category | None, key: Qt.Key) -> Chip | None:
        """The chip that an arrow leads to; None past the top or the bottom.

        Left and Right go round the categories that the word fits, if it fits any.
        """
        free = [chip for chip in self.chips.values() if chip.isEnabled()]
        sideways = key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        fitting = [chip for chip in free if chip.fits]
        others = [chip for chip in fitting if chip.category != start]
        chips = fitting if sideways and others else free
        backwards = key in (Qt.Key.Key_Left, Qt.Key.Key_Up)
        if start is None:
            return None if key == Qt.Key.Key_Up else chips[-backwards]
        order = list(self.chips)
        here, across = order.index(start), len(order) // 2
        way = -1 if backwards else 1
        places = {chip: order.index(chip.category) for chip in chips}
        if sideways:
            return min(chips, key=lambda chip: ((places[chip] - here) * way - 1) % len(order))
        row = [chip for chip in chips if places[chip] // across == here // across + way]
        return min(row, key=lambda chip: abs(places[chip] - here - way * across), default=None)

    def _lay_out(self, categories: tuple[Category, ...]) -> None:
        if tuple(self.chips) == categories:
            return
        across = len(categories) // 2
        shown = (chip for row in self._rows for chip in row[:across])
        self.chips = dict(zip(categories, shown, strict=True))
        for category, chip in self.chips.items():
            chip.category = category
            chip.set_caption(category_name(category))
        for chip in chain(*self._rows):
            chip.setVisible(chip in self.chips.values())

    def _clicked(self) -> None:
        if isinstance(chip := self.sender(), Chip):
            self.chosen.emit(chip.category)
