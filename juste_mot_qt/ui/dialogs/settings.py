"""The settings. Each group says when a change takes effect."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.rules.categories import LOWER
from juste_mot_qt.rules.challenge import is_challenge_in_play
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.storage.settings import AUTOMATIC, SET_BY_CHALLENGE, Settings, allowed
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown, Stepper, Tabs
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sound.sounds import Sounds
from juste_mot_qt.wording import category_name, dice_set_name, way_name, words_name


class _Clock(Stepper):
    """A number of seconds. One step below the shortest length stands for no clock."""

    def __init__(self, name: str, lengths: tuple[int, ...]) -> None:
        super().__init__(name, 0, lengths[-1], 5)
        self._shortest = lengths[1]
        self.setSuffix(tr(" s", "after a number of seconds"))
        self.setSpecialValueText(tr("None", "no clock"))
        self.editingFinished.connect(lambda: self.setValue(self.seconds))

    @property
    def seconds(self) -> int:
        return self.value() and max(self._shortest, self.value())

    @qt_override
    def stepBy(self, steps: int) -> None:
        super().stepBy(steps)
        if 0 < self.value() < self._shortest:
            self.setValue(self._shortest if steps > 0 else 0)


def _group(title: str, when: str = "") -> Row:
    """The heading of a group of settings, and when a change to them takes effect."""
    return Row(Text(title, "title", "accent", wrap=False), (Text(when, "small", "soft"), 1), gap=14)


class SettingsPanel(Panel):
    """The dialog of all the settings. ``game`` is the one on the table, if there is one."""

    def __init__(self, services: Services, sounds: Sounds, game: Game | None) -> None:
        super().__init__(tr("Settings"), 820, 588)
        self._before = services.settings_in_force(game)
        self._services, self._sounds = services, sounds
        self.controls: dict[str, DropDown[str] | Stepper | QCheckBox] = {}
        self._locked: tuple[str, ...] = ()
        soon = tr("From the next throw.")
        if game is None:
            later = tr("From the next new game: a saved one keeps what it began with.")
        elif is_challenge_in_play(game):
            self._before, self._locked = self._before.under_challenge(game), SET_BY_CHALLENGE
            soon = tr(
                "From the next throw. The challenge sets the hourglass, the variant and hints."
            )
            later = tr("Set by the challenge. Your own settings come back with the next game.")
        elif game.begun:
            later = tr("From the next game: these cannot change after the first throw.")
        else:
            later = tr("At once, since the game has not begun.")
        self.tabs = Tabs([tr("Play", "the settings of play"), tr("Points"), tr("Screen and sound")])
        pages = QStackedWidget()
        columns = self._play(soon, later), self._points(later), self._screen()
        for tab, column in zip(self.tabs.buttons, columns, strict=True):
            pages.addWidget(scrolling(column, tab.caption))
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.body.add(self.tabs, (pages, 1))
        self.defaults = Button(tr("Restore defaults"), self._restore_defaults)
        self.ok = Button(tr("OK"), self._keep, Kind.PRIMARY)
        self.add_buttons(self.defaults, None, Button(tr("Cancel"), self.reject), self.ok)
        self.first = self.tabs
        self._show(self._before)
        # Out of the list, they are neither restored nor kept.
        for name in self._locked:
            self.controls.pop(name).setEnabled(False)

    def _play(self, soon: str, later: str) -> Column:
        languages = [(each, words_name(each)) for each in WORD_LANGUAGES]
        self._words = DropDown(tr("Language of the words"), languages)
        self._dice = DropDown[str](tr("Dice"))
        self._offer_dice()
        self._words.currentIndexChanged.connect(self._offer_dice)
        return Column(
            _group(tr("A round"), soon),
            self._choice(
                "answers",
                tr("Way to answer"),
                (AUTOMATIC, tr("On paper, unless playing alone")),
                *((way.value, way_name(way)) for way in Way),
            ),
            self._row("hourglass_seconds", _Clock(tr("Hourglass"), allowed("hourglass_seconds"))),
            self._row(
                "declare_seconds",
                _Clock(
                    tr("At the keyboard: time to think after the sand"), allowed("declare_seconds")
                ),
            ),
            self._choice(
                "entry",
                tr("At the keyboard: the word being typed"),
                (AUTOMATIC, tr("Hidden, unless playing alone")),
                ("masked", tr("Always hidden")),
                ("open", tr("Always visible")),
            ),
            self._tick("variant", tr("Variant: throw the number die after the words are entered")),
            self._tick("hints", tr("Allow hints (marked on the sheet)")),
            _group(tr("The game"), later),
            self._row("words", self._words),
            self._row("dice", self._dice),
            self._tick("strict", tr("Strict referee: a word that is given cannot be changed")),
            None,
            gap=4,
        )

    def _offer_dice(self) -> None:
        """Those of the language shown. A set chosen for another stays chosen, out of sight."""
        if self._locked:
            self._dice.offer([("", tr("Those of the challenge"))])
            return
        new_games, chosen = self._services.new_games(), self._before.dice
        settings = replace(self._before, words=self._words.value)
        names = [dice.name for dice in replace(new_games, settings=settings).sets]
        rotation = ("" if chosen in names else chosen, tr("Different dice each game"))
        self._dice.offer([rotation, *((name, dice_set_name(name)) for name in names)])
        self._dice.choose(chosen)

    def _points(self, later: str) -> Column:
        multipliers = [
            self._number(f"{category.value}_bonus", category_name(category), prefix="× ")
            for category in LOWER
        ]
        return Column(
            _group(tr("Scoring"), later),
            *multipliers,
            self._number("upper_target", tr("Subtotal that earns the bonus")),
            self._number("upper_bonus", tr("Bonus points"), prefix="+ "),
            _group(tr("Cities"), tr("At once.")),
            self._tick("lucky_towns_pass", tr("Accept every town without asking where it is")),
            None,
        )

    def _screen(self) -> Column:
        system = (AUTOMATIC, tr("Same as the computer"))
        return Column(
            _group(tr("Screen"), tr("At once.")),
            self._choice(
                "language",
                tr("Language of the menus"),
                system,
                ("fr", "Français"),
                ("en", "English"),
            ),
            self._choice(
                "look",
                tr("Look"),
                system,
                *(("light", tr("Light")), ("dark", tr("Dark")), ("contrast", tr("High contrast"))),
            ),
            self._tick("large_text", tr("Large text, to read from across the room")),
            self._tick("reduced_motion", tr("Reduce motion: no tumbling dice or flying tiles")),
            self._tick("guide_seen", tr("Do not show the beginner’s guide")),
            _group(tr("Sound"), tr("At once.")),
            self._number("volume", tr("Volume"), step=10),
            self._tick("muted", tr("No sound")),
            None,
        )

    def _row(self, name: str, control: DropDown[str] | Stepper) -> Row:
        self.controls[name] = control
        label = Text(control.accessibleName())
        return Row((label, 1), (control, 1))

    def _choice(self, name: str, label: str, *options: tuple[str, str]) -> Row:
        return self._row(name, DropDown(label, options))

    def _number(self, name: str, label: str, prefix: str = "", step: int = 1) -> Row:
        stepper = Stepper(label, min(allowed(name)), max(allowed(name)), step)
        stepper.setPrefix(prefix)
        return self._row(name, stepper)

    def _tick(self, name: str, label: str) -> QWidget:
        box = self.controls[name] = QCheckBox(label)
        return box

    def _show(self, settings: Settings) -> None:
        for name, control in self.controls.items():
            value = getattr(settings, name)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, Stepper):
                control.setValue(value)
            else:
                control.choose(value)

    def _restore_defaults(self) -> None:
        self._show(Settings(words=self._words.value, guide_seen=self._services.settings.guide_seen))

    def _keep(self) -> None:
        values: dict[str, Any] = {}
        for name, control in self.controls.items():
            if isinstance(control, QCheckBox):
                values[name] = control.isChecked()
            elif isinstance(control, Stepper):
                control.interpretText()
                values[name] = control.seconds if isinstance(control, _Clock) else control.value()
            else:
                values[name] = control.value
        before = self._before
        changes = {name: value for name, value in values.items() if value != getattr(before, name)}
        self.accept()
        self._services.change_settings(**changes)
        if "volume" in changes:
            self._sounds.play(Cue.SCORE)
