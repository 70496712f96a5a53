"""Asks who will play a past game's throws again."""

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player, SeatingError, check_seating
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import isolated
from juste_mot_qt.wording import joined

_LONGEST_CAPTION = 56


def leaving_text() -> str:
    return tr("The game in play is saved: you can continue it from the record book.")


def _caption(players: tuple[Player, ...], of_that_game: bool) -> str:
    """Their names, if one line can hold them."""
    names = joined([player.name for player in players])
    if len(names) <= _LONGEST_CAPTION:
        return isolated(names)
    return tr("The players of that game") if of_that_game else tr("The players last at the table")


class ReplayPanel(Panel):
    """The panel that asks who will replay a past game's throws.

    It offers that game's players, those last seated, and each person of either alone.
    """

    def __init__(self, book: ShownBook, record: GameRecord, past: Game) -> None:
        super().__init__(tr("Replay these throws"), 620)
        self._book, self._past = book, past.setup
        seats = zip(past.seats, record.results, strict=True)
        same = tuple(past.players[seat] for seat, result in seats if not result.player.deleted)
        last = book.services.household.players.roster.last_seating
        tables: dict[str, tuple[Player, ...]] = {}
        for players in (same, last, *((player,) for player in (*same, *last))):
            try:
                check_seating(players)
            except SeatingError:
                continue
            if [each.identity for each in players] not in (
                [each.identity for each in other] for other in tables.values()
            ):
                tables.setdefault(_caption(players, players is same), players)
        self.players = DropDown(
            tr("Who is playing?"), [(who, text) for text, who in tables.items()]
        )
        self._names = Text(tone="soft")
        text = tr("A new game on the same throws. The old one stays as it is.")
        self.body.add(
            Text(f"{text} {leaving_text()}" if book.in_play else text),
            Text(self.players.accessibleName(), "strong"),
            self.players,
            self._names,
        )
        self.players.currentIndexChanged.connect(self._name_players)
        self._name_players()
        self.add_buttons(
            None,
            Button(tr("Cancel"), self.reject),
            Button(tr("Replay these throws"), self._begin, Kind.PRIMARY),
        )

    def _name_players(self) -> None:
        names = joined([player.name for player in self.players.value])
        self._names.say(names, "soft")
        self._names.setHidden(self._names.text() == self.players.currentText())

    def _begin(self) -> None:
        self._book.window.begin(
            self._book.services.new_games().replay(self.players.value, self._past)
        )
