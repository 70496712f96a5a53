"""The dictionary's dialog, with its two tabs and the language that they share."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.dialogs.dictionary.house_editor import HouseEditor
from juste_mot_qt.ui.dialogs.dictionary.look_up import LookUpTab
from juste_mot_qt.ui.dialogs.dictionary.rulings import RulingsTab
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.services import Services


class DictionaryPanel(Panel):
    """The panel in which a word is looked up, and the house rulings are kept."""

    def __init__(self, services: Services, language: str) -> None:
        super().__init__(tr("Dictionary"), 1008, 588)
        self._editor = editor = HouseEditor(services.household, language, self)
        self.look_up, self.rulings = LookUpTab(services, editor), RulingsTab(services, editor)
        self.tabs = Tabs([tr("Look a word up"), tr("House dictionary")])
        self.languages = LanguageChoice(language)
        self.note = Label(15, lines=2)
        self.undo = Button(tr("Undo"), editor.undo, icon="undo")

        self._pages = QStackedWidget()
        self._pages.addWidget(self.look_up)
        self._pages.addWidget(self.rulings)
        self.title_row.insertWidget(1, self.tabs, 2)
        self.title_row.insertWidget(2, self.languages)
        self.body.add((self._pages, 1))
        self.add_buttons((self.note, 1), self.undo, Button(tr("Close"), self.accept))

        self.tabs.currentChanged.connect(self._show_tab)
        self.tabs.tabBarClicked.connect(lambda: QTimer.singleShot(0, self, self.take_focus))
        self.languages.picked.connect(self._change_language)
        editor.changed.connect(self._offer_undo)
        editor.told.connect(self._tell)
        self._show_tab()
        editor.turn_to(language)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Undo):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.undo.click()

    def _show_tab(self) -> None:
        tab = (self.look_up, self.rulings)[self.tabs.currentIndex()]
        self._pages.setCurrentWidget(tab)
        self.first, self.default = tab.field, tab.default

    def _change_language(self) -> None:
        self._editor.turn_to(self.languages.value)

    def _offer_undo(self) -> None:
        if self.undo.hasFocus() and not self._editor.can_undo:
            self.take_focus()
        self.undo.setEnabled(self._editor.can_undo)

    def _tell(self, text: str, tone: str) -> None:
        self.note.say(text, tone, aloud=True)
