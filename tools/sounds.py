"""Synthesises the game's sounds: ``python -m tools.sounds``. Every run gives the same files.

Each sound is a few struck objects, and each object a few decaying partials.
"""

import math
import struct
import sys
import wave
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from juste_mot_qt.play.cues import Cue
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import LETTER_DICE
from juste_mot_qt.ui.dice.tumble import HOPS, ROCKING, Flight

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 44_100
FULL_SCALE = 32_767
# A partial has fallen by 61 dB after this many of its time constants.
_RINGING = 7
_FADE_SECONDS = 0.02

# Frequency as a multiple of the pitch, strength, and length as a share of the decay.
Timbre = tuple[tuple[float, float, float], ...]
WOOD: Timbre = ((1, 1, 1), (1.58, 0.45, 0.6), (2.31, 0.3, 0.45), (3.4, 0.12, 0.3))
RESIN: Timbre = ((1, 1, 1), (1.27, 0.8, 0.8), (1.71, 0.7, 0.7), (2.23, 0.45, 0.5), (2.9, 0.2, 0.4))
TABLE: Timbre = ((1, 1, 1), (1.62, 0.7, 0.7), (2.7, 0.5, 0.5), (4.1, 0.3, 0.35))
MARIMBA: Timbre = ((1, 1, 1), (4, 0.2, 0.25), (9.2, 0.03, 0.1))
CHIME: Timbre = ((1, 1, 1), (1.004, 0.25, 1), (2, 0.3, 0.6), (3, 0.1, 0.35), (4.2, 0.05, 0.2))


class Stroke(NamedTuple):
    """One struck object within a sound. Times are in seconds and ``pitch`` is in hertz."""

    at: float
    timbre: Timbre
    pitch: float
    decay: float
    force: float = 1.0
    attack: float = 0.002


def _note(semitones: int) -> float:
    """Counted from the C above middle C."""
    return 523.25 * 2 ** (semitones / 12)


def landings(die: int) -> list[float]:
    """When a die meets the table. Flights vary a little from throw to throw: this is one."""
    flight = Flight.of(die, (-1, 0, 1, 0)[die], 0, 0, 1, 1, Chance(die))
    hops = [flight.start + end * (flight.lands - flight.start) for end, _ in HOPS]
    return [*hops, flight.lands, flight.lands + ROCKING / 2]


def _clatter(dice: Iterable[int]) -> Iterator[Stroke]:
    forces = (*(math.sqrt(height) for _, height in HOPS), 0.3, 0.1)
    for die in dice:
        vary = Random(die).random
        for at, force in zip(landings(die), forces, strict=True):
            yield Stroke(at, TABLE, 170 + 50 * vary(), 0.022, 0.8 * force)
            # A cube lands on a corner, then on an edge, then on a face.
            for delay, share in (
                (0, 1),
                (0.014 + 0.01 * vary(), 0.45),
                (0.04 + 0.02 * vary(), 0.2),
            ):
                pitch = 1250 + 650 * vary()
                yield Stroke(at + delay, RESIN, pitch, 0.0055, force * share, attack=0.0006)


def _arpeggio(timbre: Timbre, notes: Iterable[int], pace: float, decay: float) -> Iterator[Stroke]:
    return (Stroke(step * pace, timbre, _note(note), decay) for step, note in enumerate(notes))


def _fanfare() -> Iterator[Stroke]:
    for at, note in ((0, -5), (0.13, 0), (0.26, 4), (0.39, 7), (0.65, 4), (0.78, 7)):
        yield Stroke(at, MARIMBA, _note(note), 0.13)
    for step, note in enumerate((-12, -5, 4, 7, 12)):
        yield Stroke(1.04 + 0.018 * step, CHIME, _note(note), 0.24, 0.55)


# Each cue's peak in dB below full scale, and its strokes. What is heard often is quiet, and
# two cues that fall together still do not clip.
SOUNDS: dict[Cue, tuple[float, Callable[[], Iterable[Stroke]]]] = {
    Cue.DICE: (-5, lambda: _clatter(range(LETTER_DICE + 1))),
    Cue.DIE: (-7, lambda: _clatter([LETTER_DICE])),
    Cue.TICK: (-12, lambda: [Stroke(0, WOOD, 880, 0.014, attack=0.0008)]),
    Cue.TIME_UP: (-7, lambda: _arpeggio(CHIME, (7, 4, -5), 0.17, 0.19)),
    Cue.TILE: (-15, lambda: [Stroke(0, MARIMBA, _note(7), 0.028)]),
    Cue.SCORE: (-12, lambda: _arpeggio(MARIMBA, (7, 12), 0.075, 0.075)),
    Cue.BONUS: (-9, lambda: _arpeggio(CHIME, (0, 4, 7, 12, 16), 0.07, 0.14)),
    Cue.WIN: (-7, _fanfare),
}


def samples(cue: Cue) -> list[int]:
    peak, compose = SOUNDS[cue]
    strokes = list(compose())
    mix = [0.0] * math.ceil(RATE * max(each.at + _RINGING * each.decay for each in strokes))
    for stroke in strokes:
        start = int(stroke.at * RATE)
        for ratio, strength, share in stroke.timbre:
            decay, turn = stroke.decay * share, math.tau * stroke.pitch * ratio
            for index in range(min(len(mix) - start, int(2 * _RINGING * decay * RATE))):
                time = index / RATE
                envelope = _ease(time / stroke.attack) * math.exp(-time / decay)
                mix[start + index] += stroke.force * strength * envelope * math.sin(turn * time)
    gain = FULL_SCALE * 10 ** (peak / 20) / max(map(abs, mix))
    return [
        round(gain * value * _ease((len(mix) - 1 - index) / RATE / _FADE_SECONDS))
        for index, value in enumerate(mix)
    ]


def _ease(share: float) -> float:
    return 1.0 if share >= 1 else (1 - math.cos(math.pi * share)) / 2


def main() -> int:
    FOLDER.mkdir(exist_ok=True)
    for cue in Cue:
        values = samples(cue)
        with wave.open(str(FOLDER / f"{cue.value}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(values), "NONE", ""))
            file.writeframes(struct.pack(f"={len(values)}h", *values))
        print(f"{cue.value}.wav: {len(values) / RATE:.2f} s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
