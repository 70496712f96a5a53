"""Making a backup, what it brings, and the files that are refused."""

from dataclasses import replace
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from juste_mot_qt.exchange import backup, backup_reading
from juste_mot_qt.exchange import restore as restore_module
from juste_mot_qt.exchange.backup import backing_up
from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Handicap, Player
from juste_mot_qt.storage.stored_game import GameKey, StoredGame
from juste_mot_qt.storage.tables import KnownPhone
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.exchange.archives import edited, rewritten, rows
from tests.languages import for_french
from tests.rules.playing import DICE, FAIR, GOOD, LOADED, play, somebody
from tests.storage.homes import (
    NOW,
    back_up,
    damage,
    dealt,
    files_under,
    full_disk,
    home,
    keep_game,
    key,
    locked,
    read_only_disk,
    restore,
    totals,
)

WAPITI = Ruling("wapiti", WordKind.ANIMAL, True)
WESH = Ruling("wesh", WordKind.WORD, True)
LEA, TOM = somebody(Player("Léa", handicap=Handicap(15))), somebody("Tom")


@pytest.fixture
def theirs(tmp_path):
    household = home(tmp_path, "Mamie")
    household.change_settings(variant=True, window="theirs", phone_port=8484)
    household.keep_house("fr", HouseDictionary([WAPITI, WESH]))
    household.keep_own_dice(for_french(replace(DICE, name="mine")))
    household.keep_phones([KnownPhone("digest", LEA.id, 1, False)])
    keep_game(household, key(1, 1), {"Léa": GOOD, "Tom": FAIR})
    keep_game(household, key(1, 2), {"Léa": GOOD[:4]})
    household.players.seat([TOM, LEA])
    return household


@pytest.fixture
def ours(tmp_path):
    return home(tmp_path)


def games(household):
    loaded = (household.games.load(each.key) for each in household.games.summaries())
    return {game.key: (game.id, game.trail, game.history, game.progress) for game in loaded}


def test_a_new_computer_gets_everything_but_what_belongs_to_the_old_one(theirs, ours, tmp_path):
    assert restore(ours, back_up(theirs)).sentences() == [
        "2 game(s) added.",
        "2 player(s) added.",
        "2 house word(s) added.",
        "1 set(s) of dice added.",
        "The settings were restored.",
    ]
    for household in (ours, home(tmp_path)):
        assert household.settings == replace(theirs.settings, window="", phone_port=0)
        assert (household.house("fr"), household.own_dice) == (theirs.house("fr"), theirs.own_dice)
        assert (games(household), household.phones) == (games(theirs), [])
        assert household.players.roster.last_seating == (TOM, LEA)
        assert household.games.latest().key == key(1, 2)


def test_what_is_here_stays(theirs, ours):
    struck, max_ = Ruling("wapiti", WordKind.WORD, False), somebody("Max")
    ours.change_settings(volume=5)
    ours.keep_house("fr", HouseDictionary([struck]))
    ours.keep_own_dice(for_french(replace(LOADED, name="mine")))
    keep_game(ours, key(1), {"Max": FAIR})
    ours.players.seat([max_])
    settings, before = ours.settings, games(ours)
    restored = restore(ours, back_up(theirs))
    assert restored.added == [GameKey("20250301-200000-2", number) for number in (1, 2)]
    assert (ours.settings, ours.house("fr").rulings) == (settings, (struck, WESH))
    assert ours.own_dice == for_french(replace(LOADED, name="mine"), replace(DICE, name="mine (2)"))
    assert {where: games(ours)[where] for where in before} == before
    roster = ours.players.roster
    assert (roster.last_seating, roster.known[0], len(roster.known)) == ((max_,), max_, 3)
    assert ours.games.latest().key == key(1)


def test_a_second_restore_changes_nothing(theirs, ours):
    ours.keep_own_dice(for_french(replace(LOADED, name="mine")))
    path = back_up(theirs)
    restore(ours, path)
    for household in (ours, theirs):
        before = rows(household)
        said = restore(household, path).sentences()
        assert said == ["This backup holds nothing new.", "2 game(s) already here."]
        assert rows(household) == before


def test_a_snapshot_is_taken_before_a_restore(theirs, ours):
    keep_game(ours, key(2), {"Max": GOOD})
    before = rows(ours)
    restore(ours, back_up(theirs))
    copy, _ = ours.database.snapshots.newest_sound()
    assert list(copy.iterdump()) == before
    copy.close()


def test_a_backup_brings_back_what_a_damaged_database_has_lost(theirs, tmp_path):
    path, before = back_up(theirs), games(theirs)
    damage(theirs.folders)
    restore(home(tmp_path, "Mamie"), path)
    assert games(home(tmp_path, "Mamie")) == before


def test_a_backup_rescues_a_game_that_could_not_be_saved(theirs, ours, tmp_path):
    with full_disk():
        theirs.games.save(StoredGame(key(2), play(dealt(key(2), "Max"), GOOD)))
    with locked(theirs.folders):
        path = back_up(theirs)
    assert not theirs.database.saved
    restore(ours, path)
    assert totals(ours)[-1] == {"Max": 215}


def test_a_backup_holds_what_another_window_has_stored(theirs, ours, tmp_path):
    back_up(theirs)
    other = home(tmp_path, "Mamie")
    keep_game(other, key(2), {"Max": GOOD})
    other.keep_house("fr", HouseDictionary([WESH]))
    assert restore(ours, back_up(theirs)).left_out == 0
    assert (totals(ours)[-1], ours.house("fr").rulings) == ({"Max": 215}, (WESH,))


def test_no_backup_is_made_of_a_database_that_cannot_be_read(theirs, tmp_path):
    with locked(theirs.folders), pytest.raises(FileError, match=r"sqlite” cannot be read"):
        back_up(home(tmp_path, "Mamie"))
    assert list(tmp_path.rglob("*.justemot")) == []


def test_a_backup_that_is_dropped_leaves_no_file(theirs, tmp_path):
    job = backing_up(theirs, tmp_path / "dropped.justemot", NOW)
    while not job.advance(0):
        assert list(tmp_path.glob("dropped*")) == []
    assert (job.finish(), job.done, job.total) == (2, 2, 2)


@pytest.mark.parametrize(
    ("disk", "cause"), [(full_disk, "the disk is full"), (read_only_disk, "the system denies")]
)
def test_a_disk_that_takes_nothing_is_named_and_a_second_try_works(theirs, ours, disk, cause):
    path = back_up(theirs)
    made, before = path.read_bytes(), rows(ours)
    with disk():
        with pytest.raises(FileError, match=f"could not be made: {cause}"):
            back_up(theirs)
        with pytest.raises(FileError, match=f"Nothing was restored, because {cause}"):
            restore(ours, path)
    assert ours.database.catch_up()
    assert (path.read_bytes(), rows(ours), totals(ours)) == (made, before, [])
    restore(ours, path)
    assert games(ours) == games(theirs)


def test_a_locked_database_takes_nothing_and_says_so(theirs, ours):
    path, before = back_up(theirs), rows(ours)
    with locked(ours.folders), pytest.raises(FileError, match="another program has the file open"):
        restore(ours, path)
    assert ours.database.catch_up() and rows(ours) == before


def test_damaged_parts_are_left_out_and_the_rest_restored(theirs, ours):
    path = back_up(theirs)
    rewritten(path, "game-001.json", lambda content: content[:99])
    rewritten(path, "house.json", lambda content: b"[" * 100_000)
    rewritten(path, "dice.json", lambda content: content + b" " * (1 << 20))
    restored = restore(ours, path)
    assert restored.added == [key(1, 2)]
    assert restored.sentences()[-1] == "3 item(s) could not be restored."


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("log", "moves", 0, "move"), "cheat"),
        (("log", "moves", 0), {"move": "return", "seat": 0}),
        (("log", "moves", 0, "throw"), "Zv Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"),
        (("log", "moves", 1, "seat"), 2),
        (("log", "moves", 1, "entry", "claim"), 10_000),
        (("log", "moves", 1, "entry", "word"), "\ud800"),
        (("log", "setup", "players", 0, "id"), "unlisted"),
        (("log", "setup", "players", 0, "id"), TOM.id),
        (("log", "setup", "players", 0, "id"), ""),
        (("log", "progress", "clocks"), {"5": {"length": 1, "left": 1}}),
        (("id",), 7),
        (("trail",), ""),
        (("trail",), "not hex!"),
        (("sequence",), 1 << 63),
        (("removed",), "no"),
    ],
)
def test_a_game_that_breaks_a_rule_is_left_out(theirs, ours, place, value):
    path = back_up(theirs)
    edited(path, "game-001.json", *place, value=value)
    restored = restore(ours, path)
    assert (restored.added, restored.left_out) == ([key(1, 2)], 1)


def other_archive(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("photo.jpg", b"...")


def packed_otherwise(path):
    """Only deflate can be unpacked a little at a time."""
    with ZipFile(path) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(path, "w", ZIP_BZIP2) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def countless_members(path):
    """The archive's last record still says that there is one."""
    other_archive(path)
    data = path.read_bytes()
    start, end = data.index(b"PK\x01\x02"), data.index(b"PK\x05\x06")
    directory = data[start:end] * 200_000
    last = data[end : end + 12] + len(directory).to_bytes(4, "little") + data[end + 16 :]
    path.write_bytes(data[:start] + directory + last)


def with_player(index, **values):
    def spoil(path):
        for name, value in values.items():
            edited(path, "players.json", "players", index, name, value=value)

    return spoil


def merged_in_a_circle(path):
    with_player(0, merged_into=TOM.id)(path)
    with_player(1, merged_into=LEA.id)(path)


def listing(*games):
    return lambda path: edited(path, "backup.json", "games", value=games)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: (path.unlink(), path.mkdir()), "not a file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(bytes(5000)), "is empty"),
        (lambda path: path.write_bytes(b"Date;Player"), "not a backup"),
        (other_archive, "not a backup"),
        (countless_members, "too many files"),
        (packed_otherwise, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "incomplete or damaged"),
        (lambda path: rewritten(path, "backup.json", lambda _: b"[" * 100_000), "damaged"),
        (lambda path: rewritten(path, "players.json", lambda old: old[:50]), "damaged"),
        (listing(["../elsewhere", 1]), "damaged"),
        (listing([key(1).evening, 1 << 63]), "damaged"),
        (listing(*(key(1, number) for number in range(50_001))), "damaged"),
        (with_player(0, id="two words"), "damaged"),
        (with_player(0, id=""), "damaged"),
        (with_player(0, name=" "), "damaged"),
        (with_player(0, name="x" * 31), "damaged"),
        (with_player(0, seen=1 << 63), "damaged"),
        (with_player(0, place=1 << 63), "damaged"),
        (with_player(0, merged_into="nobody"), "damaged"),
        (with_player(0, merged_into=LEA.id), "damaged"),
        (merged_in_a_circle, "damaged"),
        (lambda path: edited(path, "backup.json", "version", value=4), "newer version"),
        (lambda path: edited(path, "players.json", "version", value=2), "newer version"),
        (lambda path: edited(path, "game-002.json", "version", value=4), "newer version"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(theirs, ours, spoil, message):
    path, before = back_up(theirs), files_under(ours.folders.data)
    spoil(path)
    with pytest.raises(FileError, match=message):
        restore(ours, path)
    assert files_under(ours.folders.data) == before


@pytest.mark.parametrize("limit", ["SIZE_LIMIT", "UNPACKED_LIMIT"])
def test_what_is_too_large_to_restore_is_not_made_either(theirs, monkeypatch, limit):
    path = back_up(theirs)
    for module in (backup, backup_reading):
        monkeypatch.setattr(module, limit, 1000)
    with pytest.raises(FileError, match="too large"):
        reading_backup(path).finish()
    with pytest.raises(FileError, match="too many games"):
        back_up(theirs)


def test_house_words_that_do_not_fit_are_refused_before_anything_changes(theirs, ours, monkeypatch):
    monkeypatch.setattr(restore_module, "MOST_RULINGS", 3)
    ours.keep_house("fr", HouseDictionary(WESH._replace(spelling=e) for e in ("kiffer", "osef")))
    before = rows(ours)
    with pytest.raises(FileError, match=r"Nothing was restored.* 4 house words.* 3 at most"):
        restore(ours, back_up(theirs))
    assert rows(ours) == before


def test_dice_for_which_there_is_no_room_are_left_out(theirs, ours, monkeypatch):
    monkeypatch.setattr(restore_module, "MOST_DICE_SETS", 1)
    ours.keep_own_dice(for_french(LOADED))
    restored = restore(ours, back_up(theirs))
    assert (len(restored.added), restored.left_out, ours.own_dice) == (2, 1, for_french(LOADED))


def test_merged_and_deleted_players_arrive_as_they_were(theirs, ours):
    keep_game(theirs, key(2), {"Lila": FAIR, "Max": GOOD})
    book = RecordBook(theirs)
    book.merge(somebody("Lila").id, LEA.id)
    book.delete(TOM.id)
    restore(ours, back_up(theirs))
    assert ours.players.roster.members == theirs.players.roster.members
    assert totals(ours) == totals(theirs)
