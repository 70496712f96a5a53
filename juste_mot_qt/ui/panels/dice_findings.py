"""How fair the dice being edited are, worked out in the background."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.ui.kit.labels import Line, Picture, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.play.home import Home
from juste_mot_qt.words.fairness import Fairness, assess


class _Sign(Picture):
    def __init__(self, holds: bool) -> None:
        super().__init__(wish=(16, 18))
        self._holds = holds
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.describe(tr("Rule met") if holds else tr("Rule broken"))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper = theme.look.paper
        box.setHeight(px(self.wish[1]))
        icon, ink = ("tick", paper.soft) if self._holds else ("close", paper.error)
        draw_icon(painter, box, icon, ink)


class Findings(QWidget):
    """One assessment runs at a time; edits made meanwhile share the next one."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home = home
        self._wanted: DiceSet | None = None
        self._busy = False
        self.verdict = Line(17, Weight.BOLD, "soft")
        self.verdict.say(tr("Checking the 216 throws…"))
        self._rows = Column(gap=3)
        self.setLayout(Column(self.verdict, (scrolling(self._rows, tr("Fairness")), 1), gap=0))

    def follow(self, dice: DiceSet) -> None:
        if self._wanted is None or dice.letters != self._wanted.letters:
            self._wanted = dice
            self._assess()

    def _assess(self) -> None:
        if (dice := self._wanted) and not self._busy:
            self._busy = True
            job = partial(assess, dice, self._home.vocabulary.lexicon)
            self._home.background.run(job, partial(self._show, dice), self)

    def _show(self, dice: DiceSet, fairness: Fairness) -> None:
        self._busy = False
        if dice is not self._wanted:
            self._assess()
            return
        if fairness.fair:
            self.verdict.say(tr("These dice are fair."), "ink", aloud=True)
        else:
            self.verdict.say(tr("Not quite fair, but you can play with them."), "error", aloud=True)
        self._rows.clear()
        for holds, text in sorted(fairness.findings(), key=lambda finding: finding.holds):
            self._rows.add(Row(_Sign(holds), (Text(text, "small", "soft" if holds else ""), 1)))
        self._rows.add(None)
