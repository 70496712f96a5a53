"""What ``backup-3.justemot`` and ``household-1.sqlite`` hold: every kind of move and of row."""

from dataclasses import replace

from juste_mot_qt.rules import moves
from juste_mot_qt.rules.categories import CATEGORIES, THEMES, Classic, Scoring, WordKind, own_theme
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Level,
    Occasion,
    Player,
    RoundRules,
    Rules,
    Setup,
    Way,
)
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import GameKey, Progress, Sand, SavedDraft
from juste_mot_qt.storage.tables import KnownPhone
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.word_language import LanguageDice
from tests.rules.playing import CHALET, DICE, GOOD, LOADED, play

MEMBERS = [
    Member("a1", "Léa", None, Handicap(15, Boost.LOWER, young=True), seen=1, place=1, emblem="fox"),
    Member("b2", "Papa", seen=1, place=0, emblem="owl"),
    Member("c3", "Robot", Level.STRONG, seen=1, place=2, emblem="robot-2"),
    Member("d4", "Tommy", merged_into="b2", emblem="bee"),
    Member("e5", "Oncle", deleted=True, emblem="fish"),
    Member("f6", "Mamie", None, Handicap(30, Boost.ALL), emblem="crown"),
]
LEA, PAPA, ROBOT, _, ONCLE, MAMIE = (each.player for each in MEMBERS)
TOMMY = Player("Papa", id="d4", merged_into="b2")
SETTINGS = Settings(
    words="en", hourglass_seconds=90, variant=True, dice="box", look="dark", layout="sofa"
)
HOUSES = {
    "fr": (
        Ruling("Le Pré", WordKind.CITY, True),
        Ruling("poké", WordKind.FOOD, True),
        Ruling("zut", WordKind.WORD, False),
    ),
    "en": (Ruling("gruffalo", WordKind.ANIMAL, True),),
}
OWN_DICE = (LanguageDice(replace(DICE, name="box"), "en"),)
PHONES = [KnownPhone("0" * 64, LEA.id, 3, True, "Round 2: the table put your answer back.")]
_RULES = Rules(
    Scoring((1, 1, 1, 1, 4, 3, 2, 5), 45, 25), False, False, True, True, 20, 45, Way.PAPER
)
_EAU = Entry(Classic.THREE, Mark.JUDGED, "eau", "EAU", 10)
_ANIMAL = Entry(Classic.ANIMAL, Mark.DISPUTED, "eau", "EAU", 50, Reason.NOT_ANIMAL)


def _game(number, players, *log, rules=_RULES, dice=DICE, language="fr", **rest):
    rest |= {"started": f"2025-03-05T20:0{number}:00", "language": language}
    return History.replay(Setup(players, rules, dice, 12345678901234567890 + number, **rest), log)


_FINISHED = play(_game(1, (TOMMY,), rules=Rules(), dice=LOADED), GOOD)
_PAD = _game(
    2,
    (LEA, replace(ONCLE, name="Former player 2")),
    moves.Corrected(1, 0, Entry(Classic.CITY, Mark.SET_BY_HAND, claim=39)),
    occasion=Occasion.PAD,
)
_CHALLENGE = _game(
    3,
    (LEA,),
    moves.Thrown(CHALET),
    language="en",
    occasion=Occasion.CHALLENGE,
    fixed_rounds=(RoundRules(False, True, 120),) * len(CATEGORIES),
)
_REAL_DICE = _game(
    4,
    (LEA, ROBOT),
    moves.Thrown(Throw(())),
    moves.TilesEntered(0, Throw.parse(str(CHALET).replace("Hn", "Kn"))),
    moves.Declared(1, _EAU),
    moves.TilesEntered(0, CHALET, ((1, None),)),
    moves.Declared(1, _EAU),
    moves.Declared(0, _EAU),
    moves.TilesEntered(0, CHALET, ((0, replace(_EAU, claim=11)),)),
    moves.Thrown(Throw(())),
    occasion=Occasion.REAL_DICE,
)
_LIVELY = _game(
    5,
    (LEA, TOMMY),
    moves.Thrown(CHALET),
    moves.Declared(0, _EAU),
    moves.Declared(1, Entry(Classic.CITY)),
    moves.SearchEnded(early=True),
    moves.RulesChanged(replace(_RULES, variant=True, way=Way.PHONES)),
    moves.Thrown(Throw(CHALET.letters)),
    moves.Hinted(0, 1),
    moves.Declared(1, replace(_EAU, claim=0)),
    moves.SearchEnded(still_writing=(1,)),
    moves.Declared(0, replace(_ANIMAL, claim=0)),
    moves.Declared(1, replace(_EAU, claim=0)),
    moves.NumbersThrown(CHALET.numbers, (50, 10)),
    moves.Corrected(
        0,
        1,
        replace(_ANIMAL, mark=Mark.ACCEPTED, hinted=True),
        (moves.FormerRuling("eau", WordKind.ANIMAL, False),),
        21,
    ),
    moves.Joined(MAMIE),
    moves.Left(1),
    moves.Returned(1),
    moves.Replaced(2, replace(ONCLE, name="Former player 1")),
    moves.Reordered((2, 0, 1)),
    moves.Helped(1, Handicap(60, Boost.LOWER)),
    moves.Thrown(Throw(CHALET.letters)),
    first_thrower=1,
    occasion=Occasion.DAILY,
)
_OWN = own_theme("À la maison")
_SHORT = Scoring((1, 1, 3, 3), 25, 10, (Classic.FOUR, Classic.FIVE, THEMES[0], _OWN))
_JUNIOR = Scoring((2, 2, 3, 3), 35, 10, (Classic.THREE, Classic.FOUR, THEMES[0], _OWN), True)
_THEMED = _game(
    6,
    (LEA, MAMIE),
    moves.Thrown(CHALET),
    moves.Declared(0, replace(_EAU, claim=20)),
    moves.Declared(1, Entry(_OWN, Mark.DISPUTED, "eau", "EAU", 40, Reason.OWN_THEME)),
    moves.SearchEnded(),
    rules=Rules(_SHORT, junior=_JUNIOR),
)
_DAY = _game(
    7, (PAPA,), moves.Thrown(CHALET), rules=Rules(), occasion=Occasion.DAILY, day="2025-03-04"
)
_PLAYED = [
    (_FINISHED, Progress()),
    (_PAD, Progress({-1: Sand(45_000, 20_000)})),
    (_CHALLENGE, Progress()),
    (_REAL_DICE, Progress(tiles=(("A", "v"), ("L", ""), *[("", "")] * 14))),
    (_LIVELY, Progress({2: Sand(45_000, 1)}, {1: Sand(20_000, 7_250)}, {0: SavedDraft("é", True)})),
    (_THEMED, Progress()),
    (_DAY, Progress()),
]
GAMES = {GameKey("20250305-200000", number): game for number, game in enumerate(_PLAYED, 1)}
REMOVED = GameKey("20250305-200000", 3)
