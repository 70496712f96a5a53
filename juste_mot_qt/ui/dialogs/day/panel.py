"""The dialog of the game of the day: a player's calendar, and a day's ranking."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.records.days import DayBook, DayResult
from juste_mot_qt.rules.game import rank_among
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.dialogs.day.captions import day_name, long_date, result_text
from juste_mot_qt.ui.dialogs.day.month import Month
from juste_mot_qt.ui.dialogs.host import Host
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import dotted, joined, short_name, words_name


class DayPanel(Panel):
    """It opens on today, for the first of the ``people`` who has yet to finish it.

    A player can open the others' sheets of a day only once they have finished their own.
    """

    def __init__(self, window: Host, people: Sequence[Player], day: date | None = None) -> None:
        super().__init__(tr("Game of the day"), 980, 570)
        self._window, services = window, window.services
        household, self._language = services.household, services.words_language(None)
        self._today = services.today
        self._book = DayBook(household.games.of_days(), household.players.roster, self._language)
        everybody = {each.identity: each for each in (*people, *household.players.roster.known)}
        self._everybody = list(everybody.values())
        self.player = DropDown(tr("Who is playing?"), [(e, e.name) for e in self._everybody])
        self.month = Month(self._today, self._result)
        self.month.chosen = min(day or self._today, self._today)
        to_play = (each for each in people if not self._has_finished(each))
        self.player.choose(everybody[next(to_play, people[0]).identity])
        self._figures = Label(16, Weight.MEDIUM, "accent", CENTRE, lines=2)
        self._day, self._date = Label(22, Weight.BOLD), Label(16, tone="soft")
        columns = [
            ListColumn(width=30, size=19, weight=Weight.BOLD, align=CENTRE),
            ListColumn(size=19, weight=Weight.BOLD),
            ListColumn(width=60, size=19, weight=Weight.BLACK, align=RIGHT),
        ]
        self.ranking = ItemList(tr("The family’s ranking"), columns, self._cells, 48, Use.OPEN_ROW)
        self._note = Label(15, tone="soft", lines=3)
        self.together = Button(tr("Play together"), self._play_together, icon="people")
        self.go = Button("", self._go, Kind.PRIMARY, "play", size=20)
        self.title_row.insertWidget(1, self.player, 1)
        left = Column((self.month, 1), self._figures, gap=2)
        right = Column(self._day, self._date, (self.ranking, 1), self._note, gap=2)
        self.body.add((Row((left, 5), (right, 4), gap=20), 1))
        self.add_buttons(None, self.together, self.go)
        self.player.currentIndexChanged.connect(self.month.refresh)
        self.month.moved.connect(self._show)
        self.ranking.opened.connect(self._open_sheet)
        self.month.refresh()

    def _result(self, day: date) -> DayResult | None:
        return self._book.result(self.player.value.identity, day)

    def _has_finished(self, player: Player) -> bool:
        result = self._book.result(player.identity, self.month.chosen)
        return result is not None and result.finished

    @property
    def _fresh(self) -> list[Player]:
        """The people on the start screen who have not begun the chosen day."""
        day, people = self.month.chosen, (each for each in self._window.players if not each.robot)
        return [each for each in people if self._book.result(each.identity, day) is None]

    def _show(self) -> None:
        player, day, book = self.player.value, self.month.chosen, self._book
        result, best = self._result(day), book.best(player.identity)
        figures = (
            tr("Streak: %n day(s)", "", book.streak(player.identity, self._today)),
            tr("Longest: {days}").format(days=book.longest_streak(player.identity)),
            tr("Best score: {total}").format(total=best.total) if best else "",
        )
        self._figures.say(dotted(figures))
        self._day.say(day_name(day))
        self._date.say(dotted((long_date(day), words_name(self._language))))
        self.ranking.show_items(book.ranking(day), tr("Nobody has finished it yet."))
        if result is None:
            caption, note = (
                tr("Play as {name}", "the game of the day"),
                tr("The same throws and sheet for everybody, and one try."),
            )
            late = tr("It will be marked as late, and does not mend a streak.")
            note = late if day < self._today else note
        elif result.finished:
            caption, note = tr("See {name}’s sheet"), tr("Click a name to see that player’s words.")
        else:
            caption, note = tr("Carry on as {name}"), tr("Only the first try counts.")
        self.go.set_caption(caption.format(name=short_name(player.name)))
        self.go.updateGeometry()
        self._note.say(note)
        self.together.setVisible(result is None and len(self._fresh) > 1)
        self.together.setAccessibleDescription(joined([each.name for each in self._fresh]))

    def _cells(self, result: DayResult) -> list[ListCell]:
        rank = rank_among(result.total, (each.total for each in self.ranking.items))
        name, late = result.player.name, tr("played late") * result.late
        return [
            ListCell(str(rank), tone="soft", spoken=f"{rank}. {name}, {result_text(result)}"),
            ListCell(name, late, emblem_of(result.player.player)),
            ListCell(str(result.total)),
        ]

    def _open_sheet(self) -> None:
        if not self._has_finished(self.player.value):
            self._note.say(tr("The others’ words stay hidden until you have played."), aloud=True)
        elif result := self.ranking.current:
            self._open(result)

    def _go(self) -> None:
        if result := self._result(self.month.chosen):
            self._open(result)
        else:
            self._play([self.player.value])

    def _open(self, result: DayResult) -> None:
        """Anybody can choose any name, so today's words are not one click away for the others."""
        resume = partial(self._window.resume, result.key)
        waiting = [each.name for each in self._everybody if not self._has_finished(each)]
        if not (result.finished and result.day >= self._today and waiting):
            resume()
            return
        title = tr("Are you {name}?").format(name=short_name(self.player.value.name))
        text = tr("This sheet gives today’s best words away. Still to play: {names}.")
        Message(title, text.format(names=joined(waiting)), tr("Yes, show it"), resume).present_over(
            self
        )

    def _play_together(self) -> None:
        self._play(self._fresh)

    def _play(self, players: Sequence[Player]) -> None:
        services = self._window.services
        services.lobby.keep()
        self._window.begin(services.new_games().daily(players, self.month.chosen))
