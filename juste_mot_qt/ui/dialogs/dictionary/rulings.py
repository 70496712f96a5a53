"""The house dictionary: its rulings, to search, change, import and export."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.exchange.house_files import export_rulings
from juste_mot_qt.language import current_language, tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.dialogs.dictionary.house_editor import HouseEditor
from juste_mot_qt.ui.dialogs.dictionary.importing import ImportPanel
from juste_mot_qt.ui.dialogs.dictionary.ruling_form import RulingPanel, verdict_name
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.files import choose_file, export_file
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import kind_name, words_name
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import Ruling

_COLUMNS = (
    ListColumn(share=2, size=19, weight=Weight.BOLD),
    ListColumn(),
    ListColumn(width=30, size=11),
    ListColumn(weight=Weight.MEDIUM),
)


def _cells(ruling: Ruling) -> list[ListCell]:
    icon, tone = ("tick", "ink") if ruling.accepted else ("close", "error")
    return [
        ListCell(ruling.spelling),
        ListCell(kind_name(ruling.kind)),
        ListCell(icon=icon, tone=tone),
        ListCell(verdict_name(ruling.accepted), tone=tone),
    ]


class RulingsTab(QWidget):
    """The dictionary's tab that lists the house rulings and lets them be changed."""

    def __init__(self, services: Services, editor: HouseEditor) -> None:
        super().__init__()
        self._services, self._editor = services, editor
        # Folded once a change, and not at each key typed in the search.
        self._letters: list[str] = []
        self.field = QLineEdit()
        offer_keys(self.field)
        self.field.setMaxLength(LONGEST_ENTRY)
        self.field.setAccessibleName(tr("Find or add a word"))
        self.field.setPlaceholderText(self.field.accessibleName())
        self.kind: DropDown[WordKind | None] = DropDown(
            tr("List"), [(None, tr("Every list")), *((kind, kind_name(kind)) for kind in WordKind)]
        )
        self.verdict: DropDown[bool | None] = DropDown(
            tr("Ruling"),
            [(None, tr("Every ruling")), *((each, verdict_name(each)) for each in (True, False))],
        )
        self.list = ItemList(tr("Rulings"), _COLUMNS, _cells, 34, Use.CHOOSE_MANY)
        self.default = Button(tr("Add"), self._add, Kind.PRIMARY, "plus")
        self.edit = Button(tr("Edit"), self._edit, icon="pencil")
        self.remove = Button(tr("Remove"), self._remove, icon="delete")
        self.export = Button(tr("Export…"), self._ask_export, icon="export")
        self.count = Label(15, tone="soft", align=CENTRE)
        importer = Button(tr("Import…"), self._ask_import, icon="import")

        filters = Row((self.field, 7), (self.kind, 5), (self.verdict, 5))
        actions = Column(
            self.default, self.edit, self.remove, self.count, None, importer, self.export, gap=2
        )
        self.setLayout(Row((Column(filters, (self.list, 1)), 4), (actions, 1), gap=12))

        self.field.textChanged.connect(self._filter)
        self.kind.currentIndexChanged.connect(self._filter)
        self.verdict.currentIndexChanged.connect(self._filter)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.list.opened.connect(self._edit)
        editor.changed.connect(self._follow)

    def import_from(self, path: Path) -> None:
        editor = self._editor
        ImportPanel(self._services, editor.language, path, editor.add_imported).present_over(self)

    def export_to(self, path: Path) -> None:
        house, language = self._editor.house, self._editor.language
        if export_file(self, path, export_rulings(house, language, current_language())):
            text = tr("%n ruling(s) exported to “{name}”.", "", len(house.rulings))
            self._editor.told.emit(text.format(name=path.name), "accent")

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if self.list.hasFocus() and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove.click()
        elif event.key() == Qt.Key.Key_Down and self.field.hasFocus() and self.list.items:
            self.list.setFocus()
            self.list.go_to(0)
        else:
            super().keyPressEvent(event)

    def _follow(self, shown: Ruling | None) -> None:
        self._letters = [ruling.letters for ruling in self._editor.house.rulings]
        self._filter()
        if shown:
            self._reveal(shown)

    def _filter(self) -> None:
        rulings, sought = self._editor.house.rulings, letters_of(self.field.text())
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
            self.default.setFocus()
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
            (self.export, bool(self._editor.house.rulings)),
        ):
            if button.hasFocus() and not useful:
                self.default.setFocus()
            button.setEnabled(useful)

    def _reveal(self, ruling: Ruling) -> None:
        self.field.clear()
        if ruling not in self.list.items:
            self.kind.choose(None)
            self.verdict.choose(None)
        self.list.go_to(self.list.items.index(ruling))

    def _add(self) -> None:
        kind, accepted = self.kind.value or WordKind.WORD, self.verdict.value is not False
        start = Ruling(self.field.text().strip(), kind, accepted)
        RulingPanel(tr("New ruling"), start, self._editor.rule).present_over(self)

    def _edit(self) -> None:
        if len(selected := self.list.selected) == 1:
            keep = partial(self._editor.rule, instead_of=selected[0])
            RulingPanel(tr("Edit the ruling"), selected[0], keep).present_over(self)

    def _remove(self) -> None:
        row = self.list.currentIndex().row()
        self._editor.remove(set(self.list.selected))
        self.list.go_to(row)

    def _ask_import(self) -> None:
        kinds = tr("Word lists") + " (*.txt *.csv *.tsv *.xlsx *.ods);;" + tr("All files") + " (*)"
        choose_file(self, tr("Import a word list"), kinds, self.import_from)

    def _ask_export(self) -> None:
        title = tr("House dictionary")
        name = f"{title} ({words_name(self._editor.language)}).csv"
        choose_file(self, title, "CSV (*.csv)", self.export_to, name)
