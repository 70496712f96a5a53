"""The podium over the whole window, and the buttons under it."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.honours import honours
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.challenge import challenge_from
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.labels import Picture, announce
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.text import draw_text
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.ticker import Tween
from juste_mot_qt.ui.table.podium.book_reader import BookReader
from juste_mot_qt.ui.table.podium.captions import praise
from juste_mot_qt.ui.table.podium.places import SMALLEST_TEXT, Place, draw_places
from juste_mot_qt.ui.table.podium.standings import EveningStandings
from juste_mot_qt.ui.table.prompts import prompt
from juste_mot_qt.ui.table.scenes import Scene
from juste_mot_qt.wording import points_text

_RISE_SECONDS = 1.1
_HEADLINE = 66
_STANDINGS = 284


class Podium(Picture):
    """Who won, every player with their honour and, from the second game, the standings."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._headline = ""
        self._places: list[Place] = []
        self._standings = EveningStandings(0, [])
        self._reader = BookReader(controller, self)
        self._reader.read.connect(self.refresh)
        self._rise = Tween(controller.services.ticker, "podium", self)
        self._rise.moved.connect(self.update)

    def rise(self) -> None:
        self._rise.start(self._controller.services.motion(_RISE_SECONDS))
        announce(self, f"{self._headline} {self.accessibleName()}")

    def refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        if controller.step is not Step.PODIUM:
            return
        ranks, totals = game.ranks, game.totals
        places = (
            Place(ranks[seat], game.players[seat].name, totals[seat], praise(honour))
            for seat, honour in honours(game, self._reader.bests).items()
        )
        self._places = sorted(places, key=lambda place: place.rank)
        self._headline = prompt(controller).line
        self._standings = EveningStandings.of([e.game for e in controller.evening.games])
        spoken = [f"{e.rank}. {e.name}, {points_text(e.total)}. {e.praise}" for e in self._places]
        self.describe("\n".join(spoken + [str(self._standings)] * (self._standings.games > 1)))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        headline = QRectF(box.left(), box.top(), box.width(), px(_HEADLINE))
        draw_text(painter, headline, self._headline, 46, theme.look.felt.ink, Weight.BLACK, lines=2)
        body = box.adjusted(0, headline.height(), 0, 0)
        if self._standings.games > 1:
            self._standings.draw(painter, body.adjusted(body.width() - px(_STANDINGS), 0, 0, 0))
            body.adjust(0, 0, -px(_STANDINGS + 12), 0)
        if self._places:
            draw_places(painter, body, self._places, self._rise.progress)


class PodiumButtons(QWidget):
    """What can be done with a finished game. Those on offer share the whole row."""

    turned = Signal(Scene)

    def __init__(self, controller: Controller, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._scene = Scene.PODIUM
        self.turn = Button("", self._turn, size=SMALLEST_TEXT)
        self.review = commands.button(Command.REVIEW, size=SMALLEST_TEXT)
        self.other = Button("", self._show_other, size=SMALLEST_TEXT)
        self.challenge = commands.button(Command.CHALLENGE, size=SMALLEST_TEXT)
        buttons = (self.turn, self.review, self.other, self.challenge)
        self.setLayout(Row(*((button, 1) for button in buttons), gap=0))
        for button in buttons:
            # Equal shares, so that no button moves when a caption changes.
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_for(self, scene: Scene, both: bool) -> None:
        """``both`` says that the sheet and the highlights stand side by side."""
        self._scene, away = scene, scene is not Scene.PODIUM
        sheet = tr("See the score sheet"), "pencil"
        self.turn.set_caption(*((tr("Back to the podium"), "trophy") if away else sheet))
        highlights = tr("The game’s highlights"), "chart"
        self.other.set_caption(*(sheet if scene is Scene.HIGHLIGHTS else highlights))
        one_at_a_time = away and not both
        self.other.setVisible(one_at_a_time)
        self.review.setHidden(self._controller.setup.pad)
        self.challenge.setHidden(one_at_a_time or challenge_from(self._controller.game) is None)

    def _turn(self) -> None:
        self.turned.emit(Scene.FINAL_SHEET if self._scene is Scene.PODIUM else Scene.PODIUM)

    def _show_other(self) -> None:
        self.turned.emit(Scene.FINAL_SHEET if self._scene is Scene.HIGHLIGHTS else Scene.HIGHLIGHTS)
