"""The dice of the start screen, which roll in and spell a word, an animal and a city."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QMoveEvent, QPainter, QResizeEvent

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import FACES, LETTER_DICE, DiceSet, Throw
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.theme import px
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween
from juste_mot_qt.words.word_language import word_language

if TYPE_CHECKING:
    from juste_mot_qt.ui.dice.dice_area import DiceArea

_SECONDS = 1.5


class TitleDice(Picture):
    """The place of the three dice. They are thrown once the window is up, so as not to delay it.

    They are thrown again whenever another language is chosen for the words.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(wish=(0, 110))
        self._services = services
        self._stage: DiceArea | None = None
        self._language = ""
        self._roll = Tween(services.ticker, "title-dice", self)
        self._roll.moved.connect(self._advance)
        self.describe(tr("Three letter dice"))
        services.settings_changed.connect(self.update)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._language != self._services.words_language(None):
            QTimer.singleShot(0, self, self._throw)

    @qt_override
    def moveEvent(self, event: QMoveEvent) -> None:
        self._place()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    @qt_override
    def setVisible(self, visible: bool) -> None:
        """The dice lie on the page, so that they can roll in from beyond this place."""
        super().setVisible(visible)
        if self._stage:
            self._stage.setVisible(visible)

    def _throw(self) -> None:
        from juste_mot_qt.ui.dice.dice_area import DiceArea

        language = self._services.words_language(None)
        if language == self._language:
            return
        self._language, faces = language, word_language(language).examples.title
        self._stage = self._stage or DiceArea(self.parentWidget() or self)
        self._place()
        dice, throw = (
            DiceSet("", (faces,) * LETTER_DICE, faces),
            Throw(sum(faces[:LETTER_DICE], ())),
        )
        self._stage.show_throw(dice, throw, tuple(range(LETTER_DICE)), FACES)
        self._stage.describe("")
        self._stage.setHidden(self.isHidden())
        self._roll.start(self._services.motion(_SECONDS))

    def _place(self) -> None:
        if self._stage and (page := self.parentWidget()):
            self._stage.setGeometry(page.rect())
            # There is no number die here: its place is out of sight.
            away = QRectF(self.rect()).translated(QPointF(0, -3 * self.height()))
            self._stage.place(inset(QRectF(self.geometry()), px(16), px(12)), away)

    def _advance(self) -> None:
        if self._stage:
            self._stage.roll_to(self._roll.progress * _SECONDS)
