"""The podium, and the buttons under it."""

from operator import attrgetter

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.honours import honours
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.standings import GameTotals, standings
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.cards import Paper
from juste_mot_qt.ui.kit.labels import Label, announce
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.ticker import Tween
from juste_mot_qt.ui.sheet.standings import StandingsList
from juste_mot_qt.ui.table.podium.book_reader import BookReader
from juste_mot_qt.ui.table.podium.captions import praise
from juste_mot_qt.ui.table.podium.places import Placing, PlacingList, Steps
from juste_mot_qt.ui.table.scenes import Scene
from juste_mot_qt.ui.table.sizes import sizes

_RISE_SECONDS = 1.1
_MOST_STEPS = 4


class Podium(QWidget):
    """Every player with their honour and, from the second game, the evening's standings."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.steps, self.rows, self.standings = Steps(), PlacingList(), StandingsList()
        self._title = Label(16, Weight.BOLD, "accent")
        self._evening = Paper(Column(self._title, (self.standings, 1), gap=0, margin=12))
        box = Row if theme.sofa else Column
        self.setLayout(box((self.steps, 2), (self.rows, 2), (self._evening, 1)))
        self._reader = BookReader(controller, self)
        self._reader.read.connect(self.refresh)
        self._rise = Tween(controller.services.ticker, "podium", self)
        self._rise.moved.connect(self._raise_steps)

    def rise(self) -> None:
        self._rise.start(self._controller.services.motion(_RISE_SECONDS))
        announce(self, self.accessibleName())

    def refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        if controller.step is not Step.PODIUM:
            return
        ranks, totals = game.ranks, game.totals
        placings = [
            Placing(ranks[seat], game.players[seat], totals[seat], praise(honour))
            for seat, honour in honours(game, self._reader.bests).items()
        ]
        placings.sort(key=attrgetter("rank"))
        few = len(placings) <= _MOST_STEPS
        self.steps.show_placings(placings * few)
        self.rows.show_items(placings)
        self.steps.setVisible(few)
        self.rows.setHidden(few)
        self._raise_steps()
        games = [GameTotals.of(each.game) for each in controller.evening.games]
        finished = sum(each.counts for each in games)
        self._title.say(tr("The evening, after %n game(s)", "", finished))
        self.standings.show_standings(standings(games))
        self._evening.setVisible(finished > 1)
        self.setAccessibleName("\n".join(map(str, placings)))

    def _raise_steps(self) -> None:
        self.steps.rise_to(self._rise.progress)


class PodiumButtons(QWidget):
    """What can be done with a finished game."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller = controller
        self.turn = Button("", size=sizes().chip)
        self.review = commands.button(Command.REVIEW, size=sizes().chip)
        self.challenge = commands.button(Command.CHALLENGE, size=sizes().chip)
        self.setLayout(Row((self.turn, 1), (self.review, 1), (self.challenge, 1), gap=0))

    def offer(self, other: Scene) -> None:
        """``other`` is the scene that the first button turns to."""
        setup = self._controller.setup
        captions = {Scene.PAR: (tr("Par"), "flag"), Scene.PODIUM: (tr("Podium"), "trophy")}
        self.turn.set_caption(*captions.get(other, (tr("Highlights"), "star")))
        self.review.setHidden(setup.pad)
        self.challenge.set_caption(tr("Share") if setup.day else tr("Send a challenge"))
        self.challenge.setVisible(bool(setup.day or self._controller.evening.challenge))
