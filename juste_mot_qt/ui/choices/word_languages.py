"""The choice of the language of the words."""

from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.ui.kit.fields import RadioButtons
from juste_mot_qt.wording import words_name


class LanguageChoice(RadioButtons[str]):
    """A radio button for each word language. Its value is a language's code."""

    def __init__(self, language: str) -> None:
        options = [(each, words_name(each)) for each in WORD_LANGUAGES]
        super().__init__(tr("Language of the words"), options)
        self.choose(language)
