"""The table's last word on an entry: for this once, or for the house dictionary too."""

from juste_mot_qt.rules import plays
from juste_mot_qt.ui.play.controller import Controller
from juste_mot_qt.ui.play.evening import Column
from juste_mot_qt.words.house import Ruling


def rule(
    controller: Controller, column: Column, seat: int, index: int, accepted: bool, for_good: bool
) -> None:
    move = plays.ruling(column.history.game, seat, index, accepted)
    if for_good:
        home, entry = controller.home, move.entry
        spelling = entry.word.lower() if entry.word.isupper() else entry.word
        ruling = Ruling(spelling, entry.category.kind, accepted)
        home.keep_house(home.household.house.with_ruling(ruling))
    controller.play(move, column)
