"""All that a household holds, as one value: what a backup or an old folder is read into."""

from dataclasses import asdict, dataclass, field
from sqlite3 import Connection

from juste_mot_qt.storage import game_rows, tables
from juste_mot_qt.storage.game_rows import GameRow
from juste_mot_qt.storage.notices import Notice
from juste_mot_qt.storage.players import add_members
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.word_language import LanguageDice


@dataclass
class Contents:
    """A household, checked whole. ``left_out`` names the parts that could not be read."""

    settings: Settings = field(default_factory=Settings)
    members: list[Member] = field(default_factory=list)
    houses: dict[str, HouseDictionary] = field(default_factory=dict)
    dice: tuple[LanguageDice, ...] = ()
    games: list[GameRow] = field(default_factory=list)
    left_out: list[Notice] = field(default_factory=list)

    def fill(self, connection: Connection) -> None:
        """Write all of it into a blank database."""
        tables.change_settings(connection, asdict(Settings()), asdict(self.settings))
        add_members(connection, self.members)
        for language, house in self.houses.items():
            tables.change_house(connection, language, (), house.rulings)
        tables.change_dice(connection, (), self.dice)
        for row in self.games:
            game_rows.insert(connection, row)
