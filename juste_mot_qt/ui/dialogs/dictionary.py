"""Looks up any word: as a word, an animal and a city."""

from itertools import groupby
from operator import attrgetter

from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import JOINERS, Reason
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text, announce
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import erase_key, letter_keys
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import kind_name, no_definitions_text, reason_text
from juste_mot_qt.words.explaining import look_up, why_unlisted
from juste_mot_qt.words.folding import is_plain, letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary


class DictionaryPanel(Panel):
    """The panel in which a word is looked up.

    Nothing is shown until it is asked for, so the start of a word never volunteers another.
    """

    def __init__(self, services: Services, language: str) -> None:
        super().__init__(tr("Dictionary"), 760, 560)
        self._services = services
        self.field = self.first = QLineEdit()
        self.field.setMaxLength(LONGEST_ENTRY)
        self.field.setAccessibleName(tr("Word to look up"))
        self.field.setPlaceholderText(tr("A word, an animal or a city"))
        self.default = Button(tr("Look up"), self._look_up, Kind.PRIMARY, "search")
        self.answers = Column(gap=3)
        self.languages = LanguageChoice(language)
        self.languages.picked.connect(self._look_up)
        self.title_row.insertWidget(1, self.languages)
        self.body.add(
            Row((self.field, 1), erase_key(self.field), self.default, gap=2),
            (scrolling(Column(self.answers, None), tr("Definitions")), 1),
            letter_keys(self.field),
        )

    @property
    def _vocabulary(self) -> TableVocabulary:
        return self._services.vocabulary(self.languages.value)

    def _look_up(self) -> None:
        word, vocabulary = self.field.text().strip(), self._vocabulary
        self.answers.clear()
        self.field.setFocus()
        self.field.selectAll()
        if not word:
            return
        texts = []
        senses = look_up(vocabulary, word)
        if not senses or senses[0].kind is not WordKind.WORD:
            texts.append(Text(self._why_not(word), "strong", "soft" if senses else "error"))
        for (spelling, meaning), alike in groupby(senses, attrgetter("spelling", "meaning")):
            kinds = ", ".join(kind_name(sense.kind).lower() for sense in alike)
            texts.append(Text(f"{spelling} · {kinds}", "title", "accent"))
            texts.append(Text(meaning or tr("Allowed, but there is no definition.")))
        if senses and vocabulary.is_lucky_town(letters_of(word)):
            lucky = tr("Whoever puts it under City is asked where it is.")
            texts.append(Text(lucky, tone="soft"))
        if senses and not vocabulary.language.definitions.installed:
            texts.append(Text(no_definitions_text(), tone="soft"))
        self.answers.add(*texts)
        announce(self, " ".join(text.text() for text in texts))

    def _why_not(self, word: str) -> str:
        letters = letters_of(word)
        if not JOINERS.isdisjoint(letters):
            return reason_text(Reason.COMPOUND)
        if not is_plain(letters):
            return reason_text(Reason.NOT_LETTERS)
        return why_unlisted(self._vocabulary, word)
