"""The table's last word on an entry: for this once, or for the house dictionary too."""

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.evening import Aside, EveningGame
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.words.house import Ruling, in_dictionary_case


def rule(
    controller: Controller,
    column: EveningGame,
    seat: int,
    index: int,
    accepted: bool,
    for_good: bool,
) -> None:
    move = plays.ruling(column.history.game, seat, index, accepted)
    aside = _remembering(controller.services, move.entry, accepted) if for_good else None
    controller.play(move, column, aside)


def _remembering(services: Services, entry: Entry, accepted: bool) -> Aside:
    """Undo takes the ruling out of the house dictionary, unless that was edited in between."""
    kind = entry.category.kind
    before = services.household.house
    after = before.with_ruling(Ruling(in_dictionary_case(entry.word, kind), kind, accepted))

    def follow(made: bool) -> None:
        if services.household.house == (before if made else after):
            services.keep_house(after if made else before)

    return follow
