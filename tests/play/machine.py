"""What the state machines share: a table's every event, in any order, and a count of its sheet.

JUSTE_MOT_SOAK=50 runs fifty times as long.
"""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from juste_mot_qt.play import events
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.play.refusals import WordRefusal
from juste_mot_qt.play.steps import Step
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.dice import Colour, Throw, Tile
from juste_mot_qt.rules.game import Phase as GamePhase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import (
    Helped,
    Joined,
    Left,
    Reordered,
    Replaced,
    Returned,
    RulesChanged,
)
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.storage.stored_game import StoredGame
from tests.play.attendance import Attendance
from tests.play.sitting import ROBOT, as_prompted, log_of, pick, reopened, some_word
from tests.storage.homes import NOW, key, mishaps

SOAK = int(os.environ.get("JUSTE_MOT_SOAK", "1"))
LEA, TOM, ZOE = Player("Léa"), Player("Tom"), Player("Zoé", None, Handicap(3))
# Hypothesis favours small values, which in a short run would keep to the first of every list.
CHANCE = st.randoms(use_true_random=True)
ANY = CHANCE.map(lambda chance: chance.randrange(24))
SEATINGS = ((LEA, TOM), (LEA, ROBOT, ZOE), (LEA, TOM, ZOE), (ZOE, TOM), (LEA,), (ROBOT, LEA))
EARLIER = (Player("Mamie"), Player("Papi"), Player("Noé"))
NAMES = ("Léa", "tom", "Zoé", "Mamie", "Papi", "Noé", "Iris", "Max", "Lou", "Bip", "Eva", "")
_VALUES = {
    "answers": ("keyboard", "paper", "auto"),
    "hourglass_seconds": (10, 10, 10, 0),
    "declare_seconds": (5, 5, 5, 0),
    "entry": ("auto", "masked", "open"),
    "animal_bonus": (3, 5),
    "upper_target": (50, 12),
    "hints": (True, True, True, False),
    "strict": (False, False, False, True),
    "variant": (False, True),
    "reduced_motion": (False, True),
}
SETTINGS = CHANCE.map(lambda chance: {name: chance.choice(of) for name, of in _VALUES.items()})


def one_of(*things):
    return CHANCE.map(lambda chance: chance.choice(things))


def run(machine, way, examples, steps):
    """Hypothesis repeats much of one example in the next, so each way has a run of its own.

    The score pad counts as one, and so do real dice.
    """
    run_state_machine_as_test(
        seed(f"{way} {SOAK}")(lambda: machine(way)),
        settings=settings(
            max_examples=examples * SOAK,
            stateful_step_count=steps,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )


class Players(RuleBasedStateMachine):
    """People who do anything at all.

    A subclass gives ``household``, ``table``, ``come_home``, ``sit``, ``send``, ``pass_time`` and
    ``choose_settings``, and says what must hold.
    """

    def __init__(self, way):
        super().__init__()
        self.pad, self.real_dice = way == "pad", way == "real-dice"
        self.way = "auto" if self.pad or self.real_dice else way
        self.root = Path(tempfile.mkdtemp())

    def teardown(self):
        shutil.rmtree(self.root)

    @property
    def game(self):
        return self.table.game

    def logs(self):
        return [log_of(game.history) for game in self.table.evening.games]

    def as_played(self):
        """A game that is back at its start keeps only the rules that were last chosen."""
        *past, moves = self.logs()
        kept = [each for each in moves if self.game.begun or not isinstance(each, RulesChanged)]
        return past, kept, self.game.next_rules

    def names(self):
        """Those of the players who are neither merged nor deleted, by their ids."""
        return {each.id: each.name for each in self.household.players.roster.current}

    def known_as(self, typed):
        current = self.household.players.roster.current
        ids = {(each.name.casefold(), each.robot): each.id for each in current}
        return ids.get((typed.name.casefold(), typed.robot))

    def owners(self):
        games = (each.history.game for each in self.table.evening.games)
        return [[player.identity for player in game.players] for game in games]

    def some_seat(self, number):
        """Mostly the one at the keyboard."""
        holder = self.table.answers.keyboard
        return holder if holder is not None and number % 4 else pick(self.game.seats, number // 4)

    @initialize(players=one_of(*SEATINGS), chosen=SETTINGS, number=ANY)
    def begin(self, players, chosen, number):
        self.come_home()
        self.household.change_settings(**chosen | {"answers": self.way})
        self.household.players.seat(self.household.players.identified(EARLIER))
        players = self.household.players.identified(players)
        new_games = NewGames(self.household.settings, (), NOW)
        people = tuple(player for player in players if not player.robot)
        refereed = new_games.real_dice if self.real_dice else new_games.first
        setup = new_games.pad(people) if self.pad else refereed(players, number)
        self.sit(StoredGame(key(1), History.replay(setup)))
        self.send(events.Advance())

    @rule(number=ANY)
    def speak_for_the_table(self, number):
        kinds = (events.Advance, events.Skip, events.EndSearch, events.Pause, events.LeaveKeyboard)
        self.send(pick(kinds, number)())

    @rule(seconds=one_of(0.5, 2, 6, 11, 16))
    def wait(self, seconds):
        self.pass_time(seconds)

    @rule(chance=CHANCE)
    def jostle_through_a_round(self, chance):
        """Most of what can go wrong is within a round, so the table is often brought there."""
        for number in range(6):
            if not self.table.step.takes_answers:
                self.follow_the_prompt(number)
        for _ in range(chance.randint(1, 10)):
            who, number, draw = chance.randrange(24), chance.randrange(24), chance.random()
            if draw < 0.2:
                self.change_the_seating(chance)
            elif draw < 0.5:
                self.compose(who, number, chance.choice(["choose", "stay", "idle"]))
            elif draw < 0.75:
                self.use_the_form(who, [number])
            else:
                self.think_again_for_too_long(who, number)

    @rule(who=ANY, number=ANY)
    def think_again_for_too_long(self, who, number):
        """As the sand runs out, and often until the seat's own clock has too."""
        for ending in ("choose", "stay"):
            self.compose(who - who % 4, number, ending)
        self.pass_time(10 + number)

    @rule(who=ANY, number=ANY, ending=one_of("choose", "stay", "idle"))
    def compose(self, who, number, ending):
        seat = self.some_seat(who)
        category = pick(self.game.sheet(seat).open_categories or CATEGORIES, who + number)
        self.send(events.TakeKeyboard(seat))
        if self.game.throws:
            self.send(events.Type(seat, some_word(self.game.throws[-1], category, number)))
        if ending == "choose":
            self.send(events.Choose(seat, category))
        elif ending == "idle":
            self.pass_time(number)

    @rule(who=ANY, numbers=st.lists(ANY, min_size=1, max_size=3))
    def use_the_form(self, who, numbers):
        seat = self.some_seat(who)
        for number in numbers:
            plain = (
                events.TakeKeyboard,
                events.AskWhy,
                events.Appeal,
                events.KeepWord,
                events.GrantTime,
            )
            choices = (
                *(kind(seat) for kind in (*plain, events.AskHint, events.AskHint)),
                *(events.NoWord(seat), events.NoWord(seat, False), events.Tap(seat, number // 2)),
                *(events.Choose(seat, pick(CATEGORIES, who + each)) for each in range(3)),
            )
            self.send(pick(choices, number))

    @rule(chance=CHANCE)
    def change_the_seating(self, chance):
        register = Attendance(self.table.evening.current.history)
        seat, name = self.some_seat(chance.randrange(24)), chance.choice(NAMES)
        handicap = Handicap(chance.choice([0, 3]), chance.choice(list(Boost)))
        # The levels that plan take seconds to prepare.
        level = None if self.pad else chance.choice([Level.BEGINNER, Level.CASUAL])
        move = chance.choice(
            [
                *(Joined(Player(name, None, handicap)), Joined(Player(name, level))),
                *(Left(seat), Left(self.game.thrower)),
                *[Returned(chance.choice(sorted(register.away) or [seat]))] * 2,
                *[Helped(chance.choice(register.people or [0]), handicap)] * 2,
                Replaced(seat, Player(name, self.game.players[seat].robot)),
                Reordered(tuple(chance.sample(register.order, len(register.order)))),
            ]
        )
        before, names = self.logs(), [player.name for player in self.game.players]
        known = self.known_as(move.player) if isinstance(move, Joined | Replaced) else None
        own = [s for s in self.game.seating.away if self.game.players[s].identity == known]
        meant = Returned(own[0]) if own and isinstance(move, Joined) else move
        refusal = self.send(events.Reseat(move))
        assert (refusal is None) == register.allows(meant, names), (move, refusal)
        if refusal:
            assert self.logs() == before
            return
        if isinstance(meant, Joined | Replaced):
            player = replace(meant.player, name="", id=known or self.known_as(meant.player))
            meant = replace(meant, player=player)
        assert meant in self.logs()[-1][len(before[-1]) :]

    @rule(chance=CHANCE)
    def come_and_go_at_any_step(self, chance):
        """A change is often taken back only after the table has gone on."""
        for _ in range(chance.randint(2, 12)):
            self.follow_the_prompt(chance.randrange(24))
            if chance.random() < 0.5:
                self.change_the_seating(chance)
                if chance.random() < 0.3:
                    self.send(events.Advance())
                    self.undo_and_redo([True, False][: chance.randint(1, 2)])

    @rule(who=ANY, name=one_of(*NAMES), back=one_of(False, False, True))
    def rename_at_the_table(self, who, name, back):
        """Only that player's name changes. A deleted player's seat goes to a newcomer."""
        seat, game, names, logs = self.some_seat(who), self.game, self.names(), self.logs()
        player = game.players[seat]
        taken = [each.name.casefold() for each in game.players if each.identity != player.identity]
        known = self.known_as(Player(name, player.robot))
        free = name.casefold() not in ["", *taken] and known in (None, player.identity)
        assert (self.send(events.Rename(seat, name)) is None) == free
        renamed = self.game.players[seat].identity
        assert self.names() == (names | {renamed: name} if free else names)
        assert (renamed != player.identity) == (free and player.identity not in names)
        assert self.logs()[:-1] == logs[:-1]
        if back:
            self.undo_and_redo([True, False, True][: 1 + who % 3])

    @rule(chance=CHANCE)
    def rename_merge_or_delete_in_the_book(self, chance):
        """Nothing changes but what was asked for: no other name, no log and nobody's past."""
        for _ in range(chance.randint(1, 4)):
            book, names, owners = RecordBook(self.household), self.names(), self.owners()
            everybody = [each.id for each in book.players() + book.deleted_players()]
            player, name = chance.choice(everybody), chance.choice(NAMES)
            into = chance.choice([each for each in names if each != player] or [None])
            logs, action = self.logs(), chance.choice(["rename", "merge", "delete"])
            try:
                if action == "rename":
                    book.rename(player, name)
                    names[player] = name
                elif action == "merge" and into and player in names:
                    book.merge(player, into)
                    del names[player]
                    owners = [[into if each == player else each for each in of] for of in owners]
                elif action == "delete":
                    book.delete(player)
                    names.pop(player, None)
            except RosterError:
                assert action != "delete"
            assert self.send(events.Reload()) is None
            assert (self.names(), self.owners(), self.logs()) == (names, owners, logs)
            self.the_book_and_the_sheets_name_the_same_players()

    @rule(steps=one_of(2, 3, 3, 8, 8, 60), number=ANY)
    def play_on(self, steps, number):
        for each in range(number, number + steps):
            self.follow_the_prompt(each)

    def follow_the_prompt(self, number):
        """Doing what the screen asks always gets somewhere."""
        if self.table.step is Step.PODIUM and not self.game.people:
            self.send(events.Undo())
            return
        before = self.logs(), self.table.step, self.table.answers.keyboard, self.table.animation
        for event in as_prompted(self.table, number):
            self.send(event)
        assert (
            self.logs(),
            self.table.step,
            self.table.answers.keyboard,
            self.table.animation,
        ) != before

    @rule(steps=st.lists(one_of(True, True, False), min_size=1, max_size=4))
    def undo_and_redo(self, steps):
        for back in steps:
            self.send(events.Undo() if back else events.Redo())

    @rule(which=ANY, who=ANY, category=one_of(*CATEGORIES), number=ANY)
    def edit(self, which, who, category, number):
        played = pick(self.table.evening.games, which)
        game = played.history.game
        seat, text = pick(game.seats, who), pick(["17", "", "-3", "0"], number)
        if number > 8 and game.throws:
            round_index = game.sheet(seat).round_of(category)
            text = some_word(
                game.throws[-1 if round_index is None else round_index], category, number
            )
        self.correct(events.EditCell(played.key, seat, category, text))

    @rule(which=ANY, who=ANY, category=one_of(*CATEGORIES), number=ANY)
    def move_or_rule(self, which, who, category, number):
        played = pick(self.table.evening.games, which)
        game = played.history.game
        seat = pick(game.seats, who)
        if entries := game.sheets[seat].entries:
            entry = pick(entries, which + number)
            cell = played.key, seat, entry.category
            if number % 2:
                self.correct(events.MoveEntry(*cell, category))
            else:
                self.correct(events.Rule(*cell, not entry.stands, for_good=number % 4 == 0))

    @precondition(lambda self: self.real_dice and self.game.throws)
    @rule(chance=CHANCE)
    def correct_the_tiles(self, chance):
        """Mostly in the last round, and often back again, at any step of the rounds that follow."""
        for _ in range(chance.randint(1, 5)):
            before = self.game
            index = chance.choice([before.round_index, chance.randrange(len(before.throws))])
            old = before.throws[index]
            if old.letters:
                letters = tuple(
                    Tile(chance.choice("AESZ"), chance.choice(list(Colour)))
                    if chance.random() < 0.2
                    else tile
                    for tile in old.letters
                )
                numbers = old.numbers and chance.choice(before.setup.dice.numbers)
                for throw in (Throw(letters, numbers), old)[: chance.randint(1, 2)]:
                    assert self.send(events.EnterTiles(index, throw)) is None
                    assert self.game.throws[index] == throw
            if self.table.step is not Step.PODIUM:
                self.follow_the_prompt(chance.randrange(24))
            if not self.game.throws:
                return

    def correct(self, event):
        before = self.logs()
        if refusal := self.send(event):
            assert self.logs() == before
        if isinstance(refusal, WordRefusal) and refusal.may_appeal:
            assert self.send(replace(event, appeal=True)) is None

    @rule(chosen=SETTINGS, switching=one_of(False, True))
    def change_the_settings(self, chosen, switching):
        before = self.game
        self.choose_settings(chosen if switching else chosen | {"answers": self.way})
        if before.begun:
            assert (self.game.setup, self.game.past_rules) == (before.setup, before.past_rules)

    @rule(killed=one_of(False, True))
    def restart(self, killed):
        if not killed:
            self.send(events.Pause())
        before = self.as_played()
        current, shown = self.table.evening.current, RecordBook(self.household).games()
        self.come_home()
        offered = self.household.games.latest()
        assert (offered and offered.key) == (shown[-1].key if shown else None)
        self.sit(reopened(self.household, current))
        assert (self.as_played(), mishaps(self.household)) == (before, [])
        assert not self.table.step.timed
        if self.table.step is Step.PAUSED and killed:
            self.send(events.Advance())

    @invariant()
    def whoever_is_away_writes_nothing_and_does_not_throw(self):
        for played in self.table.evening.games:
            game, register = played.history.game, Attendance(played.history)
            assert [player.id for player in game.players] == register.ids
            assert (game.seating.present, game.seats) == (register.present, register.columns)
            assert list(game.throwers) == [each.thrower for each in register.rounds]
            assert (game.phase is GamePhase.OVER) == register.over
            assert set(game.waiting) == (register.in_play.owing if register.in_play else set())
            assert list(map(game.missed, game.seats)) == list(map(register.missed, game.seats))
            assert game.phase is not GamePhase.THROW or game.thrower == register.next_thrower

    @invariant()
    def the_book_and_the_sheets_name_the_same_players(self):
        """The book has each game from its first move, unless its people have all been deleted."""
        names, on_sheets = self.names(), {}
        for played in self.table.evening.games:
            game = played.history.game
            columns = [game.players[seat] for seat in game.seats]
            for place, player in enumerate(columns, 1):
                name = names.get(player.identity, f"Former player {place}")
                assert player.name.partition(" (")[0] == name
            if played.stored and any(e.identity in names and not e.robot for e in columns):
                on_sheets[played.key] = [(each.identity, each.name) for each in columns]
        assert on_sheets == {
            record.key: [(result.player.id, result.name) for result in record.results]
            for record in RecordBook(self.household).games()
        }
