"""What each choice of a game cost against the exact strategy, and what it can teach."""

from dataclasses import dataclass, replace

from juste_mot_qt.robots.beginner_words import child_words, meaning_for_a_child
from juste_mot_qt.robots.choices import (
    FAMILIAR_WORDS,
    Choice,
    Merits,
    best_choice,
    best_word,
    by_plan,
    has_missed_rounds,
    known,
    with_rounds_missed,
)
from juste_mot_qt.robots.hints import hinted_choice
from juste_mot_qt.robots.prospects import NO_WORD, Prospects, possible_faces, prospects, worths_of
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Scorer, judge
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A play that the coach compares with the one that was made.

    ``points`` is what the sheet would have shown. ``gain`` is the expected final points that it has
    over the entry played; it may be negative. ``clue`` is the word's meaning for a child, and
    ``riddle`` says that the child was given it as a hint.
    """

    category: Category
    word: str
    letters: str
    points: int
    gain: float
    clue: str = ""
    riddle: bool = False


@dataclass(frozen=True, slots=True)
class RoundReview:
    """The coach's review of one player's round.

    ``lesson`` is a word within the player's reach that was both a better choice and worth more
    points, or the answer to a riddle that was worth more points.
    ``best_overall`` has the best expected final total, not always the most points.
    ``loss`` is what the best choice would have added to that total. ``sacrifice`` is where a 0 was
    better than any word, if it was. ``short_of_bonus`` is what the bonus lacked before the round.
    """

    throw: Throw
    entry: Entry
    lesson: Suggestion | None
    best_overall: Suggestion | None
    loss: float
    sacrifice: Category | None = None
    variant: bool = False
    round_index: int = 0
    short_of_bonus: int = 0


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
    found = prospects(
        throw.letters, faces, _without_struck(vocabulary, game), sheet.scoring.categories
    )
    rounds_after = game.rounds - 1 - index
    if has_missed_rounds(sheet, rounds_after):
        merits = with_rounds_missed(sheet, setup.dice.numbers, rounds_after)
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

    young = game.players[seat].handicap.young
    in_reach = child_words(found, vocabulary.language) if young else known(found, FAMILIAR_WORDS)
    richer = _scoring_more(in_reach, entry, Scorer(throw, sheet.scoring), merits)
    lesson = suggest(best_word(richer, merits))
    if lesson and lesson.gain <= 0:
        lesson = None
    # A child who did not solve a riddle wants its answer more than any better word.
    if young and entry.hinted:
        answer = suggest(hinted_choice(found, game, index, sheet, young, vocabulary.language))
        if answer and answer.letters != entry.letters and answer.points > entry.points:
            lesson = replace(answer, riddle=True)
    if lesson is None or entry.mark is Mark.SET_BY_HAND:
        lesson = None
    elif young:
        listed = vocabulary.language.first_words[lesson.category.kind][lesson.letters]
        clue = meaning_for_a_child(lesson.letters, lesson.category.kind, vocabulary.language)
        lesson = replace(lesson, word=listed.spelling, clue=clue)

    best = best_choice(found, merits)
    # An entry can beat the strategy, with a word that robots may not use or points set by hand.
    loss = max(0.0, best.merit - played)
    return RoundReview(
        throw,
        entry,
        lesson,
        suggest(best_word(found, merits)),
        loss,
        None if best.letters else best.category,
        setup.rules.variant,
        index,
        sheet.short_of_bonus,
    )


def _scoring_more(found: Prospects, entry: Entry, scorer: Scorer, merits: Merits) -> Prospects:
    """The words that would have put more on the sheet, by the number face that was thrown."""
    return {
        category: [
            each
            for each in found[category]
            if (scorer.points(each[0], category) or 0) > entry.points
        ]
        for category in merits
    }


def _without_struck(vocabulary: TableVocabulary, game: Game) -> TableVocabulary:
    """A word that the table turned down in this game must not come back as advice."""
    entries = (entry for sheet in game.sheets for entry in sheet.entries)
    struck = [
        Ruling(entry.letters, entry.category.kind, accepted=False)
        for entry in entries
        if entry.mark is Mark.STRUCK and not entry.category.title
    ]
    return replace(vocabulary, house=vocabulary.house.with_rulings(struck))
