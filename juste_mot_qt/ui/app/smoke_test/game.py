"""Plays a whole game through the real widgets, then looks for every part."""

import os
import sys
import threading
import traceback
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from juste_mot_qt.rules.categories import UPPER, Category, Scoring
from juste_mot_qt.rules.dice import Colour, Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import ROUNDS, Level, Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.hands import Hands, SmokeError, expect
from juste_mot_qt.ui.app.smoke_test.parts import PARTS
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.sheet.cells import ROWS, Sum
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
        flags = Flags(arguments.seed, arguments.timer, arguments.variant)
        hands = Hands(Folders.under(Path(folder)), flags)
        try:
            _play(hands, arguments.players or _PLAYERS)
            for name, check in PARTS.items():
                with _noting(name, faults):
                    check(hands)
        finally:
            hands.leave()
    for fault in faults:
        print(f"Smoke test failed: {fault}", file=sys.stderr)
    return 1 if faults else 0


@contextmanager
def _noting(name: str, faults: list[str]) -> Iterator[None]:
    try:
        yield
    except SmokeError as error:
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


def _play(hands: Hands, players: tuple[Player, ...]) -> None:
    hands.window.start(players)
    controller = hands.table.controller
    typed: dict[tuple[int, Category], str] = {}
    for _ in range(ROUNDS * (len(players) + 10)):
        hands.settle()
        game = controller.game
        people = [seat for seat in game.waiting if seat in game.setup.people]
        sand = hands.window.services.settings_in_force.hourglass_seconds
        if controller.stage is Stage.PODIUM:
            _compare(hands, game, typed)
            return
        if controller.show:
            hands.wait(controller.show.length)
        elif controller.paused or not people:
            hands.press_go()
        elif controller.stage is Stage.SEARCH and game.round_index == _SLOW_ROUND and sand:
            hands.wait(sand)
        else:
            seat = people[0] if controller.holder is None else controller.holder
            category, word = _best_play(hands, game, seat)
            typed[seat, category] = word
            hands.declare(seat, category, word)
    raise SmokeError(
        f"it stalled in round {max(1, len(controller.game.throws))}, "
        f"at the stage “{controller.stage.value}”"
    )


def _best_play(hands: Hands, game: Game, seat: int) -> tuple[Category, str]:
    """The seats begin with different categories, so that their totals differ."""
    sheet = game.sheet(seat)
    category = sheet.open_categories[seat % len(sheet.open_categories)]
    plays = solve(game.throws[-1], hands.window.services.vocabulary, sheet.scoring)[category]
    return category, next((play.word for play in plays if not play.offensive), "")


def _compare(hands: Hands, game: Game, typed: dict[tuple[int, Category], str]) -> None:
    """Hold the totals on the sheet, and those in the saved game, against a count of our own."""
    model, totals = hands.table.card.model, []
    for seat, player in enumerate(game.setup.players):
        sheet = game.sheet(seat)
        expect(len(sheet.entries) == ROUNDS, f"the sheet of {player.name} is not full")
        points = {}
        for throw, entry in zip(game.throws, sheet.entries, strict=True):
            word = entry.word if player.robot else typed[seat, entry.category]
            points[entry.category] = _count(word, entry.category, throw, sheet.scoring)
        earned = sum(points[category] for category in UPPER) >= sheet.scoring.upper_target
        total = sum(points.values()) + earned * sheet.scoring.upper_bonus
        shown = model.index(ROWS.index(Sum.TOTAL), seat).data()
        expect(total, f"{player.name} found no word")
        expect(shown == str(total), f"the sheet gives {player.name} {shown} points, not {total}")
        print(f"{player.name}: {total}")
        totals.append(total)
    saved = Household(hands.folders).evenings.latest()
    expect(saved and list(saved[1].history.game.totals) == totals, "it was not saved whole")


def _count(word: str, category: Category, throw: Throw, scoring: Scoring) -> int:
    """A word's points, worked out without the judge."""
    wanted = Counter(fold(word).replace(" ", ""))
    palettes = [{colour} for colour in Colour] if category is Category.COLOUR else [set(Colour)]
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
