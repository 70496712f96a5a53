"""Preparing plans, and keeping them in memory and on disk."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from juste_mot_qt.robots import plan_files, strategy
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Scoring, WordKind
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH


@pytest.fixture
def solved(monkeypatch):
    """The scorings that have been solved, as opposed to loaded or remembered."""
    scorings, solve_plan = [], strategy.solve_plan

    def noting(survey, scoring):
        scorings.append(scoring)
        return solve_plan(survey, scoring)

    monkeypatch.setattr(strategy, "solve_plan", noting)
    return scorings


def fresh(folder, *rulings):
    return Strategist(TableVocabulary(FRENCH, HouseDictionary(rulings)), folder)


def test_only_robots_that_plan_need_preparing_and_each_scoring_once(small_setup, solved):
    strategist = fresh(None)
    assert strategist.ready(small_setup(None, Level.BEGINNER, Level.CASUAL))
    setup = small_setup(None, Level.STRONG, Level.PERFECT)
    boosted = Player("Boosted", Level.PERFECT, Handicap(boost=Boost.LOWER))
    setup = replace(setup, players=(*setup.players, boosted))
    assert not strategist.ready(setup)
    strategist.prepare(setup)
    assert strategist.ready(replace(setup, seed=2))
    assert solved == [setup.scoring_for(1), setup.scoring_for(3)]


def test_the_next_run_loads_the_same_plan(small_setup, tmp_path, solved):
    folder = tmp_path / "Hélène Dupont" / "plans"
    first, second = (fresh(folder).plan(small_setup(), 0) for _ in range(2))
    assert list(map(list, first.values)) == list(map(list, second.values))
    assert len(solved) == 1


def test_whatever_changes_the_game_changes_the_key(small_setup, tmp_path, solved, monkeypatch):
    setup = small_setup()
    other_dice = replace(setup.dice, numbers=setup.dice.numbers[:1] * 6)
    fresh(tmp_path).prepare(setup)
    fresh(tmp_path).prepare(small_setup(variant=True))
    fresh(tmp_path).prepare(small_setup(scoring=Scoring(upper_bonus=21)))
    fresh(tmp_path).prepare(replace(setup, dice=other_dice))
    fresh(tmp_path, Ruling("chat", WordKind.WORD, False)).prepare(setup)
    monkeypatch.setattr(plan_files, "lexicon_digest", lambda folder: "the next edition")
    fresh(tmp_path).prepare(setup)
    assert len(solved) == 6


def test_another_lexicon_never_takes_the_shipped_ones_plan(small_setup, small_vocabulary, tmp_path):
    shipped = fresh(tmp_path).plan(small_setup(), 0)
    small = Strategist(small_vocabulary, tmp_path).plan(small_setup(), 0)
    assert small.values[-1][-1] < shipped.values[-1][-1]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:99] + b"??" + data[101:]],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_file_is_solved_again_and_replaced(damage, small_setup, tmp_path, solved):
    good = fresh(tmp_path).plan(small_setup(), 0)
    [path] = tmp_path.iterdir()
    content = path.read_bytes()
    path.write_bytes(damage(content))
    assert fresh(tmp_path).plan(small_setup(), 0) == good
    assert (len(solved), path.read_bytes()) == (2, content)


def test_a_folder_that_cannot_be_written_is_done_without(small_setup, tmp_path):
    (tmp_path / "file").write_text("in the way")
    strategist = fresh(tmp_path / "file" / "plans")
    strategist.prepare(small_setup())
    assert strategist.ready(small_setup())


def test_the_folder_is_bounded_and_other_files_are_left_alone(small_setup, tmp_path, solved):
    for number in range(plan_files.MOST_FILES + 5):
        (tmp_path / f"{number}.plan").write_bytes(b"old")
    (tmp_path / "notes.txt").write_text("mine")
    for _ in range(2):
        fresh(tmp_path).prepare(small_setup())
    assert len(list(tmp_path.glob("*.plan"))) == plan_files.MOST_FILES
    assert (tmp_path / "notes.txt").exists()
    assert len(solved) == 1


def test_threads_share_one_solving_and_a_ready_plan_never_waits(small_setup, solved, monkeypatch):
    strategist, known, wanted = fresh(None), small_setup(), small_setup(variant=True)
    plan = strategist.plan(known, 0)
    begun, released, solve_plan = Event(), Event(), strategy.solve_plan

    def held(survey, scoring):
        begun.set()
        assert released.wait(30)
        return solve_plan(survey, scoring)

    monkeypatch.setattr(strategy, "solve_plan", held)
    with ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(strategist.plan, wanted, 0) for _ in range(3)]
        assert begun.wait(30)
        meanwhile = strategist.ready(wanted), strategist.plan(known, 0)
        released.set()
    assert meanwhile == (False, plan)
    assert len({id(job.result()) for job in jobs}) == 1
    assert len(solved) == 2
