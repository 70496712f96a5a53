"""The table's ruling on a disputed word."""

from functools import partial

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_refusal
from juste_mot_qt.wording import category_name, points_text, short_name
from juste_mot_qt.words.explaining import where_is


class Dispute(QWidget):
    """A word that the lists lack, or a lucky town, with the buttons that rule on it.

    Where a lucky town is stays hidden until the table asks, so that its player answers first.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._claim = Label(24, Weight.BOLD, align=CENTRE, lines=2)
        self._reason = Label(18, tone="soft", align=CENTRE, lines=2)
        self._town_shown: object = None
        self.show_place = Button(tr("Show where it is"), self._show_place, Kind.PRIMARY, "eye")
        self.accept = Button(tr("Yes, this time"), partial(self._rule, True, False), Kind.PRIMARY)
        self.remember = Button(tr("Yes, for good"), partial(self._rule, True, True))
        self.refuse = Button(tr("No: 0 points"), partial(self._rule, False, False))
        for button in (self.show_place, self.accept, self.remember, self.refuse):
            button.text_size = 20
        buttons = Row((self.accept, 1), (self.remember, 1), (self.refuse, 1), gap=0)
        self._word = Row()
        reason = Column(self._reason, Row(None, self.show_place, None), gap=0)
        self.setLayout(Column(None, self._word, self._claim, reason, buttons, None, gap=4))

    @property
    def first(self) -> Button:
        """The button that an arrow key leads to."""
        return self.accept if self.show_place.isHidden() else self.show_place

    def refresh(self) -> None:
        game = self._controller.game
        seat = game.disputes[0]
        entry = dict(game.round_entries)[seat]
        throw = game.throws[-1]
        self._word.clear()
        self._word.add(TileStrip(throw, (), 76, game.tiles(seat, game.round_index)))
        self._claim.say(
            tr("{name} claims {points} in “{category}”.").format(
                name=short_name(game.players[seat].name),
                points=points_text(entry.claim),
                category=category_name(entry.category),
            )
        )
        vocabulary, lucky = self._controller.vocabulary, entry.reason is Reason.LUCKY_TOWN
        asking = lucky and self._town_shown != self._town_in_question
        self.show_place.setVisible(asking)
        self.accept.set_kind(Kind.PLAIN if asking else Kind.PRIMARY)
        self._reason.setVisible(not asking)
        if not lucky:
            self._reason.say(entry_refusal(entry, throw, vocabulary), "soft")
        else:
            self._reason.say("" if asking else where_is(vocabulary, entry.word), "accent", True)
        self.update()

    @property
    def _town_in_question(self) -> object:
        """The same for all who played that town in this round."""
        game, key = self._controller.game, self._controller.evening.key
        return key, game.round_index, dict(game.round_entries)[game.disputes[0]].letters

    def _show_place(self) -> None:
        self._town_shown = self._town_in_question
        # The focus must not slip to a ruling, which a second Enter would then make.
        if page := self.parentWidget():
            page.setFocus()
        self.refresh()

    def _rule(self, accepted: bool, for_good: bool) -> None:
        controller = self._controller
        game = controller.game
        if game.disputes:
            seat, key = game.disputes[0], controller.evening.key
            category = dict(game.round_entries)[seat].category
            controller.send(events.Rule(key, seat, category, accepted, for_good))
