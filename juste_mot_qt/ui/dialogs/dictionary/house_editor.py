"""Changes to the house dictionary, each saved at once and open to undoing."""

from collections import deque
from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.exchange.house_files import RulingError
from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.storage.household import MOST_RULINGS, Household
from juste_mot_qt.wording import number_text
from juste_mot_qt.words.house import HouseDictionary, Ruling

_MOST_UNDOS = 50


class HouseEditor(QObject):
    """The house dictionary of the language shown, which both tabs of the dictionary change.

    ``changed`` is sent after a change, or when the language is another, with the ruling to show
    or None. ``told`` has a sentence for the family, and its tone. A change for which there is no
    room raises a ``RulingError``.
    """

    changed = Signal(object)
    told = Signal(str, str)

    def __init__(self, household: Household, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self._household, self.language = household, language
        self._earlier = {
            each: deque[HouseDictionary](maxlen=_MOST_UNDOS) for each in WORD_LANGUAGES
        }

    @property
    def house(self) -> HouseDictionary:
        return self._household.house(self.language)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier[self.language])

    def turn_to(self, language: str) -> None:
        self.language = language
        self.changed.emit(None)
        text = tr("The referee and the robots follow these rulings. Past games never change.")
        self.told.emit(text, "soft")

    def rule(self, ruling: Ruling, instead_of: Ruling | None = None) -> None:
        others = [each for each in self.house.rulings if each != instead_of]
        house = HouseDictionary([*others, ruling])
        if len(house.rulings) <= len(others) and house != self.house:
            text = tr("This replaces an earlier ruling on “{word}”.")
        elif ruling.accepted:
            text = tr("“{word}” is accepted from now on.")
        else:
            text = tr("“{word}” is struck from now on.")
        self._change(house, text.format(word=ruling.spelling), ruling)

    def remove(self, gone: Collection[Ruling]) -> None:
        house = HouseDictionary(each for each in self.house.rulings if each not in gone)
        self._change(house, tr("%n ruling(s) removed. “Undo” brings them back.", "", len(gone)))

    def add_imported(self, rulings: Sequence[Ruling]) -> None:
        text = tr("%n word(s) imported.", "", len(rulings))
        self._change(self.house.with_rulings(rulings), text, rulings[0])

    def undo(self) -> None:
        house, present = self._earlier[self.language].pop(), set(self.house.rulings)
        back = next((each for each in house.rulings if each not in present), None)
        self._keep(house, tr("The last change is undone."), back)

    def _change(self, house: HouseDictionary, text: str, shown: Ruling | None = None) -> None:
        if len(house.rulings) > max(MOST_RULINGS, len(self.house.rulings)):
            full = tr("There is no room: the house dictionary holds {most} rulings at most.")
            raise RulingError(full.format(most=number_text(MOST_RULINGS)))
        if house != self.house:
            self._earlier[self.language].append(self.house)
        self._keep(house, text, shown)

    def _keep(self, house: HouseDictionary, text: str, shown: Ruling | None) -> None:
        saved = self._household.keep_house(self.language, house)
        self.changed.emit(shown)
        unsaved = tr("This could not be saved: the change may be lost when you quit.")
        self.told.emit(*((text, "accent") if saved else (unsaved, "error")))
