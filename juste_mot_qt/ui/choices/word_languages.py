"""The choice of the language of the words."""

from PySide6.QtCore import Signal

from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.ui.kit.buttons import Kind
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.wording import words_name


class LanguageTabs(Tabs):
    """A button for each word language, of which one is lit. ``picked`` gives a language's code."""

    picked = Signal(str)

    def __init__(self, language: str, size: float = 15) -> None:
        super().__init__([words_name(each) for each in WORD_LANGUAGES], size)
        for button in self.buttons:
            button.kind = Kind.PLAIN
            button.setAccessibleDescription(tr("Language of the words"))
            button.toggled.connect(self._tick)
        self.light(language)
        self._tick()
        self.chosen.connect(self._tell)

    @property
    def language(self) -> str:
        return WORD_LANGUAGES[self.current]

    def light(self, language: str) -> None:
        self.buttons[WORD_LANGUAGES.index(language)].setChecked(True)

    def _tick(self) -> None:
        """Without its box, the lit one would pass for a button that starts something."""
        for button in self.buttons:
            button.set_caption(button.caption, "box-ticked" if button.isChecked() else "box")

    def _tell(self) -> None:
        self.picked.emit(self.language)
