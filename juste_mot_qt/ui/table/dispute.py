"""The table's ruling on a disputed word."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.remedies import probably_meant
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.options import Options
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import entry_refusal
from juste_mot_qt.ui.sheet.editable import remedy_options
from juste_mot_qt.wording import category_name, near_text, points_text, short_name, show_claim_text
from juste_mot_qt.words.explaining import lucky_sense
from juste_mot_qt.words.spelling_help import MOST_SUGGESTIONS


class Dispute(QWidget):
    """A word that the lists lack, or a lucky one, with the buttons that rule on it.

    What a lucky word means stays hidden until the table asks, so that its player answers first.
    What the word could count as instead is above the rulings, which never move.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._claim = Label(24, Weight.BOLD, align=CENTRE)
        self._reason = Label(18, tone="soft", align=CENTRE, lines=2)
        self._sense_shown: object = None
        self.show_sense = Button("", self._show_sense, Kind.PRIMARY, "eye")
        self.accept = Button(tr("Yes, this time"), partial(self._rule, True, False), Kind.PRIMARY)
        self.remember = Button(tr("Yes, for good"), partial(self._rule, True, True))
        self.refuse = Button(tr("No: 0 points"), partial(self._rule, False, False))
        for button in (self.show_sense, self.accept, self.remember, self.refuse):
            button.text_size = 20
        self.remedies = Options(MOST_SUGGESTIONS, 18)
        self._instead = Label(16, tone="soft", align=CENTRE, text=tr("It can also count as:"))
        buttons = Row((self.accept, 1), (self.remember, 1), (self.refuse, 1), gap=0)
        self._word = Row()
        reason = Column(self._reason, Row(None, self.show_sense, None), gap=0)
        rulings = Column(self._instead, self.remedies, buttons, gap=0)
        self.setLayout(Column((self._word, 1), self._claim, reason, rulings, gap=2))

    @property
    def first(self) -> Button:
        """The button that an arrow key leads to."""
        return self.accept if self.show_sense.isHidden() else self.show_sense

    def refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        seat = game.disputes[0]
        entry, throw = dict(game.round_entries)[seat], game.throws[-1]
        word = TileStrip(throw, (), 76, game.tiles(seat, game.round_index))
        word.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._word.clear()
        self._word.add(word)
        self._claim.say(
            tr("{name} claims {points} in “{category}”.").format(
                name=short_name(game.players[seat].name),
                points=points_text(entry.claim),
                category=category_name(entry.category),
            )
        )
        vocabulary, kind = controller.vocabulary, entry.category.kind
        cell = events.SheetEvent(controller.evening.key, seat, entry.category)
        options = remedy_options(game, cell, entry.word, vocabulary, controller.send)
        # What was probably meant is named even where it cannot be taken.
        meant = probably_meant(entry.word, entry.category, throw, game.sheets[seat], vocabulary)
        near = [] if options else meant
        lucky = entry.reason is Reason.LUCKY
        asking = lucky and self._sense_shown != self._in_question
        self.show_sense.set_caption(show_claim_text(kind))
        self.show_sense.setVisible(asking)
        self._reason.setVisible(not asking)
        if lucky:
            sense = "" if asking else lucky_sense(vocabulary, entry.word, kind)
            self._reason.say(sense, "accent", aloud=True)
        else:
            reason = f"{entry_refusal(entry, throw, vocabulary)} {near_text(near)}".strip()
            self._reason.say(reason, "soft", aloud=True)
        self.remedies.offer(options)
        own_theme = entry.reason is Reason.OWN_THEME
        self.remember.setHidden(own_theme)
        self._instead.setVisible(bool(options))
        doubtful = not own_theme and (asking or options or near)
        self.accept.set_kind(Kind.PLAIN if doubtful else Kind.PRIMARY)
        self.update()

    @property
    def _in_question(self) -> object:
        """The same for all who made that claim in this round."""
        game, key = self._controller.game, self._controller.evening.key
        entry = dict(game.round_entries)[game.disputes[0]]
        return key, game.round_index, entry.letters, entry.category

    def _show_sense(self) -> None:
        self._sense_shown = self._in_question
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
