"""What the record book needs of a saved game, in a form that is quick to store and to read."""

from enum import Enum
from typing import Any, NamedTuple

from juste_mot_qt.rules.categories import CATEGORIES, Scoring
from juste_mot_qt.rules.entrants import SeatNames, seat_names
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Hinted
from juste_mot_qt.rules.setup import Level, Occasion
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.words.word_language import word_language


class Feature(Enum):
    """Something that sets a game apart from a standard one, such as hints or a handicap.

    All but ``DAILY`` and ``CHALLENGE`` make its scores unlike those of other games.
    """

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
    """One player's sheet in a summary, under the name that they had in that game.

    Its cells stay packed in one text, since the book opens on thousands and looks into few.
    ``missed`` counts the rounds that the player went without, once the game is over.
    """

    name: str
    robot: Level | None
    total: int
    bonus: int
    missed: int
    packed: str

    @property
    def words(self) -> list[str]:
        """In sheet order, those that the judge or the table let through, and blanks."""
        return self.packed.split("\t")[::2]

    @property
    def points(self) -> list[int | None]:
        """In sheet order; an open cell has none."""
        return [int(cell) if cell else None for cell in self.packed.split("\t")[1::2]]


class Summary(NamedTuple):
    """What the record book needs to know of one saved game.

    ``starters`` has the names with which it began, in one text. ``renames`` has every seat if any
    was renamed at the table, and is otherwise empty.
    """

    started: str
    seed: int
    finished: bool
    rounds: int
    removed: bool
    starters: str
    language: str
    features: tuple[Feature, ...]
    columns: tuple[SheetSummary, ...]
    renames: tuple[SeatNames, ...]

    @property
    def seats(self) -> tuple[SeatNames, ...]:
        return self.renames or tuple(SeatNames(e.name, e.robot, e.name) for e in self.columns)


def summarise(saved: SavedGame) -> Summary:
    history = saved.history
    game, setup = history.game, history.setup
    return Summary(
        setup.started,
        setup.seed,
        game.phase is Phase.OVER,
        game.revealed,
        saved.removed,
        "\t".join(player.name for player in setup.players),
        setup.language,
        _features(history),
        tuple(_column(game, seat) for seat in game.seats),
        tuple(seat_names(game)) if any(game.seating.former_names) else (),
    )


def _column(game: Game, seat: int) -> SheetSummary:
    player, sheet = game.players[seat], game.sheet(seat)
    missed = game.missed(seat) if game.phase is Phase.OVER else 0
    cells = []
    for entry in map(sheet.entry, CATEGORIES):
        cells.append(entry.word.replace("\t", " ") if entry and entry.stands else "")
        cells.append(str(entry.points) if entry else "")
    return SheetSummary(
        player.name, player.robot, sheet.total, sheet.bonus, missed, "\t".join(cells)
    )


def _features(history: History) -> tuple[Feature, ...]:
    setup = history.setup
    marks = {entry.mark for sheet in history.game.sheets for entry in sheet.entries}
    shipped = word_language(setup.language).dice
    present = {
        Feature.CHANGED_BONUSES: setup.rules.scoring != Scoring(),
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


def as_row(summary: Summary) -> list[object]:
    return [
        *summary[:7],
        [feature.value for feature in summary.features],
        [[each.name, each.robot and each.robot.value, *each[2:]] for each in summary.columns],
        [[name, robot and robot.value, first] for name, robot, first in summary.renames],
    ]


def from_row(row: list[Any]) -> Summary:
    started, seed, finished, rounds, removed, starters, language, features, columns, renames = row
    return Summary(
        started,
        seed,
        finished,
        rounds,
        removed,
        starters,
        language,
        tuple(map(Feature, features)),
        tuple(SheetSummary(name, robot and Level(robot), *rest) for name, robot, *rest in columns),
        tuple(SeatNames(name, robot and Level(robot), first) for name, robot, first in renames),
    )
