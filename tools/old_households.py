"""Folders as release 1.1 left them, of any size: for the benchmark and the soak."""

from pathlib import Path
from zipfile import ZipFile

from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.stored_game import GameKey

SAMPLE = Path(__file__).parents[1] / "tests" / "data" / "formats" / "household-1.1.zip"
_FOUR_PLAYERS = "data/evenings/20250301-200000/game-001.json"
_GAMES_AN_EVENING = 4


def write_old_games(folders: Folders, count: int) -> None:
    """Copies of one finished game of four players, four to an evening."""
    with ZipFile(SAMPLE) as archive:
        content = archive.read(_FOUR_PLAYERS)
    for index in range(count):
        evening, number = divmod(index, _GAMES_AN_EVENING)
        path = folders.data / GameKey(f"20200101-{evening:06}", number + 1).path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
