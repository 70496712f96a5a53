"""The table's two layouts, each as one table of sizes in units."""

from typing import NamedTuple

from juste_mot_qt.ui.look.theme import theme


class Sizes(NamedTuple):
    """The sizes of the table's texts, and the room of the parts that keep theirs."""

    prompt: int
    prompt_height: int
    note: int
    note_height: int
    clock_width: int
    figures: int
    name: int
    chip: int
    word: int
    meaning: int
    # The shares of the felt's height that the prompt and the dice have, out of 100.
    large_dice: int
    dice: int
    small_dice: int


DESK = Sizes(
    prompt=28,
    prompt_height=48,
    note=16,
    note_height=40,
    clock_width=124,
    figures=48,
    name=18,
    chip=17,
    word=28,
    meaning=18,
    large_dice=57,
    dice=49,
    small_dice=36,
)
SOFA = Sizes(
    prompt=34,
    prompt_height=52,
    note=22,
    note_height=46,
    clock_width=170,
    figures=72,
    name=24,
    chip=22,
    word=34,
    meaning=23,
    large_dice=64,
    dice=52,
    small_dice=44,
)


def sizes() -> Sizes:
    return SOFA if theme.sofa else DESK
