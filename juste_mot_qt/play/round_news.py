"""What a counted round has changed, and the best word that it held."""

from operator import attrgetter, itemgetter
from typing import NamedTuple

from juste_mot_qt.robots.best_words import PlacedWord, best_known_words
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.words.vocabulary import TableVocabulary


class RoundNews(NamedTuple):
    """The seats that won the round, that have taken the lead, and that have earned the bonus.

    Nobody wins or leads alone at the table, and the first round makes no change of leader.
    ``best`` is the best familiar word for a category that somebody had open, and ``matched`` says
    that one of those players did as well. Where all are ``young``, only a child's words count.
    """

    winners: tuple[int, ...]
    leader: int | None
    bonuses: tuple[int, ...]
    best: PlacedWord | None
    matched: bool
    young: bool


def round_news(game: Game, vocabulary: TableVocabulary) -> RoundNews:
    index, entries = game.round_index, dict(game.round_entries)
    before = {seat: game.sheets[seat].after(index) for seat in game.seats}
    rivals = len(game.seats) > 1
    winners = _highest({seat: entry.points for seat, entry in entries.items()})
    leaders = _highest({seat: game.sheets[seat].total for seat in game.seats})
    led = _highest({seat: sheet.total for seat, sheet in before.items()})
    new_leader = rivals and index and len(leaders) == 1 and leaders != led
    people = [seat for seat in entries if not game.players[seat].robot]
    young = all(game.players[seat].handicap.young for seat in people)
    struck = {entry.letters for entry in entries.values() if entry.mark is Mark.STRUCK}
    # A word that is best only on a child's sheet is no news to the adults.
    compared = [seat for seat in people if young or not game.is_junior(seat)]
    # Where multipliers differ, a row is given the highest that it had for one of them.
    open_rows = (
        (category, before[seat].scoring.multiplier(category))
        for seat in compared
        for category in before[seat].open_categories
    )
    rows = dict(sorted(open_rows, key=itemgetter(1)))
    found = best_known_words(game.throws[-1], rows, vocabulary, young, struck)
    best = max(found, key=attrgetter("points"), default=None)
    rivalling = (entry for seat, entry in entries.items() if seat in compared or seat not in people)
    return RoundNews(
        winners * rivals,
        leaders[0] if new_leader else None,
        tuple(seat for seat in entries if game.sheets[seat].bonus > before[seat].bonus),
        best,
        best is not None and any(entry.points >= best.points for entry in rivalling),
        young,
    )


def _highest(points: dict[int, int]) -> tuple[int, ...]:
    most = max(points.values(), default=0)
    return tuple(seat for seat, each in points.items() if each == most > 0)
