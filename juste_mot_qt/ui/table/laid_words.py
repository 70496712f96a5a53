"""The variant's words, laid on the table round the place where the number die will land."""

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import GivenWord, ScreenView
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, dotted
from juste_mot_qt.words.folding import letters_of

# Up to so many words on a side have their player's name above them, and not beside them.
_FEW = 2


class LaidWords(QWidget):
    """Each player's word in tiles, whose colours are what they have bet on."""

    def __init__(self, middle: QWidget) -> None:
        super().__init__()
        self._sides = Column(gap=2), Column(gap=2)
        self._laid: object = None
        self.setLayout(Row((self._sides[0], 3), (middle, 2), (self._sides[1], 3)))

    def show_words(self, view: ScreenView) -> None:
        game = view.game
        words = {seat: given for seat in game.seats if (given := view.seats[seat].given)}
        throw = Throw(game.throws[-1].letters)
        laid = (
            throw,
            [(game.players[seat], each.word, each.category) for seat, each in words.items()],
        )
        if laid == self._laid:
            return
        self._laid, seats = laid, list(words)
        for side, its_seats in zip(self._sides, (seats[::2], seats[1::2]), strict=True):
            side.clear()
            side.add(None)
            for seat in its_seats:
                side.add((_word(game.players[seat], words[seat], throw, len(seats) > 2 * _FEW), 3))
            side.add(None)


def _word(player: Player, given: GivenWord, throw: Throw, crowded: bool) -> QWidget:
    size, word = sizes(), given.word or ""
    places = Scorer(throw, Scoring()).tiles(letters_of(word), given.category)
    shown: QWidget = Label(size.name, Weight.BOLD, align=CENTRE, text=word or tr("no word"))
    if places:
        shown = strip = TileStrip(throw, (), size.word * 1.5, places)
        strip.describe(dotted((player.name, word, category_name(given.category))))
    shown.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    emblem = Icon(emblem_of(player), size.name * 1.5)
    if crowded:
        content: QLayout = Row(emblem, (shown, 1), margin=2)
    else:
        heading = Label(size.chip, text=dotted((player.name, category_name(given.category))))
        content = Column(Row(emblem, (heading, 1)), (shown, 1), gap=0, margin=4)
    plate = Plate(content)
    plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return plate
