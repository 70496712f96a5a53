"""Two computers whose files go missing, are locked, are damaged or fill up.

Whatever the program said it kept is there later, or the family has been told. Being told excuses
only a real loss: a fault that leaves a good copy excuses nothing. ``JUSTE_MOT_SOAK``
multiplies the length of the search.
"""

import os
import shutil
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from fnmatch import fnmatch
from itertools import count, product
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage import atomic, household, restore
from juste_mot_qt.storage.backup import BackupError, backing_up
from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.records.roster import Alias, Presence
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.languages import for_french
from tests.rules.playing import DICE, GOOD, play
from tests.storage.homes import NOW, dealt, full_disk, home, key
from tests.storage.locks import held_files

ROOM = 4
COMPUTERS = st.sampled_from([0, 0, 1])
KINDS = st.sampled_from(["house", "settings", "dice", "roster", "game"])
LOCKS = ["{}*.json", "{}*.json*", "{}*.spare", "{}*", "{}*.v*", "{}*.part", "{}*.pending", "2025*"]
WORDS = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
# Each game of either computer, round by round.
GAMES = {
    (computer, where): [play(dealt(where, "Lea", seed=computer), GOOD[:n]) for n in range(1, 9)]
    for computer in (0, 1)
    for where in (key(1 + computer), key(3), key(3, 2))
}


def facts(family):
    """What a household holds, as a set of (kind, content)."""
    found = {("house", each.spelling) for each in family.house("fr").rulings}
    found |= {("dice", each.dice) for each, _ in family.own_dice}
    found |= {("roster", alias.name) for alias in family.roster.values()}
    found |= {("settings", each.name) for each in family.settings.known_players}
    for saved in filter(None, map(family.evenings.load, family.evenings.stamps())):
        setup, rounds = saved.history.setup, saved.history.game.revealed
        found |= {("game", (setup.seed, setup.started, done + 1)) for done in range(rounds)}
    return found


class Computer:
    """One computer: its running program, what that said it kept, and what may be gone."""

    def __init__(self, root, name):
        self.root, self.name = root, name
        self.kept = set()
        # The kinds whose newest copies were all spoilt, and those of which something was said.
        self.harmed, self.told = set(), set()
        self.played = {}
        self.family = None
        self.start()

    def start(self):
        self.listen()
        self.family = home(self.root, self.name)
        self.played.clear()

    def listen(self):
        for trouble in self.family.troubles if self.family else ():
            if trouble.mishap in (Mishap.DAMAGED, Mishap.RESTORED, Mishap.MISSING):
                self.told.add(trouble.path.name.replace("-", ".").partition(".")[0])

    def files(self, kind):
        found = (self.root / self.name).rglob(f"{kind}*")
        return sorted(each for each in found if each.suffix in (".json", ".spare", ".pending"))


class Files(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.numbers, self.locks, self.backup = count(), set(), None
        self.stack, self.disk = ExitStack(), ExitStack()
        patch = self.stack.enter_context(pytest.MonkeyPatch.context())
        for module in (household, restore):
            patch.setattr(module, "MOST_RULINGS", ROOM)
        patch.setattr(atomic, "_TRIES", 1)
        patch.setattr(os, "fsync", lambda _: None)
        self.stack.enter_context(
            held_files(lambda path: any(fnmatch(path.name, each) for each in self.locks))
        )
        self.computers = [Computer(self.root, name) for name in ("ours", "theirs")]

    def teardown(self):
        try:
            self.all_is_well_again()
        finally:
            self.disk.close()
            self.stack.close()
            shutil.rmtree(self.root)

    @initialize()
    def some_history(self):
        for kind in ("house", "house", "settings", "dice", "game", "roster"):
            self.enter(0, kind, 0)
        for kind in ("house", "house"):
            self.enter(1, kind, 0)

    @invariant()
    def time_passes(self):
        """Steps come faster than a disk's clock ticks, so each new file is dated by hand."""
        now = next(self.numbers)
        for path in self.root.rglob("*.json*"):
            if path.stat().st_mtime > 1e9:
                os.utime(path, (now, now))

    @rule(who=COMPUTERS, kind=KINDS, choice=st.integers(0, 2))
    def enter(self, who, kind, choice):
        computer, number = self.computers[who], next(self.numbers)
        family, word = computer.family, WORDS[number]
        if kind == "house":
            ruling = Ruling(word, WordKind.WORD, True)
            fact, said = word, family.keep_house("fr", family.house("fr").with_ruling(ruling))
        elif kind == "settings":
            player = replace(GAMES[0, key(1)][0].setup.players[0], name=word)
            known = (player, *family.settings.known_players)
            fact, said = word, family.change_settings(known_players=known)
        elif kind == "dice":
            faces = [face for die in DICE.letters for face in die]
            first = (faces[number % 18], faces[number // 18], *faces[2:6])
            dice = replace(DICE, name=word, letters=(first, *DICE.letters[1:]))
            fact, said = dice.dice, family.keep_own_dice((*family.own_dice, *for_french(dice)))
        elif kind == "roster":
            alias = {Presence(key(1 + who).evening, word, None): Alias(word)}
            fact, said = word, family.keep_roster({**family.roster, **alias})
        else:
            fact, said = self.play_a_round(who, choice)
        if said:
            computer.kept.add((kind, fact))

    def play_a_round(self, who, choice):
        """As at the table, a game is begun in a free place or carried on as it was read."""
        computer = self.computers[who]
        evenings = computer.family.evenings
        where = [where for owner, where in GAMES if owner == who][choice]
        rounds = GAMES[who, where]
        history = computer.played.get(where)
        if history is None and (saved := evenings.load(where)):
            history = saved.history
        if history in rounds[:-1]:
            history = rounds[rounds.index(history) + 1]
        elif (
            history is None and evenings.next_game(where._replace(number=where.number - 1)) == where
        ):
            history = rounds[0]
        else:
            return None, False
        computer.played[where] = history
        fact = (who, history.setup.started, history.game.revealed)
        return fact, evenings.save(where, SavedGame(history))

    @rule(who=COMPUTERS)
    def remove_a_word(self, who):
        computer = self.computers[who]
        if rulings := computer.family.house("fr").rulings:
            computer.kept.discard(("house", rulings[0].spelling))
            computer.family.keep_house("fr", HouseDictionary(rulings[1:]))

    @rule(who=COMPUTERS, killed=st.booleans())
    def restart(self, who, killed):
        if not killed:
            self.computers[who].family.catch_up()
        self.computers[who].start()

    @rule(who=COMPUTERS)
    def retry(self, who):
        self.computers[who].family.catch_up()
        self.computers[who].family.reopen()

    @rule(kind=KINDS, pattern=st.sampled_from(LOCKS), restart=st.booleans())
    def lock(self, kind, pattern, restart):
        self.locks.add(pattern.format(kind))
        if restart:
            self.computers[0].start()
        self.enter(0, kind, 0)

    @rule(kind=KINDS, starts=st.integers(1, 2))
    def start_locked_out(self, kind, starts):
        for _ in range(starts):
            self.locks.add(f"{kind}*")
            self.computers[0].start()
            self.back_up(0)
            self.locks.remove(f"{kind}*")
            self.enter(0, kind, 0)

    @rule()
    def fill_the_disk(self):
        self.disk.close()
        self.disk.enter_context(full_disk())

    @rule()
    def faults_pass(self):
        self.locks.clear()
        self.disk.close()

    @rule(
        who=COMPUTERS,
        kind=KINDS,
        choice=st.integers(0, 5),
        how=st.sampled_from(["remove", "cut", "cut both"]),
    )
    def spoil(self, who, kind, choice, how):
        """The program is shut meanwhile. One copy always stays, to show that there was a file."""
        computer = self.computers[who]
        files = [each for each in computer.files(kind) if each.suffix == ".json"]
        if not files:
            return
        path = files[choice % len(files)]
        spare = path.with_name(f"{path.name}.spare")
        copies = [path, spare] if spare.exists() else [path]
        contents = set()
        for copy in copies:
            with open(copy, "rb") as file:  # noqa: PTH123 - past the locks
                contents.add(file.read())
        if how == "cut both" or len(copies) == 1 or len(contents) > 1:
            computer.harmed.add(kind)
        if how == "remove" and len(copies) == 2:
            os.remove(path)  # noqa: PTH107 - past the locks
        else:
            for copy in copies if how == "cut both" else [path]:
                os.truncate(copy, 20)
        computer.start()

    @rule(kind=st.sampled_from(["game", "house"]))
    def sync_a_folder(self, kind):
        self.spoil(0, kind, 0, "remove")

    @rule(who=COMPUTERS)
    def back_up(self, who):
        computer, path = self.computers[who], self.root / "key.justemot"
        try:
            made = backing_up(computer.family, path, NOW).finish()
        except BackupError:
            return
        excused = computer.harmed | {"settings"} | ({"game"} if made.left_out else set())
        if any(each.mishap is Mishap.UNMERGED for each in computer.family.troubles):
            excused.add("house")
        # An alias travels with its evening, to a computer where that is new.
        self.backup = {fact for fact in computer.kept if fact[0] not in {*excused, "roster"}}

    @rule(who=COMPUTERS)
    def carry_over(self, who):
        self.back_up(who)
        self.restore(1 - who)

    @rule(who=COMPUTERS)
    def restore(self, who):
        if self.backup is None:
            return
        computer = self.computers[who]
        computer.played.clear()
        try:
            restored = restore.restoring(computer.family, self.root / "key.justemot").finish()
        except BackupError:
            return
        computer.kept |= {
            each for each in self.backup if each[0] != "game" or not restored.left_out
        }

    @rule()
    def all_is_well_again(self):
        self.faults_pass()
        for computer in self.computers:
            computer.start()
            family = computer.family
            found = facts(family)
            computer.listen()
            waiting = [each.path for each in family.troubles if each.mishap is Mishap.UNMERGED]
            for side in map(household.HOUSE.load, waiting):
                found |= {("house", each.spelling) for each in side.rulings}
            lost = computer.kept - found
            assert {kind for kind, _ in lost} <= computer.harmed & computer.told, lost
            games = [family.evenings.load(each).history.setup for each in family.evenings.stamps()]
            assert len(games) == len(set(games)), "a game is there twice"
            computer.kept -= lost
            computer.harmed, computer.told, family.troubles = set(), set(), []
            computer.start()


TestFiles = Files.TestCase
TestFiles.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30 * int(os.environ.get("JUSTE_MOT_SOAK", "1")),
    stateful_step_count=30,
    phases=[Phase.generate],
    suppress_health_check=HealthCheck,
)
