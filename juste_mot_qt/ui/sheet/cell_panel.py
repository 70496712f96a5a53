"""One cell up close: its throw, its word's meaning, and every correction, by touch or by keys."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown, Stepper
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Grid, Row, holding
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import erase_key
from juste_mot_qt.ui.sheet.cells import ROWS, entry_note
from juste_mot_qt.ui.sheet.editable import EditableSheet, Remark
from juste_mot_qt.wording import category_name, points_text


class CellPanel(Panel):
    """The dialog that shows and corrects one cell."""

    def __init__(self, model: EditableSheet, index: QModelIndex) -> None:
        source, category = model.source(index), ROWS[index.row()]
        if source is None or not isinstance(category, Category):
            raise ValueError("only a category's cell has a card")
        self._model, self._index = model, QPersistentModelIndex(index)
        (self._played, self._seat), self._category = source, category
        game = self._played.history.game
        sheet = game.sheets[self._seat]
        entry = model.cell(index).entry
        self._round = sheet.round_of(category) or 0
        super().__init__(f"{game.players[self._seat].name} · {category_name(category)}", 680)
        self.problem = Text(tone="error")
        self.overrule = Button(tr("The table accepts it"), self._overrule, icon="people", size=14)
        self.overrule.hide()
        self._refusal = Remark("")
        self.points = Stepper(tr("Points"), 0, MOST_POINTS)
        self.points.setValue(entry.points if entry else 0)
        self.set_points = Button(tr("Set the points"), self._set_points)
        controls: list[QWidget] = [self.points, self.set_points]
        self.word = QLineEdit()
        if entry and game.throws:
            controls[:0] = self._word_controls(entry)
        if entry and sheet.open_categories:
            free = [
                (each, category_name(each)) for each in CATEGORIES if each in sheet.open_categories
            ]
            self.target = DropDown(tr("Open category"), free)
            self.move_to = Button(tr("Move it there"), self._move)
            controls += [self.target, self.move_to]
        self.body.add(Grid(controls, 2), Row((self.problem, 1), self.overrule))
        if entry and entry.on_dice:
            accept = not entry.stands
            self.once = Button(
                tr("Accept this time") if accept else tr("Strike this time"),
                partial(self._rule, accept, False),
            )
            self.for_good = Button(
                tr("Accept for good") if accept else tr("Strike for good"),
                partial(self._rule, accept, True),
            )
            self.add_buttons(self.once, self.for_good)
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.first = self.points if game.setup.pad else self.word
        self.default = self.set_points
        model.refused.connect(self._refused)

    def _word_controls(self, entry: Entry) -> list[QWidget]:
        game = self._played.history.game
        throw = game.throws[self._round]
        self.tiles = TileStrip(throw, game.tiles(self._seat, self._round), 50)
        self.tiles.setCursor(Qt.CursorShape.PointingHandCursor)
        self.tiles.tapped.connect(self._tap)
        played = tr("Round {round}: {word}, {points}").format(
            round=self._round + 1,
            word=entry.word or tr("no word"),
            points=points_text(entry.points),
        )
        note = entry_note(entry, throw, self._model.services.vocabulary, asked=True)
        self.setAccessibleDescription(f"{played}. {note}")
        self.body.add(self.tiles, Text(played, "heading"), Text(note, tone="soft"))
        self.word.setMaxLength(LONGEST_ENTRY)
        self.word.setAccessibleName(tr("Another word"))
        self.word.setPlaceholderText(tr("Type or tap another word"))
        self.correct = Button(tr("Correct the word"), self._correct)
        self.word.textChanged.connect(self._word_changed)
        self.correct.setEnabled(False)
        return [holding(Row((self.word, 1), erase_key(self.word), gap=0)), self.correct]

    def _word_changed(self, text: str) -> None:
        self.correct.setEnabled(bool(text.strip()))
        self.default = self.correct if text.strip() else self.set_points

    def _tap(self, place: int) -> None:
        self.word.insert(self.tiles.throw.letters[place].symbol)

    def _correct(self) -> None:
        if self._model.setData(self._index, self.word.text()):
            self.accept()

    def _set_points(self) -> None:
        self.points.interpretText()
        entry, points = self._model.cell(self._index).entry, self.points.value()
        if (entry and entry.points == points) or self._model.setData(self._index, points):
            self.accept()

    def _move(self) -> None:
        if self._model.move(self._index, self.target.value):
            self.accept()

    def _rule(self, accepted: bool, for_good: bool) -> None:
        ruling = events.Rule(self._played.key, self._seat, self._category, accepted, for_good)
        if self._model.send(ruling):
            self.accept()

    def _refused(self, refusal: Remark) -> None:
        self._refusal = refusal
        self.problem.say(refusal.text, "error")
        self.overrule.setVisible(refusal.appeal is not None)

    def _overrule(self) -> None:
        if self._refusal.appeal:
            self._refusal.appeal()
            self.accept()
