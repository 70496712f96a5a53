"""The three looks. Text is set on felt or on paper, and each has its own inks."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from juste_mot_qt.rules.dice import Colour


class Surface(NamedTuple):
    """The colours of one background: its own, its legible inks and the fill of its controls."""

    ground: str
    raised: str
    hover: str
    line: str
    ink: str
    soft: str
    accent: str
    error: str
    primary: str
    on_primary: str
    focus: str


class Pen(NamedTuple):
    """A tile's colour: its ink, and the wash behind it."""

    ink: str
    wash: str


@dataclass(frozen=True, eq=False)
class Look:
    """A whole colour scheme: light, dark or high contrast.

    ``outlined`` looks draw a border where the others rely on a tint.
    """

    name: str
    felt: Surface
    paper: Surface
    felt_edge: str
    field: str
    field_edge: str
    bar: str
    ivory: str
    pens: dict[Colour, Pen]
    seats: tuple[str, ...]
    dark: bool = False
    outlined: bool = False


GOLD = "#f6c350"
_ON_GOLD = "#2a2003"
# The top and the foot of the podium's steps: gold, silver, bronze, and enamel for the rest.
MEDALS = (
    ("#ffe08a", "#e9ae35"),
    ("#f0f3f6", "#b4bdc7"),
    ("#f0bf94", "#cf8d57"),
    ("#c4ecd9", "#86c9ab"),
)
_PENS = {
    Colour.RED: Pen("#bf270a", "#ffe0d6"),
    Colour.BLUE: Pen("#134fc2", "#d9e7ff"),
    Colour.GREEN: Pen("#006e3e", "#d0f1da"),
    Colour.BLACK: Pen("#1b1e24", "#e4e2dc"),
}
_SEATS = ("#ffd36b", "#8fd0ff", "#ffa9a0", "#a5e8a0", "#d9b8ff", "#ffffff", "#6fe6d8", "#ffb7e0")

# fmt: off
LIGHT = Look(
    "light",
    felt=Surface(
        ground="#1c5647", raised="#2b6455", hover="#336b5c", line="#5d8f81",
        ink="#ffffff", soft="#d5e9e0", accent="#ffd877", error="#ffd3c4",
        primary=GOLD, on_primary=_ON_GOLD, focus="#ffffff",
    ),
    paper=Surface(
        ground="#fffcf3", raised="#f3ebd7", hover="#eadfc4", line="#e0d6bd",
        ink="#1f2329", soft="#535956", accent="#824c00", error="#ab2119",
        primary="#1c5647", on_primary="#ffffff", focus="#134fc2",
    ),
    felt_edge="#0d2c26", field="#ffffff", field_edge="#8a836f", bar="#1c5647", ivory="#fffaf0",
    pens=_PENS, seats=_SEATS,
)
DARK = replace(
    LIGHT,
    name="dark",
    felt=Surface(
        ground="#18293a", raised="#27394c", hover="#32465b", line="#566c83",
        ink="#f4f2ec", soft="#bccad8", accent=GOLD, error="#ffb4a2",
        primary=GOLD, on_primary=_ON_GOLD, focus="#ffffff",
    ),
    paper=Surface(
        ground="#1f2a36", raised="#2c3947", hover="#374656", line="#3a4959",
        ink="#f4f2ec", soft="#b9c4d0", accent=GOLD, error="#ffb0a0",
        primary=GOLD, on_primary=_ON_GOLD, focus="#9ccbff",
    ),
    felt_edge="#080e15", field="#141c25", field_edge="#7c8da0", bar="#0f1720", ivory="#f3eee2",
    dark=True,
)
_STARK = Surface(
    ground="#000000", raised="#161616", hover="#333333", line="#ffffff",
    ink="#ffffff", soft="#ffffff", accent="#ffe600", error="#ffb8b8",
    primary="#ffe600", on_primary="#000000", focus="#00e5ff",
)
CONTRAST = Look(
    "contrast", felt=_STARK, paper=_STARK,
    felt_edge="#000000", field="#000000", field_edge="#ffffff", bar="#262626", ivory="#ffffff",
    pens={
        Colour.RED: Pen("#960000", "#ffe9e4"),
        Colour.BLUE: Pen("#002fa7", "#e4eeff"),
        Colour.GREEN: Pen("#004f24", "#dcfae4"),
        Colour.BLACK: Pen("#000000", "#ececec"),
    },
    seats=_SEATS, dark=True, outlined=True,
)
# fmt: on
LOOKS = {look.name: look for look in (LIGHT, DARK, CONTRAST)}
