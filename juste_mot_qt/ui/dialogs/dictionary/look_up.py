"""Looks up any word: as a word, an animal and a city."""

from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.exchange.house_files import RulingError, make_ruling
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.rules.judge import JOINERS, Reason
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.dialogs.dictionary.house_editor import HouseEditor
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Text, announce
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.typing import erase_key, letter_keys
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import kind_name, no_definitions_text, reason_text
from juste_mot_qt.words.explaining import Explanation, look_up, why_unlisted
from juste_mot_qt.words.folding import is_plain, letters_of
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary


def _caption(kind: WordKind, accept: bool) -> str:
    strikes, accepts = {
        WordKind.WORD: (tr("Strike as a word"), tr("Accept as a word")),
        WordKind.ANIMAL: (tr("Strike as an animal"), tr("Accept as an animal")),
        WordKind.CITY: (tr("Strike as a city"), tr("Accept as a city")),
    }[kind]
    return accepts if accept else strikes


class LookUpTab(QWidget):
    """The dictionary's tab in which a word is looked up, and then accepted or struck.

    Nothing is shown until it is asked for, so the start of a word never volunteers another.
    """

    def __init__(self, services: Services, editor: HouseEditor) -> None:
        super().__init__()
        self._services, self._editor = services, editor
        self._word = ""
        self.field = QLineEdit()
        self.field.setMaxLength(LONGEST_ENTRY)
        self.field.setAccessibleName(tr("Word to look up"))
        self.field.setPlaceholderText(tr("A word, an animal or a city"))
        self.default = Button(tr("Look up"), self._look_up, Kind.PRIMARY, "search")
        self._answers, self._offers = Column(gap=3), Row(gap=2)
        self.setLayout(
            Column(
                Row((self.field, 1), erase_key(self.field), self.default, gap=2),
                (
                    scrolling(Column(self._answers, self._offers, None, gap=12), tr("Definitions")),
                    1,
                ),
                letter_keys(self.field),
            )
        )
        editor.changed.connect(self._follow)

    @property
    def _vocabulary(self) -> TableVocabulary:
        return self._services.vocabulary(self._editor.language)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._answer()

    def _follow(self) -> None:
        """While the other tab is in use, the answer waits: it is neither seen nor read out."""
        if self.isVisible():
            self._look_up()

    def _look_up(self) -> None:
        self._word = self.field.text().strip()
        self.field.setFocus()
        self.field.selectAll()
        self._answer()

    def _answer(self) -> None:
        self._answers.clear()
        self._offers.clear()
        if self._word:
            senses = look_up(self._vocabulary, self._word)
            self._explain(senses)
            self._offer_rulings(senses)

    def _offer_rulings(self, senses: list[Explanation]) -> None:
        """A button for each list that could hold the word: to strike it there, or to accept it."""
        listed = {sense.kind: sense.spelling for sense in senses}
        before: QWidget = self.default
        for kind in MAIN_KINDS:
            with suppress(RulingError):
                ruling = make_ruling(listed.get(kind, self._word), kind, kind not in listed)
                caption, action = _caption(kind, ruling.accepted), partial(self._rule, ruling)
                button = Button(caption, action, icon="tick" if ruling.accepted else "close")
                self._offers.add(button)
                self.setTabOrder(before, button)
                before = button
        self._offers.add(None)

    def _rule(self, ruling: Ruling) -> None:
        self.field.setText(self._word)
        try:
            self._editor.rule(ruling)
        except RulingError as error:
            self._editor.told.emit(str(error), "error")

    def _explain(self, senses: list[Explanation]) -> None:
        word, vocabulary = self._word, self._vocabulary
        texts = []
        if not senses or senses[0].kind is not WordKind.WORD:
            texts.append(Text(self._why_not(word), "strong", "soft" if senses else "error"))
        for (spelling, meaning), alike in groupby(senses, attrgetter("spelling", "meaning")):
            kinds = ", ".join(kind_name(sense.kind).lower() for sense in alike)
            texts.append(Text(f"{spelling} · {kinds}", "title", "accent"))
            texts.append(Text(meaning or tr("Allowed, but there is no definition."), "meaning"))
        for kind, text in (
            (WordKind.ANIMAL, tr("Whoever puts it under Animal is asked what it is.")),
            (WordKind.CITY, tr("Whoever puts it under City is asked where it is.")),
        ):
            if vocabulary.is_lucky(letters_of(word), kind):
                texts.append(Text(text, tone="soft"))
        if senses and not vocabulary.language.definitions.installed:
            texts.append(Text(no_definitions_text(), tone="soft"))
        self._answers.add(*texts)
        announce(self, " ".join(text.text() for text in texts))

    def _why_not(self, word: str) -> str:
        letters = letters_of(word)
        if not JOINERS.isdisjoint(letters):
            return reason_text(Reason.COMPOUND)
        if not is_plain(letters):
            return reason_text(Reason.NOT_LETTERS)
        return why_unlisted(self._vocabulary, word)
