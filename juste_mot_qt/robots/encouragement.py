"""What went well in a player's game, and the few words that are most worth learning from it."""

from collections.abc import Sequence

from juste_mot_qt.language import tr
from juste_mot_qt.robots.coach import RoundReview
from juste_mot_qt.rules.sheet import Sheet

MOST_PRAISES = 3
MOST_LESSONS = 3
_LONG_WORD = 5
# The points that a lesson must add, both to its round and to the likely final total.
_LEAST_GAIN = 4


def finest_round(rounds: Sequence[RoundReview]) -> RoundReview | None:
    """The round of the word that scored most; the longest of equals."""
    found = (each for each in rounds if each.entry.stands)
    return max(found, key=lambda each: (each.entry.points, len(each.entry.letters)), default=None)


def _long_round(rounds: Sequence[RoundReview]) -> RoundReview | None:
    """The round of the longest word, if that deserves praise of its own."""
    found = (each for each in rounds if each.entry.stands and len(each.entry.letters) >= _LONG_WORD)
    longest = max(found, key=lambda each: len(each.entry.letters), default=None)
    return None if longest is finest_round(rounds) else longest


def _could_gain(seen: RoundReview) -> bool:
    lesson = seen.lesson
    return lesson is not None and min(lesson.gain, lesson.points - seen.entry.points) >= _LEAST_GAIN


def praises(rounds: Sequence[RoundReview], sheet: Sheet) -> list[str]:
    """True things to be proud of, beside the finest word. The rarest come first."""
    found = [each for each in rounds if each.entry.stands]
    if not found:
        return [tr("These letters were tricky. Every game teaches a new word or two!")]
    said = []
    if sheet.bonus:
        said.append(tr("Short words earned the bonus of %n point(s).", "", sheet.bonus))
    if len(found) == len(rounds) > 1:
        said.append(tr("A word in every round!"))
    if unbeaten := sum(each.lesson is None for each in found):
        said.append(tr("%n very well-chosen word(s)!", "", unbeaten))
    if longest := _long_round(rounds):
        text = tr("A word of {length} letters: “{word}”.")
        said.append(text.format(length=len(longest.entry.letters), word=longest.entry.word))
    if unbeaten < len(found) < len(rounds) or not said:
        said.append(tr("%n word(s) found.", "", len(found)))
    return said[:MOST_PRAISES]


def lessons(rounds: Sequence[RoundReview], sheet: Sheet) -> list[RoundReview]:
    """The rounds with most to teach, in the order of play, each with a different word.

    The answers to riddles come first. Another word is taught only for a real gain, never in place
    of a word that is praised, and not for a category that the player went on to fill as well.
    """
    taught: dict[str, RoundReview] = {}
    praised = {each.entry.letters for each in (finest_round(rounds), _long_round(rounds)) if each}
    offered = [(each.lesson, each) for each in rounds if each.lesson]
    for lesson, each in sorted(offered, key=lambda pair: (not pair[0].riddle, -pair[0].gain)):
        filled = sheet.entry(lesson.category)
        useful = _could_gain(each) and (filled is None or filled.points < lesson.points)
        if lesson.riddle or (useful and each.entry.letters not in praised):
            taught.setdefault(lesson.letters, each)
    return sorted(list(taught.values())[:MOST_LESSONS], key=lambda each: each.round_index)
