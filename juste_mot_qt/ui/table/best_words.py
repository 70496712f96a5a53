"""The best words that a throw held, familiar ones first, with what they mean."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.robots.beginner_words import meaning_for_a_child
from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import draw_plate
from juste_mot_qt.ui.look.list_text import draw_listed, lines_needed
from juste_mot_qt.ui.look.text import RIGHT, line_height, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import category_name, points_text
from juste_mot_qt.words.explaining import explain

_NAME = 15
_MOST_LINES = 12


def _word_size() -> int:
    return 27 if theme.sofa else 22


def _edges() -> list[float]:
    """Where the name, the word and the points of a row end, in pixels from its left."""
    names = max(text_width(category_name(each), _NAME, Weight.MEDIUM) for each in Category)
    word, points = (text_width("0" * count, _word_size(), Weight.BLACK) for count in (14, 3))
    return list(accumulate((px(10) + names + px(12), word, points + px(2))))


class _Find(Picture):
    """The best word of one category, with its points and the whole of its meaning."""

    def __init__(self, category: Category, banded: bool) -> None:
        super().__init__(wish=(0, 40))
        self.category, self._banded = category, banded
        self.word = self._points = self._meaning = ""

    def show_play(self, word: str = "", points: int = 0, meaning: str = "") -> None:
        self.word, self._points = (word, str(points)) if word else ("—", "")
        self._meaning = meaning
        found = f"{word}, {points_text(points)}. {meaning}" if word else tr("no word")
        self.describe(f"{category_name(self.category)}, {found}")
        self.updateGeometry()
        self.update()

    @qt_override
    def hasHeightForWidth(self) -> bool:
        return True

    @qt_override
    def heightForWidth(self, width: int) -> int:
        room = self._meaning_box(QRectF(0, 0, width, 0)).width()
        lines = min(_MOST_LINES, lines_needed(self._meaning, room, self._size))
        return max(px(self.wish[1]), lines * line_height(self._size) + px(3))

    @property
    def _size(self) -> int:
        return 23 if theme.sofa else 20 if theme.sofa else 18

    def _meaning_box(self, box: QRectF) -> QRectF:
        return box.adjusted(_edges()[-1] + px(18), 0, -px(10), 0)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper = theme.look.paper
        if self._banded:
            draw_plate(painter, box, 8, paper.raised)
        name, word, points = (
            QRectF(left, 0, right - left, box.height())
            for left, right in pairwise([px(10), *_edges()])
        )
        draw_listed(painter, name, category_name(self.category), _NAME, paper.soft, Weight.MEDIUM)
        draw_listed(painter, word, self.word, _word_size(), paper.ink, Weight.BOLD)
        draw_listed(painter, points, self._points, _word_size(), paper.accent, Weight.BLACK, RIGHT)
        meaning = self._meaning_box(box)
        draw_listed(painter, meaning, self._meaning, self._size, paper.ink, lines=_MOST_LINES)


class BestWordsPanel(Panel):
    """The dialog that lists a throw's best word in each category.

    With a young player at the table, it opens on the words that a child knows.
    """

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(tr("The best words that were there"), 960, 580)
        throw, setup = game.throws[-1], game.setup
        self._young = any(game.players[seat].handicap.young for seat in game.people)
        self._vocabulary = services.vocabulary(setup.language)
        self._best = best_words(throw, self._vocabulary, setup.rules.scoring)
        self.tabs = Tabs([tr("Easy words")] * self._young + [tr("Familiar words"), tr("All words")])
        self.finds = [_Find(each, index % 2 == 0) for index, each in enumerate(self._best)]
        rows = Column(*((find, 1) for find in self.finds), gap=0)
        self.body.add(
            Row((TileStrip(throw, (), 46), 5), (self.tabs, 3 + 2 * self._young), gap=16),
            (scrolling(rows, self.accessibleName()), 1),
        )
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.tabs.currentChanged.connect(self._show)
        self._show(0)

    def _show(self, tab: int) -> None:
        level, language = tab + (not self._young), self._vocabulary.language
        for find in self.finds:
            best, kind = self._best[find.category], find.category.kind
            play = (best.for_a_child, best.familiar, best.overall)[level]
            if play and not level and (clue := meaning_for_a_child(play.letters, kind, language)):
                find.show_play(language.first_words[kind][play.letters].spelling, play.points, clue)
            elif play:
                found = explain(self._vocabulary, play.word, kind)
                find.show_play(play.word, play.points, found.meaning if found else "")
            else:
                find.show_play()
