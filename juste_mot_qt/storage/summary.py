"""What the record book and the start screen ask of a game: the columns beside its log."""

import json
from collections.abc import Sequence
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.rules.categories import CATEGORIES, Category, category_named
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Hinted
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.rules.sheets import CLASSIC, SheetKind, has_usual_points, kind_of_sheet
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.words.word_language import word_language


class Feature(Enum):
    """Something that sets a game apart from a standard one, such as hints or a handicap.

    All but ``DAILY`` and ``CHALLENGE`` make its scores unlike those of other games.
    """

    SHORT = "short"
    THEMES = "themes"
    JUNIOR = "junior"
    CHANGED_BONUSES = "changed-bonuses"
    HINTS = "hints"
    HANDICAP = "handicap"
    SET_BY_HAND = "set-by-hand"
    PAD = "pad"
    REAL_DICE = "real-dice"
    REPLAY = "replay"
    VARIANT = "variant"
    OWN_DICE = "own-dice"
    DAILY = "daily"
    CHALLENGE = "challenge"


class SheetSummary(NamedTuple):
    """One player's column.

    ``missed`` counts the rounds that they went without, once the game is over. ``words`` and
    ``points`` are in sheet order: a word that did not stand is blank, and an open cell is None.
    ``rows`` are the values of its categories, unless they are the classic ones.
    """

    player: str
    away: bool
    total: int
    bonus: int
    missed: int
    words: list[str]
    points: list[int | None]
    rows: Sequence[str] = ()
    junior: bool = False

    @property
    def categories(self) -> tuple[Category, ...]:
        return tuple(map(category_named, self.rows)) or CATEGORIES

    @property
    def sheet_kind(self) -> SheetKind:
        return kind_of_sheet(self.categories, self.junior) if self.rows else CLASSIC


class Summary(NamedTuple):
    """A row of ``games`` without its trail and its log; ``schema.sql`` describes each field.

    It stays as the database gives it, since the book opens on thousands and looks into few.
    """

    evening: str
    number: int
    id: str
    sequence: int
    recency: int
    removed: bool
    written: int
    started: str
    day: str
    seed: str
    dice: str
    language: str
    begun: bool
    finished: bool
    rounds: int
    moves: int
    features: str
    people: str
    sheets: str

    @property
    def key(self) -> GameKey:
        return GameKey(self.evening, self.number)

    @property
    def columns(self) -> list[SheetSummary]:
        return [SheetSummary(*column) for column in json.loads(self.sheets)]

    @property
    def all_rounds(self) -> int:
        return len(self.columns[0].points)

    def has(self, feature: Feature) -> bool:
        return feature.value in self.features.split()


def summarise(history: History, key: GameKey, game_id: str, written: int) -> Summary:
    """The summary of a game that has yet to be given its place in the order of play."""
    game, setup = history.game, history.setup
    started = datetime.fromisoformat(setup.started).replace(tzinfo=None)
    people = (game.players[seat] for seat in game.seats if not game.players[seat].robot)
    sheets = json.dumps([_column(game, seat) for seat in game.seats], separators=(",", ":"))
    return Summary(
        *key,
        id=game_id,
        sequence=int((started - datetime(1970, 1, 1)).total_seconds()),
        recency=0,
        removed=False,
        written=written,
        started=started.isoformat(),
        day=setup.day,
        seed=str(setup.seed),
        dice=setup.dice.name,
        language=setup.language,
        begun=game.begun,
        finished=game.phase is Phase.OVER,
        rounds=game.revealed,
        moves=len(history.moves),
        features=" ".join(feature.value for feature in _features(history)),
        people=" ".join(player.id for player in people),
        sheets=sheets,
    )


def _column(game: Game, seat: int) -> SheetSummary:
    sheet = game.sheet(seat)
    rows = sheet.scoring.categories
    entries = list(map(sheet.entry, rows))
    return SheetSummary(
        game.players[seat].id,
        seat in game.seating.away,
        sheet.total,
        sheet.bonus,
        game.missed(seat) if game.phase is Phase.OVER else 0,
        [entry.word if entry and entry.stands else "" for entry in entries],
        [entry.points if entry else None for entry in entries],
        [] if rows == CATEGORIES else [category.value for category in rows],
        game.is_junior(seat),
    )


def _features(history: History) -> tuple[Feature, ...]:
    setup = history.setup
    marks = {entry.mark for sheet in history.game.sheets for entry in sheet.entries}
    shipped = word_language(setup.language).dice
    sheet = kind_of_sheet(setup.rules.scoring.categories, junior=False)
    present = {
        Feature.SHORT: sheet.short,
        Feature.THEMES: sheet.themed,
        Feature.JUNIOR: any(map(history.game.is_junior, history.game.seats)),
        Feature.CHANGED_BONUSES: not has_usual_points(setup.rules.scoring),
        Feature.HINTS: any(isinstance(move, Hinted) for move in history.moves),
        Feature.HANDICAP: any(
            player.handicap for player in (*setup.players, *history.game.players)
        ),
        Feature.SET_BY_HAND: Mark.SET_BY_HAND in marks and not setup.pad,
        Feature.PAD: setup.pad,
        Feature.REAL_DICE: setup.real_dice,
        Feature.REPLAY: setup.occasion is Occasion.REPLAY,
        Feature.VARIANT: any(rules.variant for rules in history.game.past_rules or [setup.rules]),
        Feature.OWN_DICE: setup.dice.name not in shipped and not setup.real_dice,
        Feature.DAILY: setup.occasion is Occasion.DAILY,
        Feature.CHALLENGE: setup.occasion is Occasion.CHALLENGE,
    }
    return tuple(feature for feature in Feature if present[feature])
