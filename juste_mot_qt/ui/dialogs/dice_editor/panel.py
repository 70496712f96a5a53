"""The dice editor: see any set, copy it, enter the faces of real dice, and play with them."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.exchange.dice_files import SIZE_LIMIT, DiceFileError, read_dice, write_dice
from juste_mot_qt.exchange.user_files import FileError, read_limited
from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import TILES_PER_FACE
from juste_mot_qt.rules.setup import LONGEST_NAME, tidy_name
from juste_mot_qt.storage.household import MOST_DICE_SETS
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.dialogs.dice_editor.board import DiceBoard
from juste_mot_qt.ui.dialogs.dice_editor.draft import DiceDraft, free_dice_name, name_fault
from juste_mot_qt.ui.dialogs.dice_editor.findings import Findings
from juste_mot_qt.ui.dice.palette import Palette
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.files import choose_file, export_file
from juste_mot_qt.ui.kit.labels import Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.kit.unsaved import GuardedPanel
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import dice_set_name, dotted, words_name
from juste_mot_qt.words.word_language import LanguageDice, shipped_sets

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')


class DiceEditorPanel(GuardedPanel):
    """The panel in which sets of dice are viewed, copied and edited.

    ``_stored`` is the set on the board as it was last saved, or None for a new one.
    """

    def __init__(self, services: Services, language: str) -> None:
        super().__init__(tr("Dice"), 1008, 588)
        self._services, self._language = services, language
        first = next(filter(self._is_in_play, self._sets), self._sets[0])
        self._stored: LanguageDice | None = first
        self.languages = LanguageChoice(first.language)
        self.title_row.insertWidget(1, Text(tr("Dice made for:"), wrap=False))
        self.title_row.insertWidget(2, self.languages)
        self.sets: DropDown[LanguageDice | None] = DropDown(tr("Set of dice"))
        self.first = self.sets
        self.name = QLineEdit()
        offer_keys(self.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.board = DiceBoard(DiceDraft.of(first.dice))
        self.findings = Findings(services)
        self.note = Label(15, lines=2)
        self.undo = Button(tr("Undo"), self.board.undo, icon="undo", bare=True)
        self.delete = Button(tr("Delete"), self._ask_delete, icon="delete")
        self.saver = Button(tr("Save"), self.save, icon="tick")
        self.play = Button("", self._play, Kind.PRIMARY, "play")
        copy = Button(tr("Make a copy"), self._copy, icon="plus")
        tools = Column(Palette(self.board), (self.findings, 1), gap=4)
        self.body.add(
            Row((self.sets, 7), Text(tr("Name"), wrap=False), (self.name, 4), copy, self.delete),
            (Row((self.board, 3), (tools, 2), gap=12), 1),
            self.note,
        )
        self.buttons.add(
            Button(tr("Import…"), partial(self.once_safe, self._ask_import), icon="import"),
            Button(tr("Export…"), self._ask_export, icon="export"),
            None,
            *(self.undo, self.saver, self.play),
        )
        self.default = self.saver
        self.sets.activated.connect(self._pick)
        self.name.textEdited.connect(self._edited)
        self.board.edited.connect(self._edited)
        self.languages.picked.connect(self._edited)
        self.board.refused.connect(self._complain)
        self._open(first)

    @property
    def unsaved(self) -> bool:
        stored = self._stored
        if stored is None or self._differs_from(stored):
            return True
        # The field cuts short a longer name, such as a restored backup may bring.
        return self.name.text() != dice_set_name(stored.dice.name)[:LONGEST_NAME]

    @property
    def _own(self) -> tuple[LanguageDice, ...]:
        return self._services.household.own_dice

    @property
    def _sets(self) -> list[LanguageDice]:
        """Those of the language in play come first."""
        sets = (*self._own, *shipped_sets())
        return sorted(sets, key=lambda each: each.language != self._language)

    @property
    def _in_play(self) -> bool:
        return self._stored is not None and self._is_in_play(self._stored)

    def _is_in_play(self, each: LanguageDice) -> bool:
        return (each.dice.name, each.language) == (self._services.settings.dice, self._language)

    def _differs_from(self, stored: LanguageDice) -> bool:
        shown = self.board.draft, self.languages.value
        return shown != (DiceDraft.of(stored.dice), stored.language)

    def _is_chosen(self, each: LanguageDice | None) -> bool:
        """Whether the settings name this set of the family's, be it for another language."""
        name = self._services.settings.dice
        return any(own is each and own.dice.name == name for own in self._own)

    def save(self) -> bool:
        name = tidy_name(self.name.text())
        others = [dice for dice in self._own if dice is not self._stored]
        if not self._check_faces():
            return False
        if fault := name_fault(name, others):
            self._complain(fault)
            self.name.setFocus()
            self.name.selectAll()
            return False
        if len(others) >= MOST_DICE_SETS:
            text = tr("There is room for {most} sets. Export this one, then delete another.")
            self._complain(text.format(most=MOST_DICE_SETS))
            return False
        dice = LanguageDice(self.board.draft.named(name), self.languages.value)
        chosen = self._is_chosen(self._stored)
        stored = self._services.household.keep_own_dice(
            tuple(sorted([*others, dice], key=lambda each: each.dice.name.casefold()))
        )
        if chosen:
            self._services.change_settings(dice=name)
        self._stored = dice
        self.name.setText(name)
        self._refresh()
        if stored:
            self._say(tr("“{name}” is saved.").format(name=name))
        else:
            self._complain(tr("“{name}” could not be saved yet.").format(name=name))
        return True

    def import_from(self, path: Path) -> None:
        try:
            data = read_limited(path, SIZE_LIMIT)
            dice = read_dice(data, free_dice_name(path.stem, self._own), self._language)
        except (DiceFileError, FileError) as error:
            Message(tr("These dice cannot be imported"), str(error)).present_over(self)
            return
        self._open(dice, stored=False)
        self.save()

    def export_to(self, path: Path) -> None:
        text = write_dice(self.board.draft.named(""), self.languages.value)
        if export_file(self, path, text.encode()):
            self._say(tr("These dice are exported to “{name}”.").format(name=path.name))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.board.undo()
        elif event.matches(QKeySequence.StandardKey.Save):
            self.saver.click()
        else:
            super().keyPressEvent(event)

    def _open(self, chosen: LanguageDice, stored: bool = True) -> None:
        self._stored = chosen if stored else None
        self.name.setText(dice_set_name(chosen.dice.name))
        self.languages.choose(chosen.language)
        self.board.lay_out(DiceDraft.of(chosen.dice))
        self._refresh()

    def _pick(self) -> None:
        chosen = self.sets.value
        if chosen is not None and (chosen != self._stored or self._is_new):
            self._list_sets()
            self.once_safe(partial(self._open, chosen))

    def _copy(self) -> None:
        """Changes not yet saved go with the copy, so there is nothing to ask."""
        if not self._is_new:
            own = self._stored in self._own
            self.name.setText(free_dice_name(self.name.text() if own else "", self._own))
        self._stored = None
        self._refresh()
        self.board.setFocus()

    @property
    def _is_new(self) -> bool:
        return self.unsaved and self._stored not in self._own

    def _edited(self) -> None:
        """A shipped set never changes: a first edited tile, or another language, starts a copy."""
        stored = self._stored
        if stored and stored not in self._own and self._differs_from(stored):
            if self.name.text() == dice_set_name(stored.dice.name):
                self.name.setText(free_dice_name("", self._own))
            self._stored = None
        self._refresh()

    def _list_sets(self) -> None:
        def caption(each: LanguageDice) -> str:
            origin = tr("your dice") if each in own else tr("supplied")
            words = "" if each.language == self._language else words_name(each.language)
            in_play = tr("in use") if self._is_in_play(each) else ""
            return dotted((dice_set_name(each.dice.name), origin, words, in_play))

        own = set(self._own)
        new = [(None, tr("New set, not saved yet"))] if self._is_new else []
        self.sets.offer([*new, *((dice, caption(dice)) for dice in self._sets)])
        self.sets.choose(None if new else self._stored)

    def _refresh(self) -> None:
        self._list_sets()
        self.findings.follow(self.board.draft.named(""), self.languages.value)
        for button, useful in (
            (self.undo, self.board.can_undo),
            (self.saver, self.unsaved),
            (self.delete, self._stored in self._own),
        ):
            if button.hasFocus() and not useful:
                self.board.setFocus()
            button.setEnabled(useful)
        if self._in_play and not self.unsaved:
            self.play.set_caption(tr("Change dice each game"), "shuffle")
        else:
            self.play.set_caption(tr("Play with these"), "play")
        if fault := self.board.draft.fault:
            self._complain(fault)
        else:
            text = tr(
                "Choose a tile, then its letter, then its colour (Space, or F1 to F4). "
                "The next letter goes on the next tile."
            )
            self.note.say(text, "soft")

    def _say(self, text: str) -> None:
        self.note.say(text, "accent", aloud=True)

    def _complain(self, text: str) -> None:
        self.note.say(text, "error", aloud=True)

    def _check_faces(self) -> bool:
        if wrong := self.board.draft.wrong_faces:
            self.board.setFocus()
            self.board.go_to(wrong[0] * TILES_PER_FACE)
            self._complain(self.board.draft.fault)
        return not wrong

    def _play(self) -> None:
        leaving = self._in_play and not self.unsaved
        if (self.unsaved and not self.save()) or self._stored is None:
            return
        dice, language = self._stored
        changes = {"dice": dice.name, "words": language}
        if leaving:
            changes = {"dice": ""}
            text = tr("From the next game, the dice change each time.")
        elif language == self._language:
            text = tr("You will play with “{name}” from the next game.")
        else:
            text = tr("You will play with “{name}” and in their language from the next game.")
        self._language = language
        self._services.change_settings(**changes)
        self._refresh()
        self._say(text.format(name=dice_set_name(dice.name)))

    def _ask_delete(self) -> None:
        if stored := self._stored:
            text = tr("“{name}” will be gone for good. Games played with these dice are kept.")
            title, text = tr("Delete these dice?"), text.format(name=stored.dice.name)
            Message(title, text, tr("Delete"), partial(self._delete, stored)).present_over(self)

    def _delete(self, stored: LanguageDice) -> None:
        text = tr("“{name}” is deleted.").format(name=stored.dice.name)
        chosen = self._is_chosen(stored)
        self._services.household.keep_own_dice(
            tuple(each for each in self._own if each is not stored)
        )
        if chosen:
            self._services.change_settings(dice="")
            text += " " + tr("From the next game, the dice change each time.")
        self._open(self._sets[0])
        self._say(text)

    def _ask_import(self) -> None:
        kinds = tr("Dice") + " (*.toml *.txt);;" + tr("All files") + " (*)"
        choose_file(self, tr("Import dice"), kinds, self.import_from)

    def _ask_export(self) -> None:
        if self._check_faces():
            name = _NOT_IN_FILE_NAMES.sub("-", tidy_name(self.name.text())) or tr("Our dice")
            kinds = tr("Dice") + " (*.toml)"
            choose_file(self, tr("Export the dice"), kinds, self.export_to, f"{name}.toml")
