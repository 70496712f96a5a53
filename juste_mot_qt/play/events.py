"""All that can happen to a table. ``Table.handle`` takes one event at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.moves import Declared, SeatingMove
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.storage.stored_game import GameKey


class Event:
    """Something that a player, a robot or the timer asks of the table."""


class Tick(Event):
    """Time passing, and nothing else."""


class Advance(Event):
    """A wish for what comes next: to throw, or to carry on after a pause."""


class Skip(Event):
    """A wish to see no more of the animation."""


class EndSearch(Event):
    """The table's decision not to wait for the sand or, after it, for the last phones."""


class Hurry(Event):
    """The table's decision to leave only the last seconds of the sand."""


class Pause(Event):
    """A wish to stop the clocks and hide the letters. Drafts are saved with it."""


class Undo(Event):
    """A wish to take back one's own typing, or else the last choice of the evening."""


class Redo(Event):
    """A wish to have back what undo took."""


class LeaveKeyboard(Event):
    """Whoever has the keyboard putting it down."""


@dataclass
class ChangeSetup(Event):
    """New settings. Once the game has begun, only the rules that can change are taken."""

    setup: Setup


@dataclass
class NextGame(Event):
    """The start of the evening's next game."""

    setup: Setup


@dataclass
class EnterTiles(Event):
    """What real dice show in a round of the game in play: a new throw, or a corrected one."""

    round_index: int
    throw: Throw


@dataclass
class DraftTiles(Event):
    """The tiles of real dice as far as they have been entered: a symbol and a colour for each."""

    tiles: tuple[tuple[str, str], ...]


@dataclass
class RobotsDecided(Event):
    """The robots' words, with the question that they answer."""

    question: object
    words: list[Declared]


@dataclass
class SeatPhones(Event):
    """The seats that have a phone, each with whether it is connected."""

    awake: Mapping[int, bool]


@dataclass
class SeatEvent(Event):
    """Something that a person does for their seat in the round in play.

    A seat belongs to its phone or to the keyboard, and ``by_phone`` says which of them asks.
    """

    seat: int
    by_phone: bool = field(default=False, kw_only=True)


class TakeKeyboard(SeatEvent):
    """A seat taking the keyboard or, on paper, the typist going to its line."""


@dataclass
class Type(SeatEvent):
    """A seat's letters, as they now stand."""

    text: str


@dataclass
class Tap(SeatEvent):
    """A touch on one of the twelve tiles."""

    place: int


@dataclass
class Spell(SeatEvent):
    """A seat's letters, as the tiles that have been touched on its phone."""

    places: tuple[int, ...]


@dataclass
class NoWord(SeatEvent):
    """A seat saying that it has no word, or that it has one after all."""

    no_word: bool = True


@dataclass
class Choose(SeatEvent):
    """A seat giving its draft, or its 0, in a category."""

    category: Category


class AskWhy(SeatEvent):
    """A seat asking why its draft is offered no category. The answer is in its view."""


@dataclass
class TakeSpelling(SeatEvent):
    """A seat taking one of the words that it probably meant, in place of its letters."""

    place: int


class Appeal(SeatEvent):
    """A seat giving its refused word all the same, for the table to rule on at the reveal."""


class KeepWord(SeatEvent):
    """A seat dropping its second thoughts, and keeping the word that it gave."""


class Ready(SeatEvent):
    """A seat that has given its word saying that it will look for no other."""


class AskHint(SeatEvent):
    """A seat asking for the next step of a hint."""


class GrantTime(SeatEvent):
    """The table refilling the clock of a seat whose time is up."""


@dataclass
class SheetEvent(Event):
    """Something done to a cell of the sheet, in any game of the evening."""

    key: GameKey
    seat: int
    category: Category


@dataclass
class EditCell(SheetEvent):
    """A word or a number typed in a cell. With ``appeal``, the table insists on it."""

    text: str
    appeal: bool = False


@dataclass
class MoveEntry(SheetEvent):
    """An entry carried to an open category. With a ``text``, that word takes its place."""

    target: Category
    appeal: bool = False
    text: str = ""


@dataclass
class Rule(SheetEvent):
    """The table's last word on an entry: for this once, or for the house dictionary too."""

    accepted: bool
    for_good: bool = False


@dataclass
class Reseat(Event):
    """A change in who plays: somebody joins, leaves, comes back, moves or is helped."""

    move: SeatingMove


@dataclass
class Rename(Event):
    """A new name for the player of a seat, in all their games."""

    seat: int
    name: str


@dataclass
class ChooseEmblem(Event):
    """Another emblem for the player of a seat, in all their games."""

    seat: int
    emblem: str


class Reload(Event):
    """Word that players or earlier games have been changed away from the table."""


@dataclass
class TakeBackCorrection(Event):
    """A wish to undo the last correction of one game, whatever has been played since."""

    key: GameKey
