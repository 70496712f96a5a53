"""How fair the dice being edited are, worked out in the background."""

from functools import partial

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.ui.kit.labels import Icon, Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween
from juste_mot_qt.words.fairness import Fairness, assess
from juste_mot_qt.words.word_language import LanguageDice, word_language

_LULL_SECONDS = 0.25


def _finding(holds: bool, text: str) -> Row:
    sign = Icon("tick", 16, "soft") if holds else Icon("close", 16, "error")
    sign.describe(tr("Rule met") if holds else tr("Rule broken"))
    return Row(Column(sign, None, margin=1), (Text(text, "small"), 1))


class Findings(QWidget):
    """The editor's report on how fair the dice are, for the words of their language.

    The dice are assessed at each lull in the typing, one assessment at a time.
    """

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._wanted: LanguageDice | None = None
        self._busy = False
        self._lull = Tween(services.ticker, "lull", self)
        self._lull.moved.connect(self._assess)
        self.verdict = Label(17, Weight.BOLD, "soft")
        self.verdict.say(tr("Checking the 216 throws…"))
        self._rows = Column(gap=3)
        self.setLayout(Column(self.verdict, (scrolling(self._rows, tr("Fairness")), 1), gap=0))

    def follow(self, dice: DiceSet, language: str) -> None:
        before = self._wanted
        if before is None or (dice.letters, language) != (before.dice.letters, before.language):
            self._wanted = LanguageDice(dice, language)
            self._lull.start(_LULL_SECONDS if before else 0)

    def _assess(self) -> None:
        if (wanted := self._wanted) and not self._busy and self._lull.progress == 1:
            self._busy = True
            job = partial(assess, wanted.dice, word_language(wanted.language))
            self._services.background.run(job, partial(self._show, wanted), self)

    def _show(self, assessed: LanguageDice, fairness: Fairness) -> None:
        self._busy = False
        if assessed is not self._wanted:
            self._assess()
            return
        if fairness.fair:
            self.verdict.say(tr("These dice are fair."), "ink", aloud=True)
        else:
            self.verdict.say(tr("Not quite fair, but you can play with them."), "error", aloud=True)
        findings = sorted(fairness.findings(), key=lambda finding: finding.holds)
        self._rows.clear()
        self._rows.add(*(_finding(*each) for each in findings), None)
