"""The start screen: who plays, and whether to carry on the saved game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import ROUNDS, Occasion, Player, SeatingError, check_seating
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.choices.round_choices import RoundChoices
from juste_mot_qt.ui.choices.word_languages import LanguageChoice
from juste_mot_qt.ui.dialogs.challenge.entering import EnteringPanel
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.drawing import draw_paper, smooth_painter
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import PAPER, Weight, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.start.real_dice_panel import RealDicePanel
from juste_mot_qt.ui.start.seating import PlayerRows
from juste_mot_qt.ui.start.title_dice import TitleDice
from juste_mot_qt.wording import TITLE, dotted, joined, seating_text, words_name

_LONGEST_NAMES = 44


class _Card(QWidget):
    """The sheet of paper that the names are written on."""

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_paper(painter, self.rect(), event.rect())


def _saved_text(game: Summary, players: list[str], suffix: str) -> str:
    """``suffix`` is what will follow on the line, and leaves less room for the names."""
    names = joined(players)
    if len(names) + len(suffix) > _LONGEST_NAMES:
        names = tr("%n player(s)", "", len(players))
    if game.finished:
        return tr("{names} · game over").format(names=names)
    played = min(ROUNDS, game.rounds + 1)
    return tr("{names} · round {round} of 8").format(names=names, round=played)


class StartPage(Page):
    """The first page: who plays, how, in which language, and the saved game to continue."""

    started = Signal(object, Occasion)
    # With the players and the challenge.
    challenged = Signal(object, object)
    # With the saved game, and the players if the names were changed on this page.
    resumed = Signal(object, object)

    def __init__(
        self, services: Services, typed: tuple[Player, ...] | None, commands: Commands
    ) -> None:
        """``typed`` are names that stood on the page that this one replaces."""
        super().__init__()
        household = services.household
        saved, self._roster = household.games.latest(), household.players.roster
        players = typed or self._roster.last_seating
        self._services, self._saved = services, saved
        self.title_dice = TitleDice(services)
        self._unfinished = saved is not None and not saved.finished
        self._under_way = saved is not None and self._unfinished and saved.rounds > 0
        self._named = any(player.name for player in players)
        self.seating = PlayerRows(players, household.players)
        self._first_players = self._roster.last_seating if typed else self.seating.players
        self._untouched = None if typed else self.seating.typed
        self.choices = RoundChoices(services, lambda: self.seating.players, None)
        self.languages = LanguageChoice(services.words_language(None))
        self.problem = Label(14, tone="error", lines=2)
        self.play = Button(
            tr("Play"), lambda: self._start(Occasion.FRESH), Kind.PRIMARY, "play", size=22
        )
        self.daily = Button(
            tr("Game of the day"), lambda: self._start(Occasion.DAILY), icon="calendar", size=14
        )
        self.real_dice = Button(tr("With real dice"), self._offer_real_dice, icon="dice", size=14)
        self.challenge = Button(tr("A challenge"), self._ask_for_code, icon="flag", size=14)
        caption = tr("Continue the game") if self._unfinished else tr("Continue the evening")
        self.resume = Button(
            caption, self._resume, Kind.PRIMARY if self._unfinished else Kind.PLAIN, size=20
        )
        self._about = Label(15, tone="soft", align=CENTRE)
        heading = Label(26, Weight.BOLD)
        heading.say(tr("Who is playing?"))
        card = _Card()
        card.setProperty(PAPER, True)
        extras = Row(self.daily, self.real_dice, self.challenge, gap=0)
        card.setLayout(
            Column(
                heading,
                self.seating,
                self.problem,
                self.languages,
                self.play,
                extras,
                gap=1,
                margin=18,
            )
        )
        self._halves = Row(self._felt(commands), Column(None, card, None, gap=0), gap=14, margin=14)
        self.setLayout(self._halves)
        self._follow_text_size()
        theme.changed.connect(self._follow_text_size)
        self.seating.finished.connect(self.play.click)
        self.seating.edited.connect(self._forgive)
        self.seating.edited.connect(self.choices.refresh)
        self.languages.picked.connect(self._choose_language)
        services.settings_changed.connect(self._follow_language)

    @property
    def names_changed(self) -> bool:
        return self.seating.players != self._first_players

    @property
    def typed(self) -> tuple[Player, ...] | None:
        """The names for a page that replaces this one, or None if nobody has touched them.

        Known players follow what the household has since done with them.
        """
        if self.seating.typed == self._untouched:
            return None
        today, players = self._services.household.players.roster, []
        for each in self.seating.typed:
            known = self._roster.find(each.name, each.robot)
            now = today.member(known.id) if known else None
            if now is None or not now.deleted:
                players.append(replace(each, name=now.name) if now else each)
        return tuple(players)

    def take_focus(self) -> None:
        if self._unfinished:
            self.resume.setFocus()
        else:
            (self.play if self._named else self.seating.rows[0].name).setFocus()

    def _choose_language(self, language: str) -> None:
        self._services.change_settings(words=language)

    def _follow_language(self) -> None:
        self.languages.choose(self._services.words_language(None))
        self._describe()

    def _follow_text_size(self) -> None:
        """Large text gives the names half of the window, and does without the motto."""
        self._halves.setStretch(0, 8 if theme.sofa else 11)
        self._halves.setStretch(1, 10)
        self._motto.setHidden(theme.sofa)

    def _felt(self, commands: Commands) -> Column:
        title = Label(60, Weight.BLACK, align=CENTRE)
        title.say(TITLE)
        motto = self._motto = Label(20, tone="soft", align=CENTRE)
        motto.say(tr("Twelve letters, one hourglass: who will find the right word?"))
        column = Column(None, title, motto, (self.title_dice, 20), gap=2)
        if self._saved:
            self._describe()
            self.seating.edited.connect(self._describe)
            column.add(Row(None, (self.resume, 4), None), self._about)
        links = (Command.RULES, Command.RECORDS, Command.SETTINGS, Command.MENU)
        column.add(None, self.choices)
        column.add(
            None, Row(None, *(commands.button(each, Kind.QUIET) for each in links), None, gap=0)
        )
        return column

    def _describe(self) -> None:
        """Between games, it is the names on this page that play on.

        The language is named when it is not the one that is lit.
        """
        if (saved := self._saved) is None:
            return
        anew = self.names_changed and (saved.finished or not saved.begun)
        language = self._services.words_after(saved) if anew else saved.language
        words = "" if language == self.languages.value else words_name(language)
        if anew:
            names = joined([each.name for each in self.seating.players])
            text = tr("Next game: {names}").format(names=names)
        else:
            text = _saved_text(saved, self._present(saved), words)
        self._about.say(dotted((text, words)))
        self.resume.setAccessibleDescription(self._about.text())

    def _present(self, saved: Summary) -> list[str]:
        """The names of those at its table or, if all have left, of those who have a column."""
        columns = saved.columns
        names = self._services.household.players.roster.names(tuple(e.player for e in columns))
        return [name for name, each in zip(names, columns, strict=True) if not each.away] or names

    def _can_sit(self) -> bool:
        try:
            check_seating(self.seating.players)
        except SeatingError as error:
            self.problem.say(seating_text(error), aloud=True)
            self.seating.point_at(error.seat)
            return False
        return True

    def _resume(self) -> None:
        if not self.names_changed:
            self.resumed.emit(self._saved, None)
        elif self._unfinished or self._can_sit():
            self.resumed.emit(self._saved, self.seating.players)

    def _offer_real_dice(self) -> None:
        if self._can_sit():
            RealDicePanel(self._start).present_over(self)

    def _start(self, occasion: Occasion) -> None:
        players = self.seating.players
        if not self._can_sit():
            return
        if occasion is Occasion.PAD and any(player.robot for player in players):
            self.problem.say(tr("Robots cannot play with the score sheet only."), aloud=True)
        else:
            self._once_agreed(partial(self.started.emit, players, occasion))

    def _once_agreed(self, begin: Callable[[], object]) -> None:
        if self._under_way:
            text = self._under_way_text()
            Message(tr("Start another game?"), text, tr("New game"), begin).present_over(self)
        else:
            begin()

    def _take_up(self, challenge: Challenge) -> None:
        self._once_agreed(partial(self.challenged.emit, self.seating.players, challenge))

    def _ask_for_code(self) -> None:
        if self._can_sit():
            EnteringPanel(self.seating.players, self._take_up).present_over(self)

    def _under_way_text(self) -> str:
        return tr(
            "A game is under way: {game}. It will stay in the record book, where you can "
            "take it up again."
        ).format(game=self.resume.accessibleDescription())

    def _forgive(self) -> None:
        self.problem.say("")
