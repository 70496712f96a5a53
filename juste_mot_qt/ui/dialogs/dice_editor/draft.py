"""A set of dice being edited, and the names that it may take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import (
    FACES,
    LETTER_DICE,
    NUMBER_DIE,
    TILES_PER_FACE,
    Colour,
    DiceSet,
    Face,
    Tile,
)
from juste_mot_qt.rules.setup import LONGEST_NAME, name_key, tidy_name
from juste_mot_qt.wording import about_face, colour_name, dice_set_name, joined
from juste_mot_qt.words.word_language import LanguageDice, shipped_sets

DICE = LETTER_DICE + 1
TILES_PER_DIE = FACES * TILES_PER_FACE
PLACES = DICE * TILES_PER_DIE


@dataclass(frozen=True, slots=True)
class DiceDraft:
    """A set of dice being edited: 96 tiles, die by die and face by face.

    Unlike a ``DiceSet``, it may have a face that is wrong.
    """

    tiles: tuple[Tile, ...]

    @classmethod
    def of(cls, dice: DiceSet) -> "DiceDraft":
        return cls(tuple(tile for die in dice.dice for face in die for tile in face))

    def face(self, face: int) -> Face:
        return self.tiles[face * TILES_PER_FACE : (face + 1) * TILES_PER_FACE]

    def with_tile(self, place: int, tile: Tile) -> "DiceDraft":
        return replace(self, tiles=(*self.tiles[:place], tile, *self.tiles[place + 1 :]))

    def named(self, name: str) -> DiceSet:
        dice = [
            tuple(self.face(die * FACES + side) for side in range(FACES)) for die in range(DICE)
        ]
        return DiceSet(name, tuple(dice[:LETTER_DICE]), dice[NUMBER_DIE])

    @property
    def wrong_faces(self) -> list[int]:
        """The number faces that leave a colour without a value."""
        return [face for face in range(NUMBER_DIE * FACES, DICE * FACES) if self._lacking(face)]

    @property
    def fault(self) -> str:
        """What is wrong with the first wrong face, if any is."""
        if not (wrong := self.wrong_faces):
            return ""
        text = tr("each colour needs a digit, and there is none in {colours}.")
        colours = joined([colour_name(colour) for colour in self._lacking(wrong[0])])
        return about_face(*divmod(wrong[0], FACES), text.format(colours=colours))

    def _lacking(self, face: int) -> list[Colour]:
        shown = {tile.colour for tile in self.face(face)}
        return [colour for colour in Colour if colour not in shown]


def _keys(names: Iterable[str]) -> set[str]:
    return set(map(name_key, names))


def _shipped_keys() -> set[str]:
    names = [dice.name for dice, _ in shipped_sets()]
    return _keys(chain(names, map(dice_set_name, names)))


def name_fault(name: str, others: Sequence[LanguageDice]) -> str:
    """Why one of the family's sets cannot bear this name, beside its ``others``."""
    if not name_key(name):
        return tr("Give these dice a name first.")
    if name_key(name) in _shipped_keys():
        return tr("“{name}” comes with the game. Choose another name.").format(name=name)
    if name_key(name) in _keys(dice.name for dice, _ in others):
        return tr("You already have dice called “{name}”. Choose another name.").format(name=name)
    return ""


def free_dice_name(wish: str, own: Sequence[LanguageDice]) -> str:
    wish = tidy_name(wish)[:LONGEST_NAME].strip() if name_key(wish) else tr("Our dice")
    taken = _shipped_keys() | _keys(dice.name for dice, _ in own)
    numbered = (f"{wish[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
    return next(name for name in chain([wish], numbered) if name_key(name) not in taken)
