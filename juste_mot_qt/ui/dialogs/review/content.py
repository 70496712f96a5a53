"""The coach's review of one player's game, put into what its pages show."""

from dataclasses import dataclass
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.robots.coach import RoundReview, Suggestion, review
from juste_mot_qt.robots.encouragement import finest_round, lessons, praises
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.wording import category_name, points_text
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.vocabulary import TableVocabulary


class ShownPlay(NamedTuple):
    """A word in its category. ``places`` are its tiles; a word that did not count has none."""

    category: Category
    word: str
    points: int
    places: tuple[int, ...] = ()


class Slide(NamedTuple):
    """A page about one word: what leads up to it, the word, and a few lines under it."""

    title: str
    lead: str
    throw: Throw | None
    play: ShownPlay | None
    lines: tuple[str, ...]


class Comparison(NamedTuple):
    """A round beside a perfect player's. ``cost`` is in expected final points."""

    number: int
    throw: Throw
    played: ShownPlay
    perfect: ShownPlay
    cost: int
    remark: str


@dataclass(frozen=True, slots=True)
class ShownReview:
    """The slides, of which the first is what went well, and the comparison of every round."""

    slides: tuple[Slide, ...] = ()
    comparisons: tuple[Comparison, ...] = ()


def shown_review(game: Game, seat: int, strategist: Strategist) -> ShownReview:
    rounds = review(game, seat, strategist)
    if not rounds:
        return ShownReview()
    vocabulary, sheet = strategist.vocabulary, game.sheet(seat)
    finest, name = finest_round(rounds), game.players[seat].name
    title = tr("Well done, {name}!") if finest else tr("Thank you for playing, {name}!")
    opening = Slide(
        title.format(name=name),
        _finest_lead(finest) if finest else "",
        finest.throw if finest else None,
        _played(finest) if finest else None,
        tuple(praises(rounds, sheet)),
    )
    taught = lessons(rounds, sheet)
    slides = (
        _lesson(each, each.lesson, number, len(taught), vocabulary)
        for number, each in enumerate(taught, 1)
        if each.lesson
    )
    return ShownReview((opening, *slides), tuple(_compared(each, vocabulary) for each in rounds))


def play_text(play: ShownPlay) -> str:
    word = play.word or tr("no word")
    return f"{word}, {category_name(play.category)}, {points_text(play.points)}"


def _finest_lead(finest: RoundReview) -> str:
    return tr("A word to be proud of, in round {number}:").format(number=finest.round_index + 1)


def _lesson(
    seen: RoundReview, lesson: Suggestion, number: int, count: int, vocabulary: TableVocabulary
) -> Slide:
    entry = seen.entry
    if lesson.riddle:
        lead = tr("Here is the answer to the riddle of round {number}:")
    elif entry.stands and entry.letters == lesson.letters:
        lead = tr("In round {number}, “{word}” scored {points}. Another category was worth more:")
    elif entry.stands:
        lead = tr("In round {number}, “{word}” scored {points}. This word was there too:")
    elif entry.word:
        lead = tr("In round {number}, “{word}” was a good try. This word was there too:")
    else:
        lead = tr("In round {number}, this word was well hidden:")
    meaning = lesson.clue or _meaning(lesson, vocabulary)
    title = tr("For next time ({number} of {count})") if count > 1 else tr("For next time")
    return Slide(
        title.format(number=number, count=count),
        lead.format(number=seen.round_index + 1, word=entry.word, points=points_text(entry.points)),
        seen.throw,
        _suggested(lesson, seen.throw),
        (meaning,) if meaning else (),
    )


def _compared(seen: RoundReview, vocabulary: TableVocabulary) -> Comparison:
    played, number = _played(seen), seen.round_index + 1
    # Points that the table chose say nothing of how well the round was played.
    if seen.entry.mark is Mark.SET_BY_HAND:
        remark = tr("The table chose these points, so the coach has nothing to add.")
        return Comparison(number, seen.throw, played, played, 0, remark)
    cost = round(seen.loss)
    if not cost:
        remark = tr("Well done! Nobody could have played this round better.")
        return Comparison(number, seen.throw, played, played, 0, remark)
    choice = None if seen.sacrifice else seen.best_overall
    if choice:
        perfect = _suggested(choice, seen.throw)
    else:
        perfect = ShownPlay(seen.sacrifice or played.category, "", 0)
    if perfect.points <= played.points:
        return Comparison(
            number, seen.throw, played, perfect, cost, _why_fewer(seen, perfect, cost)
        )
    remarks = [_gain_text(seen, perfect, cost)]
    if choice and (meaning := _meaning(choice, vocabulary)):
        remarks.append(tr("“{word}”: {meaning}").format(word=choice.word, meaning=meaning))
    return Comparison(number, seen.throw, played, perfect, cost, "\n".join(remarks))


def _gain_text(seen: RoundReview, perfect: ShownPlay, gain: int) -> str:
    """How the points that the row shows add up to its gain."""
    now = perfect.points - seen.entry.points
    later = gain - now
    # In the variant, the gain is an average over the faces of the number die.
    if seen.variant or not later:
        text = tr("This choice would have added about {points} to the final total.")
        return text.format(points=points_text(gain))
    if later < 0:
        text = tr("{points} more in this round, but about {later} fewer in the rest of the game.")
    elif perfect.category == seen.entry.category:
        text = tr("{points} more in this round, and about {later} more thanks to the bonus.")
    else:
        text = tr("{points} more in this round, and about {later} more by saving “{kept}”.")
    kept = category_name(seen.entry.category)
    return text.format(points=points_text(now), later=abs(later), kept=kept)


def _why_fewer(seen: RoundReview, perfect: ShownPlay, gain: int) -> str:
    """One sentence on why a choice that scores no more is the better one."""
    if seen.variant and perfect.word:
        text = tr("Before the number die was thrown, {choice} was the better bet, by about {gain}.")
    elif perfect.category.upper and 0 < seen.short_of_bonus <= perfect.points:
        text = tr(
            "{choice} scores no more now, but it earns the bonus and saves “{kept}” for later: "
            "about {gain} more in the end."
        )
    else:
        text = tr(
            "{choice} scores no more now, but it saves “{kept}” for a later throw with a better "
            "word: about {gain} more in the end."
        )
    choice = tr("“{word}”").format(word=perfect.word) if perfect.word else tr("A 0")
    kept = category_name(seen.entry.category)
    return text.format(choice=choice, kept=kept, gain=points_text(gain))


def _played(seen: RoundReview) -> ShownPlay:
    entry = seen.entry
    places = _places(seen.throw, entry.letters, entry.category) if entry.stands else ()
    return ShownPlay(entry.category, entry.word, entry.points, places)


def _suggested(play: Suggestion, throw: Throw) -> ShownPlay:
    places = _places(throw, play.letters, play.category)
    return ShownPlay(play.category, play.word, play.points, places)


def _places(throw: Throw, letters: str, category: Category) -> tuple[int, ...]:
    return tuple(Scorer(throw, Scoring()).tiles(letters, category) or ())


def _meaning(play: Suggestion, vocabulary: TableVocabulary) -> str:
    explanation = explain(vocabulary, play.word, play.category.kind)
    return explanation.meaning if explanation else ""
