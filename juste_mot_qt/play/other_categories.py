"""The open categories that an entry of the sheet could be moved to."""

from contextlib import suppress
from typing import NamedTuple

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Vocabulary
from juste_mot_qt.rules.moves import IllegalMoveError


class OtherCategory(NamedTuple):
    """A category and what the entry would score there. If ``unlisted``, the table has to agree."""

    category: Category
    points: int
    unlisted: bool = False


def other_categories(
    game: Game, seat: int, source: Category, vocabulary: Vocabulary
) -> list[OtherCategory]:
    """In sheet order, the unlisted last. One that the length or the colours rule out is absent."""
    found = []
    for target in game.sheet(seat).open_categories:
        with suppress(IllegalMoveError):
            try:
                moved = plays.moving(game, seat, source, target, vocabulary)
                found.append(OtherCategory(target, moved.entry.points))
            except plays.RefusedWordError as refusal:
                if refusal.appeal:
                    found.append(OtherCategory(target, refusal.appeal.entry.points, unlisted=True))
    return sorted(found, key=lambda each: each.unlisted)
