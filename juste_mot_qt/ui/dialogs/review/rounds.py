"""The coach's review of a game, put into what its screen shows."""

from dataclasses import dataclass
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.robots.coach import RoundReview, Suggestion, advice, review
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.ui.sheet.cells import entry_note
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.vocabulary import TableVocabulary


class ShownPlay(NamedTuple):
    """A play as the review shows it.

    ``places`` are the word's tiles; there are none for a word that did not count. A ``patient``
    play scores less than one shown before it, and yet is the better choice.
    """

    category: Category | None
    word: str
    points: int
    note: str
    places: tuple[int, ...] = ()
    patient: bool = False


class Loss(NamedTuple):
    """The points lost to the choice of word and of category, rounded so that they add up."""

    word: int
    category: int

    @property
    def total(self) -> int:
        return self.word + self.category


@dataclass(frozen=True, slots=True)
class ShownRound:
    """A round as the review shows it: the throw, three plays, the loss and the advice."""

    throw: Throw
    played: ShownPlay
    familiar: ShownPlay
    best: ShownPlay
    loss: Loss
    advice: str
    number: int


def shown_rounds(game: Game, seat: int, strategist: Strategist) -> list[ShownRound]:
    return [
        _shown(each, game.scoring_of(seat, each.round_index), strategist.vocabulary)
        for each in review(game, seat, strategist)
    ]


def _shown(found: RoundReview, scoring: Scoring, vocabulary: TableVocabulary) -> ShownRound:
    throw, entry = found.throw, found.entry
    scorer = Scorer(throw, scoring)

    def suggested(play: Suggestion | None, lacking: str) -> ShownPlay:
        if play is None:
            return ShownPlay(None, "", 0, lacking)
        meaning = explain(vocabulary, play.word, play.category.kind)
        places = tuple(scorer.tiles(play.letters, play.category) or ())
        note = meaning.meaning if meaning else ""
        rivals = [(entry.points, 0.0)]
        if other := found.best_familiar:
            rivals.append((other.points, other.gain))
        # In the variant, a better bet may simply have been unlucky with the number die.
        patient = not found.variant and any(
            play.points < points and play.gain > gain for points, gain in rivals
        )
        return ShownPlay(play.category, play.word, play.points, note, places, patient)

    places = tuple(scorer.tiles(entry.letters, entry.category) or ()) if entry.stands else ()
    note = entry_note(entry, throw, vocabulary)
    played = ShownPlay(entry.category, entry.word, entry.points, note, places)
    familiar = suggested(found.best_familiar, tr("No familiar word fitted an open category."))
    best = suggested(found.best_overall, tr("No word fitted an open category."))
    if found.sacrifice and found.best_overall:
        note = tr("A 0 here was best: it kept the other categories for luckier throws.")
        best = ShownPlay(found.sacrifice, "", 0, note)
    elif best.word and best == familiar:
        best = best._replace(note=tr("No rare word did better."))
    # Points that the table chose say nothing of how well the round was played.
    if entry.mark is Mark.SET_BY_HAND:
        loss = Loss(0, 0)
    else:
        loss = Loss(round(found.word_loss), round(found.loss) - round(found.word_loss))
    return ShownRound(throw, played, familiar, best, loss, advice(found), found.round_index + 1)
