"""One ruling of the house dictionary, to make or to change."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.exchange.house_files import RulingError, make_ruling
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import erase_key, letter_keys, offer_keys, space_key
from juste_mot_qt.wording import kind_name
from juste_mot_qt.words.house import Ruling


def verdict_name(accepted: bool) -> str:
    return tr("Accepted") if accepted else tr("Struck")


class RulingPanel(Panel):
    """The form that adds or edits one ruling.

    ``keep`` may raise a ``RulingError``, which leaves the panel open.
    """

    def __init__(self, title: str, start: Ruling, keep: Callable[[Ruling], None]) -> None:
        super().__init__(title, 760)
        self._keep = keep
        self.field = self.first = QLineEdit(start.spelling)
        offer_keys(self.field)
        self.field.setMaxLength(LONGEST_ENTRY)
        self.field.setAccessibleName(tr("Word"))
        self.field.setPlaceholderText(tr("A word, an animal or a city"))
        self.kind = DropDown(tr("List"), [(kind, kind_name(kind)) for kind in WordKind])
        self.kind.choose(start.kind)
        self.verdict = DropDown(
            tr("Ruling"), [(each, verdict_name(each)) for each in (True, False)]
        )
        self.verdict.choose(start.accepted)
        self.note = Label(15, lines=2)
        self._explain()
        self.field.textChanged.connect(self._explain)
        entry = Row((self.field, 1), erase_key(self.field), gap=2)
        self.body.add(
            Row((entry, 2), (self.kind, 1), (self.verdict, 1)), self.note, letter_keys(self.field)
        )
        done = Button(tr("OK"), self._submit, Kind.PRIMARY)
        self.add_buttons((space_key(self.field), 1), None, Button(tr("Cancel"), self.reject), done)

    def _explain(self) -> None:
        self.note.say(
            tr(
                "This covers the word itself, not its plural or other forms. Accents do not matter."
            ),
            "soft",
        )

    def _submit(self) -> None:
        try:
            self._keep(make_ruling(self.field.text(), self.kind.value, self.verdict.value))
        except RulingError as error:
            self.note.say(str(error), "error", aloud=True)
            self.field.setFocus()
        else:
            self.accept()
