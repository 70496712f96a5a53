"""What each seat, and the shared screen, may know of the table.

Screens are drawn from these views alone, so a secret that is not in a view cannot leak.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from juste_mot_qt.play.animation_timing import Animation
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.door import obstacle_for
from juste_mot_qt.play.drafts import spelled
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.offers import Offer, offer
from juste_mot_qt.play.refusals import WordRefusal
from juste_mot_qt.play.round_news import RoundNews, round_news
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.table import Table
from juste_mot_qt.play.ways import AtTheKeyboard, way_of
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.challenge import Challenge, challenge_from
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import HINT_STEPS, Game
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from juste_mot_qt.storage.stored_game import GameKey

MASK = "•"


@dataclass(frozen=True, slots=True)
class GivenWord:
    """A word that is in, but not yet revealed. ``word`` is None where it is hidden."""

    category: Category
    word: str | None = None
    points: int = 0
    for_the_table: bool = False


@dataclass(frozen=True, slots=True)
class HintView:
    """The steps of a hint that have been asked for.

    ``opening`` and a young player's ``clue`` are None where they are hidden.
    """

    seat: int
    category: Category
    length: int = 0
    opening: str | None = ""
    clue: str | None = ""


@dataclass(frozen=True, slots=True)
class SeatView:
    """One seat's own part in the round. Of the others it tells nothing.

    ``used`` is a filled category that the draft would fit, in answer to ``AskWhy``. ``hinting``
    says that the hint is the last thing that was asked for. ``near`` is what a refused word was
    probably meant as. Points are 0 unless they are ``valued``: the number die is thrown, and the
    round is not the last, whose points are kept for the count.
    """

    seat: int
    obstacle: Obstacle | None
    throw: Throw | None
    sheet: Sheet
    given: GivenWord | None = None
    has_letters: bool = False
    text: str = ""
    typed: bool = False
    afresh: bool = False
    no_word: bool = False
    time_up: bool = False
    lit: tuple[int, ...] = ()
    offer: Offer = Offer()  # noqa: RUF009
    used: Category | None = None
    refusal: WordRefusal | None = None
    hint: HintView | None = None
    hinting: bool = False
    may_hint: bool = False
    near: tuple[str, ...] = ()
    help_used_up: bool = False
    valued: bool = False


@dataclass(frozen=True, slots=True)
class PhoneStatus:
    """A seat's phone: whether it is connected, done with the round, and out of time."""

    awake: bool
    ready: bool
    time_up: bool


@dataclass(frozen=True, slots=True)
class SeatStatus:
    """What everybody may know of a seat. ``sheet`` lacks a score that has yet to land on it.

    A ``hint`` is public only while everybody searches on paper. A robot or a phone that has
    ``answered`` shows nothing of what it has ``given``, not even its category, until all have.
    """

    sheet: Sheet
    obstacle: Obstacle | None
    may_hint: bool
    answered: bool
    for_the_table: bool
    given: GivenWord | None
    draft: str
    hint: HintView | None
    phone: PhoneStatus | None


@dataclass(frozen=True, slots=True)
class ScreenView:
    """What the shared screen may show.

    ``game`` has no seed, no word that is not yet revealed and, in a pause, no letters.
    ``entry`` is the part of the seat at the keyboard, masked if its word is hidden. ``tiles`` are
    those of real dice, while they are being entered. ``news`` is that of the round just counted.
    """

    step: Step
    game: Game
    throw: Throw | None
    seats: tuple[SeatStatus, ...]
    entry: SeatView | None
    taken: bool
    hint: HintView | None
    tiles: tuple[tuple[str, str], ...]
    news: RoundNews | None

    @property
    def valued(self) -> bool:
        return _valued(self.game)

    @property
    def way(self) -> AtTheKeyboard:
        return way_of(self.game.rules)


class TimeView(NamedTuple):
    """What moves with time alone: the clock to show, and the animation under way."""

    clock: Clock | None
    flowing: bool
    may_pause: bool
    animation: Animation | None


class KeyedGame(NamedTuple):
    """A game as the shared screen may show it, and where it is stored."""

    key: GameKey
    game: Game


@dataclass(frozen=True, slots=True)
class EveningView:
    """The evening's games, of which the last is on the table and has the id ``game_id``.

    ``real_throws`` are those of real dice, which even a pause cannot hide. ``challenge`` holds
    the seed, so it is there only once the game is over.
    """

    games: tuple[KeyedGame, ...]
    game_id: str
    stored: bool
    may_undo: bool
    may_redo: bool
    real_throws: tuple[Throw, ...]
    challenge: Challenge | None

    @property
    def key(self) -> GameKey:
        return self.games[-1].key


def time_view(table: Table) -> TimeView:
    clock = table.clock
    return TimeView(clock, bool(clock and table.sand_flowing), table.may_pause, table.animation)


def evening_view(table: Table) -> EveningView:
    evening, game = table.evening, table.game
    earlier = (KeyedGame(each.key, _seedless(each.history.game)) for each in evening.games[:-1])
    return EveningView(
        (*earlier, KeyedGame(evening.current.key, _public(table))),
        evening.current.id,
        bool(evening.current.stored),
        evening.may_undo,
        evening.may_redo,
        game.throws[: len(game.throws) - game.lacks_letters] if game.setup.real_dice else (),
        challenge_from(game),
    )


def seat_view(table: Table, seat: int) -> SeatView:
    game, answers = table.game, table.answers
    obstacle = obstacle_for(game, table.step, seat)
    view = SeatView(seat, obstacle, _throw(table), _landed(table, seat), valued=_valued(game))
    if game.players[seat].robot:
        return view
    given = _given(game, seat, hidden=False) or _on_its_way(table, seat)
    view = replace(
        view, given=given, has_letters=game.answering and answers.draft(seat).has_letters
    )
    if not table.step.takes_answers or view.throw is None:
        return view
    draft, time_up = answers.draft(seat), answers.time_up(seat)
    no_word = draft.no_word or (time_up and not draft.has_letters)
    return replace(
        view,
        text=draft.text,
        typed=draft.typed,
        afresh=draft.afresh,
        no_word=no_word,
        time_up=time_up,
        lit=draft.lit(view.throw),
        offer=_offer(table, seat, no_word),
        used=None if draft.used in game.sheet(seat).open_categories else draft.used,
        refusal=WordRefusal.of(draft.refusal, hidden=False) if draft.refusal else None,
        hint=_hint(table, seat),
        hinting=draft.hinting,
        may_hint=answers.may_hint(table.step, seat, answers.on_phone(seat)),
        near=tuple(answers.near(seat)),
        help_used_up=answers.has_had_all_help(seat),
    )


def screen_view(table: Table, peeking: bool = False) -> ScreenView:
    """``peeking`` is the keyboard's holder asking to see their own hidden letters."""
    game, seat, step = table.game, table.answers.keyboard, table.step
    entry = seat_view(table, seat) if seat is not None and step.takes_answers else None
    if entry and game.rules.hides_words:
        entry = _masked(entry, peeking and not table.answers.draft(entry.seat).left_behind)
    hint = entry.hint if entry else None
    if _hints_are_public(table):
        asked = [each.seat for each in game.hints if each.round_index == game.round_index]
        hint = _hint(table, asked[-1]) if asked else None
    seats = tuple(_status(table, each) for each in range(len(game.sheets)))
    taken = table.answers.taken
    # After the sand, the letters are seen only against a seat's clock.
    throw = None if step is Step.DECLARE and not taken else _throw(table)
    tiles = () if step is Step.PAUSED else table.answers.tiles
    counted = step in (Step.THROW, Step.PODIUM) and game.round_entries
    news = round_news(game, table.vocabulary) if counted else None
    return ScreenView(step, _public(table), throw, seats, entry, taken, hint, tiles, news)


def _valued(game: Game) -> bool:
    return bool(game.throws and game.throws[-1].numbers) and not game.in_last_round


def _throw(table: Table) -> Throw | None:
    game = table.game
    hidden = table.step is Step.PAUSED or game.lacks_letters
    return game.throws[-1] if game.throws and not hidden else None


def _public(table: Table) -> Game:
    game = table.game
    sheets = tuple(
        sheet.with_entry(game.round_index, Entry(given.category))
        if (given := game.pending(seat))
        else sheet
        for seat, sheet in enumerate(game.sheets)
    )
    hidden = game.throws and table.step is Step.PAUSED
    throws = (*game.throws[:-1], Throw(())) if hidden else game.throws
    return replace(_seedless(game), sheets=sheets, throws=throws)


def _seedless(game: Game) -> Game:
    return replace(game, setup=replace(game.setup, seed=0))


def _landed(table: Table, seat: int) -> Sheet:
    game, animation = table.game, table.animation
    sheet = game.sheet(seat)
    if animation and (not animation.acts or animation.awaits(seat)):
        return sheet.after(game.round_index)
    return sheet


def _given(game: Game, seat: int, hidden: bool) -> GivenWord | None:
    entry, strict = game.pending(seat), game.rules.strict
    if entry is None:
        return None
    disputed = entry.mark is Mark.DISPUTED and not strict
    if hidden:
        return GivenWord(entry.category, for_the_table=disputed)
    return GivenWord(entry.category, spelled(entry, strict), entry.claim * _valued(game), disputed)


def _on_its_way(table: Table, seat: int) -> GivenWord | None:
    """A word whose points have yet to land on the sheet, without them."""
    game = table.game
    entry = game.played(seat)
    if entry is None or _landed(table, seat).entry(entry.category):
        return None
    return GivenWord(entry.category, spelled(entry, game.rules.strict))


def _status(table: Table, seat: int) -> SeatStatus:
    game, step, draft = table.game, table.step, table.answers.draft(seat)
    unseen = game.answering and (bool(game.players[seat].robot) or table.answers.on_phone(seat))
    hidden = unseen or (game.answering and game.rules.hides_words) or step is Step.PAUSED
    given = _given(game, seat, hidden)
    # The variant's words stay on the table while its number die rolls.
    rolling_on = _on_its_way(table, seat) if step is Step.ROLLING else None
    return SeatStatus(
        _landed(table, seat),
        table.answers.obstacle(step, seat),
        table.answers.may_hint(step, seat),
        given is not None and seat not in table.thinking,
        given is not None and given.for_the_table,
        None if unseen else given or rolling_on,
        MASK * draft.has_letters if hidden else draft.text,
        _hint(table, seat) if _hints_are_public(table) else None,
        _phone(table, seat),
    )


def _phone(table: Table, seat: int) -> PhoneStatus | None:
    answers = table.answers
    if not answers.on_phone(seat):
        return None
    return PhoneStatus(table.phones[seat], seat in answers.ready, answers.time_up(seat))


def _hints_are_public(table: Table) -> bool:
    return table.step is Step.SEARCH and way_of(table.game.rules).public_hints


def _offer(table: Table, seat: int, no_word: bool) -> Offer:
    game, draft = table.game, table.answers.draft(seat)
    given, free = game.pending(seat), game.sheet(seat).open_categories
    if no_word:
        found = Offer(best=free[0] if len(free) == 1 else None)
    elif draft.has_letters:
        found = offer(draft.text, game, seat, table.vocabulary)
        found = replace(found, fits=tuple((each, n * _valued(game)) for each, n in found.fits))
    else:
        return Offer()
    # A word that is only being looked at again stays where it was put.
    if given and not draft.typed and no_word == (not given.word):
        return replace(found, best=given.category)
    return found


def _hint(table: Table, seat: int) -> HintView | None:
    steps = table.game.hints_taken(seat)
    hint = table.answers.hint(seat) if steps else None
    if hint is None:
        return None
    length, opening = hint.length * (steps > 1), hint.opening * (steps == HINT_STEPS)
    if hint.clue and length and not opening:
        opening = hint.opening[0]
    return HintView(seat, hint.category, length, opening, hint.clue)


def _masked_hint(hint: HintView) -> HintView:
    return replace(hint, opening=None if hint.opening else "", clue=None if hint.clue else "")


def _masked(view: SeatView, peeking: bool) -> SeatView:
    """A seat's view as the others may see it. No category is chosen in advance, but the last."""
    free, hint, refusal = view.sheet.open_categories, view.hint, view.refusal
    ready = view.no_word or view.text.strip()
    view = replace(
        view,
        given=view.given and replace(view.given, word=None, points=0),
        lit=(),
        used=None,
        offer=Offer(best=free[0] if len(free) == 1 and ready else None),
    )
    if peeking:
        return view
    return replace(
        view,
        text=MASK * len(view.text),
        refusal=refusal and replace(refusal, verdict=None),
        hint=hint and _masked_hint(hint),
        near=(MASK,) * bool(view.near),
    )
