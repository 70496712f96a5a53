"""Short games, renames at the table and removed games, against a count kept beside the play."""

import csv
import io
import random
from collections import defaultdict
from contextlib import suppress
from itertools import count
from statistics import fmean

import pytest
from juste_mot_qt.play.sitting import games_before

from juste_mot_qt.exchange.restore import restoring
from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.play import events
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.records.results import PlayerId
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.entrants import entrants
from juste_mot_qt.rules.moves import Joined, Left, Renamed, Reordered, Returned
from juste_mot_qt.rules.setup import Player, SeatingError
from juste_mot_qt.storage.stored_game import StoredGame
from tests.play.sitting import Sitting
from tests.rules.playing import FAIR, GOOD, NOTHING, declare, play, run_out, throw
from tests.storage.homes import back_up, dealt, files_under, home, keep_game, key, store

POINTS = (10, 9, 13, 18, 30, 39, 40, 36)
KNOWN = ("Léa", "Tom", "Zoé", "Max")


def scores(household):
    return {
        player.name: [outing.result.total for outing in player.progress]
        for player in RecordBook(household).players()
    }


def renamed(where, columns, *renames):
    history = play(dealt(where, *columns), *columns.values())
    for seat, name in renames:
        history = history.play(Renamed(seat, name))
    return history


def sit_at(household, where):
    """A table at a saved game, as the window lays it."""
    sitting, saved = Sitting(household.folders.data / "elsewhere"), household.evenings.load(where)
    sitting.household = household
    games = [*games_before(household.evenings, where), StoredGame(where, saved.history)]
    sitting.sit(games, saved.progress)
    sitting.send(events.FollowBook(sitting_down=True))
    return sitting


def points_at(sitting):
    games = [game.history.game for game in sitting.table.evening.games]
    return {each.player.name: each.points for each in entrants(games)}


def lively_game(where, chance, names, fresh):
    """A game, and what each person wrote in it. ``names`` has everybody's name of the moment."""
    people = chance.sample(sorted(names), chance.randint(2, 3))
    history, wrote = dealt(where, *(names[who] for who in people)), defaultdict(dict)
    for number, category in enumerate(CATEGORIES):
        seat, action = chance.randrange(1, len(people)), chance.randrange(16)
        if action == 0:
            away = seat in history.game.seating.away
            history = history.play(Returned(seat) if away else Left(seat))
        elif action == 1 and (others := sorted(set(names) - set(people))):
            people.append(others[0])
            history = history.play(Joined(Player(names[others[0]])))
        elif action == 2:
            names[people[seat]] = next(fresh)
            history = history.play(Renamed(seat, names[people[seat]]))
        elif action == 3:
            history = history.play(Reordered(history.game.seating.order[::-1]))
        history = throw(history)
        for seat in history.game.waiting:
            found = chance.random() < 0.8
            history = declare(history, seat, category, GOOD[number] * found)
            wrote[people[seat]][number] = POINTS[number] * found
        history = run_out(history)
    return history, wrote


def total(cells):
    return sum(cells.values()) + 20 * (sum(cells.get(place, 0) for place in range(4)) >= 50)


@pytest.mark.parametrize("seed", range(7))
def test_the_book_and_a_restored_backup_agree_with_a_separate_count(tmp_path, seed):
    chance, household = random.Random(seed), home(tmp_path)
    names, fresh, games = dict(enumerate(KNOWN)), map("Name {}".format, count()), {}
    for where in (key(day, number) for day in (1, 2) for number in (1, 2, 3)):
        history, games[where] = lively_game(where, chance, names, fresh)
        store(household, where, history)
    removed = chance.choice(sorted(games))
    RecordBook(household).set_removed(removed, True)
    other = home(tmp_path, "Cousin")
    restoring(other, back_up(household)).finish()

    def counted(kept):
        figures = {}
        for who, name in names.items():
            played = [(game[who], list(map(total, game.values()))) for game in kept if who in game]
            full = [total(cells) for cells, _ in played if len(cells) == 8]
            if played:
                figures[name] = (
                    [(total(cells), 8 - len(cells)) for cells, _ in played],
                    sum(total(cells) == max(every) for cells, every in played if len(every) > 1),
                    fmean(full) if full else None,
                )
        return figures

    def booked(where):
        return {
            player.name: (
                [(result.total, result.column.missed) for _, result in player.progress],
                player.wins,
                player.mean,
            )
            for player in RecordBook(where).players()
        }

    kept = [game for where, game in games.items() if where != removed]
    assert booked(home(tmp_path)) == booked(other) == counted(kept)
    RecordBook(other).set_removed(removed, False)
    assert booked(other) == counted(games.values())


@pytest.mark.parametrize("seed", range(21))
def test_whatever_the_table_renames_the_book_agrees_and_its_own_renames_move_no_game(
    tmp_path, seed
):
    chance, household, pool = random.Random(seed), home(tmp_path), (*KNOWN, "Ève", "Bob")
    for where in (key(day, number) for day in (1, 2) for number in (1, 2)):
        words = [[*GOOD[:cut], *NOTHING[cut:]] for cut in chance.sample(range(1, 9), 2)]
        history = play(dealt(where, *chance.sample(KNOWN, 2)), *words)
        for _ in range(chance.randrange(4)):
            with suppress(SeatingError):
                history = history.play(Renamed(chance.randrange(2), chance.choice(pool)))
        store(household, where, history)
    sitting, expected = sit_at(household, key(2, 2)), scores(household)
    for _ in range(5):
        book = RecordBook(household)
        assert points_at(sitting) == {row.name: row.points for row in book.evenings()[0].standings}
        player, name = chance.choice(book.players()), chance.choice(pool)
        with suppress(RosterError):
            book.rename(player.id, name)
            expected[name] = expected.pop(player.name)
        sitting.send(events.FollowBook())
        assert scores(household) == expected


def test_a_short_game_is_no_loss_but_can_be_a_win(tmp_path):
    household = home(tmp_path)
    for number, rest in enumerate((GOOD, NOTHING), 1):
        history = play(dealt(key(1, number), "Léa", "Tom"), rest[:3], GOOD[:3])
        store(household, key(1, number), play(history.play(Left(1)), rest[3:]))
    book = RecordBook(household)
    assert [(each.wins, each.mean) for each in book.players()] == [(1, 107.5), (1, None)]
    assert [row.points for row in book.evenings()[0].standings] == [215, 64]
    rows = csv.DictReader(io.StringIO(results_csv(book.games(), "en").decode("utf-8-sig")))
    assert [(row["Rank"], row["Result"], row["Missed rounds"]) for row in rows] == [
        ("1", "Win", ""),
        ("", "Short game", "5"),
        ("2", "", ""),
        ("1", "Win", "5"),
    ]


@pytest.fixture
def household(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": NOTHING})
    keep_game(household, key(2), {"Léa": FAIR, "Tom": NOTHING})
    return household


def test_a_rename_at_the_table_reaches_back_and_undo_takes_it_back(household):
    sitting, before = sit_at(household, key(2)), scores(household)
    sitting.send(events.Reseat(Renamed(0, "Mamie")))
    assert scores(household) == {"Mamie": [215, 194], "Tom": [0, 0]}
    sitting.send(events.Undo())
    assert scores(household) == before
    assert not (household.folders.data / "roster.json").exists()


@pytest.mark.parametrize(
    ("renames", "expected"),
    [
        ([(0, "x"), (1, "Léa"), (0, "Tom")], {"Léa": [215, 194, 0], "Tom": [0, 0, 215]}),
        ([(1, "Max"), (0, "Tom")], {"Léa": [215, 194], "Max": [0, 0, 0], "Tom": [215]}),
        ([(0, "LÉA")], {"LÉA": [215, 194, 215], "Tom": [0, 0, 0]}),
    ],
)
def test_known_players_never_get_each_others_games(household, renames, expected):
    store(household, key(3), renamed(key(3), {"Léa": GOOD, "Tom": NOTHING}, *renames))
    assert scores(household) == expected


def test_a_seat_renamed_after_somebody_who_sat_beside_it_is_that_player(household):
    store(household, key(2, 2), renamed(key(2, 2), {"Tom": GOOD}, (0, "Léa")))
    assert scores(household) == {"Léa": [215, 194, 215], "Tom": [0, 0]}
    assert points_at(sit_at(household, key(2, 2))) == {"Léa": 409, "Tom": 0}


def test_names_swapped_in_the_book_reach_a_table_that_sits_down_later(household):
    keep_game(household, key(2, 2), {"Léa": GOOD, "Tom": NOTHING})
    keep_game(household, key(2, 3), {"Léa": GOOD, "Tom": NOTHING})
    book = RecordBook(household)
    spare = book.rename(PlayerId("léa"), "x")
    book.rename(PlayerId("tom"), "Léa")
    book.rename(spare, "Tom")
    assert points_at(sit_at(household, key(2, 2))) == {"Tom": 409, "Léa": 0}
    assert scores(household) == {"Tom": [215, 194, 215, 215], "Léa": [0] * 4}


def test_a_removed_game_is_not_offered_stays_on_the_disk_and_outlasts_a_restore(household):
    backup, book = back_up(household), RecordBook(household)
    files, history = set(files_under(household.evenings.folder)), book.load(key(2))
    assert book.set_removed(key(2), True)
    restoring(household, backup).finish()
    assert scores(household) == {"Léa": [215], "Tom": [0]}
    assert household.evenings.latest()[0] == key(1)
    assert set(files_under(household.evenings.folder)) == files
    assert book.set_removed(key(1), True)
    assert household.evenings.latest() is None
    assert book.set_removed(key(2), False)
    assert book.load(key(2)) == history
    assert not book.set_removed(key(7), True)


def test_a_game_removed_here_stays_so_when_a_backup_had_played_it_further(tmp_path):
    here, there = home(tmp_path), home(tmp_path, "Cousin")
    keep_game(here, key(1), {"Léa": GOOD[:3]})
    keep_game(there, key(1), {"Léa": GOOD})
    RecordBook(here).set_removed(key(1), True)
    restoring(here, back_up(there)).finish()
    assert [game.finished for game in RecordBook(here).removed_games()] == [True]
