"""The coach's review of a game, player by player and round by round."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import ROUNDS
from juste_mot_qt.ui.dialogs.review.pictures import (
    LossPicture,
    PlayCard,
    RoundButton,
    ThrowPicture,
    loss_text,
)
from juste_mot_qt.ui.dialogs.review.rounds import Loss, ShownRound, shown_rounds
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Line
from juste_mot_qt.ui.kit.layouts import Column, Row, holding
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.services import Services

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
}
# Against a smaller scale, a loss of a point or two would look like a blunder.
_SMALLEST_SCALE = 20


class ReviewPanel(Panel):
    """The panel of the coach's review of a game.

    It opens on ``seat``, or else on the first person.
    """

    def __init__(self, services: Services, game: Game, seat: int | None = None) -> None:
        super().__init__(tr("The coach’s review"), 1008, 588)
        self._services, self._game = services, game
        self._reviews: dict[int, list[ShownRound] | None] = {}
        self.index = 0
        people = [each for each in game.seats if not game.players[each].robot]
        self.player = DropDown(
            tr("Player"), [(each, game.players[each].name) for each in game.seats]
        )
        self.player.choose(next(iter(people), 0) if seat is None else seat)
        self.round_buttons = [RoundButton(index + 1) for index in range(ROUNDS)]
        for index, button in enumerate(self.round_buttons):
            button.clicked.connect(partial(self._go_to, index))
            button.installEventFilter(self)
        titles = (tr("Played"), tr("Best familiar word"), tr("Best word of all"))
        self.cards = [PlayCard(title, which) for which, title in enumerate(titles)]
        self.throw, self.loss = ThrowPicture(52), LossPicture(62)
        self.advice = Line(18, Weight.MEDIUM, "accent", CENTRE, lines=2)
        self.waiting = Line(20, tone="soft", align=CENTRE, lines=2)
        self.summary = Line(15, lines=2)
        cards = ((card, 1) for card in self.cards)
        self._pages = QStackedWidget()
        self._pages.addWidget(holding(Column(self.waiting)))
        self._pages.addWidget(holding(Column(self.throw, *cards, self.loss, self.advice, gap=5)))
        overview = Column(self.player, *((each, 1) for each in self.round_buttons), gap=0)
        self.body.add((Row((overview, 3), (self._pages, 7), gap=14), 1))
        self.previous = Button(tr("Previous round"), self._back, icon="left", bare=True)
        self.next = Button("", self._onward, Kind.PRIMARY)
        self.add_buttons((self.summary, 1), self.previous, self.next)
        self.player.currentIndexChanged.connect(self._choose_player)
        self._choose_player()

    @property
    def rounds(self) -> list[ShownRound]:
        return self._reviews.get(self.player.value) or []

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A button would take an arrow as a wish to move the focus."""
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _STEPS and self.rounds:
            self._go_to(self.index + _STEPS[event.key()])
            self.round_buttons[self.index].setFocus()
            return True
        return False

    def _choose_player(self) -> None:
        seat = self.player.value
        if seat not in self._reviews:
            self._reviews[seat] = None
            job = partial(shown_rounds, self._game, seat, self._services.strategist)
            self._services.background.run(job, partial(self._receive, seat), self)
        self._show()

    def _receive(self, seat: int, rounds: list[ShownRound]) -> None:
        self._reviews[seat] = rounds
        self._show()

    def _go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.rounds) - 1))
        self._show()

    def _back(self) -> None:
        self._go_to(self.index - 1)

    def _onward(self) -> None:
        if self.index + 1 < len(self.rounds):
            self._go_to(self.index + 1)
        elif self._reviews[self.player.value] is not None:
            self.accept()

    def _show(self) -> None:
        rounds, thinking = self.rounds, self._reviews[self.player.value] is None
        scale = max([_SMALLEST_SCALE, *(each.loss.total for each in rounds)])
        for index, button in enumerate(self.round_buttons):
            shown = rounds[index] if index < len(rounds) else None
            button.setHidden(not shown and bool(self._game.missed(self.player.value)))
            button.show_round(shown, scale, shown is not None and index == self.index)
        more = thinking or self.index + 1 < len(rounds)
        self.next.set_caption(*((tr("Next round"), "right") if more else (tr("Finish"), "tick")))
        if self.previous.hasFocus() and not self.index:
            self.next.setFocus()
        self.previous.setEnabled(bool(rounds and self.index))
        self._pages.setCurrentIndex(int(bool(rounds)))
        if not rounds:
            self.summary.say("")
            self.waiting.say(self._excuse(thinking), aloud=True)
            return
        self.loss.scale = scale
        for picture in (self.throw, *self.cards, self.loss):
            picture.show_round(rounds[self.index])
        self.advice.say(rounds[self.index].advice, aloud=True)
        total = Loss(*map(sum, zip(*(each.loss for each in rounds), strict=True)))
        scored = tr("%n point(s) scored in the game.", "", self._game.totals[self.player.value])
        self.summary.say(f"{scored} {loss_text(total)}")

    def _excuse(self, thinking: bool) -> str:
        if thinking:
            return tr("The coach is going over the game…")
        if self._game.setup.pad:
            return tr("This game was played with real dice, which the coach could not see.")
        return tr("Play a round first: the coach will then have something to say.")
