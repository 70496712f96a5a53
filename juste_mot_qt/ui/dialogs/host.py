"""What a panel may ask of the window that it lies in."""

from typing import Protocol

from juste_mot_qt.rules.setup import Player, Setup
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.ui.kit.panel import PanelStack
from juste_mot_qt.ui.kit.shortcuts import Commands
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sound.sounds import Sounds


class Host(Protocol):
    """The main window, as a panel sees it."""

    services: Services
    panels: PanelStack
    commands: Commands
    sounds: Sounds

    @property
    def controller(self) -> Controller | None:
        """None on the start screen."""

    def isFullScreen(self) -> bool: ...

    @property
    def players(self) -> tuple[Player, ...]:
        """Those at the table or, on the start screen, those who are about to play."""

    def begin(self, setup: Setup) -> None: ...

    def resume(self, key: GameKey) -> None: ...

    def go_home(self) -> None: ...

    def reread(self) -> None: ...
