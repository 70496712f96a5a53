"""Two computers that play, correct, rename and swap backups, against a model of who scored what.

The model knows nothing of rows or trails. ``JUSTE_MOT_SOAK`` multiplies the length of the search.
"""

import shutil
import tempfile
from collections import Counter
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from juste_mot_qt.exchange.backup import backing_up
from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.restore import Restore
from juste_mot_qt.play.evening import Evening, dealt
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Player, Rules, Setup
from juste_mot_qt.storage.notices import Mishap
from tests.play.machine import CHANCE, run
from tests.rules.playing import GOOD, LOADED, change_rules, edit, play
from tests.storage.homes import NOW, damage, full_disk, home, locked, mishaps

POINTS = (10, 9, 13, 18, 30, 39, 40, 36)
NAMES = ("Léa", "Tom", "Zoé", "Papa", "Mamie")
_NUMBERS = count()
# What the runs have met, so that the test can tell that none of it was left out.
MET = Counter()


@dataclass
class Person:
    name: str
    deleted: bool = False
    merged_into: str = ""


@dataclass
class Copy:
    """A game at one computer. ``story`` has a number for each thing that was done to it."""

    game: str
    seats: list
    cells: list
    story: tuple = ()
    corrections: list = field(default_factory=list)

    @property
    def finished(self):
        return len(self.cells[0]) == 8

    def total(self, seat):
        return sum(self.cells[seat]) + 20 * (sum(self.cells[seat][:4]) >= 50)

    def changed(self):
        self.story += (next(_NUMBERS),)

    def holds(self, other):
        return self.game == other.game and self.story[: len(other.story)] == other.story


@dataclass
class Model:
    """A household: its people by id, and its games by place."""

    people: dict = field(default_factory=dict)
    games: dict = field(default_factory=dict)

    def who(self, player):
        return self.people[player].merged_into or player

    @property
    def current(self):
        return {
            k: each for k, each in self.people.items() if not (each.deleted or each.merged_into)
        }

    def called(self, name):
        return next((k for k, each in self.current.items() if each.name == name), None)

    def sat_together(self, one, other):
        return any({one, other} <= set(map(self.who, g.seats)) for g in self.games.values())


class Computer:
    def __init__(self, root, name):
        self.root, self.name, self.clock = root, name, NOW
        self.model, self.at_snapshot, self.order = Model(), Model(), []
        self.start()

    def start(self):
        self.household = home(self.root, self.name)

    def snapshot(self):
        self.household.database.snapshot()()
        self.at_snapshot = deepcopy(self.model)

    def pick(self, chance, wanted=lambda copy: True):
        keys = [key for key, copy in self.model.games.items() if wanted(copy)]
        return chance.choice(keys) if keys else None


class TwoComputers(RuleBasedStateMachine):
    def __init__(self, _way):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.computers = [Computer(self.root, name) for name in ("ours", "theirs")]
        self.backups = []

    def teardown(self):
        shutil.rmtree(self.root)

    @initialize(chance=CHANCE)
    def some_history(self, chance):
        for _ in range(3):
            self.begin(chance)
        self.back_up(chance)

    @rule(chance=CHANCE)
    def begin(self, chance, computer=None):
        computer = computer or chance.choice(self.computers)
        model, names = computer.model, chance.sample(NAMES, chance.randint(1, 3))
        computer.clock += timedelta(minutes=chance.choice([0, 20, 600]))
        started = computer.clock.isoformat()
        players = tuple(map(Player, names))
        setup = Setup(players, Rules(), LOADED, next(_NUMBERS), started=started, language="fr")
        game = dealt(computer.household, setup, computer.clock, same_evening=False)
        Evening(computer.household, game)
        seats = [player.id for player in game.history.setup.players]
        for name, player in zip(names, seats, strict=True):
            assert player == model.called(name) or not (
                model.called(name) or player in model.people
            )
            model.people.setdefault(player, Person(name))
        assert game.key not in model.games
        model.games[game.key] = Copy(game.id, seats, [[] for _ in seats])
        self._play(computer, game, chance)
        assert computer.household.games.summaries()[-1].key == game.key

    @rule(chance=CHANCE)
    def play_on(self, chance):
        computer = chance.choice(self.computers)
        if key := computer.pick(chance, lambda copy: not copy.finished):
            self._play(computer, computer.household.games.load(key), chance)

    def _play(self, computer, game, chance):
        copy, rounds = computer.model.games[game.key], chance.choice([2, 3, 8])
        done = len(copy.cells[0])
        found = [[chance.random() < 0.8 for _ in GOOD[done : done + rounds]] for _ in copy.seats]
        columns = (
            [word * yes for word, yes in zip(GOOD[done:], row, strict=False)] for row in found
        )
        game.history = play(game.history, *columns)
        for cells, row in zip(copy.cells, found, strict=True):
            cells += [points * yes for points, yes in zip(POINTS[done:], row, strict=False)]
        copy.corrections.clear()
        self._save(computer, game, chance)
        if copy.finished:
            computer.snapshot()

    def _save(self, computer, game, chance):
        household = computer.household
        faults = [nullcontext(), nullcontext(), full_disk(), locked(household.folders)]
        with chance.choice(faults):
            household.games.save(game, in_play=True)
        assert household.database.catch_up() and household.database.saved
        computer.model.games[game.key].changed()

    @rule(chance=CHANCE)
    def open_and_leave(self, chance):
        """With another hourglass, which is no change to the game."""
        computer = chance.choice(self.computers)
        if key := computer.pick(chance, lambda copy: not copy.finished):
            game = computer.household.games.load(key)
            game.history = change_rules(game.history, hourglass_seconds=chance.randint(10, 99))
            computer.household.games.save(game, in_play=True)

    @rule(chance=CHANCE)
    def correct(self, chance):
        computer = chance.choice(self.computers)
        if key := computer.pick(chance):
            copy, game = computer.model.games[key], computer.household.games.load(key)
            seat, cell = chance.randrange(len(copy.seats)), chance.randrange(len(copy.cells[0]))
            copy.corrections.append((seat, cell, copy.cells[seat][cell]))
            copy.cells[seat][cell] = points = chance.randint(1, 99)
            game.history = edit(game.history, seat, CATEGORIES[cell], str(points))
            self._save(computer, game, chance)

    @rule(chance=CHANCE)
    def take_back(self, chance):
        computer = chance.choice(self.computers)
        if key := computer.pick(chance, lambda copy: copy.corrections):
            copy, game = computer.model.games[key], computer.household.games.load(key)
            seat, cell, copy.cells[seat][cell] = copy.corrections.pop()
            game.history = game.history.undo()
            self._save(computer, game, chance)
            MET["taken back"] += 1

    @rule(chance=CHANCE)
    def rename_merge_or_delete(self, chance):
        computer = chance.choice(self.computers)
        model, book = computer.model, RecordBook(computer.household)
        unmerged = [key for key, each in model.people.items() if not each.merged_into]
        if not unmerged:
            return
        player, name, action = chance.choice(unmerged), chance.choice(NAMES), chance.randrange(4)
        other = model.called(name)
        if action == 0:
            book.delete(player)
            model.people[player].deleted = True
        elif other in (None, player):
            book.rename(player, name)
            model.people[player] = Person(name)
            MET["renamed"] += 1
        elif action == 1:
            with pytest.raises(RosterError):
                book.rename(player, name)
        elif model.sat_together(player, other):
            with pytest.raises(RosterError):
                book.merge(player, other)
        else:
            book.merge(player, other)
            for each in [key for key in model.people if model.who(key) == player]:
                model.people[each].merged_into = other
            MET["merged"] += 1

    @rule(chance=CHANCE)
    def back_up(self, chance):
        computer, path = chance.choice(self.computers), self.root / f"{next(_NUMBERS)}.justemot"
        backing_up(computer.household, path, computer.clock).finish()
        self.backups.append((path, deepcopy(computer.model)))

    @rule(chance=CHANCE)
    def carry_over(self, chance):
        self.back_up(chance)
        for computer in self.computers:
            self._restore(computer, *self.backups[-1], chance)

    @rule(chance=CHANCE)
    def restore_an_old_backup(self, chance):
        self._restore(chance.choice(self.computers), *chance.choice(self.backups), chance)

    def _restore(self, computer, path, theirs, chance):
        household, ours, backup = computer.household, computer.model, reading_backup(path).finish()
        restore, before = Restore(household, backup), deepcopy(ours)
        asked = {each.theirs.id: each.ours.id for each in restore.newcomers.questions}
        joined = {one: other for one, other in asked.items() if chance.random() < 0.6}
        restored = restore.apply(list(joined))
        computer.at_snapshot, added, taken = before, iter(restored.added), []
        for copy in (
            theirs.games[key] for key in (row.summary.key for row in backup.contents.games)
        ):
            if any(each.holds(copy) for each in ours.games.values()):
                MET["older copy"] += all(each.story != copy.story for each in ours.games.values())
                continue
            earlier = [key for key, each in ours.games.items() if copy.holds(each)]
            MET["later copy"] += bool(earlier)
            ours.games[earlier[0] if earlier else next(added)] = deepcopy(copy)
            taken += copy.seats
        assert next(added, None) is None
        MET.update(forked=restored.forked, joined=len(joined), apart=len(asked) - len(joined))
        self._add_people(computer, theirs, taken, asked, joined)
        rows = household.database.read(lambda connection: list(connection.iterdump()))
        again = Restore(household, backup)
        assert not again.newcomers.questions
        again.apply()
        computer.at_snapshot = deepcopy(ours)
        assert household.database.read(lambda connection: list(connection.iterdump())) == rows

    def _add_people(self, computer, theirs, taken, asked, joined):
        """A newcomer is somebody new unless the family said otherwise, and a namesake is asked."""
        ours, stored = computer.model, computer.household.players.roster.members
        namesakes = {each.name: key for key, each in ours.current.items()}
        seated = {theirs.who(player) for copy in theirs.games.values() for player in copy.seats}
        idle = [k for k, e in theirs.current.items() if k not in seated and e.name not in namesakes]
        for player in (*map(theirs.who, taken), *taken, *idle):
            if player in ours.people:
                continue
            person = theirs.people[player]
            into = ours.who(person.merged_into) if person.merged_into else joined.get(player, "")
            if player in theirs.current and (namesake := namesakes.get(person.name)):
                tables = (set(copy.seats) for copy in theirs.games.values())
                met = any(
                    player in map(theirs.who, seats)
                    and namesake in (ours.who(each) for each in seats if each in ours.people)
                    for seats in tables
                )
                assert player in asked or namesake in asked.values() or met
            assert stored[player].name.startswith(person.name)
            ours.people[player] = replace(person, name=stored[player].name, merged_into=into)

    @rule(chance=CHANCE)
    def set_the_clock_back(self, chance):
        computer = chance.choice(self.computers)
        computer.clock -= timedelta(hours=chance.choice([1, 1, 9000]))
        self.begin(chance, computer)

    @rule(chance=CHANCE)
    def damage_the_database_between_two_runs(self, chance):
        computer = chance.choice(self.computers)
        if chance.random() < 0.5:
            computer.snapshot()
        damage(computer.household.folders)
        computer.start()
        assert mishaps(computer.household) == [Mishap.DAMAGED]
        MET["lost to damage"] += computer.model != computer.at_snapshot
        computer.model = deepcopy(computer.at_snapshot)

    @rule(chance=CHANCE)
    def damage_the_database_in_a_run(self, chance):
        """What was done since the snapshot is still in memory, so nothing is lost."""
        computer = chance.choice(self.computers)
        computer.snapshot()
        computer.start()
        self.begin(chance, computer)
        damage(computer.household.folders)
        self.begin(chance, computer)
        assert mishaps(computer.household) == [Mishap.DAMAGED]

    @invariant()
    def the_book_on_the_disk_is_the_model(self):
        for computer in self.computers:
            household, model = home(self.root, computer.name), computer.model
            assert mishaps(household) == []
            order = [game.key for game in household.games.summaries()]
            assert set(order) == set(model.games)
            kept = [each for each in computer.order if each[0] in model.games]
            kept = [key for key, game in kept if model.games[key].game == game]
            assert [key for key in order if key in kept] == kept
            computer.order = [(key, model.games[key].game) for key in order]
            book = RecordBook(household)
            assert {each.id: (each.name, each.wins, scores(each)) for each in book.players()} == {
                player: (person.name, *expected(model, order, player))
                for player, person in model.current.items()
            }
            for game in book.games():
                copy = model.games[game.key]
                assert [(each.player.id, each.total) for each in game.results] == [
                    (model.who(player), copy.total(seat)) for seat, player in enumerate(copy.seats)
                ]
                assert len({each.name for each in game.results}) == len(copy.seats)


def scores(player):
    return [played.result.total for played in player.progress]


def expected(model, order, player):
    """Wins and scores. Of the finished courses of one game, the first counts."""
    counted, wins, totals = set(), 0, []
    for copy in map(model.games.get, order):
        if copy.finished and copy.game not in counted:
            counted.add(copy.game)
            every = list(map(copy.total, range(len(copy.seats))))
            own = [every[seat] for seat, each in enumerate(copy.seats) if model.who(each) == player]
            wins += own.count(max(every)) * (len(every) > 1)
            totals += own
    return wins, totals


def test_the_books_of_two_computers_say_who_scored_what():
    run(TwoComputers, "two computers", examples=12, steps=30)
    kinds = ("taken back", "renamed", "merged", "older copy", "later copy", "forked", "joined")
    assert [kind for kind in (*kinds, "apart", "lost to damage") if not MET[kind]] == []
