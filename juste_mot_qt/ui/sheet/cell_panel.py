"""One cell up close: its throw, its word's meaning, and one correction at a time."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.remedies import other_categories
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import Stepper, Tabs
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, EvenGrid, Item, Row, widget_of
from juste_mot_qt.ui.kit.options import Options
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import erase_key
from juste_mot_qt.ui.sheet.cells import entry_note, remedy_text
from juste_mot_qt.ui.sheet.editable import EditableSheet, Remark
from juste_mot_qt.wording import category_name, dotted, points_text

_SIZE = 18


class _Correction(NamedTuple):
    """A tab of the dialog: its caption, its page, what takes the keys, and what Enter presses."""

    caption: str
    page: QWidget
    first: QWidget | None = None
    default: Button | None = None


def _page(question: str, *items: Item) -> QWidget:
    return widget_of(Column(Text(question, "heading"), *items, None))


class CellPanel(Panel):
    """The dialog that shows one cell's word and meaning and, once asked to, corrects it."""

    def __init__(self, model: EditableSheet, index: QModelIndex, correcting: bool = False) -> None:
        source, category = model.source(index), model.row_at(index)
        if source is None or not isinstance(category, Category):
            raise ValueError("only a category's cell has a card")
        self._model, self._index = model, QPersistentModelIndex(index)
        (self._played, self._seat), self._category = source, category
        game, entry = self._played.game, model.cell(index).entry
        super().__init__(dotted((game.players[self._seat].name, category_name(category))), 780)
        self._refusal = Remark("")
        self.problem = Text(tone="error")
        self.overrule = Button("", self._overrule, icon="people")
        self.overrule.hide()
        if entry and game.throws:
            self._show_entry(entry)
            self._corrections = [self._another_word(), self._another_category(entry)]
            self._corrections.append(self._other_points(entry))
            self._corrections += [self._ruling(entry)] if entry.on_dice else []
        else:
            self._corrections = [self._other_points(entry)]
            self._corrections += [self._another_category(entry)] if entry else []
        self.tabs = Tabs([each.caption for each in self._corrections])
        self._pages = QStackedWidget()
        for each in self._corrections:
            self._pages.addWidget(each.page)
        self._form = widget_of(Column(self.tabs, self._pages))
        self.options = Options(3, _SIZE - 2)
        self.body.add(self._form, self.options)
        self.tabs.setHidden(len(self._corrections) == 1)
        self._form.hide()
        self.correct = Button(tr("Correct or dispute it…"), self._open_form, icon="pencil")
        close = Button(tr("Close"), self.accept)
        self.add_buttons(self.correct, (self.problem, 1), self.overrule, close)
        self.default = close
        if game.setup.day:
            self.correct.hide()
        elif correcting or not (entry and entry.word and game.throws):
            self._open_form()
        self.tabs.currentChanged.connect(self._turn_to)
        model.refused.connect(self._refused)
        model.edited.connect(self.accept)

    def _show_entry(self, entry: Entry) -> None:
        game = self._played.game
        index = game.sheets[self._seat].round_of(self._category) or 0
        throw = game.throws[index]
        self.tiles = TileStrip(throw, game.tiles(self._seat, index), 56)
        self.tiles.setCursor(Qt.CursorShape.PointingHandCursor)
        self.tiles.tapped.connect(self._tap)
        played = tr("Round {round}: {word}, {points}").format(
            round=index + 1, word=entry.word or tr("no word"), points=points_text(entry.points)
        )
        note = entry_note(
            entry,
            throw,
            self._model.services.vocabulary(self._played.game.setup.language),
            asked=True,
        )
        self.setAccessibleDescription(f"{played}. {note}")
        self.body.add(self.tiles, Text(played, "heading"), Text(note, "meaning"))

    def _another_word(self) -> _Correction:
        self.word = QLineEdit()
        self.word.setMaxLength(LONGEST_ENTRY)
        self.word.setAccessibleName(tr("Another word"))
        self.word.setPlaceholderText(tr("Type it, or tap the letters above"))
        correct = Button(tr("Correct the word"), self._correct, Kind.PRIMARY, size=_SIZE)
        correct.setEnabled(False)
        self.word.textChanged.connect(lambda text: correct.setEnabled(bool(text.strip())))
        field = Row((self.word, 1), erase_key(self.word), gap=0)
        page = _page(tr("Which word should it be?"), Row((field, 1), correct))
        return _Correction(tr("Another word"), page, self.word, correct)

    def _another_category(self, entry: Entry) -> _Correction:
        game, vocabulary = (
            self._played.game,
            self._model.services.vocabulary(self._played.game.setup.language),
        )
        others = other_categories(game, self._seat, self._category, vocabulary)
        buttons: list[QWidget] = [
            Button(remedy_text(each, each.word), partial(self._move, each.category), size=_SIZE)
            for each in others
        ]
        if buttons:
            question = tr("Which category should it go in?")
        elif game.sheet(self._seat).open_categories and entry.word:
            question = tr("“{word}” fits none of the open categories.").format(word=entry.word)
        else:
            question = tr("Every other category is already filled.")
        columns = 2 if any(other.unlisted for other in others) else 3
        page = _page(question, EvenGrid(buttons, columns))
        return _Correction(tr("Another category"), page)

    def _other_points(self, entry: Entry | None) -> _Correction:
        self.points = Stepper(tr("Points"), 0, MOST_POINTS)
        self.points.setValue(entry.points if entry else 0)
        confirm = Button(tr("Set the points"), self._set_points, Kind.PRIMARY, size=_SIZE)
        question = tr("How many points, multiplier included?")
        page = _page(question, Row((self.points, 1), (confirm, 1)))
        return _Correction(tr("Other points"), page, self.points, confirm)

    def _ruling(self, entry: Entry) -> _Correction:
        accept = not entry.stands
        if accept:
            caption, once, for_good = tr("Accept it"), tr("Accept this time"), tr("Accept for good")
            question = tr("Does the table accept “{word}”?")
            effect = tr("“For good” also accepts it in your next games.")
        else:
            caption, once, for_good = tr("Strike it"), tr("Strike this time"), tr("Strike for good")
            question = tr("Does the table refuse “{word}”? It would score 0.")
            effect = tr("“For good” also refuses it in your next games.")
        buttons: list[QWidget] = [
            Button(once, partial(self._rule, accept, False), size=_SIZE),
            Button(for_good, partial(self._rule, accept, True), size=_SIZE),
        ]
        # The house dictionary has no list for the family's own theme.
        rest: list[Item] = (
            [buttons[0]]
            if entry.category.title
            else [EvenGrid(buttons, 2), Text(effect, tone="soft")]
        )
        page = _page(question.format(word=entry.word), *rest)
        return _Correction(caption, page)

    def _open_form(self) -> None:
        self._form.show()
        self.first, self.default = self._corrections[0].first, self._corrections[0].default
        self.take_focus()
        self.correct.hide()

    def _turn_to(self, tab: int) -> None:
        chosen = self._corrections[tab]
        self._pages.setCurrentIndex(tab)
        self._refused(Remark(""))
        self.default = chosen.default
        if chosen.first:
            chosen.first.setFocus()

    def _tap(self, place: int) -> None:
        if self._played.game.setup.day:
            return
        self._open_form()
        self.tabs.setCurrentIndex(0)
        self.word.insert(self.tiles.throw.letters[place].symbol)

    def _correct(self) -> None:
        self._model.setData(self._index, self.word.text())

    def _set_points(self) -> None:
        self.points.interpretText()
        entry, points = self._model.cell(self._index).entry, self.points.value()
        if entry and entry.points == points:
            self.accept()
        else:
            self._model.setData(self._index, points)

    def _move(self, target: Category) -> None:
        self._model.move(self._index, target)

    def _rule(self, accepted: bool, for_good: bool) -> None:
        ruling = events.Rule(self._played.key, self._seat, self._category, accepted, for_good)
        self._model.send(ruling)

    def _refused(self, refusal: Remark) -> None:
        self._refusal = refusal
        self.problem.say(refusal.text, "error")
        self.overrule.set_caption(refusal.caption or tr("The table accepts it"))
        self.overrule.setVisible(refusal.appeal is not None)
        self.options.offer(refusal.options)

    def _overrule(self) -> None:
        if self._refusal.appeal:
            self._refusal.appeal()
