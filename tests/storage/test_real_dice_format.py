"""A game with real dice, as version 2 of the game format wrote it."""

from dataclasses import replace

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Declared, Thrown, TilesEntered
from juste_mot_qt.rules.setup import Level, Occasion, Player, Rules, Setup
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.stored_game import Progress, Sand
from juste_mot_qt.storage.summary import Feature
from tests.rules.playing import CHALET, DICE
from tests.storage.old_homes import as_it_was, moved_in

PLAYERS = (Player("Léa"), Player("Bip", Level.CASUAL))
SETUP = Setup(
    PLAYERS, Rules(), DICE, 7, 0, Occasion.REAL_DICE, "2025-03-05T20:00:00", language="fr"
)
EAU = Entry(Classic.THREE, Mark.JUDGED, "eau", "EAU", 10)
MOVES = (
    Thrown(Throw(())),
    TilesEntered(0, Throw.parse(str(CHALET).replace("Hn", "Kn"))),
    Declared(1, EAU),
    TilesEntered(0, CHALET, ((1, None),)),
    Declared(1, Entry(Classic.FOUR, Mark.JUDGED, "chat", "CHAT", 9)),
    Declared(0, EAU),
    Thrown(Throw(())),
    TilesEntered(0, Throw.parse(str(CHALET).replace("Eb", "Er")), ((0, replace(EAU, claim=11)),)),
)


def test_the_sample_opens_whole_and_the_record_book_marks_it(tmp_path):
    household = moved_in(tmp_path, game="2-real-dice")
    history, progress = as_it_was(household)
    assert (history, progress) == (
        History.replay(SETUP, MOVES),
        Progress({1: Sand(60_000, 52_000)}),
    )
    assert (history.game.totals, history.game.lacks_letters) == ([11, 9], True)
    assert [game.features for game in RecordBook(household).games()] == [(Feature.REAL_DICE,)]
