"""Tells the family, calmly, what happened to one of its files."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.storage.atomic import brief_tries
from juste_mot_qt.storage.documents import Mishap, Trouble
from juste_mot_qt.storage.user_files import cause_text
from juste_mot_qt.ui.kit.labels import wrappable
from juste_mot_qt.ui.kit.panel import Message, PanelStack
from juste_mot_qt.ui.runtime.services import Services

_PER_MESSAGE = 3
_MOST_TOLD = 9
# How long a lock may last before it is news, and how often it is tried meanwhile.
_GRACE_SECONDS = 5.0
_RETRY_MILLISECONDS = 250


def trouble_text(trouble: Trouble) -> str:
    text = {
        Mishap.RESTORED: tr(
            "A file was damaged, so its last good copy is being used. The damaged one is kept here:"
        ),
        Mishap.MISSING: tr("A file was missing, so it has been restored from its last good copy:"),
        Mishap.MERGED: tr(
            "What you entered while a file could not be used has now been added to it:"
        ),
        Mishap.UNMERGED: tr(
            "There is no room for what you entered while a file could not be used. It will be "
            "added once you have removed enough, and is kept here until then:"
        ),
        Mishap.OVER_LIMIT: tr("The last change was not saved, because this file cannot hold it:"),
        Mishap.DAMAGED: tr(
            "A file was damaged and had no good copy. Nothing else is affected. It is kept here:"
        ),
        Mishap.NEWER: tr(
            "A file comes from a newer version of the game. It is left untouched; install that "
            "version to use it:"
        ),
        Mishap.UNREADABLE: tr("A file cannot be read, because {cause}. It is left untouched:"),
        Mishap.UNSAVED: tr(
            "The game cannot save, because {cause}. You can play on: it will try again at every "
            "move, for as long as it stays open."
        ),
    }[trouble.mishap].format(cause=cause_text(trouble.errno))
    return f"{text}\n{wrappable(trouble.path)}"


class FileWarnings(QObject):
    """Warns the players when a stored file is damaged or cannot be saved.

    Each trouble is told once in a run, and a failure to save only once for all files. What
    looks like a lock is tried again for a few seconds, and told only if it lasts.
    """

    # A file that could not be read now can, so what is shown may lack something.
    unlocked = Signal()

    def __init__(self, services: Services, panels: PanelStack) -> None:
        super().__init__(panels)
        self._services, self._household, self._panels = services, services.household, panels
        self._told: set[object] = set()
        self._locks: list[Trouble] = []
        self._deadline: float | None = None
        self._next_try = 0.0
        self._warning = False
        self._household.on_trouble = self._tell_soon
        services.ticker.beat.connect(self._retry)
        panels.changed.connect(self._reopen_soon)
        self._tell_soon()

    def holds_back(self, quit_anyway: Callable[[], object]) -> bool:
        """Whether quitting would lose something, in which case it asks. To insist is to say yes."""
        if self._warning:
            return False
        for _ in brief_tries():
            if self._household.catch_up():
                return False
            if not any(each.may_pass for each in (*self._locks, *self._household.troubles)):
                break
        text = tr(
            "The disk still refuses to save your latest changes, so quitting would lose them. "
            "Make room on it, or open the record book and make a backup somewhere else."
        )
        question = Message(tr("Quit without saving?"), text, tr("Quit anyway"), quit_anyway)
        question.default = None
        question.rejected.connect(self._stay)
        self._panels.present(question)
        self._warning = True
        return True

    def _stay(self) -> None:
        self._warning = False

    def _tell_soon(self) -> None:
        """Not in the middle of the move that met the trouble."""
        QTimer.singleShot(0, self, self._tell)

    def _reopen_soon(self) -> None:
        QTimer.singleShot(0, self, self._reopen)

    def _reopen(self) -> None:
        """Not under a panel, which may be editing what was read before."""
        if self._panels.top is None:
            settings = self._household.settings
            self._household.reopen()
            if self._household.settings != settings:
                self._services.settings_changed.emit()

    def _retry(self) -> None:
        now = self._services.ticker.now()
        if self._deadline is None or now < self._next_try:
            return
        self._next_try = now + _RETRY_MILLISECONDS / 1000
        self._household.catch_up()
        self._reopen()
        passed = [each for each in self._locks if not self._household.lasts(each)]
        self._locks = [each for each in self._locks if each not in passed]
        if any(each.mishap is Mishap.UNREADABLE for each in passed):
            self.unlocked.emit()
        if now >= self._deadline or (self._household.settled and not self._locks):
            lasting, self._locks, self._deadline = self._locks, [], None
            self._services.ticker.ask(self, None)
            self._show(lasting)

    def _tell(self) -> None:
        troubles, self._household.troubles = self._household.troubles, []
        locks = [each for each in troubles if each.may_pass]
        ticker = self._services.ticker
        if (locks and not self._locks) or (self._deadline is None and not self._household.settled):
            self._deadline = ticker.now() + _GRACE_SECONDS
            ticker.ask(self, _RETRY_MILLISECONDS)
        self._locks = list(dict.fromkeys([*self._locks, *locks]))
        self._show([each for each in troubles if not each.may_pass])

    def _show(self, troubles: list[Trouble]) -> None:
        texts = []
        for trouble in troubles:
            kind = Mishap.UNSAVED if trouble.mishap is Mishap.UNSAVED else trouble
            if kind not in self._told:
                self._told.add(kind)
                texts.append(trouble_text(trouble))
        # Each change that is refused is news.
        self._told -= {each for each in troubles if each.mishap is Mishap.OVER_LIMIT}
        if len(texts) > _MOST_TOLD:
            others = len(texts) - _MOST_TOLD + 1
            texts[_MOST_TOLD - 1 :] = [tr("The same goes for %n other file(s).", "", others)]
        for start in reversed(range(0, len(texts), _PER_MESSAGE)):
            text = "\n\n".join(texts[start : start + _PER_MESSAGE])
            self._panels.present(Message(tr("About your files"), text))
