"""Partial games, renames at the table and removed games, against a count kept beside the play."""

import csv
import io
import random
from collections import defaultdict
from contextlib import suppress
from statistics import fmean

import pytest

from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.play import events
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.moves import Joined, Left, Reordered, Replaced, Returned
from juste_mot_qt.rules.standings import GameTotals, standings
from tests.play.sitting import Sitting
from tests.rules.playing import FAIR, GOOD, NOTHING, declare, play, run_out, somebody, throw
from tests.storage.homes import back_up, dealt, home, keep_game, key, restore, store

POINTS = (10, 9, 13, 18, 30, 39, 40, 36)
KNOWN = ("Léa", "Tom", "Zoé", "Max")


def scores(household, by="name"):
    return {
        getattr(player, by): [played.result.total for played in player.progress]
        for player in RecordBook(household).players()
    }


def sit_at(household, where):
    """A table at a saved game, as the window lays it."""
    sitting = Sitting(household.folders.data / "elsewhere")
    sitting.household = household
    sitting.sit(household.games.load(where))
    return sitting


def points_at(sitting):
    games = [game.history.game for game in sitting.table.evening.games]
    return {each.player.name: each.points for each in standings(map(GameTotals.of, games))}


def lively_game(where, chance):
    """A game, and what each person wrote in it."""
    people = chance.sample(KNOWN, chance.randint(2, 3))
    history, wrote = dealt(where, *people), defaultdict(dict)
    for number, category in enumerate(CATEGORIES):
        seat, action = chance.randrange(1, len(people)), chance.randrange(16)
        if action == 0:
            away = seat in history.game.seating.away
            history = history.play(Returned(seat) if away else Left(seat))
        elif action == 1 and (others := sorted(set(KNOWN) - set(people))):
            people.append(others[0])
            history = history.play(Joined(somebody(others[0])))
        elif action == 2 and (others := sorted(set(KNOWN) - set(people))):
            history = history.play(Replaced(seat, somebody(others[0])))
            if people[seat] in wrote:
                wrote[others[0]] = wrote.pop(people[seat])
            people[seat] = others[0]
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
    names, games = {name: name for name in KNOWN}, {}
    for where in (key(day, number) for day in (1, 2) for number in (1, 2, 3)):
        history, games[where] = lively_game(where, chance)
        store(household, where, history)
        who = chance.choice(sorted(games[where]))
        names[who] = f"Name {len(games)}"
        RecordBook(household).rename(somebody(who).id, names[who])
    removed = chance.choice(sorted(games))
    RecordBook(household).set_removed(removed, True)
    other = home(tmp_path, "Cousin")
    restore(other, back_up(household))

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
            if player.games
        }

    kept = [game for where, game in games.items() if where != removed]
    assert booked(home(tmp_path)) == booked(other) == counted(kept)
    RecordBook(other).set_removed(removed, False)
    assert booked(other) == counted(games.values())


@pytest.mark.parametrize("seed", range(8))
def test_no_rename_or_undo_at_the_table_or_in_the_book_moves_a_game(tmp_path, seed):
    chance, household, pool = random.Random(seed), home(tmp_path), (*KNOWN, "Ève", "Bob")
    for where in (key(day, number) for day in (1, 2) for number in (1, 2)):
        words = [[*GOOD[:cut], *NOTHING[cut:]] for cut in chance.sample(range(1, 9), 2)]
        keep_game(household, where, dict(zip(chance.sample(KNOWN, 2), words, strict=True)))
    sitting, pasts = sit_at(household, key(2, 2)), scores(household, by="id")
    for _ in range(10):
        book = RecordBook(household)
        renamed = sitting.send(events.Rename(chance.randrange(2), chance.choice(pool))) is None
        book.read()
        with suppress(RosterError):
            book.rename(chance.choice(book.players()).id, chance.choice(pool))
        sitting.send(events.Reload())
        if renamed and chance.random() < 0.5:
            sitting.send(events.Undo())
        rows = RecordBook(household).evenings()[0].standings
        assert points_at(sitting) == {row.player.name: row.points for row in rows}
        assert scores(household, by="id") == pasts
        assert len(scores(household)) == len(pasts)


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
        ("", "Partial game", "5"),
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
    sitting.send(events.Rename(0, "Mamie"))
    assert scores(household) == {"Mamie": [215, 194], "Tom": [0, 0]}
    sitting.send(events.Undo())
    assert scores(household) == before


def test_a_seat_said_to_be_a_known_players_gives_them_that_game_alone(household):
    history = keep_game(household, key(2, 2), {"Tom": GOOD})
    store(household, key(2, 2), history.play(Replaced(0, somebody("Léa"))))
    assert scores(household) == {"Léa": [215, 194, 215], "Tom": [0, 0]}
    assert points_at(sit_at(household, key(2, 2))) == {"Léa": 409, "Tom": 0}


def test_names_swapped_in_the_book_reach_a_table_that_sits_down_later(household):
    keep_game(household, key(2, 2), {"Léa": GOOD, "Tom": NOTHING})
    keep_game(household, key(2, 3), {"Léa": GOOD, "Tom": NOTHING})
    book = RecordBook(household)
    for who, name in (("Léa", "x"), ("Tom", "Léa"), ("Léa", "Tom")):
        book.rename(somebody(who).id, name)
    assert points_at(sit_at(household, key(2, 2))) == {"Tom": 409, "Léa": 0}
    assert scores(household) == {"Tom": [215, 194, 215, 215], "Léa": [0] * 4}


def test_a_removed_game_is_not_offered_is_kept_and_outlasts_a_restore(household):
    backup, book, row = back_up(household), RecordBook(household), household.games.row(key(2))
    book.set_removed(key(2), True)
    restore(household, backup)
    assert scores(household) == {"Léa": [215], "Tom": [0]}
    assert household.games.latest().key == key(1)
    book.set_removed(key(1), True)
    assert household.games.latest() is None
    book.set_removed(key(2), False)
    assert household.games.row(key(2)) == row
