"""The games, the latest first, with the sheet of the one that is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker

from juste_mot_qt.exchange.results_csv import feature_name
from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.rules.challenge import challenge_from
from juste_mot_qt.rules.history import History
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import Feature
from juste_mot_qt.ui.dialogs.challenge.sending import challenge_panel
from juste_mot_qt.ui.dialogs.records.captions import day_and_time, outcome_text, particulars
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.past_sheet import PastSheet
from juste_mot_qt.ui.dialogs.records.replay import ReplayPanel, leaving_text
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import dotted, game_name, words_name

_Sieve = Callable[[GameRecord], bool]


def _removed(game: GameRecord) -> bool:
    return game.removed


def _sieves() -> list[tuple[_Sieve, str]]:
    def having(feature: Feature) -> _Sieve:
        return lambda game: feature in game.features

    def played_in(language: str) -> _Sieve:
        return lambda game: game.language == language

    return [
        (lambda game: True, tr("All games")),
        (lambda game: game.standard, tr("Usual rules only")),
        (lambda game: not game.finished, tr("Unfinished games")),
        (_removed, tr("Removed games")),
        *((played_in(language), words_name(language)) for language in WORD_LANGUAGES),
        *((having(feature), feature_name(feature)) for feature in Feature),
    ]


def _game_cells(game: GameRecord) -> list[ListCell]:
    return [ListCell(day_and_time(game.started), outcome_text(game), note=particulars(game))]


class GamesTab(ListAndDetail):
    """The record book's tab of games, with the sheet of the chosen one."""

    def __init__(self, book: ShownBook, print_evening: Callable[[str], None]) -> None:
        super().__init__("search")
        self._book = book
        self.sheet: PastSheet | None = None
        self.sieve = DropDown(tr("Games shown"), _sieves())
        columns = [ListColumn(weight=Weight.BOLD, detail_lines=2)]
        self.list = ItemList(tr("Games"), columns, _game_cells, 66, Use.CHOOSE)
        self._note, self._place = Text(role="small", tone="accent"), Column()
        self.resume = Button(tr("Continue the game"), self._resume, Kind.PRIMARY, "play")
        self.review = Button(tr("Review the game"), self._review, Kind.PRIMARY, "chart")
        self.replay = Button(tr("Replay these throws"), self._replay, icon="replay")
        self.challenge = Button(tr("Send a challenge"), self._send_challenge, icon="flag")
        self.printing = Button(
            tr("Print"), lambda: print_evening(self._record.key.evening), icon="print"
        )
        buttons = Row(
            self.printing, None, self.challenge, self.replay, self.review, self.resume, gap=2
        )
        self.take_back = Button(
            tr("Take back the last correction"),
            self._take_back,
            Kind.QUIET,
            "undo",
            bare=True,
            size=13,
        )
        self.correct = Button(tr("Correct…"), self._correct, Kind.QUIET, "pencil", size=13)
        self.remove = Button("", self._remove, Kind.QUIET, size=13)
        top = Row(None, self.take_back, self.correct, self.remove, gap=0)
        self.lay_out(
            Column(self.sieve, (self.list, 1), self._note),
            Column(top, (self._place, 1), buttons, gap=3),
        )
        self.sieve.currentIndexChanged.connect(lambda: self.refresh())
        self.list.moved.connect(self._show)
        self.list.opened.connect(self._enter_sheet)

    def refresh(self, key: GameKey | None = None) -> None:
        chosen = self.list.current
        wanted = key or (chosen.key if chosen else self._book.latest)
        self.list.show_items(self._sifted())
        self.list.go_to_first(lambda game: game.key == wanted)

    def turn_to(self, key: GameKey) -> None:
        self.sieve.setCurrentIndex(0)
        self.refresh(key)

    @property
    def _record(self) -> GameRecord:
        return self.list.items[self.list.currentIndex().row()]

    @property
    def _history(self) -> History | None:
        return self.sheet.history if self.sheet else None

    def _sifted(self) -> list[GameRecord]:
        book, sieve = self._book, self.sieve.value
        return [
            *filter(sieve, reversed(book.removed_games() if sieve is _removed else book.games()))
        ]

    def _show(self) -> None:
        book, record = self._book, self.list.current
        self._place.clear()
        self._note.say("")
        self.sheet = None
        history = book.load(record.key) if record else None
        if record is None:
            self.show_placeholder(
                tr("No game of this kind"), tr("Choose other games above the list.")
            )
            return
        if history is None:
            text = tr("Its record is damaged. The other games are not affected.")
            self.show_placeholder(tr("This game cannot be opened"), text)
            return
        self.sheet = PastSheet(book, record, history)
        self.sheet.corrected.connect(self._follow_correction)
        self._place.add(self.sheet)
        self.setTabOrder(self.list, self.sheet.view)
        self._describe(record, self.sheet)
        self.show_details()

    def _describe(self, record: GameRecord, sheet: PastSheet) -> None:
        book, history = self._book, sheet.history
        masked, pad = record.key in book.twins, history.setup.pad
        self.take_back.setVisible(sheet.may_take_back)
        self.correct.setVisible(sheet.correctable and record.rounds > 0)
        if record.removed:
            self.remove.set_caption(tr("Bring back"), "undo")
        else:
            self.remove.set_caption(tr("Remove…"), "delete")
        self.remove.updateGeometry()
        self.printing.setEnabled(not record.removed)
        secret = tr("Same throws as the game in play: the words stay hidden until it ends.")
        if record.summary.day:
            secret = tr("The game of the day: its words stay hidden until everybody has played it.")
        told = record.counted and not record.removed
        outcome = outcome_text(record) if told else ""
        self._note.say(
            secret
            if masked
            else dotted((game_name(record.key.number), outcome, particulars(record))),
            "accent",
        )
        self.resume.setHidden(record.finished or record.removed)
        self.review.setHidden(not record.finished or pad)
        self.review.setEnabled(not masked)
        self.challenge.setHidden(challenge_from(history.game) is None)
        self.replay.setHidden(not history.setup.seeded)
        self.replay.setEnabled(not masked and record.key != book.in_play)

    def _follow_correction(self) -> None:
        """The sheet keeps its focus, and its row stays even if the sieve would now drop it."""
        key = self._record.key
        games = {game.key: game for game in self._book.games()}
        with QSignalBlocker(self.list):
            self.list.show_items([games.get(game.key, game) for game in self.list.items])
            self.list.go_to_first(lambda game: game.key == key)
        if self.sheet:
            self._describe(self._record, self.sheet)

    def _correct(self) -> None:
        if self.sheet:
            self.sheet.open_chosen()

    def _take_back(self) -> None:
        if self.sheet:
            self.sheet.view.setFocus()
            self.sheet.take_back()

    def _remove(self) -> None:
        record = self._record
        if record.removed:
            self._set_removed(record.key, False)
            return
        text = tr(
            "It will count in no score, standing or record. Nothing is erased: to bring it back, "
            "choose “Removed games” above the list."
        )
        if record.summary.day:
            text += " " + tr(
                "Only the calendar of the game of the day keeps it: a day has one try."
            )
        if record.key == self._book.on_table:
            text += " " + tr("It is the game on the table, so you will return to the start screen.")
        remove = partial(self._set_removed, record.key, True)
        Message(tr("Remove this game?"), text, tr("Remove"), remove).present_over(self)

    def _set_removed(self, key: GameKey, removed: bool) -> None:
        self._book.set_removed(key, removed)
        if removed:
            place = self.list.currentIndex().row()
            self.list.show_items(self._sifted())
            self.list.go_to(min(place, len(self.list.items) - 1))
        else:
            self.turn_to(key)
        self.list.setFocus()

    def _enter_sheet(self) -> None:
        if self.sheet:
            self.sheet.view.setFocus()

    def _review(self) -> None:
        if self._history:
            ReviewPanel(self._book.services, self._history.game).present_over(self)

    def _send_challenge(self) -> None:
        if self._history and (challenge := challenge_from(self._history.game)):
            vocabulary = self._book.services.vocabulary(challenge.language)
            challenge_panel(self._history.game, challenge, vocabulary).present_over(self)

    def _replay(self) -> None:
        if self._history:
            ReplayPanel(self._book, self._record, self._history.game).present_over(self)

    def _resume(self) -> None:
        window, key, in_play = self._book.window, self._record.key, self._book.in_play
        if in_play is None:
            window.resume(key)
        elif key == in_play:
            window.panels.close_all()
        else:
            title, caption = tr("Leave the game in play?"), tr("Continue the other game")
            Message(title, leaving_text(), caption, lambda: window.resume(key)).present_over(self)
