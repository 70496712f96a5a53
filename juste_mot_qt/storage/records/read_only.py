"""The record book's games for a reader that may change no file, and so mends none."""

from juste_mot_qt.storage.documents import Document, Report, Trouble
from juste_mot_qt.storage.evenings import Evenings, GameKey
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.household import roster_path
from juste_mot_qt.storage.records.attendees import attendance
from juste_mot_qt.storage.records.cache import SummaryCache
from juste_mot_qt.storage.records.naming import records
from juste_mot_qt.storage.records.results import GameRecord
from juste_mot_qt.storage.records.roster import ROSTER
from juste_mot_qt.storage.steps import Steps


class _UntouchedEvenings(Evenings):
    """The saved games, each read from its best copy and left as it was found."""

    def look_up(self, key: GameKey) -> tuple[SavedGame | None, Trouble | None]:
        return self._document(key).peek(), None


def read_games(folders: Folders, report: Report) -> list[GameRecord]:
    """What ``RecordBook.games`` would give."""
    cache = SummaryCache(folders.cache, _UntouchedEvenings(folders.data, report), writable=False)
    summaries = {key: each for key, each in Steps(cache.reading()).finish().items() if each}
    roster = Document(roster_path(folders), ROSTER, report).peek() or {}
    games = records(summaries, attendance(summaries, roster))
    return [game for game in games if game.shown and not game.removed]
