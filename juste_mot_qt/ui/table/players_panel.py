"""Who is at the table, to change in the middle of a game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.moves import (
    Helped,
    Joined,
    Left,
    Reordered,
    Replaced,
    Returned,
    SeatingMove,
)
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    Level,
    Player,
    SeatingError,
    SeatingFault,
    tidy_name,
)
from juste_mot_qt.ui.choices.known_players import KnownPlayers
from juste_mot_qt.ui.choices.player_card import PlayerButton, PlayerCard
from juste_mot_qt.ui.choices.robot_characters import new_robot_name
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling, widget_of
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.kit.seat_widgets import follow_seats
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.wording import level_name

_WIDTH = 780
_ROW_HEIGHT = 42
_SPARE_ROWS = 2
_HEIGHT_WITHOUT_ROWS = 232


class PlayerRow(QWidget):
    """One seat's name, emblem, helping hand, place and presence."""

    def __init__(self, player: Player, open_card: Callable[[], None]) -> None:
        super().__init__()
        self.name = QLineEdit(player.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setCursorPosition(0)
        offer_keys(self.name, names=True)
        self.help = PlayerButton(open_card)
        self.up = Button(tr("Move up"), None, Kind.QUIET, "up", bare=True, size=13)
        self.down = Button(tr("Move down"), None, Kind.QUIET, "down", bare=True, size=13)
        self.presence = Button("", size=14)
        self.stops = (self.name, self.help, self.up, self.down, self.presence)
        self.setLayout(
            Row((self.name, 2), self.help, self.up, self.down, (self.presence, 1), gap=2)
        )

    def show_seat(self, game: Game, seat: int) -> None:
        player, away = game.players[seat], seat in game.seating.away
        if not self.name.isModified() and self.name.text() != player.name:
            self.name.setText(player.name)
        self.name.setAccessibleName(tr("Name of {name}").format(name=player.name))
        self.help.show_player(player)
        leaving = tr("Remove") if player.robot else tr("Leave the table")
        self.presence.set_kind(Kind.PRIMARY if away else Kind.PLAIN)
        self.presence.set_caption(tr("Come back") if away else leaving)
        self.presence.setAccessibleDescription(player.name)


class PlayersPanel(Panel):
    """The dialog of the seating. Each change is made at once, and undo takes it back."""

    def __init__(self, controller: Controller, seat: int | None = None) -> None:
        super().__init__(tr("Who is playing?"), _WIDTH)
        self._controller = controller
        self.rows: dict[int, PlayerRow] = {}
        self._list = Column(gap=0)
        self.news = Label(15, tone="soft", lines=2)
        self.news.say(tr("Whoever is away scores nothing, and it does not count as a defeat."))
        self.newcomer = QLineEdit()
        self.newcomer.setMaxLength(LONGEST_NAME)
        self.newcomer.setAccessibleName(tr("Name of a new player"))
        self.newcomer.setPlaceholderText(tr("Name of a new player"))
        offer_keys(self.newcomer, names=True)
        self.add = Button(tr("Add"), self._add_typed, icon="plus", size=14)
        self._players = controller.services.household.players
        self.known = KnownPlayers(self._players.roster.known, self._add, _WIDTH - 50)
        self.level = DropDown(tr("Robot’s level"), [(each, level_name(each)) for each in Level])
        self.level.choose(Level.CASUAL)
        self.add_robot = Button(tr("Add a robot"), self._add_robot, icon="robot", size=14)
        self._area = scrolling(Column(self._list, None, gap=0), tr("Players"))
        self._area.verticalScrollBar().rangeChanged.connect(self._show_row)
        adding = Row((self.newcomer, 5), (self.add, 2), (self.level, 3), (self.add_robot, 3), gap=2)
        newcomers = widget_of(Column(adding, self.known))
        self.body.add((self._area, 1), newcomers)
        if controller.setup.day:
            newcomers.hide()
            seat = controller.game.seats[0] if seat is None else seat
        self._wanted = seat
        self.done_button = Button(tr("Back to the game"), self._finish, Kind.PRIMARY)
        self.add_buttons((self.news, 1), self.done_button)
        self.newcomer.textChanged.connect(self._offer_known)
        controller.changed.connect(self._refresh)
        self._refresh()
        # Set once, so that no button moves from under the pointer. Further rows scroll.
        self.wish = (_WIDTH, _HEIGHT_WITHOUT_ROWS + _ROW_HEIGHT * (len(self.rows) + _SPARE_ROWS))
        self.first = field = self.rows[seat].name if seat in self.rows else self.newcomer
        field.selectAll()

    def _refresh(self) -> None:
        game = self._controller.game
        # A person can always come back. A robot that wrote nothing is forgotten.
        kept = {*game.seats, *game.seating.present}
        seats = [s for s in game.seating.order if s in kept or not game.players[s].robot]
        if follow_seats(self.rows, seats, self._row):
            self._arrange()
        for place, (seat, row) in enumerate(self.rows.items()):
            row.show_seat(game, seat)
            row.up.setEnabled(place > 0)
            row.down.setEnabled(place < len(self.rows) - 1)
        self._offer_known()

    def _arrange(self) -> None:
        for place, row in enumerate(self.rows.values()):
            self._list.insertWidget(place, row)
        stops = [stop for row in self.rows.values() for stop in row.stops]
        for before, after in pairwise([self.closer, *stops, self.newcomer]):
            QWidget.setTabOrder(before, after)

    def _show_row(self) -> None:
        """In a list that scrolls, bring up the name that was clicked, or the latest newcomer."""
        if self._wanted in self.rows:
            self._area.ensureWidgetVisible(self.rows[self._wanted], 0, 0)

    def _row(self, seat: int) -> PlayerRow:
        row = PlayerRow(self._controller.game.players[seat], partial(self._open_card, seat))
        self._list.add(row)
        row.name.editingFinished.connect(partial(self._rename, seat))
        row.up.clicked.connect(partial(self._shift, seat, -1))
        row.down.clicked.connect(partial(self._shift, seat, 1))
        row.presence.clicked.connect(partial(self._toggle_presence, seat))
        return row

    def _offer_known(self) -> None:
        game = self._controller.game
        names = (game.players[seat].name for seat in self.rows)
        self.known.offer(names, self.newcomer, room=len(game.seating.present) < MOST_PLAYERS)
        self.default = self.add if self.newcomer.text().strip() else self.done_button

    def _make(self, move: SeatingMove, news: str) -> bool:
        return self._tell(self._controller.attempt(events.Reseat(move)), news)

    def _tell(self, refusal: Refusal | None, news: str) -> bool:
        if isinstance(refusal, SeatingError) and refusal.fault is SeatingFault.NO_NAME:
            self.news.say(tr("A name cannot be blank."), "error", aloud=True)
        else:
            self.news.say(
                why_refused(refusal) if refusal else news, "error" if refusal else "accent", True
            )
        self.known.known = self._players.roster.known
        self._offer_known()
        return refusal is None

    def _seat(self, move: SeatingMove, name: str) -> bool:
        """When a newcomer first plays is known only once they have sat down."""
        before = set(self._controller.game.seating.present)
        if seated := self._make(move, ""):
            [self._wanted] = set(self._controller.game.seating.present) - before
            self.news.say(self._arrival().format(name=name), "accent", aloud=True)
        return seated

    def _arrival(self) -> str:
        game = self._controller.game
        if game.phase is Phase.OVER or (game.in_last_round and not game.searching):
            return tr("{name} plays from the next game.")
        if game.searching:
            return tr("{name} plays this round.")
        return tr("{name} plays from the next throw.")

    def _add(self, player: Player) -> None:
        if self._seat(Joined(player), player.name):
            self.newcomer.clear()

    def _add_typed(self) -> None:
        name = tidy_name(self.newcomer.text())
        self.newcomer.setFocus()
        if name:
            self._add(self._players.meant_by(name))

    def _add_robot(self) -> None:
        game = self._controller.game
        if game.setup.pad:
            self.news.say(tr("Robots cannot play with the score sheet only."), "error", aloud=True)
            return
        name = new_robot_name(player.name for player in game.players)
        if self._seat(Joined(Player(name, self.level.value)), name):
            self.done_button.setFocus()

    def _rename(self, seat: int) -> bool:
        field, old = self.rows[seat].name, self._controller.game.players[seat]
        name = tidy_name(field.text())
        if name != old.name:
            refusal = self._controller.attempt(events.Rename(seat, name))
            if self._controller.game.players[seat].id == old.id:
                news = tr("{old} is now called {name}, everywhere.")
            else:
                news = tr("This game now counts for {name}.")
            # A refused name stays to be mended, and keeps the dialog open with the reason.
            if not self._tell(refusal, news.format(old=old.name, name=name)):
                if isinstance(refusal, SeatingError) and refusal.fault is SeatingFault.KNOWN_NAME:
                    self._ask_who_is_meant(seat, refusal.name)
                return False
        field.setText(name)
        return True

    def _ask_who_is_meant(self, seat: int, name: str) -> None:
        # The field also gives up its focus when the question covers it, and when the dialog closes.
        if not (self.isVisible() and self.isEnabled()):
            return
        field, old = self.rows[seat].name, self._controller.game.players[seat]
        names = {"name": name, "old": old.name}

        def hand_over() -> None:
            news = tr("This game now counts for {name}.").format(**names)
            if self._make(Replaced(seat, Player(name, old.robot)), news):
                field.setText(name)

        text = tr(
            "If this is {name}, this game will count for {name}, and {old} keeps any other games. "
            "If it is somebody else, add an initial or a nickname."
        )
        question = Message(
            tr("{name} has played here before").format(**names),
            text.format(**names),
            tr("This is {name}").format(**names),
            hand_over,
            tr("Somebody else"),
        )
        question.present_over(self)
        question.finished.connect(lambda: field.setFocus())

    def _open_card(self, seat: int) -> None:
        players = self._controller.game.players
        taken = [each.emblem for each in players]
        PlayerCard(players[seat], taken, partial(self._keep, seat), levels=False).present_over(self)

    def _keep(self, seat: int, chosen: Player) -> None:
        game = self._controller.game
        player, handicap = game.players[seat], chosen.handicap
        self._controller.send(events.ChooseEmblem(seat, chosen.emblem))
        if handicap.young == player.handicap.young:
            news = tr("This helping hand applies to the words still to come.")
        elif handicap.young and game.rules.junior and game.sheets[seat].entries:
            news = tr("{name} gets a child’s hints now, and the junior sheet in the next game.")
        elif handicap.young:
            news = tr("Hints and advice for {name} now keep to words that a child knows.")
        else:
            news = tr("Hints and advice for {name} now use grown-up words too.")
        if handicap != player.handicap:
            self._make(Helped(seat, handicap), news.format(name=player.name))

    def _shift(self, seat: int, way: int) -> None:
        order, shown = list(self._controller.game.seating.order), list(self.rows)
        here, there = order.index(seat), order.index(shown[shown.index(seat) + way])
        order[here], order[there] = order[there], order[here]
        self._make(Reordered(tuple(order)), tr("Players throw the dice in this order."))

    def _toggle_presence(self, seat: int) -> None:
        game = self._controller.game
        name = game.players[seat].name
        wrote = game.sheets[seat].entries
        news = (
            tr("{name} has left. Their points stay on the sheet.")
            if wrote
            else tr("{name} has left.")
        )
        if seat in game.seating.away:
            self._seat(Returned(seat), name)
        elif game.people == [seat]:
            self._ask_the_last(seat)
        else:
            self._make(Left(seat), news.format(name=name))
            if seat not in self.rows:
                self.done_button.setFocus()

    def _ask_the_last(self, seat: int) -> None:
        controller, game = self._controller, self._controller.game
        title = tr("{name} is the last person at the table").format(name=game.players[seat].name)
        if not game.begun or game.phase is Phase.OVER:
            text = tr("Nobody would be left to play. Go back to the start screen?")
            question = Message(
                title, text, tr("Start screen"), self.closing(controller.deserted.emit)
            )
        else:
            text = tr(
                "Leaving ends the game now, and open categories score 0. To finish it another "
                "day, just quit: it is saved."
            )
            leave = self.closing(partial(controller.send, events.Reseat(Left(seat))))
            question = Message(title, text, tr("End the game"), leave)
        question.present_over(self)

    def _finish(self) -> None:
        """A name that was typed, but not added, is meant to be."""
        self._add_typed()
        if self.newcomer.text().strip():
            return
        for seat, row in self.rows.items():
            if not self._rename(seat):
                row.name.setFocus()
                return
        self.accept()
