"""The measurements made inside the program. Each runs in its own process, and prints JSON."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from juste_mot_qt.play.evening import LONGEST_BREAK
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, Scoring, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import Progress, Sand
from juste_mot_qt.ui.app.smoke_test.window_driver import expect
from juste_mot_qt.ui.app.tuning import tune
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language
from tools.benchmark.figures import FULL_HD, Figures, spread
from tools.benchmark.screen import resident_mb
from tools.old_households import write_old_games
from tools.screens.tour import TABLES, Tour

_GAMES_AN_EVENING = 4
_WATCH_SECONDS = 5


def _milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def _repainted(action: Callable[[], object]) -> float:
    """Milliseconds for the action, and for painting and sending all that it changed."""

    def act_and_paint() -> None:
        action()
        QApplication.sendPostedEvents()

    took = _milliseconds(act_and_paint)
    QApplication.processEvents()
    return took


def _tour(home: Path, players: int = 4) -> Tour:
    tour = Tour(home, FULL_HD, "fr", "light", players)
    tour.services.change_settings(guide_seen=True)
    tour.window.start(tour.players)
    QTest.qWait(500)
    tour.watch()
    return tour


def _let_the_evening_end(tour: Tour) -> None:
    """Without a long break, the next game would join the same evening."""
    tour.clock.wall_start += 2 * LONGEST_BREAK.total_seconds()


def solver(_home: Path, language: str) -> Figures:
    vocabulary, chance = TableVocabulary(word_language(language)), Chance(1)
    throws = [
        dice.throw(tuple(chance.below(6) for _ in dice.dice))
        for dice in word_language(language).dice.values()
        for _ in range(125)
    ]
    times = [_milliseconds(partial(solve, throw, vocabulary, Scoring())) for throw in throws]
    words = sorted(
        {each.letters for kind in WordKind for each in vocabulary.lexicon.listings(kind)}
    )

    def scan(tiles: Counter[str]) -> list[str]:
        return [word for word in words if all(word.count(each) <= tiles[each] for each in word)]

    racks = (Counter(tile.symbol for tile in throw.letters) for throw in throws[::100])
    return spread("solve", times) | {
        "scan": median(_milliseconds(partial(scan, each)) for each in racks)
    }


def frames(home: Path) -> Figures:
    tour = _tour(home)
    times: dict[Step, list[float]] = {Step.ROLLING: [], Step.REVEAL: []}

    def watch() -> None:
        tour.wait_for_jobs()
        tour.wait(0)
        while tour.step.animated:
            times[tour.step].append(_repainted(partial(tour.clock.advance, 1 / 60)))
        tour.wait(1)

    for _ in range(8):
        tour.controller.advance()
        watch()
        tour.answer_all()
        watch()
    return spread("throw", times[Step.ROLLING]) | spread("reveal", times[Step.REVEAL])


def frames_at_eight(home: Path, way: str) -> Figures:
    """The frames of a throw for eight people, with all that the event loop does between two."""
    tour = Tour(home, FULL_HD, "fr", "light", 8)
    tour.start(guide_seen=True, answers=way)
    phones = tour.scan(*(player.name for player in tour.players)) if way == Way.PHONES.value else []
    tour.window.panels.close_all()
    times = []
    for _ in range(8):
        for phone in phones:
            phone.catch_up()
        tour.controller.advance()
        tour.wait(0)
        while tour.step is Step.ROLLING:
            times.append(_milliseconds(partial(tour.wait, 1 / 60)))
        tour.answer_all()
        tour.watch()
    expect(not any(phone.closed for phone in phones), "a phone was cut off")
    return spread("throw", times)


def keys(home: Path, players: str) -> Figures:
    """Words typed in the open, so that every letter lights a tile and is judged in every category.

    One player answers at the keyboard. A table of four answers on paper, through one typist.
    """
    tour = _tour(home, int(players))
    letters: list[float] = []
    steps: list[float] = []

    def press(key: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> float:
        window = tour.window.windowHandle()
        took = _repainted(partial(QTest.keyPress, window, key, modifier))
        QTest.keyRelease(window, key, modifier)
        return took

    def take_step(
        key: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        before = tour.controller.view
        steps.append(press(key, modifier))
        expect(tour.controller.view != before, f"{key.name} did nothing")
        tour.watch()

    for _ in range(40):
        if tour.step is Step.PODIUM:
            tour.press("Space")
        take_step(Qt.Key.Key_Space)
        if tour.game.rules.way is Way.PAPER:
            take_step(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
        while (seat := tour.controller.holder) is not None:
            # The first word is typed before the benchmark itself has opened the lists.
            category, word = tour.word_for(seat) if letters else (Classic.LONG, "chaleurs")
            letters += [press(Qt.Key(ord(letter))) for letter in letters_of(word)]
            take_step(Qt.Key.Key_Return)
            if tour.controller.holder == seat:
                tour.declare("", category)
                tour.watch()
    return spread("letter", letters) | spread("step", steps)


def processor(home: Path) -> Figures:
    """On the real clock, as a share of one core."""
    window = Window(Services(Household(Folders.under(home)), Flags(seed=1)))
    window.resize(FULL_HD)
    window.show()

    def share() -> float:
        for seconds in (3, _WATCH_SECONDS):
            began = time.process_time()
            QTimer.singleShot(seconds * 1000, partial(QApplication.exit, 0))
            QApplication.exec()
        return (time.process_time() - began) / _WATCH_SECONDS * 100

    figures = {"idle": share()}
    window.start(TABLES[4])
    if controller := window.controller:
        controller.advance()
        figures["sand"] = share()
        controller.pause()
        figures["paused"] = share()
    return figures


def memory(home: Path, *readings: str) -> Figures:
    """In mid-game and after each of these numbers of games, with other dice for every game."""
    tour = _tour(home)
    tour.play_until(4)
    figures = {"mid-game": resident_mb()}
    tour.services.change_settings(reduced_motion=True, dice="")
    for game in range(1, int(readings[-1]) + 1):
        tour.play_until(8)
        if str(game) in readings:
            figures[str(game)] = resident_mb()
        if game % _GAMES_AN_EVENING:
            tour.press("Space")
        else:
            _let_the_evening_end(tour)
            tour.services.flags.seed = game
            tour.window.start(tour.players)
        tour.watch()
    return figures


def stock(home: Path, count: str) -> Figures:
    """Fill a home with years of finished games, then time a save and the record book."""
    write_old_games(Folders.under(home), int(count))
    moving_in = _milliseconds(partial(Household, Folders.under(home)))
    tour = _tour(home)
    _let_the_evening_end(tour)
    tour.services.flags.seed = 1
    tour.start()
    tour.play_until(4)
    game = tour.secrets.evening.current
    household, saves = tour.services.household, []
    for left in range(100):
        game.progress = Progress({0: Sand(100, left)})
        saves.append(_milliseconds(partial(household.games.save, game, in_play=True)))

    def open_book() -> None:
        tour.window.commands.run(Command.RECORDS)
        tour.wait(0)

    return {
        "save": median(saves),
        "book": _milliseconds(open_book),
        "snapshot": _milliseconds(household.database.snapshot),
        "moving in": moving_in,
    }


if __name__ == "__main__":
    tune()
    application = QApplication([])
    application.setStyle("Fusion")
    name, folder, *rest = sys.argv[1:]
    print(json.dumps(globals()[name](Path(folder), *rest)))
