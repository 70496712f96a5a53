"""The card on the felt that asks what the real dice show."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.cards import Paper
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.real_dice.throw_draft import LETTERS, NUMBERS, WHOLE_THROW
from juste_mot_qt.ui.table.real_dice.throw_entry import ThrowEntry


def dice_to_enter(view: ScreenView) -> range:
    """The dice that the table is waiting to be told of, if any."""
    game = view.game
    if view.step is Step.PAUSED or not game.setup.real_dice:
        return range(0)
    if game.lacks_letters:
        return LETTERS if game.rules.variant else WHOLE_THROW
    return NUMBERS if view.step is Step.NUMBERS else range(0)


def may_be_a_wrong_tile(view: ScreenView) -> bool:
    """Whether the word just refused would pass if a tile had been entered differently."""
    refusal = view.entry.refusal if view.entry and view.game.setup.real_dice else None
    return refusal is not None and refusal.reason in (Reason.NOT_ON_DICE, Reason.MIXED_COLOURS)


class ThrowCard(Paper):
    """A sheet of paper with a blank form for each throw. What is half entered is saved."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.entry: ThrowEntry | None = None
        self._asked: object = None
        self._place = Column(margin=12)
        self.setLayout(self._place)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def refresh(self) -> None:
        controller, view = self._controller, self._controller.view
        dice = dice_to_enter(view)
        asked = dice and (view.game.throws, dice, controller.services.household.own_dice)
        if view.step is Step.PAUSED or asked == self._asked:
            return
        self._asked = asked
        if dice:
            self._place.clear()
            self.entry = ThrowEntry(controller.services, view.game.throws[-1], dice, view.tiles)
            self.entry.drafted.connect(self._keep)
            self.entry.entered.connect(self._send)
            self._place.add(self.entry)
            self.entry.show()
            self.setFocusProxy(self.entry)

    def take_key(self, event: QKeyEvent) -> None:
        """A key that was pressed while the focus was elsewhere on the table."""
        if self.entry and event.text():
            self.setFocus()
            (self.entry if event.key() in GO_KEYS else self.entry.target).keyPressEvent(event)

    def _keep(self, tiles: tuple[tuple[str, str], ...]) -> None:
        self._controller.send(events.DraftTiles(tiles))

    def _send(self, throw: Throw) -> None:
        self._controller.send(events.EnterTiles(self._controller.game.round_index, throw))
