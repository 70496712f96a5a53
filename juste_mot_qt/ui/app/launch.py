"""Starts the application."""

import os
import sys
from argparse import Namespace
from functools import partial

from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from juste_mot_qt import __version__, collector
from juste_mot_qt.language import tr
from juste_mot_qt.storage.error_log import log_error
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.sqlite_files import NewerDatabaseError
from juste_mot_qt.terminal import APPLICATION, CANNOT_RUN, complain
from juste_mot_qt.ui.app import translation
from juste_mot_qt.ui.app.crash_handler import CrashHandler, crash_text
from juste_mot_qt.ui.app.display_check import failure_text, has_display
from juste_mot_qt.ui.app.menu_bar import MenuBar
from juste_mot_qt.ui.app.moving_in import NotNowError, move_in
from juste_mot_qt.ui.app.shutdown import close_with_the_system
from juste_mot_qt.ui.app.single_instance import Claim, Lock
from juste_mot_qt.ui.app.tuning import tune
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.wording import TITLE, newer_database_text


def launch(arguments: Namespace, folders: Folders) -> int:
    if arguments.smoke_test and not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    tune()
    application = _application()
    if arguments.smoke_test:
        from juste_mot_qt.ui.app.smoke_test.game import run

        return run(arguments)
    lock = Lock(folders.data)
    claim = lock.claim()
    if claim is Claim.ANSWERED:
        complain(tr("The game is already open."))
        return 0
    if claim is Claim.UNANSWERED:
        return _give_up(tr("The game is already open, but does not answer. Close it first."))
    try:
        return _play(application, arguments, folders, lock)
    except NotNowError:
        return 0
    except NewerDatabaseError as error:
        return _give_up(newer_database_text(error.path))
    except Exception as error:
        return _give_up(crash_text(error, log_error(folders.log, error)))
    finally:
        lock.release()


def _application() -> QApplication:
    """Where Qt finds no way to the screen it aborts, so its last words are listened for."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        complaints.append(text)
        if kind is QtMsgType.QtFatalMsg:
            complain(failure_text(complaints[0]))
            os._exit(CANNOT_RUN)

    # Windows shows Qt's words in a box, and has no terminal for ours.
    if sys.platform != "win32":
        qInstallMessageHandler(listen)
    # As an argument, because ``setStyle`` has PySide build all of QStyle's enumerations.
    application = QApplication([*sys.argv[:1], "-style", "Fusion"])
    qInstallMessageHandler(None)
    sys.stderr.writelines(f"{complaint}\n" for complaint in complaints)
    application.setApplicationName(APPLICATION)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APPLICATION)
    return application


def _play(application: QApplication, arguments: Namespace, folders: Folders, lock: Lock) -> int:
    with collector.starting():
        household = Household(folders, read_old=move_in)
        services = Services(household, Flags.of(arguments))
        if not arguments.players:
            services.propose_words(translation.resolved(services.settings.language))
        window = Window(services)
    crashes = CrashHandler(window)
    crashes.watch()
    close_with_the_system(application, window)
    if sys.platform == "darwin":
        MenuBar(window)
    if arguments.players:
        known = household.players.roster.members
        players = household.players.identified(arguments.players)
        window.start(tuple(known[each.id].player if each.id in known else each for each in players))
    window.show()
    lock.on_knock(partial(_come_forward, window), window)
    status = application.exec()
    if crashes.fatal:
        raise crashes.fatal
    return status


def _come_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    # Some desktops let no window take the front by itself, but do let it call for attention.
    QApplication.alert(window)


def _give_up(text: str) -> int:
    """Said on the screen too, because whoever double-clicked has no terminal."""
    complain(text)
    if QApplication.platformName() != "offscreen":
        box = QMessageBox(QMessageBox.Icon.Warning, TITLE, text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
    return CANNOT_RUN
