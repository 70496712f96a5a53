import struct
import wave

import pytest

from juste_mot_qt.play.animation_timing import ROLL_SECONDS
from juste_mot_qt.play.cues import Cue
from tools.sounds import FOLDER, FULL_SCALE, RATE, landings, samples


def shipped(cue):
    with wave.open(str(FOLDER / f"{cue.value}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return struct.unpack(f"={file.getnframes()}h", file.readframes(file.getnframes()))


def peak(values, start, end):
    return max(map(abs, values[int(start * RATE) : int(end * RATE)]))


@pytest.mark.parametrize("cue", Cue)
def test_the_shipped_sound_is_the_scripts_and_neither_clicks_nor_clips(cue):
    values = shipped(cue)
    # The last digit of a sine differs from one system to another.
    assert max(abs(one - other) for one, other in zip(values, samples(cue), strict=True)) <= 1
    assert 0.1 < max(map(abs, values)) / FULL_SCALE < 0.6
    assert max(map(abs, (*values[:2], *values[-50:]))) < FULL_SCALE / 1000
    assert abs(sum(values) / len(values)) < FULL_SCALE / 1000


def test_a_die_is_heard_as_it_meets_the_table():
    values = shipped(Cue.DIE)
    for moment in landings(3):
        assert peak(values, moment, moment + 0.01) > 3 * peak(values, moment - 0.01, moment - 0.001)
    assert landings(3)[-1] < ROLL_SECONDS
