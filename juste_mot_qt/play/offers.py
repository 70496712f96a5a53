"""Which open categories a draft fits, and which of them Enter takes."""

from dataclasses import dataclass

from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Reason, Verdict, judge
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR

_IN_ANY_CATEGORY = (Reason.NOT_LETTERS, Reason.COMPOUND, Reason.NOT_ON_DICE)


@dataclass(frozen=True, slots=True)
class Offer:
    """The categories that a word fits, with its points there: 0 before the number die is thrown.

    ``best`` is the one to propose. If there is none, ``used`` is a filled category that the word
    would fit, or else trying ``to_try`` gets the judge's reason.
    """

    fits: tuple[tuple[Category, int], ...] = ()
    best: Category | None = None
    to_try: Category | None = None
    used: Category | None = None


def offer(text: str, game: Game, seat: int, vocabulary: TableVocabulary) -> Offer:
    sheet, strict = game.sheet(seat), game.rules.strict
    verdicts = [
        judge(text, category, game.throws[-1], vocabulary, sheet.scoring)
        for category in sheet.open_categories
    ]
    # A strict referee does not say beforehand whether a word is in the lists.
    fitting = [each for each in verdicts if not each.reason or (strict and each.reason.disputable)]
    fits = tuple((each.category, each.claim) for each in fitting)
    if strict:
        by_length = [each for each in fitting if _goes_by_length(each)]
        only = fitting if len(verdicts) == 1 else []
        return Offer(fits, next((each.category for each in by_length + only), None))

    def merit(verdict: Verdict) -> tuple[bool, int, int]:
        multiplier = sheet.scoring.multiplier(verdict.category)
        return not _is_obscure_town(verdict, vocabulary), verdict.claim, multiplier

    if fitting:
        return Offer(fits, max(fitting, key=merit).category)
    length = len(letters_of(text))
    for entry in sheet.entries:
        used = entry.category
        if (
            used.allows_length(length)
            and judge(text, used, game.throws[-1], vocabulary, sheet.scoring).ok
        ):
            return Offer(used=used)
    telling = [each for each in verdicts if _goes_by_length(each)]
    telling += [each for each in verdicts if each.reason in _IN_ANY_CATEGORY or len(verdicts) == 1]
    return Offer(to_try=telling[0].category if telling else None)


def _goes_by_length(verdict: Verdict) -> bool:
    category = verdict.category
    sized = category.exact_length is not None or category is Category.LONG
    return sized and category.allows_length(len(verdict.letters))


def _is_obscure_town(verdict: Verdict, vocabulary: TableVocabulary) -> bool:
    """Whoever says "contre" means the word, so Enter must not file it under City."""
    if verdict.category is not Category.CITY:
        return False
    towns = vocabulary.lexicon.homographs(verdict.letters, WordKind.CITY)
    return bool(towns) and all(town.familiarity < FAMILIAR for town in towns)
