"""Kills the game at random moments: ``python -m tools.soak --kills 1000``.

A process plays through the real window, off screen and on a fast clock, and reports each state
as the widgets are told of it. After the kill, another presses Continue on the start screen and
must find every move that was reported. A kill is not a power cut: the disk's cache survives it.
The way to answer is drawn afresh for each process, so a game goes from one to the other.
Now and then somebody joins, leaves, comes back, moves seat, is renamed or hands their seat over.
Each home starts as a folder of release 1.1, and its first kills fall while that moves in.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QLineEdit

from juste_mot_qt.play.evening import Evening
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import SeatView
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Move, SeatingMove
from juste_mot_qt.rules.setup import Level, Way
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.database import FILE_NAME
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.old_files.formats import SETTINGS
from juste_mot_qt.storage.sqlite_files import journal_of
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.ui.app.single_instance import Claim, Lock
from juste_mot_qt.ui.app.smoke_test.window_driver import A_MOMENT
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.start.page import StartPage
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.word_language import word_language
from tests.ui.driver import Driver
from tools.old_households import write_old_games

Logs = dict[GameKey, tuple[Move, ...]]
Report = tuple[str, Logs | str]
KILLS_AN_EVENING = 50
OLD_GAMES = 12
_NAMES = ("Léa", "Tom", "Zoé", "Hélène")
_LATER_NAMES = ("Mamie", "Papi", "Hugo", "Inès", "Noé")
_MOST_SAVES = 10
_PATIENCE = 120
_HOURGLASS_SECONDS = 10
_SMALL_WINDOW = QSize(800, 470)
# The status that a kill leaves: on POSIX, and on Windows.
_KILLED = (-9, -15)
# Forking spares each start its imports, but only Linux allows it once Qt is loaded.
_PROCESSES = (
    multiprocessing.get_context("fork")
    if sys.platform == "linux"
    else multiprocessing.get_context("spawn")
)


class SoakError(Exception):
    """A move was lost, or the game did not start and play as it should."""


class Aim(Enum):
    """When a kill falls, and how often. Saves are so brief that chance alone would miss them."""

    MOVING_IN = 0.0
    START = 0.1
    PLAY = 0.5
    SAVE = 0.4


_LONGEST_WAIT = {Aim.MOVING_IN: 0.08, Aim.START: 0.25, Aim.PLAY: 0.05, Aim.SAVE: 0.003}


def _logs_of(evening: Evening) -> Logs:
    return _logs({game.key: game.history for game in evening.games})


def _logs(games: dict[GameKey, History]) -> Logs:
    """Names are left out, since they are in no log. A game with no move is not stored."""
    unnamed = {key: each.with_players(partial(replace, name="")) for key, each in games.items()}
    return {key: history.moves for key, history in unnamed.items() if history.moves}


def logs_after_undo(evening: Evening) -> Logs:
    """An undo too is saved before it is shown, and a kill may fall between the two."""
    undone = evening.to_undo
    return _logs({e.key: e.history.undo() if e is undone else e.history for e in evening.games})


class Sitting(Driver):
    """One run of the program, from its start to its death."""

    def __init__(self, folders: Folders, seed: int, reports: Connection) -> None:
        self._chance, self._reports = Random(seed), reports
        self._lock = Lock(folders.data)
        if self._lock.claim() is not Claim.OURS:
            raise SoakError("a dead program's lock was taken for a live one")
        reports.send(("opening", {}))
        household = Household(folders)
        old = [game for game in household.games.summaries() if game.evening.startswith("2020")]
        if len(old) != OLD_GAMES:
            raise SoakError(f"{len(old)} of {OLD_GAMES} games have moved in")
        saved = household.games.latest() not in old
        flags = Flags(seed, answers=self._chance.choice([Way.PAPER, Way.KEYBOARD]))
        super().__init__(household, flags, _SMALL_WINDOW)
        if self.panel:
            raise SoakError(self.panel.accessibleDescription())
        if saved and isinstance(start := self.window.felt.page, StartPage):
            self.click(start.resume)
        else:
            self.window.start(household.players.roster.last_seating)
        if self.window.controller is None:
            raise SoakError("the saved game could not be continued")
        reports.send(("found", self._logs()))
        self.controller.changed.connect(lambda: reports.send(("shown", self._logs())))

    def play(self) -> None:
        controller, draw = self.controller, self._chance.random()
        free = [seat for seat, each in enumerate(controller.view.seats) if not each.obstacle]
        waiting = [seat for seat in free if seat in self.game.waiting]
        if draw < 0.06 and controller.evening.may_undo:
            self._reports.send(("undoing", logs_after_undo(self.secrets.evening)))
            self.press("Ctrl+Z")
        elif draw < 0.1 and controller.time.may_pause:
            self.press("Pause")
        elif draw < 0.15 and self.step is Step.SEARCH:
            self.wait(_HOURGLASS_SECONDS)
        elif draw > 0.94:
            self.change_seating()
        elif entry := controller.view.entry:
            self._answer(entry)
        elif waiting or (free and draw < 0.3):
            place = self.game.seating.present.index(self._chance.choice(waiting or free))
            self.press(f"F{place + 1}")
        elif self.step is Step.SEARCH:
            self.end_search()
        elif self.step.takes_answers:
            self.wait(A_MOMENT)
        else:
            self.press("Return")

    def change_seating(self) -> None:
        """One change in the players' dialog, which may refuse it. The last person stays."""
        self.press("Ctrl+U")
        if not isinstance(panel := self.panel, PlayersPanel):
            raise SoakError("the players' dialog did not open")
        seat, row = self._chance.choice(list(panel.rows.items()))
        controls = [panel.newcomer, row.name, row.up, row.down]
        controls += [row.presence] * 3 * (self.game.people != [seat])
        control = self._chance.choice([each for each in controls if each.isEnabled()])
        control.setFocus()
        if isinstance(control, QLineEdit):
            control.selectAll()
            self.type(self._chance.choice(_LATER_NAMES))
            self.press("Return")
        else:
            self.press("Space")
        if isinstance(question := self.panel, Message) and question.default:
            self.click(self._chance.choice([question.default, question.closer]))
        if self.panel:
            self.press("Escape")

    def _answer(self, entry: SeatView) -> None:
        assert entry.throw is not None
        category = self._chance.choice(entry.sheet.open_categories)
        found = solve(entry.throw, self.secrets.vocabulary, entry.sheet.scoring)[category]
        if entry.time_up:
            self.click(self.table.form.more_time)
        else:
            self.table.form.field.selectAll()
            self.declare(self._chance.choice(found).letters if found else "", category)

    def _logs(self) -> Logs:
        return _logs_of(self.secrets.evening)


def _sit(folders: Folders, seed: int, reports: Connection) -> None:
    sys.excepthook = lambda _kind, error, _trace: reports.send(("error", repr(error)))

    def watch_saves(event: str, details: tuple[object, ...]) -> None:
        if event == "sqlite3.connect":
            reports.send(("saving", {}))

    QApplication(["soak", "-platform", "offscreen", "-style", "Fusion"])
    try:
        sitting = Sitting(folders, seed, reports)
        sys.addaudithook(watch_saves)
        while True:
            sitting.play()
    except Exception as error:
        reports.send(("error", repr(error)))
        os._exit(1)


def holds(found: Logs, shown: Logs) -> bool:
    """A move may have been saved just before it could be shown, so more is no fault."""
    return all(key in found and found[key][: len(log)] == log for key, log in shown.items())


def _until(event: str, reader: Connection) -> Iterator[Report]:
    while reader.poll(_PATIENCE):
        yield (report := reader.recv())
        if report[0] == event:
            return
    raise SoakError("the game is stuck")


def _run(folders: Folders, chance: Random, aim: Aim | None) -> Iterator[Report]:
    """What a process reports before it is killed. With no aim, it only finds the saved game."""
    reader, writer = _PROCESSES.Pipe(duplex=False)
    process = _PROCESSES.Process(target=_sit, args=(folders, chance.getrandbits(32), writer))
    process.start()
    writer.close()
    try:
        with suppress(EOFError):
            if aim is not Aim.START:
                yield from _until("opening" if aim is Aim.MOVING_IN else "found", reader)
            for _ in range(chance.randrange(_MOST_SAVES) if aim in (Aim.PLAY, Aim.SAVE) else 0):
                yield from _until("saving", reader)
            if aim is Aim.SAVE:
                yield from _until("saving", reader)
            time.sleep(chance.uniform(0, _LONGEST_WAIT[aim]) if aim else 0)
        process.kill()
        process.join()
        with suppress(EOFError, OSError):
            while True:
                yield reader.recv()
        if process.exitcode not in _KILLED:
            raise SoakError(f"the game died by itself, with status {process.exitcode}")
    finally:
        process.kill()
        process.join()
        reader.close()


def _old_files(root: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in root.rglob("*.json")}


def _leave_an_old_home(folders: Folders, chance: Random) -> None:
    people = [{"name": name, "robot": None} for name in _NAMES[: chance.randint(1, len(_NAMES))]]
    robots = [{"name": "Robot", "robot": Level.CASUAL.value}] * (chance.random() < 0.4)
    settings = {
        "players": people + robots,
        "hourglass_seconds": _HOURGLASS_SECONDS,
        "variant": chance.random() < 0.3,
        "reduced_motion": chance.random() < 0.7,
        "guide_seen": True,
        "muted": True,
    }
    write_atomically(folders.config / "settings.json", SETTINGS.encode(settings))
    write_old_games(folders, OLD_GAMES)


def soak_evening(root: Path, kills: int, chance: Random, tally: Counter[str]) -> None:
    folders = Folders.under(root)
    _leave_an_old_home(folders, chance)
    database, old_files = folders.data / FILE_NAME, _old_files(root)
    shown: Logs = {}
    undoing: Logs | None = None
    aims = chance.choices(list(Aim), [each.value for each in Aim], k=kills)
    for aim in (*aims, None):
        # Some homes are given the time to move in only after several kills.
        if aim and not database.exists() and chance.random() < 0.8:
            aim = Aim.MOVING_IN
        for event, logs in _run(folders, chance, aim):
            if isinstance(logs, str):
                raise SoakError(logs)
            if event == "undoing":
                undoing = logs
            if event not in ("found", "shown"):
                continue
            if event == "found" and not (holds(logs, shown) or (undoing and holds(logs, undoing))):
                raise SoakError(f"shown: {shown}\nundoing: {undoing}\nfound: {logs}")
            tally["changes shown"] += event == "shown" and logs != shown
            shown, undoing = logs, None
        if aim:
            tally["kills"] += 1
            tally["kills that cut a save"] += journal_of(database).exists()
            tally["kills in mid-migration"] += aim is Aim.MOVING_IN and not database.exists()
    tally["games"] += len(shown)
    moves = (move for log in shown.values() for move in log)
    tally["seating changes"] += sum(isinstance(move, SeatingMove) for move in moves)
    if _old_files(root) != old_files:
        raise SoakError("the old files have changed")
    for saved in filter(None, map(Household(folders).games.load, shown)):
        tally.update(f"rounds ({rules.way.value})" for rules in saved.history.game.past_rules)


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    arguments = parser.parse_args(words)
    if arguments.kills < 1:
        parser.error("--kills must be 1 or more")
    word_language("fr").lexicon.warm_up()
    chance, tally = Random(arguments.seed), Counter[str]()
    while (left := arguments.kills - tally["kills"]) > 0:
        with tempfile.TemporaryDirectory(prefix="juste-mot-soak-") as root:
            try:
                soak_evening(Path(root), min(left, KILLS_AN_EVENING), chance, tally)
            except SoakError as error:
                print(f"FAILED after {tally['kills']} kills. {error}", file=sys.stderr)
                return 1
        print(", ".join(f"{name}: {count}" for name, count in sorted(tally.items())), flush=True)
    print("No move was lost.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
