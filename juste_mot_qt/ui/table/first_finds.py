"""Reads the players' collections in the background, so that a first find is marked in its round."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.records.collection import Finds, collected, is_new
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.storage.roster import Roster
from juste_mot_qt.storage.summary import Summary
from juste_mot_qt.ui.runtime.controller import Controller


def _collections(games: list[Summary], roster: Roster, language: str) -> dict[str, Finds]:
    columns = defaultdict(list)
    for game in games:
        for column in game.columns if game.language == language and not game.removed else ():
            columns[roster.member(column.player).id].append(column)
    return {player: collected(its, language) for player, its in columns.items()}


class FirstFinds(QObject):
    """What everybody had found before the game in play. Nothing is new until that has been read."""

    read = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._asked: object = None
        self._finds: dict[str, Finds] | None = None
        controller.changed.connect(self._follow)
        self._follow()

    def is_first(self, player: Player, entry: Entry) -> bool:
        if self._finds is None or player.robot or not entry.stands:
            return False
        finds, language = self._finds.get(player.identity, {}), self._controller.setup.language
        return is_new(entry.word, entry.category.kind, finds, language)

    def _follow(self) -> None:
        controller, services = self._controller, self._controller.services
        asked = game_id, language = controller.evening.game_id, controller.setup.language
        if asked == self._asked or controller.setup.pad:
            return
        self._asked, self._finds, household = asked, None, services.household
        others = [game for game in household.games.summaries() if game.id != game_id]
        job = partial(_collections, others, household.players.roster, language)
        services.background.run(job, partial(self._take, asked), self)

    def _take(self, asked: object, finds: dict[str, Finds]) -> None:
        if asked == self._asked:
            self._finds = finds
            self.read.emit()
