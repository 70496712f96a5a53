"""Times a Scrabble player's whole list: its import, then searches and robots with its words."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

from juste_mot_qt.exchange.word_lists.reading import ListChoices, open_list, read_list
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Scoring, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.setup import Level, Player, Rules, Setup
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language

LINES, INVENTED = 400_000, 50_000
_T = TypeVar("_T")


def scrabble_list() -> list[str]:
    """Shipped words, and others made by changing a letter, so that throws spell them as often."""
    chance = Random(1)
    shipped = {info.letters for info in word_language("fr").lexicon.listings(WordKind.WORD)}
    playable = sorted(word for word in shipped if len(word) <= TILES)
    invented: set[str] = set()
    while len(invented) < INVENTED:
        word = chance.choice(playable)
        at = chance.randrange(len(word))
        if (
            made := word[:at] + chance.choice(chance.choice(playable)) + word[at + 1 :]
        ) not in shipped:
            invented.add(made)
    return sorted([*chance.sample(sorted(shipped), LINES - INVENTED), *invented])


def _timed(action: Callable[[], _T]) -> tuple[_T, float]:
    began = time.process_time()
    return action(), time.process_time() - began


def _speeds(house: HouseDictionary) -> tuple[float, float, float]:
    """Seconds to prepare the perfect robot; milliseconds and words for a median throw."""
    dice, chance = word_language("fr").dice["starter"], Chance(1)
    setup = Setup((Player("Robot", Level.PERFECT),), Rules(), dice, seed=1, language="fr")
    vocabulary = TableVocabulary(word_language("fr"), house)
    _, preparing = _timed(partial(Strategist(vocabulary).prepare, setup))
    vocabulary = TableVocabulary(word_language("fr"), house)
    throws = [dice.throw(tuple(chance.below(6) for _ in dice.dice)) for _ in range(200)]
    solved = (_timed(partial(solve, throw, vocabulary, Scoring())) for throw in throws)
    words, times = zip(
        *((sum(map(len, plays.values())), took) for plays, took in solved), strict=True
    )
    return preparing, 1000 * median(times), median(words)


def measure(scratch: Path) -> Iterator[tuple[str, str, str]]:
    path, folders = scratch / "scrabble.txt", Folders.under(scratch / "scrabble")
    path.write_text("\n".join(scrabble_list()), encoding="ascii")
    vocabulary = TableVocabulary(word_language("fr"))
    reading, read = _timed(
        lambda: read_list(open_list(path.read_bytes()), vocabulary, ListChoices()).finish()
    )
    _, saved = _timed(lambda: Household(folders).keep_house("fr", HouseDictionary(reading.changes)))
    house, opened = _timed(lambda: Household(folders).house("fr"))
    if len(house.rulings) != INVENTED or reading.questions:
        raise RuntimeError(f"{len(house.rulings)} words came back; asked: {reading.questions}")
    times = f"read in {read:.1f} s, saved in {saved:.2f} s, reopened in {opened:.2f} s"
    yield f"Importing {LINES:,} lines, of which {INVENTED:,} are kept", times, ""
    word_language("fr").lexicon.warm_up()
    # They take turns and each keeps its best times, because the machine's speed varies.
    laps = [(_speeds(HouseDictionary()), _speeds(house)) for _ in range(3)]
    plain, full = (tuple(map(min, *lane)) for lane in zip(*laps, strict=True))
    among = f"with 0 and {INVENTED:,} house words"
    target = "in step with the words found"
    yield f"Preparing the perfect robot, {among}", f"{plain[0]:.2f} s, {full[0]:.2f} s", target
    solving = ", ".join(f"{time:.1f} ms for {words:.0f} words" for _, time, words in (plain, full))
    yield f"All the words of a median throw, {among}", solving, target
