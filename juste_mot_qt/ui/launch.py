"""Starts the application."""

import sys
from argparse import Namespace

from PySide6.QtWidgets import QApplication

from juste_mot_qt import __version__
from juste_mot_qt.storage.folders import APPLICATION, Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.play.home import Flags, Home
from juste_mot_qt.ui.window import Window


def launch(arguments: Namespace, folders: Folders) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName(APPLICATION)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APPLICATION)
    application.setStyle("Fusion")
    window = Window(
        Home(Household(folders), Flags(arguments.seed, arguments.timer, arguments.variant))
    )
    if arguments.players:
        window.start(arguments.players)
    window.show()
    return application.exec()
