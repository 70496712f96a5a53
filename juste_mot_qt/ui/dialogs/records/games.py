"""The games, the latest first, with the sheet of the one that is chosen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.challenge import challenge_from
from juste_mot_qt.rules.history import History
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.export import feature_name
from juste_mot_qt.storage.records.results import GameRecord
from juste_mot_qt.storage.records.summaries import Feature
from juste_mot_qt.ui.dialogs.challenge.sending import SendingPanel
from juste_mot_qt.ui.dialogs.records.captions import outcome_text, particulars, short_day, time_text
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.past_sheet import PastSheet
from juste_mot_qt.ui.dialogs.records.replay import ReplayPanel, leaving_text
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Line
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.painted_list import PaintedList
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.look.drawing import LEFT, RIGHT, band, draw_cut, draw_text, strip
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.wording import dotted

_Sieve = Callable[[GameRecord], bool]


def _sieves() -> list[tuple[_Sieve, str]]:
    def having(feature: Feature) -> _Sieve:
        return lambda game: feature in game.features

    return [
        (lambda game: True, tr("All games")),
        (lambda game: game.standard, tr("Standard games only")),
        (lambda game: not game.finished, tr("Unfinished games")),
        *((having(feature), feature_name(feature)) for feature in Feature),
    ]


def _draw_game(painter: QPainter, box: QRectF, game: GameRecord) -> None:
    paper, notes = theme.look.paper, particulars(game)
    top, middle = (band(box, 0, 0.36), band(box, 0.36, 0.7))
    if not notes:
        top, middle = band(box, 0.12, 0.5), band(box, 0.5, 0.88)
    day = dotted((short_day(game.started), time_text(game.started)))
    number = tr("Game {number}").format(number=game.key.number)
    draw_text(painter, strip(top, 0, 0.74), day, 15, paper.ink, Weight.BOLD, LEFT)
    draw_text(painter, strip(top, 0.75, 1), number, 13, paper.soft, align=RIGHT)
    draw_cut(painter, middle, outcome_text(game), 14, paper.ink, Weight.REGULAR)
    draw_cut(painter, band(box, 0.7, 1), notes, 12, paper.accent, Weight.BOLD)


def _game_text(game: GameRecord) -> str:
    started = game.started
    return dotted((short_day(started), time_text(started), outcome_text(game), particulars(game)))


class GamesTab(ListAndDetail):
    """The record book's tab of games, with the sheet of the chosen one."""

    def __init__(self, book: ShownBook, print_evening: Callable[[str], None]) -> None:
        super().__init__("search")
        self._book = book
        self._history: History | None = None
        self.sheet: PastSheet | None = None
        self.sieve = DropDown(tr("Games shown"), _sieves())
        self.list = PaintedList(tr("Games"), 64, _draw_game, _game_text)
        self._note, self._place = Line(14, Weight.MEDIUM, "accent"), Column()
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
        self.lay_out(
            Column(self.sieve, (self.list, 1)),
            Column(self._note, (self._place, 1), buttons, gap=3),
        )
        self.sieve.currentIndexChanged.connect(lambda: self.refresh())
        self.list.moved.connect(self._show)
        self.list.opened.connect(self._enter_sheet)

    def refresh(self, key: GameKey | None = None) -> None:
        chosen = self.list.current
        wanted = key or (chosen.key if chosen else self._book.latest)
        games = [*filter(self.sieve.value, reversed(self._book.games()))]
        self.list.show_items(games)
        self.list.go_to_first(lambda game: game.key == wanted)

    def turn_to(self, key: GameKey) -> None:
        self.sieve.setCurrentIndex(0)
        self.refresh(key)

    @property
    def _record(self) -> GameRecord:
        return self.list.items[self.list.currentIndex().row()]

    def _show(self) -> None:
        book, record = self._book, self.list.current
        self._place.clear()
        self.sheet = None
        self._history = history = record and book.load(record.key)
        if record is None:
            self.show_notice(tr("No game of this kind"), tr("Choose other games above the list."))
            return
        if history is None:
            self.show_notice(tr("This game cannot be opened"), tr("Its file is gone or damaged."))
            return
        masked, pad = record.key in book.twins, history.setup.pad
        self.sheet = PastSheet(book.services, record.key, history, masked)
        self._place.add(self.sheet)
        self.setTabOrder(self.list, self.sheet.view)
        secret = tr("Same throws as the game in play: the words stay hidden until it ends.")
        outcome = outcome_text(record) if record.counted else ""
        self._note.say(secret if masked else dotted((outcome, particulars(record))))
        self.resume.setHidden(record.finished)
        self.review.setHidden(not record.finished or pad)
        self.review.setEnabled(not masked)
        self.challenge.setHidden(challenge_from(history.game) is None)
        self.replay.setHidden(not history.setup.seeded)
        self.replay.setEnabled(not masked and record.key != book.in_play)
        self.show_details()

    def _enter_sheet(self) -> None:
        if self.sheet:
            self.sheet.view.setFocus()

    def _review(self) -> None:
        if self._history:
            ReviewPanel(self._book.services, self._history.game).present_over(self)

    def _send_challenge(self) -> None:
        if self._history and (challenge := challenge_from(self._history.game)):
            SendingPanel(self._history.game, challenge).present_over(self)

    def _replay(self) -> None:
        if self._history:
            ReplayPanel(self._book, self._record, self._history.setup).present_over(self)

    def _resume(self) -> None:
        window, key, in_play = self._book.window, self._record.key, self._book.in_play
        if in_play is None:
            window.resume(key)
        elif key == in_play:
            window.panels.close_all()
        else:
            title, caption = tr("Leave the game in play?"), tr("Continue the other game")
            Message(title, leaving_text(), caption, lambda: window.resume(key)).present_over(self)
