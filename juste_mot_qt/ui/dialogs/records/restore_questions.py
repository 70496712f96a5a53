"""What the family has to settle before a backup is restored."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from juste_mot_qt.exchange.newcomers import Likeness
from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel

_SAME, _OTHER = 1, 2


class RestoreQuestions(Panel):
    """Asks which of a backup's players are players of this house, and tells of damaged parts.

    No answer is chosen in advance. ``restore`` is given the backup's ids of those who are.
    """

    def __init__(
        self, questions: Sequence[Likeness], damaged: int, restore: Callable[[list[str]], object]
    ) -> None:
        super().__init__(tr("Restore a backup"), 680)
        self._answers: dict[str, QButtonGroup] = {}
        column = Column(gap=6)
        if damaged:
            text = tr("%n part(s) of this backup cannot be read. The rest can be.", "", damaged)
            column.add(Text(text, tone="error"))
        for question in questions:
            column.add(*self._ask(question))
        if questions:
            text = tr("The games of one person are counted together. This cannot be undone.")
            column.add(Text(text, tone="soft"))
        column.add(None)
        self.body.add(scrolling(column, self.accessibleName()))
        self._go = Button(tr("Restore"), self.closing(lambda: restore(self._joined)), Kind.PRIMARY)
        self.first = Button(tr("Cancel"), self.reject)
        self.add_buttons(None, self.first, self._go)
        self._follow()

    @property
    def _joined(self) -> list[str]:
        return [player for player, group in self._answers.items() if group.checkedId() == _SAME]

    def _ask(self, question: Likeness) -> tuple[Text, Row]:
        text = tr("Is {theirs} in the backup the {ours} who plays here?")
        asked = text.format(theirs=question.theirs.name, ours=question.ours.name)
        group = self._answers[question.theirs.id] = QButtonGroup(self)
        for answer, caption in ((_SAME, tr("The same person")), (_OTHER, tr("Somebody else"))):
            button = QRadioButton(caption)
            button.setAccessibleDescription(asked)
            group.addButton(button, answer)
        group.idToggled.connect(self._follow)
        return Text(asked, "strong"), Row(*group.buttons(), None, gap=20)

    def _follow(self) -> None:
        self._go.setEnabled(all(group.checkedButton() for group in self._answers.values()))
