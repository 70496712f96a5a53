"""The best words that a throw held, familiar ones first, with what they mean."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import LEFT, RIGHT, draw_plate, draw_text, inset, strip
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import category_name, points_text
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.solver import Play


class _Find(Picture):
    """The best word of one category, with its points and its meaning."""

    def __init__(self, category: Category, banded: bool) -> None:
        super().__init__(wish=(0, 40))
        self.category, self._banded = category, banded
        self.word = self._points = self._meaning = ""

    def show_play(self, play: Play | None, meaning: str) -> None:
        self.word, self._points = (play.word, str(play.points)) if play else ("—", "")
        self._meaning = meaning
        found = f"{play.word}, {points_text(play.points)}. {meaning}" if play else tr("no word")
        self.describe(f"{category_name(self.category)}, {found}")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper = theme.look.paper
        if self._banded:
            draw_plate(painter, box, 8, paper.raised)
        box = inset(box, px(10), 0)
        name = category_name(self.category)
        draw_text(painter, strip(box, 0, 0.125), name, 15, paper.soft, Weight.MEDIUM, LEFT)
        draw_text(painter, strip(box, 0.13, 0.29), self.word, 22, paper.ink, Weight.BOLD, LEFT)
        draw_text(
            painter, strip(box, 0.29, 0.335), self._points, 22, paper.accent, Weight.BLACK, RIGHT
        )
        draw_text(painter, strip(box, 0.36, 1), self._meaning, 15, paper.ink, align=LEFT, lines=3)


class BestWordsPanel(Panel):
    """The dialog that lists a throw's best word in each category."""

    def __init__(self, services: Services, throw: Throw, setup: Setup) -> None:
        super().__init__(tr("The best words that were there"), 960, 580)
        self._vocabulary = services.vocabulary
        self._best = best_words(throw, services.vocabulary, setup.rules.scoring)
        self.tabs = Tabs([tr("Familiar words"), tr("Best of all")])
        self.finds = [_Find(each, index % 2 == 0) for index, each in enumerate(self._best)]
        self.body.add(
            Row((TileStrip(throw, (), 46), 5), (self.tabs, 3), gap=16),
            (Column(*((find, 1) for find in self.finds), gap=0), 1),
        )
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.tabs.chosen.connect(self._show)
        self._show(0)

    def _show(self, tab: int) -> None:
        for find in self.finds:
            best = self._best[find.category]
            play = best.overall if tab else best.familiar
            found = play and explain(self._vocabulary, play.word, find.category.kind)
            find.show_play(play, found.meaning if found else "")
