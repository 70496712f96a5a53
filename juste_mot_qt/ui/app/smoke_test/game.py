"""Plays a whole game through the real widgets, then looks for every part."""

import io
import os
import sys
import threading
import traceback
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from juste_mot_qt.network import LOOPBACK, Address
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Colour, Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.parts import PARTS
from juste_mot_qt.ui.app.smoke_test.phones import Phones
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError, WindowDriver, expect
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.words.folding import fold
from juste_mot_qt.words.solver import solve

_PLAYERS = (Player("Léa"), Player("Tom"), Player("Robot", Level.CASUAL))
_LONGEST_RUN_SECONDS = 600
# In this round the hourglass is left to run out.
_SLOW_ROUND = 1


def run(arguments: Namespace) -> int:
    """Needs a ``QApplication``. The totals go to standard output, and faults to standard error."""
    faults: list[str] = []
    with (
        TemporaryDirectory(prefix="juste-mot-", ignore_cleanup_errors=True) as folder,
        _watching(faults),
        _noting("the game", faults),
    ):
        flags = replace(Flags.of(arguments), listen=arguments.listen or Address(LOOPBACK))
        household = Household(Folders.under(Path(folder)))
        household.change_settings(muted=True)
        # The phones' address is printed only for whoever asked for one.
        with redirect_stdout(sys.stdout if arguments.listen else io.StringIO()):
            driver = WindowDriver(household, flags)
        try:
            _play(driver, arguments.players or _PLAYERS)
            for name, check in PARTS.items():
                with _noting(name, faults):
                    check(driver)
        finally:
            driver.close()
    for fault in faults:
        print(f"Smoke test failed: {fault}", file=sys.stderr)
    return 1 if faults else 0


@contextmanager
def _noting(name: str, faults: list[str]) -> Iterator[None]:
    try:
        yield
    except DriverError as error:
        faults.append(f"{name}: {error}")
    except Exception:
        faults.append(f"{name}: {traceback.format_exc()}")


@contextmanager
def _watching(faults: list[str]) -> Iterator[None]:
    """Catch what Qt would swallow, an exception in a slot, and end a run that hangs."""

    def give_up() -> None:
        print("Smoke test failed: the window stopped answering", file=sys.stderr, flush=True)
        os._exit(1)

    watchdog = threading.Timer(_LONGEST_RUN_SECONDS, give_up)
    watchdog.start()
    hook = sys.excepthook
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    try:
        yield
    finally:
        sys.excepthook = hook
        watchdog.cancel()


def _play(driver: WindowDriver, players: tuple[Player, ...]) -> None:
    driver.window.start(players)
    driver.wait(0)
    hosting = driver.window.phones.hosting
    phones = hosting and Phones(driver, hosting)
    typed: dict[tuple[int, Category], str] = {}
    for _ in range(driver.game.rounds * (len(players) + 10)):
        driver.watch()
        game, step = driver.game, driver.step
        people = [seat for seat in game.waiting if seat in game.people]
        sand = game.rules.hourglass_seconds
        if step is Step.PODIUM:
            _compare(driver, game, typed)
            return
        # A phone's letters have to come before the end of the sand.
        slow = game.round_index == _SLOW_ROUND and sand and not (phones and people)
        if step is Step.SEARCH and slow:
            driver.wait(sand)
        elif step is Step.SEARCH and (
            driver.controller.view.way.after_sand is Step.READ_OUT or not people
        ):
            driver.click(driver.table.primary)
        elif step.takes_answers and people:
            category, word = _best_play(driver, game, people[0])
            typed[people[0], category] = word
            if phones:
                phones.give(people[0], fold(word).replace(" ", ""), category)
            else:
                driver.declare(word, category, people[0])
            expect(people[0] not in driver.game.waiting, f"“{word}” was not taken")
        else:
            driver.press("Space")
    raise DriverError(
        f"it stalled in round {max(1, len(driver.game.throws))}, at the step “{driver.step.value}”"
    )


def _best_play(driver: WindowDriver, game: Game, seat: int) -> tuple[Category, str]:
    """The seats begin with different categories, so that their totals differ."""
    sheet = game.sheet(seat)
    category = sheet.open_categories[seat % len(sheet.open_categories)]
    plays = solve(game.throws[-1], driver.services.vocabulary(game.setup.language), sheet.scoring)[
        category
    ]
    return category, next((play.word for play in plays if not play.offensive), "")


def _compare(driver: WindowDriver, game: Game, typed: dict[tuple[int, Category], str]) -> None:
    """Hold the totals on the sheet, and those in the saved game, against a count of our own."""
    model, totals = driver.table.card.model, []
    for seat, player in enumerate(game.players):
        sheet = game.sheet(seat)
        expect(len(sheet.entries) == game.rounds, f"the sheet of {player.name} is not full")
        points = {}
        for throw, entry in zip(game.throws, sheet.entries, strict=True):
            word = entry.word if player.robot else typed[seat, entry.category]
            points[entry.category] = _count(word, entry.category, throw, sheet.scoring)
        earned = (
            sum(points[category] for category in points if category.upper)
            >= sheet.scoring.upper_target
        )
        total = sum(points.values()) + earned * sheet.scoring.upper_bonus
        shown = model.index(model.rows.index(Sum.TOTAL), seat).data()
        expect(total, f"{player.name} found no word")
        expect(shown == str(total), f"the sheet gives {player.name} {shown} points, not {total}")
        print(f"{player.name}: {total}")
        totals.append(total)
    games = Household(driver.services.household.folders).games
    saved = games.load(driver.controller.evening.key)
    expect(saved and saved.history.game.totals == totals, "it was not saved whole")


def _count(word: str, category: Category, throw: Throw, scoring: Scoring) -> int:
    """A word's points, worked out without the judge."""
    wanted = Counter(fold(word).replace(" ", ""))
    palettes = [{colour} for colour in Colour] if category.one_colour else [set(Colour)]
    worths = []
    for palette in palettes:
        values = [
            value
            for letter, times in wanted.items()
            for value in sorted(
                throw.value(tile.colour)
                for tile in throw.letters
                if tile.symbol == letter and tile.colour in palette
            )[-times:]
        ]
        if len(values) == wanted.total():
            worths.append(sum(values))
    expect(worths, f"“{word}” is not on the dice")
    return max(worths) * scoring.multiplier(category)
