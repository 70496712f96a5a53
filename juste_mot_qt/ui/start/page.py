"""The start screen: who plays, and whether to carry on the saved game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.ways import way_of
from juste_mot_qt.records.days import DayBook
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import (
    MOST_PLAYERS,
    Occasion,
    Player,
    SeatingError,
    Way,
    check_seating,
)
from juste_mot_qt.rules.sheets import CLASSIC, SheetKind
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.dialogs.challenge.entering import EnteringPanel
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.cards import Paper
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row, set_aside
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.start.other_games import OtherGamesPanel
from juste_mot_qt.ui.start.seating import PlayerRows
from juste_mot_qt.ui.start.title_dice import TitleDice
from juste_mot_qt.wording import (
    TITLE,
    dotted,
    joined,
    length_text,
    seating_text,
    sheet_name,
    way_name,
    words_name,
)

_LONGEST_NAMES = 44


def _saved_text(game: Summary, players: list[str], suffix: str) -> str:
    """``suffix`` is what will follow on the line, and leaves less room for the names."""
    names = joined(players)
    if len(names) + len(suffix) > _LONGEST_NAMES:
        names = tr("%n player(s)", "", len(players))
    if game.finished:
        return tr("{names} · game over").format(names=names)
    played, rounds = min(game.all_rounds, game.rounds + 1), game.all_rounds
    return tr("{names} · round {round} of {rounds}").format(
        names=names, round=played, rounds=rounds
    )


class StartPage(Page):
    """The first page: who plays, one line on how, and the saved game to continue."""

    started = Signal(object, Occasion)
    days_wanted = Signal(object)
    # With the players and the challenge.
    challenged = Signal(object, object)
    # With the saved game, and the players if the names were changed on this page.
    resumed = Signal(object, object)

    def __init__(self, services: Services, commands: Commands) -> None:
        super().__init__()
        saved = services.household.games.latest()
        self._services, self._saved = services, saved
        self.title_dice = TitleDice(services)
        self._unfinished = saved is not None and not saved.finished
        self._under_way = saved is not None and self._unfinished and saved.rounds > 0
        self.seating = PlayerRows(services)
        self.invitation: QWidget | None = None
        self.summary = Button("", partial(commands.run, Command.SETTINGS), Kind.QUIET, "settings")
        self.summary.setAccessibleDescription(tr("Settings"))
        self.phones = commands.button(Command.PHONES, size=14)
        self.problem = Label(15, tone="error")
        self.play = Button(
            tr("Play"), lambda: self._start(Occasion.FRESH), Kind.PRIMARY, "play", size=22
        )
        self.daily = Button("", self._offer_days, icon="calendar", size=14)
        self.others = Button(tr("Other games"), self._offer_others, icon="dice", size=14)
        caption = tr("Continue the game") if self._unfinished else tr("Continue the evening")
        self.resume = Button(
            caption, self._resume, Kind.PRIMARY if self._unfinished else Kind.PLAIN, size=20
        )
        self._about = Label(15, tone="soft", align=CENTRE)
        card = Column(
            Label(26, Weight.BOLD, text=tr("Who is playing?")),
            self.seating,
            self.problem,
            Row((self.summary, 1), self.phones, gap=0),
            self.play,
            Row((self.daily, 5), (self.others, 3), gap=0),
            gap=1,
            margin=18,
        )
        names = Column(None, Paper(card), None, gap=0)
        self.setLayout(Row((self._felt(commands), 1), (names, 1), gap=14, margin=10))

        self.seating.finished.connect(self.play.click)
        services.lobby_changed.connect(self._follow)
        self.seating.filled.connect(self._say_full)
        services.settings_changed.connect(self._follow)
        self._follow()

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._seated.values())

    @property
    def names_changed(self) -> bool:
        lobby = self._services.lobby
        return (
            lobby.touched and self.players != self._services.household.players.roster.last_seating
        )

    def invite(self, invitation: QWidget | None) -> None:
        """Show how phones get in, in the place of the dice. None brings the dice back."""
        if self.invitation:
            self.invitation.hide()
            self.invitation.deleteLater()
        self.invitation = invitation
        if invitation:
            self._middle.add((invitation, 1))
        for part in (self._motto, self.title_dice):
            part.setHidden(invitation is not None)

    def take_focus(self) -> None:
        if self._unfinished:
            self.resume.setFocus()
        else:
            named = any(row.name.text() for row in self.seating.rows)
            (self.play if named else self.seating.rows[0].name).setFocus()

    @qt_override
    def event(self, event: QEvent) -> bool:
        # The window may have been left open overnight.
        if event.type() == QEvent.Type.WindowActivate:
            self._show_today()
        return super().event(event)

    @property
    def _seated(self) -> dict[int, Player]:
        """On phones, a line that nobody has put a name to is not waited for."""
        on_phones = self._services.settings_in_force().answers == Way.PHONES.value
        return self._services.lobby.players(stand_ins=not on_phones)

    def _felt(self, commands: Commands) -> Column:
        title = Label(64, Weight.BLACK, align=CENTRE, text=TITLE)
        motto = tr("Twelve letters, one hourglass: who will find the right word?")
        self._motto = Label(20, tone="soft", align=CENTRE, lines=2, text=motto)
        self._middle = Column(self._motto, (self.title_dice, 1))
        column = Column(None, title, (self._middle, 4))
        if self._saved:
            column.add(Row(None, (self.resume, 4), None), self._about)
        else:
            set_aside(self, self.resume, self._about)
        # Whoever has played before finds the rules in the menu.
        links = (Command.MENU,) if self._saved else (Command.RULES, Command.MENU)
        buttons = (commands.button(each, Kind.QUIET, size=18) for each in links)
        column.add(None, Row(None, *buttons, None))
        return column

    def _follow(self) -> None:
        settings = self._services.settings_in_force()
        rules = settings.rules_for(self.players)
        seconds = rules.hourglass_seconds
        clock = length_text(seconds) if seconds else tr("No time limit")
        variant = tr("Variant") * rules.variant
        kind = SheetKind(settings.sheet == "short", settings.themes != Settings().themes)
        sheet = "" if kind == CLASSIC else sheet_name(kind)
        self.summary.set_caption(
            dotted((sheet, way_name(rules.way), clock, variant, words_name(settings.words)))
        )
        self.phones.setVisible(way_of(rules).uses_phones)
        self._complain("")
        self._describe(settings.words)
        self._show_today()

    def _show_today(self) -> None:
        state = self._todays_state(self._services.words_language(None))
        self.daily.set_caption(dotted((tr("Game of the day"), state)))

    def _todays_state(self, language: str) -> str:
        """How far the people on this page have got with today's game."""
        household, today = self._services.household, self._services.today
        book = DayBook(
            household.games.of_days(today.isoformat()), household.players.roster, language
        )
        results = [book.result(each.identity, today) for each in self.players if not each.robot]
        done = [each for each in results if each and each.finished]
        if any(each and not each.finished for each in results):
            return tr("half played")
        if not done:
            return tr("to play")
        best = max(each.total for each in done)
        return f"✓ {best}" if len(done) == len(results) else f"{len(done)}/{len(results)} ✓ {best}"

    def _offer_days(self) -> None:
        if self._can_sit():
            self.days_wanted.emit(self.players)

    def _complain(self, text: str) -> None:
        self.problem.say(text, aloud=True)
        self.problem.setVisible(bool(text))

    def _say_full(self) -> None:
        self._complain(tr("The table is full: {most} players at most.").format(most=MOST_PLAYERS))
        self.play.setFocus()

    def _describe(self, chosen: str) -> None:
        """Between games, it is the names on this page that play on.

        The language is named when it is not the one that is ``chosen`` for new games.
        """
        if (saved := self._saved) is None:
            return
        anew = self.names_changed and (saved.finished or not saved.begun)
        language = self._services.words_after(saved) if anew else saved.language
        words = "" if language == chosen else words_name(language)
        if anew:
            names = joined([each.name for each in self.players])
            text = tr("Next game: {names}").format(names=names)
        else:
            text = _saved_text(saved, self._present(saved), words)
        self._about.say(dotted((text, words)))
        self.resume.setAccessibleDescription(self._about.said)

    def _present(self, saved: Summary) -> list[str]:
        """The names of those at its table or, if all have left, of those who have a column."""
        columns = saved.columns
        names = self._services.household.players.roster.names(tuple(e.player for e in columns))
        return [name for name, each in zip(names, columns, strict=True) if not each.away] or names

    def _can_sit(self) -> bool:
        try:
            check_seating(self.players)
        except SeatingError as error:
            self._complain(seating_text(error))
            self.seating.point_at(list(self._seated)[error.seat])
            return False
        return True

    def _resume(self) -> None:
        if not self.names_changed:
            self.resumed.emit(self._saved, None)
        elif self._unfinished or self._can_sit():
            self.resumed.emit(self._saved, self.players)

    def _offer_others(self) -> None:
        if self._can_sit():
            OtherGamesPanel(self._start, self._ask_for_code).present_over(self)

    def _start(self, occasion: Occasion) -> None:
        if not self._can_sit():
            return
        if occasion is Occasion.PAD and any(player.robot for player in self.players):
            self._complain(tr("Robots cannot play with the score sheet only."))
        else:
            self._once_agreed(lambda: self.started.emit(self.players, occasion))

    def _once_agreed(self, begin: Callable[[], object]) -> None:
        """Phones may come and go while the question shows, so the lobby is read at the yes."""

        def if_all_can_sit() -> None:
            if self._can_sit():
                begin()

        if self._under_way:
            title, text = tr("Start another game?"), self._under_way_text()
            Message(title, text, tr("New game"), if_all_can_sit).present_over(self)
        else:
            if_all_can_sit()

    def _take_up(self, challenge: Challenge) -> None:
        self._once_agreed(lambda: self.challenged.emit(self.players, challenge))

    def _ask_for_code(self) -> None:
        EnteringPanel(self.players, self._take_up).present_over(self)

    def _under_way_text(self) -> str:
        return tr(
            "A game is under way: {game}. It will stay in the record book, where you can "
            "take it up again."
        ).format(game=self.resume.accessibleDescription())
