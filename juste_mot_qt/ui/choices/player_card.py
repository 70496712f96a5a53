"""What there is to choose for one player: an emblem, and a helping hand or a robot's level."""

from collections.abc import Callable, Collection
from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.emblems import emblems_for
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown, RadioButtons
from juste_mot_qt.ui.kit.labels import Icon, Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, set_aside, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.icons import emblem_of, icon_pixmap
from juste_mot_qt.ui.look.theme import Weight, px, text_px
from juste_mot_qt.wording import emblem_names, level_name

_EXTRA_SECONDS = (30, 60, 120)
NO_HELP = Handicap()
A_LITTLE_HELP = Handicap(30, Boost.LOWER)
FOR_A_CHILD = Handicap(60, Boost.ALL, young=True)


def help_name(player: Player) -> str:
    """A word or two for a robot's level or a person's helping hand, if they have one."""
    if player.robot:
        return level_name(player.robot)
    if player.handicap.young:
        return tr("Child")
    return tr("help", "short for a helping hand").capitalize() if player.handicap else ""


class _HelpingHand(QWidget):
    """Three usual helping hands, and the parts of any other."""

    def __init__(self, handicap: Handicap) -> None:
        super().__init__()
        usual = {
            NO_HELP: tr("None", "no helping hand"),
            A_LITTLE_HELP: tr(
                "A little: more points for the hard categories, and more time to type"
            ),
            FOR_A_CHILD: tr("For a child: the junior sheet, more time to type, and riddles"),
        }
        options = [*usual.items(), (None, tr("Made to measure"))]
        self.choice = RadioButtons[Handicap | None](tr("Helping hand"), options, 1)
        self.choice.choose(handicap if handicap in usual else None)
        times = [
            (each, tr("{seconds} seconds more").format(seconds=each)) for each in _EXTRA_SECONDS
        ]
        self.time = DropDown(
            tr("More time after the sand, at the keyboard or on a phone"),
            [(0, tr("No more time")), *times],
        )
        self.boost = DropDown(
            tr("Easier multipliers"),
            [
                (Boost.NONE, tr("The usual multipliers")),
                (Boost.LOWER, tr("One more on the four lower categories")),
                (Boost.ALL, tr("One more everywhere: short words count double")),
            ],
        )
        self.young = QCheckBox(
            tr("A child: the junior sheet, riddles for hints, and easy words for advice")
        )
        self._parts = widget_of(Column(Row((self.time, 1), (self.boost, 2)), self.young))
        self.setLayout(Column(self.choice, self._parts))
        self.choice.picked.connect(self._follow)
        self._show(handicap)

    @property
    def value(self) -> Handicap:
        return Handicap(self.time.value, self.boost.value, self.young.isChecked())

    def _follow(self) -> None:
        chosen = self.choice.value
        self._show(self.value if chosen is None else chosen)

    def _show(self, handicap: Handicap) -> None:
        self.time.choose(handicap.extra_seconds)
        self.boost.choose(handicap.boost)
        self.young.setChecked(handicap.young)
        self._parts.setVisible(self.choice.value is None)


class PlayerCard(Panel):
    """The dialog of one player. The emblems that are ``taken`` at the table cannot be chosen.

    A robot's level is offered only with ``levels``, since a game under way cannot change it.
    """

    def __init__(
        self, player: Player, taken: Collection[str], keep: Callable[[Player], None], levels: bool
    ) -> None:
        super().__init__(player.name, 720)
        self._player, names = player, emblem_names()
        offered, robot = emblems_for(player.robot), tr("Robot")
        self.emblems = RadioButtons(tr("Emblem"), [(each, "") for each in offered], 6)
        for number, (emblem, button) in enumerate(self.emblems.buttons.items(), 1):
            button.setIcon(QIcon(icon_pixmap(f"emblems/{emblem}", "", px(92))))
            button.setIconSize(QSize(px(46), px(46)))
            button.setAccessibleName(names.get(emblem) or f"{robot} {number}")
            button.setEnabled(emblem == player.emblem or emblem not in taken)
        self.emblems.choose(player.emblem)
        self.help = _HelpingHand(player.handicap)
        self.level = RadioButtons(tr("Robot’s level"), [(each, level_name(each)) for each in Level])
        self.level.choose(player.robot or Level.CASUAL)
        self.body.add(Text(tr("Emblem"), "heading"), self.emblems)
        if not player.robot:
            self.body.add(Text(tr("Helping hand"), "heading"), self.help)
        elif levels:
            self.body.add(Text(tr("Robot’s level"), "heading"), self.level)
        set_aside(self, *(each for each in (self.help, self.level) if each.parent() is None))
        self.keep = self.closing(lambda: keep(self._chosen))
        ok = Button(tr("OK"), self.keep, Kind.PRIMARY)
        self.add_buttons(None, Button(tr("Cancel"), self.reject), ok)

    @property
    def _chosen(self) -> Player:
        robot = self._player.robot and self.level.value
        return replace(
            self._player, robot=robot, handicap=self.help.value, emblem=self.emblems.value
        )


class PlayerButton(Button):
    """A player's emblem, with a word on their helping hand. It opens their card."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", action, size=14)
        self._emblem, self._help = Icon("", 34), Label(14, Weight.MEDIUM)
        self.setLayout(Row(self._emblem, (self._help, 1), gap=2, margin=3))

    def show_player(self, player: Player) -> None:
        self._emblem.show_icon(emblem_of(player))
        self._help.say(help_name(player) or tr("Child?"), "ink" if help_name(player) else "soft")
        text = (
            tr("Emblem and level of {name}")
            if player.robot
            else tr("Emblem and helping hand of {name}")
        )
        self.setAccessibleName(text.format(name=player.name))
        self.setAccessibleDescription(help_name(player))

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(48) + round(text_px(14) * 4.8), px(42))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
