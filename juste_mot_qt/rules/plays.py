"""Turns what the players do into moves, by asking the judge. Nothing here changes a game."""

from dataclasses import replace
from itertools import chain

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import TILES, Throw
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.judge import Reason, Scorer, Verdict, Vocabulary, judge
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Fault,
    IllegalMoveError,
    NumbersThrown,
    Thrown,
    require,
)
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark

LONGEST_ENTRY = 40


class RefusedWordError(ValueError):
    """A word that the judge refuses. ``appeal`` is the move to play if it can go to the table."""

    def __init__(self, verdict: Verdict, throw: Throw, move: Declared | Corrected | None) -> None:
        super().__init__(f"{verdict.reason}: {verdict.word!r}")
        self.verdict = verdict
        self.throw = throw
        self.appeal = move if verdict.reason and verdict.reason.disputable else None


def throwing(game: Game) -> Thrown | NumbersThrown:
    """The next throw: a round's dice or, in the variant, the number die that scores it."""
    setup = game.setup
    if setup.real_dice:
        return Thrown(Throw(()))
    throw = setup.throw(game.revealed)
    if game.phase is not Phase.NUMBERS:
        return Thrown(Throw(throw.letters) if game.rules.variant else throw)
    claims = [0] * len(game.sheets)
    for seat, entry in game.round_entries:
        points = Scorer(throw, game.sheets[seat].scoring).points(entry.letters, entry.category)
        claims[seat] = points if points and entry.on_dice else 0
    return NumbersThrown(throw.numbers, tuple(claims))


def declaring(
    game: Game, seat: int, category: Category, text: str, vocabulary: Vocabulary
) -> Declared:
    """A word for the round, or no word if the text is blank.

    A refusal raises, so that the player can try again, unless the referee is strict. A sound
    word for the family's own theme goes straight to the table.
    """
    require(game.revealed < len(game.throws), Fault.WRONG_MOMENT)
    require(category in game.sheet(seat).open_categories, Fault.CATEGORY_USED)
    if not text.strip():
        return Declared(seat, Entry(category))
    throw = game.throws[-1]
    verdict = judge(_clipped(text), category, throw, vocabulary, game.sheets[seat].scoring)
    move = Declared(seat, Entry.of(verdict))
    if verdict.reason not in (None, Reason.OWN_THEME) and not game.setup.rules.strict:
        raise RefusedWordError(verdict, throw, None if game.setup.day else move)
    return move


def ruling(game: Game, seat: int, round_index: int, accepted: bool) -> Corrected:
    """The table's last word on an entry's vocabulary."""
    entry = _entry_at(game, seat, round_index)
    require(entry.on_dice, Fault.NOT_DISPUTABLE)
    standing = Mark.ACCEPTED if entry.reason else Mark.JUDGED
    return Corrected(seat, round_index, replace(entry, mark=standing if accepted else Mark.STRUCK))


def editing(
    game: Game, seat: int, category: Category, text: str, vocabulary: Vocabulary
) -> Corrected:
    """What typing in a filled cell, or on the score pad, means: a word, a number, or none for 0."""
    points = typed_points(text)
    sheet = game.sheet(seat)
    round_index = sheet.round_of(category)
    if game.setup.pad:
        require(points is not None, Fault.BAD_POINTS)
        mark = Mark.SET_BY_HAND if points else Mark.NO_WORD
        place = len(sheet.rounds) if round_index is None else round_index
        return Corrected(seat, place, Entry(category, mark, claim=points or 0))
    if round_index is None:
        raise IllegalMoveError(Fault.NOT_REVEALED)
    old = _entry_at(game, seat, round_index)
    if not text.strip():
        return Corrected(seat, round_index, Entry(category, hinted=old.hinted))
    if points is not None:
        return Corrected(seat, round_index, replace(old, mark=Mark.SET_BY_HAND, claim=points))
    return _rejudged(game, seat, round_index, category, text, vocabulary)


def moving(
    game: Game,
    seat: int,
    source: Category,
    target: Category,
    vocabulary: Vocabulary,
    text: str = "",
) -> Corrected:
    """A revealed entry carried to an open category, where its word, or ``text``, is judged afresh.

    The table's ruling follows the word as long as the category asks for the same kind.
    """
    round_index = game.sheet(seat).round_of(source)
    if round_index is None:
        raise IllegalMoveError(Fault.NOT_REVEALED)
    require(target in (source, *game.sheets[seat].open_categories), Fault.CATEGORY_USED)
    if text:
        return _rejudged(game, seat, round_index, target, text, vocabulary)
    old = _entry_at(game, seat, round_index)
    if not old.word:
        return Corrected(seat, round_index, replace(old, category=target))
    moved = _rejudged(game, seat, round_index, target, old.word, vocabulary)
    if old.mark is Mark.STRUCK and _ask_the_same(source, target):
        return replace(moved, entry=replace(moved.entry, mark=Mark.STRUCK))
    return moved


def most_points(game: Game, seat: int, category: Category) -> int:
    """What the best tiles would score in a cell, word or not. The score pad knows no tiles."""
    index = game.sheet(seat).round_of(category)
    if game.setup.pad or index is None:
        return (category.exact_length or TILES) * 9 * game.sheets[seat].scoring.multiplier(category)
    scorer = Scorer(game.throws[index], game.scoring_of(seat, index))
    pools = scorer.colour_pools if category.one_colour else [scorer.pool]
    tiles = (sorted(map(pool.values.__getitem__, chain(*pool.places.values()))) for pool in pools)
    best = max(sum(values[::-1][: category.exact_length]) for values in tiles)
    return best * scorer.scoring.multiplier(category)


def _rejudged(
    game: Game, seat: int, round_index: int, category: Category, text: str, vocabulary: Vocabulary
) -> Corrected:
    scoring, throw = game.scoring_of(seat, round_index), game.throws[round_index]
    old = _entry_at(game, seat, round_index)
    verdict = judge(_clipped(text), category, throw, vocabulary, scoring)
    entry = replace(Entry.of(verdict), hinted=old.hinted)
    if verdict.ok:
        return Corrected(seat, round_index, entry)
    accepted = Corrected(seat, round_index, replace(entry, mark=Mark.ACCEPTED))
    same_word = old.letters == entry.letters and _ask_the_same(old.category, category)
    if entry.mark is Mark.DISPUTED and old.mark is Mark.ACCEPTED and same_word:
        return accepted
    raise RefusedWordError(verdict, throw, accepted)


def _ask_the_same(one: Category, other: Category) -> bool:
    """Whether a ruling on a word in one holds in the other."""
    return (one.kind, one.title) == (other.kind, other.title)


def _entry_at(game: Game, seat: int, round_index: int) -> Entry:
    entry = game.sheets[seat].at(round_index)
    if entry is None:
        raise IllegalMoveError(Fault.NOT_REVEALED)
    return entry


def _clipped(text: str) -> str:
    return " ".join(text.split())[:LONGEST_ENTRY]


def typed_points(text: str) -> int | None:
    """The points that the text gives, 0 if it is blank, or None if it is meant as a word."""
    text = text.strip()
    if not text:
        return 0
    if any(sign.isalpha() for sign in text) or not any(sign.isdigit() for sign in text):
        return None
    whole = text.isascii() and text.isdigit() and len(text) <= len(str(MOST_POINTS))
    require(whole, Fault.BAD_POINTS)
    return int(text)
