"""What each choice of a game cost against the exact strategy, and how to tell a child."""

from dataclasses import dataclass, replace

from juste_mot_qt.language import tr
from juste_mot_qt.robots.choices import (
    FAMILIAR_WORDS,
    Choice,
    best_choice,
    best_word,
    by_plan,
    in_a_short_game,
    is_short,
    known,
)
from juste_mot_qt.robots.prospects import NO_WORD, possible_faces, prospects, worths_of
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import ROUNDS
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.wording import category_name
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary

# A loss that would be shown as 0 is not worth a remark.
_NEGLIGIBLE = 0.5
_CLOSE = 4


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A play that the coach compares with the one that was made.

    ``points`` is what the sheet would have shown. ``gain`` is the expected final points that it has
    over the entry played; it may be negative.
    """

    category: Category
    word: str
    letters: str
    points: int
    gain: float


@dataclass(frozen=True, slots=True)
class RoundReview:
    """The coach's review of one player's round.

    The best plays are those with the best expected final total, not always the most points.
    ``word_loss`` is what the best word of the same category would have added, and ``category_loss``
    the rest. ``sacrifice`` is where a 0 was better than any word, if it was.
    """

    throw: Throw
    entry: Entry
    best_familiar: Suggestion | None
    best_overall: Suggestion | None
    word_loss: float
    category_loss: float
    sacrifice: Category | None = None
    variant: bool = False
    round_index: int = 0

    @property
    def loss(self) -> float:
        return self.word_loss + self.category_loss


def review(game: Game, seat: int, strategist: Strategist) -> list[RoundReview]:
    """The revealed rounds that a seat played, in order; none for a score pad."""
    written = enumerate(game.sheet(seat).rounds[: len(game.throws)])
    return [
        _review_round(game, seat, index, entry, strategist) for index, entry in written if entry
    ]


def _review_round(
    game: Game, seat: int, index: int, entry: Entry, strategist: Strategist
) -> RoundReview:
    setup, vocabulary, throw = game.setup_for(index), strategist.vocabulary, game.throws[index]
    sheet = replace(game.sheets[seat].after(index), scoring=game.scoring_of(seat, index))
    faces = possible_faces(setup, throw)
    found = prospects(throw.letters, faces, _without_struck(vocabulary, game, index))
    rounds_after = ROUNDS - 1 - index
    if is_short(sheet, rounds_after):
        merits = in_a_short_game(sheet, setup.dice.numbers, rounds_after)
        written = merits[entry.category](NO_WORD) + entry.points
    else:
        plan = strategist.plan_for(setup, sheet.scoring)
        merits = by_plan(sheet, plan)
        written = plan.outlook(sheet, entry.category).with_points([entry.points])
    if setup.rules.variant and entry.stands:
        worths = worths_of(entry.letters, entry.category, throw.letters, faces)
        played = merits[entry.category](worths)
    else:
        played = written

    def suggest(choice: Choice | None) -> Suggestion | None:
        if choice is None:
            return None
        verdict = judge(choice.letters, choice.category, throw, vocabulary, sheet.scoring)
        gain = choice.merit - played
        return Suggestion(choice.category, verdict.word, verdict.letters, verdict.points, gain)

    best = best_choice(found, merits)
    in_place = best_choice(found, {entry.category: merits[entry.category]})
    # An entry can beat the strategy, with a word that robots may not use or points set by hand.
    loss = max(0.0, best.merit - played)
    word_loss = max(0.0, in_place.merit - played)
    return RoundReview(
        throw,
        entry,
        suggest(best_word(known(found, FAMILIAR_WORDS), merits)),
        suggest(best_word(found, merits)),
        word_loss,
        loss - word_loss,
        None if best.letters else best.category,
        setup.rules.variant,
        index,
    )


def _without_struck(vocabulary: TableVocabulary, game: Game, index: int) -> TableVocabulary:
    """A word that the table turned down that round must not come back as advice."""
    entries = filter(None, (sheet.at(index) for sheet in game.sheets))
    struck = [
        Ruling(entry.letters, entry.category.kind, accepted=False)
        for entry in entries
        if entry.mark is Mark.STRUCK
    ]
    return TableVocabulary(vocabulary.lexicon, vocabulary.house.with_rulings(struck))


def advice(round_review: RoundReview) -> str:
    """One or two sentences. They teach a familiar word whenever one would have done better."""
    entry, familiar = round_review.entry, round_review.best_familiar
    if entry.mark is Mark.SET_BY_HAND:
        return tr("The table chose these points, so the coach has nothing to add.")
    if round_review.loss < _NEGLIGIBLE:
        if entry.stands:
            return tr("Well done! Nobody could have played this round better.")
        return tr("A tough throw! Taking a 0 there was the best that anyone could do.")
    if familiar and familiar.gain >= _NEGLIGIBLE:
        return f"{_encouragement(entry, familiar)} {_better_play(round_review, familiar)}"
    rare = round_review.best_overall
    if rare and not round_review.sacrifice:
        if entry.stands:
            text = tr("Very well played! Only a rare word did better: “{word}”, in “{category}”.")
        else:
            text = tr("A tough throw! It took a rare word: “{word}”, in “{category}”.")
        return text.format(word=rare.word, category=category_name(rare.category))
    text = tr("A tough throw! A 0 in “{category}” would have kept “{kept}” for a luckier one.")
    return text.format(
        category=category_name(round_review.sacrifice or entry.category),
        kept=category_name(entry.category),
    )


def _encouragement(entry: Entry, better: Suggestion) -> str:
    if entry.mark is Mark.NO_WORD:
        return tr("This one was not easy to spot!")
    if not entry.stands:
        return tr("Good try, even if your word did not count!")
    if better.gain < _CLOSE:
        return tr("Well played, that was very close!")
    if better.category is entry.category:
        return tr("You picked a good category!")
    return tr("Not bad at all!")


def _better_play(round_review: RoundReview, better: Suggestion) -> str:
    entry = round_review.entry
    if entry.stands and better.letters == entry.letters:
        text = tr("It would have helped you even more in “{category}”.")
    elif round_review.variant:
        text = tr("Before the number die was thrown, “{word}” in “{category}” was a better bet.")
    elif better.category is entry.category:
        text = tr("“{word}” would have scored %n point(s) there.", "", better.points)
    elif better.points > entry.points:
        text = tr("“{word}” would have scored %n point(s) in “{category}”.", "", better.points)
    else:
        text = tr("Playing “{word}” in “{category}” would have kept “{kept}” for a luckier throw.")
    return text.format(
        word=better.word,
        category=category_name(better.category),
        kept=category_name(entry.category),
    )
