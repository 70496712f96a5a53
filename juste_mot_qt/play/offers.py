"""Which open categories a draft fits, and which of them Enter takes."""

from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from juste_mot_qt.rules.categories import SHORTEST_WORD, Category, Junior, WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import MISNAMED_TOWN, Reason, Scorer, Verdict, judge
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR

_IN_ANY_CATEGORY = (Reason.NOT_LETTERS, Reason.COMPOUND, Reason.NOT_ON_DICE)


@dataclass(frozen=True, slots=True)
class Offer:
    """The categories that a word fits, with its points there: 0 before the number die is thrown.

    ``best`` is the one to propose, if there is one.
    """

    fits: tuple[tuple[Category, int], ...] = ()
    best: Category | None = None


def offer(text: str, game: Game, seat: int, vocabulary: TableVocabulary) -> Offer:
    strict = game.rules.strict
    verdicts = _judged(text, game, seat, vocabulary)
    # A strict referee does not say beforehand whether a word is in the lists.
    fitting = [each for each in verdicts if each.ok or _is_for_the_table(each, strict)]
    fits = tuple((each.category, each.claim) for each in fitting)
    if strict:
        by_length = [each for each in fitting if _goes_by_length(each)]
        only = fitting if len(verdicts) == 1 else []
        return Offer(fits, next((each.category for each in by_length + only), None))
    # Any word would do for the family's own theme, so it is proposed only once it is the last.
    fitting = [each for each in fitting if each.ok or len(verdicts) == 1]
    best = max(fitting, key=partial(_merit, game, seat, vocabulary), default=None)
    return Offer(fits, best.category if best else None)


def latest_sound_word(
    text: str, game: Game, seat: int, vocabulary: TableVocabulary
) -> Verdict | None:
    """The last word that these letters made as they were spelled, in its best open category.

    A word that the letters only passed through has to be a familiar one, or nobody meant it.
    One that fits nothing else goes to the family's own theme, for the table to rule on.
    """
    for end in range(len(text), 1, -1):
        verdicts = _judged(text[:end], game, seat, vocabulary)
        for_the_table = [each for each in verdicts if each.reason is Reason.OWN_THEME]
        sound = [each for each in verdicts if each.ok] or for_the_table
        if end < len(text):
            sound = [each for each in sound if end > 2 and _is_familiar(each, vocabulary)]
        if sound:
            return max(sound, key=partial(_merit, game, seat, vocabulary))
    return None


def worth(letters: str, category: Category, game: Game, seat: int) -> float:
    """A word's points or, before the number die is thrown, their mean over its six faces."""
    throw, scoring = game.throws[-1], game.sheet(seat).scoring
    faces = [throw.numbers] if throw.numbers else game.setup.dice.numbers
    scorers = (Scorer(replace(throw, numbers=face), scoring) for face in faces)
    return fmean(scorer.points(letters, category) or 0 for scorer in scorers)


def most_telling(text: str, game: Game, seat: int, vocabulary: TableVocabulary) -> Category | None:
    """The category that best shows why a word is offered none, if any does.

    It is the likeliest filled one that the word fits, or else the open one whose refusal says most.
    """
    sheet, verdicts = game.sheet(seat), _judged(text, game, seat, vocabulary)
    # With a strict referee, trying a category would give the word for good.
    if game.rules.strict or any(each.reason in (None, Reason.OWN_THEME) for each in verdicts):
        return None
    # With only that category left, whoever types a lucky word has put it there.
    if [each.reason for each in verdicts] == [Reason.LUCKY]:
        return verdicts[0].category
    throw = game.throws[-1]
    filled = [
        judge(text, each.category, throw, vocabulary, sheet.scoring) for each in sheet.entries
    ]
    if fitting := [each for each in filled if each.ok]:
        return max(fitting, key=lambda each: _likelihood(each, vocabulary)).category
    telling = [each for each in verdicts if each.exclusion in MISNAMED_TOWN]
    telling += [each for each in verdicts if _goes_by_length(each)]
    telling += [each for each in verdicts if each.reason in _IN_ANY_CATEGORY or len(verdicts) == 1]
    # A misspelling has to be refused somewhere, for the word that was meant to be named.
    if not vocabulary.accepts(letters_of(text), WordKind.WORD):
        telling += [each for each in verdicts if each.reason is Reason.UNKNOWN_WORD]
        telling += [each for each in verdicts if each.category.kind is WordKind.WORD]
    return telling[0].category if telling else None


def _is_for_the_table(verdict: Verdict, strict: bool) -> bool:
    reason = verdict.reason
    return reason is Reason.OWN_THEME or bool(strict and reason and reason.disputable)


def _merit(
    game: Game, seat: int, vocabulary: TableVocabulary, verdict: Verdict
) -> tuple[bool, float, int]:
    points = worth(verdict.letters, verdict.category, game, seat)
    multiplier = game.sheet(seat).scoring.multiplier(verdict.category)
    return not _is_far_fetched(verdict, vocabulary), points, multiplier


def _is_familiar(verdict: Verdict, vocabulary: TableVocabulary) -> bool:
    found = vocabulary.word_info(verdict.letters, verdict.category.kind, verdict.word)
    return found is not None and found.familiarity >= FAMILIAR


def _judged(text: str, game: Game, seat: int, vocabulary: TableVocabulary) -> list[Verdict]:
    sheet, throw = game.sheet(seat), game.throws[-1]
    return [judge(text, each, throw, vocabulary, sheet.scoring) for each in sheet.open_categories]


def _goes_by_length(verdict: Verdict) -> bool:
    category = verdict.category
    sized = category.shortest > SHORTEST_WORD or category == Junior.ANY
    return sized and category.allows_length(len(verdict.letters))


def _likelihood(verdict: Verdict, vocabulary: TableVocabulary) -> tuple[bool, bool]:
    """Ranks the categories that a word fits by how likely its player was to mean them."""
    return _is_first_a_name(verdict, vocabulary), _goes_by_length(verdict)


def _is_first_a_name(verdict: Verdict, vocabulary: TableVocabulary) -> bool:
    """Whether it is a familiar animal or a well-known town, rather than an everyday word."""
    named = verdict.category.kind is not WordKind.WORD and _is_familiar(verdict, vocabulary)
    return named and not _is_far_fetched(verdict, vocabulary)


def _is_far_fetched(verdict: Verdict, vocabulary: TableVocabulary) -> bool:
    """Whoever types a word means the word, even where a lucky animal or any little town passes."""
    letters, kind = verdict.letters, verdict.category.kind
    unknown_town = kind is WordKind.CITY and not _is_familiar(verdict, vocabulary)
    unruled = vocabulary.house.ruling(letters, kind) is None
    return vocabulary.is_mostly_another_word(letters, kind) or (unknown_town and unruled)
