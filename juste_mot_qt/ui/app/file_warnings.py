"""Tells the family, calmly, what has happened to its stored data."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, QObject, QTimer, Signal

from juste_mot_qt.exchange.user_files import cause_text
from juste_mot_qt.language import tr
from juste_mot_qt.storage.notices import Mishap, Notice
from juste_mot_qt.storage.sqlite_files import errno_of
from juste_mot_qt.ui.kit.labels import wrappable
from juste_mot_qt.ui.kit.panel import Message, PanelStack
from juste_mot_qt.ui.runtime.services import Services

_MOST_TOLD = 6
# An antivirus lets go of a file within a moment, so a refusal is news only after this many tries.
_QUIET_TRIES = 3
_RETRY_MILLISECONDS = 1000


def notice_text(notice: Notice) -> str:
    if notice.mishap is Mishap.FORKED:
        return tr(
            "This game has also been played on in another window or at another computer. Both "
            "are kept, and the record book shows them."
        )
    if notice.mishap is Mishap.LEFT_OUT:
        text = tr("A file of the earlier version could not be read. It is left as it was:")
        return f"{text}\n{wrappable(notice.path)}"
    if taken := notice.snapshot:
        moment = QDateTime.fromSecsSinceEpoch(int(taken.timestamp()))
        date = QLocale().toString(moment, QLocale.FormatType.ShortFormat)
        remedy = tr("The automatic copy of {date} has taken its place.").format(date=date)
    else:
        remedy = tr("There was no sound copy. If you have a backup, restore it in the record book.")
    if notice.mishap is Mishap.MISSING:
        return tr("The file of your games was missing. {remedy}").format(remedy=remedy)
    text = tr("The file of your games was damaged. {remedy} The damaged file is kept here:")
    return f"{text.format(remedy=remedy)}\n{wrappable(notice.path)}"


class FileWarnings(QObject):
    """Shows the database's notices and, while it is out of reach, tries it again each second."""

    # What is on screen was read from another copy of the database than the one now in use.
    replaced = Signal()

    def __init__(self, services: Services, panels: PanelStack) -> None:
        super().__init__(panels)
        self._services, self._database, self._panels = services, services.household.database, panels
        self._generation = self._database.generation
        self._tries, self._next_try = 0, 0.0
        self._told = self._asking = False
        self._database.on_news = self._tell_soon
        services.ticker.beat.connect(self._retry)
        self._tell_soon()

    def stop(self) -> None:
        self._database.on_news = lambda: None

    def holds_back(self, quit_anyway: Callable[[], object]) -> bool:
        """Whether quitting would lose something, in which case it asks.

        Quitting again while the question shows counts as yes.
        """
        self._database.catch_up()
        if self._asking or self._database.saved:
            return False
        text = tr(
            "The disk still refuses to save your latest changes, so quitting would lose them. "
            "Make room on it, or open the record book and make a backup somewhere else."
        )
        question = Message(tr("Quit without saving?"), text, tr("Quit anyway"), quit_anyway)
        question.default = None
        question.rejected.connect(self._stay)
        self._panels.present(question)
        self._asking = True
        return True

    def _stay(self) -> None:
        self._asking = False

    def _tell_soon(self) -> None:
        """Not in the middle of the move that met the trouble."""
        QTimer.singleShot(0, self, self._tell)

    def _retry(self) -> None:
        database, now = self._database, self._services.ticker.now()
        if database.fault is None or now < self._next_try:
            return
        self._tries, self._next_try = self._tries + 1, now + _RETRY_MILLISECONDS / 1000
        if database.catch_up() or self._told or self._tries < _QUIET_TRIES:
            return
        self._told = True
        if database.partial:
            text = tr(
                "The file of your games cannot be read, because {cause}. You can play on: the "
                "game will add to it as soon as it can, for as long as it stays open."
            )
        else:
            text = tr(
                "The game cannot save, because {cause}. You can play on: it will keep trying for "
                "as long as it stays open."
            )
        cause = cause_text(errno_of(database.fault))
        self._show([f"{text.format(cause=cause)}\n{wrappable(database.path)}"])

    def _tell(self) -> None:
        database = self._database
        self._services.ticker.ask(self, _RETRY_MILLISECONDS if database.fault else None)
        if database.fault is None:
            self._tries, self._told = 0, False
        if self._generation != database.generation:
            self._generation = database.generation
            self.replaced.emit()
            self._services.settings_changed.emit()
        notices, database.notices = database.notices, []
        texts = list(dict.fromkeys(map(notice_text, notices)))
        if (others := len(texts) - _MOST_TOLD) > 0:
            texts[_MOST_TOLD:] = [tr("The same goes for %n other file(s).", "", others)]
        if texts:
            self._show(texts)

    def _show(self, texts: list[str]) -> None:
        self._panels.present(Message(tr("About your files"), "\n\n".join(texts)))
