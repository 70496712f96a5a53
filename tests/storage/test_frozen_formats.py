"""Files as version 1 wrote them. A new version adds samples; these are never written again."""

from datetime import datetime

from juste_mot_qt.rules.categories import Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import Corrected, Declared, Hinted, NumbersThrown, SearchEnded, Thrown
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Occasion, Player, Rules, Setup
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.dice_files import read_dice
from juste_mot_qt.storage.evenings import LATEST, GameKey
from juste_mot_qt.storage.game_format import GAME, Sand
from juste_mot_qt.storage.household import HOUSE, OWN_DICE
from juste_mot_qt.storage.records.roster import ROSTER, Alias, Presence
from juste_mot_qt.storage.restore import Restored, restoring
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.words.house import Ruling
from tests.rules.playing import CHALET, DICE
from tests.storage.homes import SAMPLES, home

PLAYERS = (Player("Léa", None, Handicap(15, Boost.LOWER)), Player("Robot", Level.STRONG))
SETUP = Setup(
    PLAYERS,
    Rules(Scoring((1, 1, 1, 1, 4, 3, 2, 5), 45, 25), True, True, True, True, 20),
    DICE,
    seed=12345678901234567890,
    first_thrower=1,
    occasion=Occasion.DAILY,
    started="2025-03-05T20:00:00",
    language="fr",
)
MOVES = (
    Thrown(Throw(CHALET.letters)),
    Hinted(0),
    Declared(1, Entry(Category.LONG, Mark.JUDGED, "écoutas", "ECOUTAS")),
    SearchEnded(),
    Declared(0, Entry(Category.ANIMAL, Mark.DISPUTED, "eau", "EAU", 0, Reason.NOT_ANIMAL)),
    NumbersThrown(CHALET.numbers, (50, 34)),
    Corrected(
        0, 0, Entry(Category.ANIMAL, Mark.ACCEPTED, "eau", "EAU", 50, Reason.NOT_ANIMAL, True)
    ),
    Thrown(Throw(DICE.throw((0, 1, 3, 0)).letters)),
)
CHOSEN = Settings(
    hourglass_seconds=90,
    declare_seconds=0,
    variant=True,
    entry="masked",
    strict=True,
    hints=False,
    animal_bonus=4,
    city_bonus=5,
    long_bonus=6,
    colour_bonus=7,
    upper_target=45,
    upper_bonus=25,
    dice="starter",
    language="en",
    look="dark",
    reduced_motion=True,
    volume=35,
    muted=True,
    players=PLAYERS,
    guide_seen=True,
)
RULINGS = (
    Ruling("Le Pré", WordKind.CITY, True),
    Ruling("wapiti", WordKind.ANIMAL, True),
    Ruling("zut", WordKind.WORD, False),
)
ALIASES = {
    Presence("20250305-200000", "léa", None): Alias("Léa B."),
    Presence("20250306-200000-2", "léa", None): Alias("Léa B."),
    Presence("20250305-200000", "robot", Level.STRONG): Alias("Robot", deleted=True),
}


def sample(file_format):
    return file_format.decode((SAMPLES / f"{file_format.name}-1.json").read_bytes())


def test_game():
    saved = sample(GAME)
    assert saved.history.setup == SETUP
    assert saved.history.moves == MOVES
    assert (saved.history.game.totals, saved.sand) == ([50, 34], Sand(60_000, 41_500))


def test_settings():
    assert sample(SETTINGS) == CHOSEN


def test_house():
    assert sample(HOUSE).rulings == RULINGS


def test_own_dice():
    assert sample(OWN_DICE) == (DICE,)


def test_dice_file():
    assert read_dice((SAMPLES / "dice-1.toml").read_bytes(), "starter") == DICE


def test_roster():
    assert sample(ROSTER) == ALIASES


def test_latest():
    assert sample(LATEST) == "20250301-200000"


def test_backup(tmp_path):
    household, key = home(tmp_path), GameKey("20250305-200000")
    restored = restoring(household, SAMPLES / "backup-1.justemot").finish()
    assert restored == Restored(datetime(2025, 3, 31, 20), [key], rulings=3, dice=1, settings=True)
    assert (household.settings, household.house.rulings) == (CHOSEN, RULINGS)
    assert (household.own_dice, household.evenings.load(key)) == ((DICE,), sample(GAME))
    assert household.roster == {
        presence: alias for presence, alias in ALIASES.items() if presence.evening == key.evening
    }
