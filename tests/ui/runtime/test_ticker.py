import time

from juste_mot_qt.ui.runtime.ticker import FRAME, Ticker


def test_the_clock_of_animations_never_goes_back_and_is_finer_than_a_frame(qapp):
    clock = time.get_clock_info(Ticker().now.__name__)
    assert clock.monotonic and clock.resolution * 1000 < FRAME / 100
