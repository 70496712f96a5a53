import subprocess
import sys
from pathlib import Path

from juste_mot_qt.play.evening import Evening
from juste_mot_qt.rules.moves import SearchEnded
from juste_mot_qt.storage.stored_game import StoredGame
from tests.rules.playing import begin, throw
from tests.storage.homes import home, key
from tools.soak import logs_after_undo

FORGETFUL = """
import sys
sys.path.insert(0, "")
from juste_mot_qt.storage.games import Games
from tools.soak import main
save = Games.save
Games.save = lambda self, game, in_play: game.stored or save(self, game, in_play)
import tools.soak
tools.soak._until = lambda event, reader, until=tools.soak._until: until(
    "shown" if event == "saving" else event, reader
)
if __name__ == "__main__":
    sys.exit(main(["--kills", "20"]))
"""

RESEATING = """
import sys
from pathlib import Path
from types import SimpleNamespace
from PySide6.QtWidgets import QApplication
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from tools.old_households import write_old_games
from tools.soak import OLD_GAMES, Sitting
application = QApplication(["soak", "-platform", "offscreen"])
folders = Folders.under(Path(sys.argv[1]))
write_old_games(folders, OLD_GAMES)
household = Household(folders)
household.change_settings(muted=True)
for names in (["Mamie", "Papi", "Hugo"], ["Léa", "Tom"]):
    household.players.seat(household.players.identified([*map(Player, names)]))
sitting = Sitting(folders, 1, SimpleNamespace(send=len))
sitting.window.setUpdatesEnabled(False)
for _ in range(40):
    sitting.change_seating()
print(*(player.name for player in sitting.game.setup.players))
print(*{type(move).__name__ for move in sitting.controller._table.evening.current.history.moves})
sitting.close()
"""


def python(*words):
    root = Path(__file__).parents[2]
    return subprocess.run([sys.executable, *words], cwd=root, capture_output=True, text=True)


def test_a_few_kills_lose_no_move():
    done = python("-m", "tools.soak", "--kills", "6")
    assert done.returncode == 0, done.stderr
    assert "kills: 6" in done.stdout and "changes shown: 0" not in done.stdout


def test_the_soak_catches_a_game_that_does_not_save(tmp_path):
    # In a file, so that a process that is not forked gets the fault too.
    (tmp_path / "forgetful.py").write_text(FORGETFUL)
    done = python(tmp_path / "forgetful.py")
    assert done.returncode == 1
    assert "shown: {GameKey" in done.stderr


def test_the_soak_makes_each_change_of_seating_through_the_dialog(tmp_path):
    done = python("-c", RESEATING, tmp_path)
    assert done.returncode == 0, done.stderr
    names, moves = done.stdout.splitlines()
    assert names != "Léa Tom"
    assert set(moves.split()) >= {"Joined", "Left", "Returned", "Replaced", "Reordered"}


def test_the_soak_foresees_an_undo_that_reopens_the_search(tmp_path):
    history = throw(begin("Léa", "Tom"))
    evening = Evening(home(tmp_path), StoredGame(key(1), history))
    evening.play(SearchEnded(early=True))
    assert logs_after_undo(evening) == {key(1): history.moves}
    assert len(evening.current.history.moves) == 2
