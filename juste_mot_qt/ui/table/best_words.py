"""The best words that a throw held, familiar ones first, with what they mean."""

from collections.abc import Sequence

from juste_mot_qt.language import tr
from juste_mot_qt.robots.beginner_words import meaning_for_a_child
from juste_mot_qt.robots.best_words import Best, best_words
from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheets import shared_sheet
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.item_list import ItemList
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import category_name, points_text
from juste_mot_qt.words.explaining import explain

# At a desk, and from the sofa, where the list scrolls.
_ROW_HEIGHTS = (60, 82)


def _columns() -> list[ListColumn]:
    return [
        ListColumn(width=140, size=15, weight=Weight.MEDIUM, lines=2),
        ListColumn(width=160, size=24, weight=Weight.BOLD),
        ListColumn(width=52, size=24, weight=Weight.BLACK, align=CENTRE),
        ListColumn(size=18, lines=4),
    ]


def _cells(category: Category, word: str, points: int, meaning: str) -> list[ListCell]:
    found = f"{word}, {points_text(points)}. {meaning}" if word else tr("no word")
    name = category_name(category)
    return [
        ListCell(name, tone="soft", spoken=f"{name}, {found}"),
        ListCell(word or "—"),
        ListCell(str(points) if word else "", tone="accent"),
        ListCell(meaning),
    ]


class BestWordsPanel(Panel):
    """The dialog that lists a throw's best word in each category.

    With a young player at the table, it opens on the words that a child knows.
    """

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(tr("The best words that were there"), 960, 580)
        throw, setup = game.throws[-1], game.setup
        self._young = any(game.players[seat].handicap.young for seat in game.people)
        self._vocabulary = services.words.vocabulary_of(setup)
        usual, sheets = setup.rules.scoring, [game.sheets[seat].scoring for seat in game.seats]
        # The easy words are for the child's own sheet.
        easy = next((each for each in sheets if each.junior), usual)
        self._sheets = easy, shared_sheet(usual, sheets)
        self._best = {each: best_words(throw, self._vocabulary, each) for each in set(self._sheets)}
        self.tabs = Tabs([tr("Easy words")] * self._young + [tr("Familiar words"), tr("All words")])
        height = _ROW_HEIGHTS[theme.sofa]
        self.finds = ItemList[Sequence[ListCell]](
            self.accessibleName(), _columns(), tuple, height, fitted=not theme.sofa
        )
        self.body.add(
            Row((TileStrip(throw, (), 46), 5), (self.tabs, 3 + 2 * self._young), gap=16),
            (self.finds, 1),
        )
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.tabs.currentChanged.connect(self._show)
        self._show(0)

    def _show(self, tab: int) -> None:
        level = tab + (not self._young)
        found = self._best[self._sheets[level > 0]].items()
        self.finds.show_items(
            [
                _cells(each, *self._find(best, each.kind, level))
                for each, best in found
                if not each.title
            ]
        )

    def _find(self, best: Best, kind: WordKind, level: int) -> tuple[str, int, str]:
        language = self._vocabulary.language
        play = (best.for_a_child, best.familiar, best.overall)[level]
        if play is None:
            return "", 0, ""
        if not level and (clue := meaning_for_a_child(play.letters, kind, language)):
            return language.first_words[kind][play.letters].spelling, play.points, clue
        found = explain(self._vocabulary, play.word, kind)
        return play.word, play.points, found.meaning if found else ""
