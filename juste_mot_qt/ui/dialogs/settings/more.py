"""The settings that few families change. Each group says when a change takes effect."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import LOWER
from juste_mot_qt.storage.settings import AUTOMATIC, Settings, allowed
from juste_mot_qt.ui.dialogs.dice_editor.panel import DiceEditorPanel
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.dialogs.settings.controls import SecondsStepper, SettingControls
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown, Stepper, Tabs
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.wording import category_name, dice_set_name


def _group(title: str, when: str = "") -> Row:
    """The heading of a group of settings, and when a change to them takes effect."""
    return Row(Text(title, "title", "accent", wrap=False), (Text(when, "small", "soft"), 1), gap=14)


class MoreSettings(QWidget):
    """Three tabs of settings. ``when`` is for those of a round, then for those of a game."""

    def __init__(
        self,
        window: Host,
        controls: SettingControls,
        before: Settings,
        when: tuple[str, str],
        locked: bool,
    ) -> None:
        super().__init__()
        self._window, self._controls, self._before, self._locked = window, controls, before, locked
        captions = [tr("Play", "the settings of play"), tr("Points"), tr("Screen and sound")]
        self.tabs, pages = Tabs(captions), QStackedWidget()
        columns = self._play(*when), self._points(when[1]), self._screen()
        for caption, column in zip(captions, columns, strict=True):
            pages.addWidget(scrolling(column, caption))
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.setLayout(Column(self.tabs, (pages, 1)))

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        """The language of the words may have been changed on the first page."""
        self._offer_dice()

    def _play(self, soon: str, later: str) -> Column:
        self._dice = DropDown[str](tr("Dice"))
        self._offer_dice()
        thinking = tr("At the keyboard: time to think after the sand")
        edit_dice = Button(tr("Make or change a set of dice…"), self._edit_dice, icon="dice")
        return Column(
            _group(tr("A round"), soon),
            self._row("declare_seconds", SecondsStepper(thinking, allowed("declare_seconds"))),
            self._choice(
                "entry",
                tr("At the keyboard: the word being typed"),
                (AUTOMATIC, tr("Hidden, unless playing alone")),
                ("masked", tr("Always hidden")),
                ("open", tr("Always visible")),
            ),
            self._tick("hints", tr("Allow hints (marked on the sheet)")),
            _group(tr("The game"), later),
            self._tick(
                "strict", tr("Strict referee: no warning of a wrong word, and no second try")
            ),
            self._tick("junior_sheet", tr("A child plays on the junior sheet")),
            self._row("dice", self._dice),
            Row(None, edit_dice),
            None,
            gap=4,
        )

    def _edit_dice(self) -> None:
        editor = DiceEditorPanel(self._window.services, self._language)
        editor.finished.connect(self._follow_editor)
        editor.present_over(self)

    def _follow_editor(self) -> None:
        """The editor can choose the set that it saves."""
        self._offer_dice(self._window.services.settings.dice)

    @property
    def _language(self) -> str:
        return str(self._controls.read().get("words", self._before.words))

    def _offer_dice(self, chosen: str | None = None) -> None:
        """Those of the language shown. A set chosen for another stays chosen, out of sight."""
        if self._locked:
            self._dice.offer([("", tr("Those of the challenge"))])
            return
        if chosen is None:
            chosen = self._dice.value if self._dice.count() else self._before.dice
        settings = replace(self._before, words=self._language)
        names = [
            each.name for each in replace(self._window.services.new_games(), settings=settings).sets
        ]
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
            _group(tr("Animals, cities and themes"), tr("At once.")),
            self._tick(
                "lucky_towns_pass",
                tr("Accept little-known ones without asking what or where they are"),
            ),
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
            self._tick("reduced_motion", tr("Reduce motion: no tumbling dice or flying tiles")),
            self._tick("guide_seen", tr("Do not show the beginner’s guide")),
            _group(tr("Sound"), tr("At once.")),
            self._number("volume", tr("Volume"), step=10),
            None,
        )

    def _row(self, name: str, control: DropDown[str] | Stepper) -> Row:
        self._controls.tie(name, control)
        label = Text(control.accessibleName())
        return Row((label, 1), (control, 1))

    def _choice(self, name: str, label: str, *options: tuple[str, str]) -> Row:
        return self._row(name, DropDown(label, options))

    def _number(self, name: str, label: str, prefix: str = "", step: int = 1) -> Row:
        stepper = Stepper(label, min(allowed(name)), max(allowed(name)), step)
        stepper.setPrefix(prefix)
        return self._row(name, stepper)

    def _tick(self, name: str, label: str) -> QWidget:
        return self._controls.tie(name, QCheckBox(label))
