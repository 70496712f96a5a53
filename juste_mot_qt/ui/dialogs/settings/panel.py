"""The dialog of the settings, which opens on what a family changes."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QStackedWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.rules.challenge import is_challenge_in_play
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player, Way
from juste_mot_qt.rules.sheets import THEME_PLACES
from juste_mot_qt.storage.settings import AUTOMATIC, SET_BY_CHALLENGE, Settings, usual_way
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.dialogs.settings.controls import HourglassChoice, SettingControls
from juste_mot_qt.ui.dialogs.settings.more import MoreSettings
from juste_mot_qt.ui.dialogs.settings.themes import ThemeChoice
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import RadioButtons
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Item, Row, scrolling
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.kit.unsaved import GuardedPanel
from juste_mot_qt.ui.look.theme import px
from juste_mot_qt.wording import way_name


def _when(game: Game | None) -> tuple[str, str]:
    """When a change takes effect: one to the rules of a round, and one to those of a game."""
    soon = tr("From the next throw.")
    if game is None:
        return "", tr("From the next new game: a saved one keeps what it began with.")
    if game.setup.day:
        later = tr("For your other games: the game of the day has the same rules for all.")
        return later, later
    if is_challenge_in_play(game):
        return (
            tr("From the next throw. The challenge sets the hourglass, the variant and hints."),
            tr("Set by the challenge. Your own settings come back with the next game."),
        )
    if game.begun:
        return soon, tr("From the next game: these cannot change after the first throw.")
    return soon, tr("At once, since the game has not begun.")


class SettingsPanel(GuardedPanel):
    """The settings, as they apply to ``players`` and to the game on the table if there is one."""

    def __init__(self, window: Host, players: tuple[Player, ...], game: Game | None) -> None:
        super().__init__(tr("Settings"), 800, 560)
        self._window, self._players = window, players
        before = window.services.settings_in_force(game)
        locked = SET_BY_CHALLENGE if is_challenge_in_play(game) else ()
        before = before.under_challenge(game) if game and locked else before
        self._before = replace(before, answers=before.rules_for(players).way.value)
        self.controls = SettingControls()
        soon, later = _when(game)
        front = scrolling(self._front(soon, later if game and game.begun else ""), tr("Settings"))
        self.more = MoreSettings(window, self.controls, self._before, (soon, later), bool(locked))
        self._pages = QStackedWidget()
        self._pages.addWidget(front)
        self._pages.addWidget(self.more)
        self.body.add((self._pages, 1))
        self.turn = Button("", self._turn, icon="settings")
        self.defaults = Button(tr("Restore defaults"), self._restore_defaults)
        self.ok = Button(tr("OK"), self.save, Kind.PRIMARY)
        self.add_buttons(self.turn, self.defaults, None, Button(tr("Cancel"), self.accept), self.ok)
        self.controls.show(self._before)
        self._describe_way()
        self._turn_to(0)
        # Out of the list, they are neither restored nor kept.
        for name in locked:
            self.controls.pop(name).setEnabled(False)

    @property
    def unsaved(self) -> bool:
        return bool(self._changes)

    def save(self) -> bool:
        if untitled := next((each for each in self.themes if each.lacks_title), None):
            self._turn_to(0)
            untitled.title.setPlaceholderText(tr("Type the theme’s title"))
            untitled.title.setFocus()
            return False
        changes, services = self._changes, self._window.services
        # Going back to these players' usual way leaves other players theirs, too.
        if changes.get("answers") == usual_way(self._players).value:
            changes["answers"] = AUTOMATIC
        self.accept()
        services.change_settings(**changes)
        if "volume" in changes:
            self._window.sounds.play(Cue.SCORE)
        if changes.get("answers") == Way.PHONES.value:
            services.phones_asked.emit()
        return True

    @property
    def _changes(self) -> dict[str, Any]:
        values = self.controls.read().items()
        return {name: value for name, value in values if value != getattr(self._before, name)}

    def _front(self, soon: str, later: str) -> Column:
        tie, ways = self.controls.tie, [(way.value, way_name(way)) for way in Way]
        self._ways = tie("answers", RadioButtons(tr("Way to answer"), ways))
        self._ways.picked.connect(self._describe_way)
        self._about_way = Text(tone="soft")
        variant = QCheckBox(tr("Variant: the number die is thrown last"))
        layouts = [("desk", tr("Desk: the sheet in view")), ("sofa", tr("Sofa: large text"))]
        full_screen = QCheckBox(tr("Full screen"))
        full_screen.setChecked(self._window.isFullScreen())
        full_screen.clicked.connect(partial(self._window.commands.run, Command.FULL_SCREEN))
        sheets = [("classic", tr("Classic: 8 rounds")), ("short", tr("Short: 4 rounds"))]
        self.themes = [ThemeChoice(usual) for usual in THEME_PLACES]
        for place, choice in zip(("first", "second"), self.themes, strict=True):
            tie(f"{place}_theme", choice.theme)
            tie(f"{place}_title", choice.title)
        rows: dict[str, list[Item]] = {
            tr("Answers"): [self._ways, self._about_way],
            tr("Hourglass"): [tie("hourglass_seconds", HourglassChoice()), tie("variant", variant)],
            tr("Words"): [tie("words", LanguageChoice(self._before.words))],
            tr("Game"): [tie("sheet", RadioButtons(tr("Length of the game"), sheets))],
            tr("Themes"): [Row(*((choice, 1) for choice in self.themes), gap=0)],
            tr("Screen"): [
                tie("layout", RadioButtons(tr("Layout"), layouts)),
                Row(full_screen, tie("muted", QCheckBox(tr("No sound"))), None),
            ],
        }
        rows[tr("Hourglass")] += [Text(soon, "small", "accent")] if soon else []
        rows[tr("Themes")] += [Text(later, "small", "accent")] if later else []
        form = QFormLayout()
        form.setHorizontalSpacing(px(18))
        form.setVerticalSpacing(px(11))
        for title, items in rows.items():
            form.addRow(Text(title, "heading", wrap=False), Column(*items, gap=0))
        return Column(form, None)

    def _describe_way(self) -> None:
        about = {
            Way.PAPER: tr("All write at once, then one person types."),
            Way.KEYBOARD: tr("Each player types their own word."),
            Way.PHONES: tr("All answer at once, each on a phone."),
        }
        self._about_way.say(about[Way(self._ways.value)], "soft")

    def _turn(self) -> None:
        self._turn_to(1 - self._pages.currentIndex())

    def _turn_to(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self.turn.set_caption(
            *((tr("Back"), "left") if page else (tr("More settings"), "settings"))
        )
        self.defaults.setVisible(bool(page))

    def _restore_defaults(self) -> None:
        shown = replace(self._before, **self.controls.read())
        kept = {name: getattr(shown, name) for name in ("words", "guide_seen")}
        self.controls.show(Settings(answers=usual_way(self._players).value, **kept))
        self._describe_way()
