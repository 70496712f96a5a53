"""The coach's review of a game: what went well, a few words to learn, and the exact cost."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.dialogs.review.comparison import ComparisonPage
from juste_mot_qt.ui.dialogs.review.content import ShownReview, shown_review
from juste_mot_qt.ui.dialogs.review.slides import SlidePage
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown, Tabs
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.runtime.services import Services

_BUTTON_TEXT = 18


class ReviewPanel(Panel):
    """The panel of the coach's review of a game.

    It opens on ``seat``, or else on the first person. Enter leads through each person's slides.
    """

    def __init__(self, services: Services, game: Game, seat: int | None = None) -> None:
        super().__init__(tr("The coach’s review"), 1008, 588)
        self._services, self._game = services, game
        self._reviews: dict[int, ShownReview | None] = {}
        self._people = [each for each in game.seats if not game.players[each].robot]
        self.index = 0
        self.player = DropDown(
            tr("Player"), [(each, game.players[each].name) for each in game.seats]
        )
        self.player.choose(next(iter(self._people), 0) if seat is None else seat)
        self.waiting = Label(24, tone="soft", align=CENTRE, lines=3)
        self.slide, self.comparison = SlidePage(), ComparisonPage()
        self._pages = QStackedWidget()
        for page in (self.waiting, self.slide, self.comparison):
            self._pages.addWidget(page)
        self.body.add((self._pages, 1))
        self.tabs = Tabs([tr("Advice"), tr("Compare with perfect play")])
        self.title_row.insertWidget(1, self.tabs, 2)
        self.title_row.setStretchFactor(self.heading, 3)
        self.player.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)
        self.previous = Button(tr("Back"), self._back, icon="left", size=_BUTTON_TEXT)
        self.next = Button("", self._onward, Kind.PRIMARY, size=_BUTTON_TEXT)
        self.add_buttons(self.player, None, self.previous, self.next)
        self.player.setVisible(len(game.seats) > 1)
        self.player.currentIndexChanged.connect(self._choose_player)
        self.tabs.currentChanged.connect(self._show)
        self.tabs.tabBarClicked.connect(lambda: QTimer.singleShot(0, self, self._enter_page))
        self._choose_player()

    @property
    def review(self) -> ShownReview:
        return self._reviews[self.player.value] or ShownReview()

    @property
    def _next_person(self) -> int | None:
        seat = self.player.value
        later = self._people[self._people.index(seat) + 1 :] if seat in self._people else []
        return next(iter(later), None)

    @property
    def _comparing(self) -> bool:
        return self.tabs.currentIndex() == 1

    def _choose_player(self) -> None:
        seat, self.index = self.player.value, 0
        if seat not in self._reviews:
            self._reviews[seat] = None
            job = partial(
                shown_review, self._game, seat, self._services.strategist(self._game.setup.language)
            )
            self._services.background.run(job, partial(self._receive, seat), self)
        self._show()

    def _receive(self, seat: int, review: ShownReview) -> None:
        self._reviews[seat] = review
        if seat == self.player.value:
            self._show()

    def _enter_page(self) -> None:
        (self.comparison.rounds if self.comparison.isVisible() else self.next).setFocus()

    def _back(self) -> None:
        if self._comparing:
            self.tabs.setCurrentIndex(0)
        else:
            self.index -= 1
        self._show()

    def _onward(self) -> None:
        if self._reviews[self.player.value] is None:
            return
        if self._has_more_slides():
            self.index += 1
            self._show()
        elif self._next_person is None:
            self.accept()
        else:
            self.player.choose(self._next_person)

    def _has_more_slides(self) -> bool:
        return not self._comparing and self.index + 1 < len(self.review.slides)

    def _show(self) -> None:
        review, thinking = self.review, self._reviews[self.player.value] is None
        if not review.slides:
            self.heading.say(self.windowTitle())
            self.waiting.say(self._excuse(thinking))
            self._pages.setCurrentWidget(self.waiting)
        elif self._comparing:
            cost = sum(each.cost for each in review.comparisons)
            self.heading.say(tr("Perfect play was worth about %n point(s) more", "", cost))
            self._pages.setCurrentWidget(self.comparison)
            self.comparison.show_rounds(review.comparisons)
        else:
            self.heading.say(review.slides[self.index].title)
            self.slide.show_slide(review.slides[self.index])
            self._pages.setCurrentWidget(self.slide)
        self._show_buttons(thinking)

    def _show_buttons(self, thinking: bool) -> None:
        if thinking or self._has_more_slides():
            self.next.set_caption(tr("Next"), "right")
        elif self._next_person is None:
            self.next.set_caption(tr("Finish"), "tick")
        else:
            self.next.set_caption(tr("Next player"), "right")
        may_go_back = bool(self.index or self._comparing)
        if self.previous.hasFocus() and not may_go_back:
            self.next.setFocus()
        self.previous.setVisible(may_go_back)
        self.tabs.setTabEnabled(1, thinking or bool(self.review.slides))

    def _excuse(self, thinking: bool) -> str:
        if thinking:
            return tr("The coach is going over the game…")
        if self._game.setup.pad:
            return tr("This game was played with real dice, which the coach could not see.")
        return tr("Play a round first: the coach will then have something to say.")
