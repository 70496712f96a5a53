"""The three choices that shape a round: the way to answer, the hourglass and the variant."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.challenge import is_challenge_in_play
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player, Way
from juste_mot_qt.storage.settings import AUTOMATIC, usual_way
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import band, inset
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import way_name

_LENGTHS = (30, 60, 90, 120, 0)


def length_text(seconds: int) -> str:
    if not seconds:
        return tr("None", "no clock")
    minutes, rest = divmod(seconds, 60)
    if rest:
        return tr("{seconds} s").format(seconds=seconds)
    return tr("{minutes} min").format(minutes=minutes)


class _Option(Button):
    """A button that is lit while its choice is in force."""

    def __init__(self, text: str, action: Callable[[], object], icon: str = "") -> None:
        super().__init__(text, action, icon=icon, size=14)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @qt_override
    def nextCheckState(self) -> None:
        """Only the settings say what is chosen."""


class _WayCard(_Option):
    """A way to answer: its picture, its name and what it is like."""

    def __init__(self, way: Way, about: str, action: Callable[[], object]) -> None:
        super().__init__(way_name(way), action, f"way-{way.value}")
        self.setAccessibleDescription(about)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(170), px(84))

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        box = inset(box, px(7), px(4))
        if theme.sofa:
            draw_icon(painter, band(box, 0, 0.56), self.icon_name, ink)
            draw_text(painter, band(box, 0.56, 1), self.caption, 20, ink, Weight.BOLD)
            return
        head = band(box, 0, 0.48)
        draw_icon(
            painter, QRectF(head.topLeft(), QSizeF(px(32), head.height())), self.icon_name, ink
        )
        draw_text(painter, head.adjusted(px(36), 0, 0, 0), self.caption, 18, ink, Weight.BOLD, LEFT)
        about = self.accessibleDescription()
        draw_text(painter, band(box, 0.5, 1), about, 13, ink, align=LEFT, lines=2)


class RoundChoices(QWidget):
    """The choices as buttons, each of which changes the settings at once.

    ``players`` and ``game`` say for whom: the usual way depends on how many people there are.
    """

    def __init__(
        self, services: Services, players: Callable[[], tuple[Player, ...]], game: Game | None
    ) -> None:
        super().__init__()
        self._services, self._players, self._game = services, players, game
        about = {
            Way.PAPER: tr("All write at once, then one person types."),
            Way.KEYBOARD: tr("Each player types their own word."),
            Way.PHONES: tr("All answer at once, each on a phone."),
        }
        self.ways = {way: _WayCard(way, about[way], partial(self._choose, way)) for way in Way}
        self.lengths = {seconds: self._length(seconds) for seconds in _LENGTHS}
        self.other_length = _Option("", self.refresh)
        self.variant = _Option(tr("Variant: the number die is thrown last"), self._toggle_variant)
        label = Label(15, Weight.MEDIUM)
        label.say(tr("Hourglass"))
        lengths = [(button, 2 if seconds else 3) for seconds, button in self.lengths.items()]
        self.setLayout(
            Column(
                Row(*((card, 1) for card in self.ways.values()), gap=0),
                Row((Row(None, (label, 12)), 2), *lengths, (self.other_length, 2), gap=0),
                self.variant,
                gap=0,
            )
        )
        services.settings_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        rules = self._services.settings_in_force(self._game).rules_for(self._players())
        if self._game and is_challenge_in_play(self._game):
            rules = replace(self._game.rules, way=rules.way)
            for button in (*self.lengths.values(), self.other_length, self.variant):
                button.setEnabled(False)
        for way, card in self.ways.items():
            card.setChecked(way is rules.way)
        for seconds, button in self.lengths.items():
            button.setChecked(seconds == rules.hourglass_seconds)
        self.other_length.set_caption(length_text(rules.hourglass_seconds))
        self.other_length.setChecked(True)
        self.other_length.setHidden(rules.hourglass_seconds in _LENGTHS)
        self.variant.setChecked(rules.variant)
        self.variant.set_caption(self.variant.caption, "box-ticked" if rules.variant else "box")

    def _length(self, seconds: int) -> _Option:
        choose = partial(self._services.change_settings, hourglass_seconds=seconds)
        button = _Option(length_text(seconds), choose)
        button.setAccessibleDescription(tr("Hourglass"))
        return button

    def _choose(self, way: Way) -> None:
        """Going back to these players' usual way leaves other players theirs, too."""
        back = way is usual_way(self._players()) and not self.ways[way].isChecked()
        self._services.change_settings(answers=AUTOMATIC if back else way.value)
        if way is Way.PHONES:
            self._services.phones_asked.emit()

    def _toggle_variant(self) -> None:
        self._services.change_settings(variant=not self.variant.isChecked())
