"""The house dictionary: its rulings, to search, change, import and export."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.exchange.house_files import RulingError, export_rulings
from juste_mot_qt.language import WORD_LANGUAGES, current_language, tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.storage.household import MOST_RULINGS
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.dialogs.house_dictionary.importing import ImportPanel
from juste_mot_qt.ui.dialogs.house_dictionary.ruling import RulingPanel, spoken_ruling, verdict_name
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.files import choose_file, export_file
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.old_list import PaintedList
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.look.drawing import strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_listed
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import kind_name, number_text, words_name
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling

_MOST_UNDOS = 50


def _draw(painter: QPainter, box: QRectF, ruling: Ruling) -> None:
    paper, accepted = theme.look.paper, ruling.accepted
    tone = paper.ink if accepted else paper.error
    draw_listed(painter, strip(box, 0, 0.5), ruling.spelling, 19, paper.ink, Weight.BOLD)
    draw_listed(painter, strip(box, 0.52, 0.73), kind_name(ruling.kind), 16, paper.ink)
    draw_icon(painter, strip(box, 0.75, 0.776), "tick" if accepted else "close", tone)
    draw_listed(painter, strip(box, 0.79, 1), verdict_name(accepted), 16, tone, Weight.MEDIUM)


def _check_room(house: HouseDictionary) -> None:
    if len(house.rulings) > MOST_RULINGS:
        text = tr("There is no room: the house dictionary holds {most} rulings at most.")
        raise RulingError(text.format(most=number_text(MOST_RULINGS)))


class HousePanel(Panel):
    """The panel that lists each language's house rulings and lets them be changed."""

    def __init__(self, services: Services, language: str) -> None:
        super().__init__(tr("House dictionary"), 900, 580)
        self._services = services
        self._saved = True
        self._language = language
        self.languages = LanguageChoice(language)
        self.title_row.insertWidget(1, self.languages)
        self._undos = {each: deque[HouseDictionary](maxlen=_MOST_UNDOS) for each in WORD_LANGUAGES}
        self.search = self.first = QLineEdit()
        offer_keys(self.search)
        self.search.setMaxLength(LONGEST_ENTRY)
        self.search.setAccessibleName(tr("Find or add a word"))
        self.search.setPlaceholderText(self.search.accessibleName())
        self.kind: DropDown[WordKind | None] = DropDown(
            tr("List"), [(None, tr("Every list")), *((kind, kind_name(kind)) for kind in WordKind)]
        )
        self.verdict: DropDown[bool | None] = DropDown(
            tr("Ruling"),
            [(None, tr("Every ruling")), *((each, verdict_name(each)) for each in (True, False))],
        )
        self.list = PaintedList(tr("Rulings"), 34, _draw, spoken_ruling, multiple=True)
        self.add = Button(tr("Add"), self._add, Kind.PRIMARY, "plus")
        self.edit = Button(tr("Edit"), self._edit, icon="pencil")
        self.remove = Button(tr("Remove"), self._remove, icon="delete")
        self.undo = Button(tr("Undo"), self._undo, icon="undo")
        self.export = Button(tr("Export…"), self._ask_export, icon="export")
        self.count = Label(15, tone="soft", align=CENTRE)
        self.note = Label(15, tone="soft", lines=2 if theme.sofa else 1)
        filters = Row((self.search, 7), (self.kind, 5), (self.verdict, 5))
        actions = Column(self.add, self.edit, self.remove, self.undo, None, self.count, gap=2)
        self.body.add(Row((Column(filters, (self.list, 1)), 4), (actions, 1), gap=12), self.note)
        importer = Button(tr("Import…"), self._ask_import, icon="import")
        self.add_buttons(importer, self.export, None, Button(tr("Close"), self.accept))
        self.search.textChanged.connect(self._filter)
        self.kind.currentIndexChanged.connect(self._filter)
        self.verdict.currentIndexChanged.connect(self._filter)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.list.opened.connect(self._edit)
        self.languages.picked.connect(lambda: self._turn_to(self.languages.value))
        self._turn_to(language)

    @property
    def _house(self) -> HouseDictionary:
        return self._services.household.house(self._language)

    @property
    def _earlier(self) -> deque[HouseDictionary]:
        return self._undos[self._language]

    def import_from(self, path: Path) -> None:
        ImportPanel(self._services, self._language, path, self._import).present_over(self)

    def export_to(self, path: Path) -> None:
        count = len(self._house.rulings)
        if export_file(self, path, export_rulings(self._house, self._language, current_language())):
            text = tr("%n ruling(s) exported to “{name}”.", "", count).format(name=path.name)
            self.note.say(text, "accent", aloud=True)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo.click()
        elif self.list.hasFocus() and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove.click()
        elif event.key() in GO_KEYS[:2]:
            self.add.click()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus() and self.list.items:
            self.list.setFocus()
            self.list.go_to(0)
        else:
            super().keyPressEvent(event)

    def _turn_to(self, language: str) -> None:
        self._language = language
        self._letters = [ruling.letters for ruling in self._house.rulings]
        text = tr("The referee and the robots follow these rulings. Past games never change.")
        self.note.say(text, "soft")
        self._filter()

    def _filter(self) -> None:
        rulings, sought = self._house.rulings, letters_of(self.search.text())
        kind, verdict = self.kind.value, self.verdict.value
        shown = [
            ruling
            for ruling, letters in zip(rulings, self._letters, strict=True)
            if sought in letters and kind in (None, ruling.kind)
            if verdict in (None, ruling.accepted)
        ]
        if rulings:
            empty = tr("No ruling matches. “Add” makes a new one.")
        else:
            empty = tr(
                "No house words yet. Add a word that the game should accept or refuse, or import "
                "a list. Words that the table accepts or strikes for good come here too."
            )
        if self.list.hasFocus() and not shown:
            self.add.setFocus()
        self.list.show_items(shown, empty)
        if len(shown) == len(rulings):
            self.count.say(tr("%n ruling(s)", "", len(rulings)) if rulings else "")
        else:
            self.count.say(tr("{shown} of {all}").format(shown=len(shown), all=len(rulings)))
        self._offer()

    def _offer(self) -> None:
        selected = len(self.list.selected)
        for button, useful in (
            (self.edit, selected == 1),
            (self.remove, selected > 0),
            (self.undo, bool(self._earlier)),
            (self.export, bool(self._house.rulings)),
        ):
            if button.hasFocus() and not useful:
                self.add.setFocus()
            button.setEnabled(useful)

    def _say(self, text: str) -> None:
        """Tell of a change, unless the disk refused it."""
        if not self._saved:
            text = tr("This could not be saved: the change may be lost when you quit.")
        self.note.say(text, "accent" if self._saved else "error", aloud=True)

    def _keep(self, house: HouseDictionary, undoable: bool = True) -> None:
        if house != self._house:
            if undoable:
                self._earlier.append(self._house)
            self._letters = [ruling.letters for ruling in house.rulings]
            self._saved = self._services.household.keep_house(self._language, house)
        self._filter()

    def _reveal(self, ruling: Ruling) -> None:
        self.search.clear()
        if ruling not in self.list.items:
            self.kind.choose(None)
            self.verdict.choose(None)
        self.list.go_to(self.list.items.index(ruling))

    def _add(self) -> None:
        kind, accepted = self.kind.value or WordKind.WORD, self.verdict.value is not False
        start = Ruling(self.search.text().strip(), kind, accepted)
        RulingPanel(tr("New ruling"), start, partial(self._rule, None)).present_over(self)

    def _edit(self) -> None:
        if len(selected := self.list.selected) == 1:
            keep = partial(self._rule, selected[0])
            RulingPanel(tr("Edit the ruling"), selected[0], keep).present_over(self)

    def _rule(self, old: Ruling | None, ruling: Ruling) -> None:
        others = [each for each in self._house.rulings if each is not old]
        house = HouseDictionary([*others, ruling])
        _check_room(house)
        replacing = len(house.rulings) <= len(others) and house != self._house
        self._keep(house)
        self._reveal(ruling)
        if replacing:
            text = tr("This replaces an earlier ruling on “{word}”.")
        else:
            text = tr("“{word}” is in the house dictionary.")
        self._say(text.format(word=ruling.spelling))

    def _remove(self) -> None:
        gone, row = set(self.list.selected), self.list.currentIndex().row()
        self._keep(HouseDictionary(each for each in self._house.rulings if each not in gone))
        self.list.go_to(row)
        self._say(tr("%n ruling(s) removed. “Undo” brings them back.", "", len(gone)))

    def _undo(self) -> None:
        present = set(self._house.rulings)
        self._keep(self._earlier.pop(), undoable=False)
        if back := next((each for each in self._house.rulings if each not in present), None):
            self._reveal(back)
        self._say(tr("The last change is undone."))

    def _import(self, rulings: Sequence[Ruling]) -> None:
        house = self._house.with_rulings(rulings)
        _check_room(house)
        self._keep(house)
        self._reveal(rulings[0])
        self._say(tr("%n word(s) imported.", "", len(rulings)))

    def _ask_import(self) -> None:
        kinds = tr("Word lists") + " (*.txt *.csv *.tsv *.xlsx *.ods);;" + tr("All files") + " (*)"
        choose_file(self, tr("Import a word list"), kinds, self.import_from)

    def _ask_export(self) -> None:
        title = tr("House dictionary")
        name = f"{title} ({words_name(self._language)}).csv"
        choose_file(self, title, "CSV (*.csv)", self.export_to, name)
