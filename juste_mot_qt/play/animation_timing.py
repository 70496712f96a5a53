"""The timing of the two animations that the game waits for: a throw and a reveal."""

from dataclasses import dataclass

from juste_mot_qt.play.cues import Cue
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheet import Entry

ROLL_SECONDS = 1.6
TILE_PACE = 0.17
TILE_FLIGHT = 0.42
_LEAD = 0.3
_MULTIPLYING = 0.7
_READING = 0.55
_LANDING = 0.5


@dataclass(frozen=True, slots=True)
class Act:
    """One player's part of a reveal, in seconds from its start."""

    seat: int
    start: float
    tiles: int
    multiplied: bool

    def tile_leaves(self, index: int) -> float:
        return self.start + _LEAD + index * TILE_PACE

    @property
    def counted(self) -> float:
        return self.tile_leaves(max(0, self.tiles - 1)) + TILE_FLIGHT

    @property
    def multiplied_at(self) -> float:
        return self.counted + _MULTIPLYING * self.multiplied

    @property
    def flies(self) -> float:
        return self.multiplied_at + _READING

    @property
    def end(self) -> float:
        return self.flies + _LANDING


@dataclass
class Animation:
    """The timing of a throw or, if it has acts, of a reveal. It only pictures a saved move."""

    length: float
    acts: tuple[Act, ...] = ()
    cues: tuple[tuple[float, Cue], ...] = ()
    still: bool = False
    elapsed: float = 0.0

    @classmethod
    def roll(cls) -> "Animation":
        return cls(ROLL_SECONDS)

    @classmethod
    def reveal(cls, game: Game, still: bool = False) -> "Animation":
        """If it is ``still``, each act shows its end from its start."""
        acts: list[Act] = []
        cues: list[tuple[float, Cue]] = []
        for seat, entry in _to_count(game):
            scoring = game.scoring_of(seat, game.round_index)
            tiles = len(entry.letters) if entry.on_dice else 0
            multiplied = bool(tiles) and scoring.multiplier(entry.category) > 1
            act = Act(seat, acts[-1].end if acts else 0.0, tiles, multiplied)
            acts.append(act)
            cues += [(act.tile_leaves(index) + TILE_FLIGHT, Cue.TILE) for index in range(tiles)]
            if entry.points:
                cues.append((act.end, Cue.SCORE))
        return cls(acts[-1].end if acts else 0, tuple(acts), tuple(cues), still)

    def run(self, seconds: float) -> list[Cue]:
        """Let time pass, and give the sounds that fall within it, each once."""
        before, self.elapsed = self.elapsed, self.elapsed + seconds
        return list(dict.fromkeys(cue for at, cue in self.cues if before < at <= self.elapsed))

    @property
    def over(self) -> bool:
        return self.elapsed >= self.length

    @property
    def act(self) -> Act | None:
        return next((act for act in self.acts if self.elapsed < act.end), None)

    @property
    def pictured(self) -> float:
        """The moment to draw."""
        return self.act.flies if self.still and self.act else self.elapsed

    def awaits(self, seat: int) -> bool:
        """Whether this seat's score has yet to land on the sheet."""
        return any(act.seat == seat and self.elapsed < act.end for act in self.acts)


def _to_count(game: Game) -> list[tuple[int, Entry]]:
    """The words whose points the room has not seen. The last round keeps its leader to the end."""
    index, entries = game.round_index, game.round_entries
    if game.in_last_round:
        return sorted(entries, key=lambda each: game.sheets[each[0]].after(index).total)
    rules = game.rules_of(index)
    # A strict referee's verdict is news, though the points that were claimed are not.
    unseen = rules.variant or rules.hides_words
    return [
        (seat, entry)
        for seat, entry in entries
        if unseen or game.players[seat].robot or (rules.strict and entry.reason)
    ]
