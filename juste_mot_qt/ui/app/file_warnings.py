"""Tells the family, calmly, what happened to one of its files."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from juste_mot_qt.language import tr
from juste_mot_qt.storage.documents import Mishap, Trouble
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.user_files import cause_text
from juste_mot_qt.ui.kit.labels import wrappable
from juste_mot_qt.ui.kit.panel import Message, PanelStack

_PER_MESSAGE = 3
_MOST_TOLD = 9


def trouble_text(trouble: Trouble) -> str:
    text = {
        Mishap.RESTORED: tr(
            "A file was damaged, so its last good copy is being used. The damaged one is kept here:"
        ),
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

    Each trouble is told once in a run, and a failure to save only once for all files.
    """

    def __init__(self, household: Household, panels: PanelStack) -> None:
        super().__init__(panels)
        self._household, self._panels = household, panels
        self._told: set[object] = set()
        self._warning = False
        household.on_trouble = self._tell_soon
        self._tell_soon()

    def holds_back(self, quit_anyway: Callable[[], object]) -> bool:
        """Whether quitting would lose a game, in which case it asks. To insist is to say yes."""
        if self._household.evenings.catch_up() or self._warning:
            return False
        text = tr(
            "The disk still refuses to save your latest moves, so quitting would lose them. "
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

    def _tell(self) -> None:
        troubles, self._household.troubles = self._household.troubles, []
        texts = []
        for trouble in troubles:
            kind = Mishap.UNSAVED if trouble.mishap is Mishap.UNSAVED else trouble
            if kind not in self._told:
                self._told.add(kind)
                texts.append(trouble_text(trouble))
        if len(texts) > _MOST_TOLD:
            others = len(texts) - _MOST_TOLD + 1
            texts[_MOST_TOLD - 1 :] = [tr("The same goes for %n other file(s).", "", others)]
        for start in reversed(range(0, len(texts), _PER_MESSAGE)):
            text = "\n\n".join(texts[start : start + _PER_MESSAGE])
            self._panels.present(Message(tr("About your files"), text))
