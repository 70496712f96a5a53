import os
from dataclasses import replace
from zipfile import ZipFile

import pytest

from juste_mot_qt.exchange import backup, household
from juste_mot_qt.exchange import restore as restore_module
from juste_mot_qt.exchange.backup import BackedUp, BackupError, backing_up
from juste_mot_qt.exchange.restore import restoring
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.records.results import PlayerId
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.stored_game import GameKey, SavedGame
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.languages import for_french
from tests.rules.playing import DICE, FAIR, GOOD, LOADED, NOTHING, edit, play
from tests.storage.homes import (
    NOW,
    back_up,
    dealt,
    files_under,
    full_disk,
    home,
    keep_game,
    key,
    read_only_disk,
    store,
)
from tests.storage.locks import locked

WAPITI = Ruling("wapiti", WordKind.ANIMAL, True)
WESH = Ruling("wesh", WordKind.WORD, True)


@pytest.fixture
def theirs(tmp_path):
    household = home(tmp_path, "Mamie")
    household.change_settings(variant=True, players=(Player("Léa"),), window="theirs")
    household.keep_house("fr", HouseDictionary([WAPITI, WESH]))
    household.keep_own_dice(for_french(replace(DICE, name="mine")))
    keep_game(household, key(1, 1), {"Lea": GOOD})
    keep_game(household, key(1, 2), {"Lea": GOOD[:4]})
    RecordBook(household).rename(PlayerId("lea"), "Léa")
    return household


@pytest.fixture
def ours(tmp_path):
    return home(tmp_path)


def restore(household, path):
    """Restore twice, to check that the second time changes nothing."""
    restored = restoring(household, path).finish()
    files = files_under(household.folders.data.parent)
    assert restoring(household, path).finish().sentences()[0] == "This backup holds nothing new."
    assert files_under(household.folders.data.parent) == files
    return restored


def games(household):
    return {each: household.evenings.load(each).history for each in household.evenings.stamps()}


def rewritten(path, name, change):
    with ZipFile(path) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for each, content in members.items():
            archive.writestr(each, change(content) if each.endswith(name) else content)


def test_a_new_computer_gets_everything(theirs, ours, tmp_path):
    assert restore(ours, back_up(theirs)).sentences() == [
        "2 game(s) added.",
        "2 house word(s) added.",
        "1 set(s) of dice added.",
        "The settings were restored.",
    ]
    again = home(tmp_path)
    assert again.settings == replace(theirs.settings, window="")
    assert (again.house("fr"), again.own_dice) == (theirs.house("fr"), theirs.own_dice)
    assert games(again) == games(theirs)
    assert RecordBook(again).games() == RecordBook(theirs).games()
    assert again.evenings.latest()[0] == key(1, 2)


def test_what_is_here_stays(theirs, ours, tmp_path):
    ours.change_settings(volume=5, players=(Player("Tom"),))
    struck = Ruling("wapiti", WordKind.WORD, False)
    ours.keep_house("fr", HouseDictionary([struck]))
    ours.keep_own_dice(for_french(replace(LOADED, name="mine")))
    keep_game(ours, key(1, 1), {"Lea": FAIR}, seed=9)
    settings, before = ours.settings, games(ours)
    restored = restore(ours, back_up(theirs))
    assert restored.added == [GameKey("20250301-200000-2", number) for number in (1, 2)]
    assert (replace(ours.settings, known_players=()), ours.house("fr").rulings) == (
        settings,
        (struck, WESH),
    )
    assert ours.own_dice == for_french(replace(LOADED, name="mine"), replace(DICE, name="mine (2)"))
    assert games(ours).items() > before.items()
    assert [(each.name, each.mean) for each in RecordBook(ours).players()] == [
        ("Lea", 194),
        ("Léa", 215),
    ]
    assert home(tmp_path).evenings.latest()[0] == key(1, 1)


def test_the_further_played_copy_wins_either_way(theirs, ours):
    early = back_up(theirs)
    restore(ours, early)
    further = keep_game(ours, key(1, 2), {"Lea": GOOD})
    assert restore(ours, early).already_here == 2
    restored = restore(theirs, back_up(ours))
    assert (restored.added, restored.advanced) == ([], [key(1, 2)])
    assert games(ours)[key(1, 2)] == games(theirs)[key(1, 2)] == further


def test_two_courses_of_one_game_are_both_kept_and_count_once(theirs, ours):
    corrected = store(ours, key(1), edit(play(dealt(key(1), "Lea"), FAIR), 0, "3", "1"))
    restore(ours, back_up(theirs))
    assert list(games(ours).values()) == [corrected, *games(theirs).values()]
    assert [(game.counted, game.copy) for game in RecordBook(ours).games()] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert len(restore(theirs, back_up(ours)).added) == 1
    assert set(games(theirs).values()) == set(games(ours).values())


def test_a_deletion_made_elsewhere_takes_nobody_away(theirs, ours):
    keep_game(ours, key(1, 1), {"Lea": GOOD})
    RecordBook(theirs).delete(PlayerId("léa"))
    restore(ours, back_up(theirs))
    assert [(each.name, each.games) for each in RecordBook(ours).players()] == [("Lea", 1)]


def test_a_game_from_a_newer_version_is_neither_overwritten_nor_backed_up(theirs, ours, tmp_path):
    keep_game(ours, key(1), {"Lea": NOTHING})
    path = ours.evenings.path(key(1))
    newer = path.read_bytes().replace(b'"version": 2', b'"version": 22')
    path.write_bytes(newer)
    assert len(restore(ours, back_up(theirs)).added) == 2
    assert path.read_bytes() == newer
    assert backing_up(ours, tmp_path / "b", NOW).finish() == BackedUp(games=2, left_out=1)


def test_a_backup_rescues_a_game_that_could_not_be_saved(theirs, ours):
    unsaved = play(dealt(key(2), "Tom"), GOOD)
    with full_disk():
        theirs.evenings.save(key(2), SavedGame(unsaved))
    restore(ours, back_up(theirs))
    assert games(ours)[key(2)] == unsaved


def test_a_restore_dropped_at_any_step_is_completed_by_the_next(theirs, tmp_path):
    path = back_up(theirs)
    for taken in range(1, 5):
        household = home(tmp_path, str(taken))
        steps = restoring(household, path)
        assert not any(steps.advance(0) for _ in range(taken))
        assert (steps.done, steps.total) == (taken - 1, 4)
        restore(household, path)
        assert RecordBook(household).games() == RecordBook(theirs).games()


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
def test_a_disk_that_takes_nothing_is_named_and_a_second_try_works(theirs, ours, tmp_path, disk):
    path = back_up(theirs)
    before = path.read_bytes()
    with disk():
        with pytest.raises(BackupError, match=r"could not be made: the (disk is|system den)"):
            back_up(theirs)
        with pytest.raises(BackupError, match="full or protected"):
            restoring(ours, path).finish()
    assert path.read_bytes() == before
    restore(ours, path)
    again = home(tmp_path)
    assert (again.house("fr"), again.own_dice) == (theirs.house("fr"), theirs.own_dice)
    assert again.settings.variant
    assert RecordBook(again).games() == RecordBook(theirs).games()


def test_a_damaged_part_is_left_out_and_the_rest_restored(theirs, ours):
    path = back_up(theirs)
    rewritten(path, "game-001.json", lambda content: content[:99])
    rewritten(path, "house.json", lambda content: b"[" * 100_000)
    restored = restore(ours, path)
    assert (restored.added, restored.left_out) == ([key(1, 2)], 2)


def newer(content):
    return content.replace(b'"version": 2', b'"version": 3')


def other_archive(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("photo.jpg", b"...")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: (path.unlink(), path.mkdir()), "not a file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(bytes(5000)), "is empty"),
        (lambda path: path.write_bytes(b"Date;Player"), "not a backup"),
        (other_archive, "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "incomplete or damaged"),
        (lambda path: rewritten(path, "backup.json", lambda _: b"[" * 100_000), "damaged"),
        (
            lambda path: rewritten(path, "backup.json", lambda old: old.replace(b"2025030", b"x")),
            "damaged",
        ),
        (lambda path: rewritten(path, "backup.json", newer), "newer version"),
        (lambda path: rewritten(path, "game-002.json", newer), "newer version"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(theirs, ours, spoil, message):
    path = back_up(theirs)
    spoil(path)
    with pytest.raises(BackupError, match=message):
        restoring(ours, path).finish()
    assert not ours.folders.data.parent.exists()


@pytest.mark.parametrize("limit", ["SIZE_LIMIT", "UNPACKED_LIMIT"])
def test_what_is_too_large_to_restore_is_not_made_either(theirs, ours, monkeypatch, limit):
    path = back_up(theirs)
    monkeypatch.setattr(backup, limit, 1000)
    with pytest.raises(BackupError, match="too large"):
        restoring(ours, path).finish()
    with pytest.raises(BackupError, match="too many games"):
        back_up(theirs)


def ruin(path):
    for copy in (path, path.with_name(f"{path.name}.spare")):
        copy.write_bytes(b"{")


@pytest.mark.parametrize("noticed_earlier", [False, True])
def test_a_backup_repairs_a_lost_roster(theirs, tmp_path, noticed_earlier):
    keep_game(theirs, key(2), {"Lila": GOOD, "Tom": GOOD, "Zoe": GOOD})
    RecordBook(theirs).merge(PlayerId("lila"), PlayerId("léa"))
    RecordBook(theirs).delete(PlayerId("tom"))
    path = back_up(theirs)
    ruin(theirs.folders.data / "roster.json")
    if noticed_earlier:
        RecordBook(home(tmp_path, "Mamie")).rename(PlayerId("zoe"), "Zoé")
    said = restore(home(tmp_path, "Mamie"), path).sentences()
    assert said[0] == "The changes made in the record book were restored."
    players = RecordBook(home(tmp_path, "Mamie")).players()
    assert [(each.name, each.games) for each in players] == [
        ("Léa", 2),
        ("Zoé" if noticed_earlier else "Zoe", 1),
    ]


@pytest.mark.parametrize("noticed_earlier", [False, True])
def test_a_game_restored_over_its_damaged_file_takes_its_own_place(theirs, noticed_earlier):
    path, before = back_up(theirs), games(theirs)
    ruin(theirs.evenings.path(key(1)))
    if noticed_earlier:
        assert theirs.evenings.load(key(1)) is None
    assert restore(theirs, path).added == [key(1)]
    assert games(theirs) == before


def test_a_game_whose_file_is_locked_is_not_restored_as_a_second_one(theirs, tmp_path):
    path = back_up(theirs)
    with locked("game-001*"):
        restored = restoring(home(tmp_path, "Mamie"), path).finish()
    assert (restored.added, restored.left_out) == ([], 1)


def test_damage_that_the_record_book_has_not_seen_does_not_reach_a_backup(theirs, ours):
    path = theirs.evenings.path(key(1))
    status = path.stat()
    path.write_bytes(bytes(status.st_size))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert restore(ours, back_up(theirs)).added == [key(1), key(1, 2)]


def test_house_words_that_do_not_fit_are_refused_before_anything_changes(theirs, ours, monkeypatch):
    for module in (household, restore_module):
        monkeypatch.setattr(module, "MOST_RULINGS", 3)
    house = HouseDictionary(Ruling(word, WordKind.WORD, True) for word in ("kiffer", "osef"))
    ours.keep_house("fr", house)
    before = files_under(ours.folders.data.parent)
    with pytest.raises(BackupError, match=r"Nothing was restored.* 4 house words.* 3 at most"):
        restoring(ours, back_up(theirs)).finish()
    assert files_under(ours.folders.data.parent) == before
    assert backup.Backup(back_up(ours)).read(household.HOUSE) == ours.house("fr") == house


def test_a_backup_of_countless_members_is_refused_before_they_are_listed(ours, tmp_path):
    path = tmp_path / "countless.justemot"
    other_archive(path)
    data = path.read_bytes()
    start, end = data.index(b"PK\x01\x02"), data.index(b"PK\x05\x06")
    directory = data[start:end] * 200_000
    # The archive's last record still says that there is one member.
    last = data[end : end + 12] + len(directory).to_bytes(4, "little") + data[end + 16 :]
    path.write_bytes(data[:start] + directory + last)
    with pytest.raises(BackupError, match="too many files"):
        restoring(ours, path).finish()


def test_a_removed_game_stays_removed_on_either_side(theirs, ours):
    def remove(family, where):
        family.evenings.save(where, family.evenings.load(where)._replace(removed=True))

    keep_game(ours, key(1, 2), {"Lea": GOOD[:2]})
    remove(ours, key(1, 2))
    remove(theirs, key(1, 1))
    restored = restore(ours, back_up(theirs))
    assert (restored.added, restored.advanced) == ([key(1, 1)], [key(1, 2)])
    assert [ours.evenings.load(each).removed for each in games(ours)] == [True, True]


@pytest.mark.parametrize("listed", [(), (Player("Papi"), Player("Léa"), Player("TOM"))])
def test_restored_players_are_known_after_those_of_the_home(ours, theirs, listed):
    keep_game(theirs, key(2), {"Papi": GOOD})
    theirs.change_settings(known_players=listed)
    ours.change_settings(players=(Player("Tom"),), known_players=(Player("Tom"),))
    restore(ours, back_up(theirs))
    first, *others = (player.name for player in ours.settings.known_players)
    assert (first, sorted(others)) == ("Tom", ["Léa", "Papi"])


def test_an_old_backup_does_not_bring_back_a_mended_name(ours):
    keep_game(ours, key(1), {"Bernrad": GOOD})
    ours.change_settings(known_players=(Player("Bernrad"),))
    old = back_up(ours)
    RecordBook(ours).rename(PlayerId("bernrad"), "Bernard")
    restore(ours, old)
    assert ours.settings.known_players == (Player("Bernard"),)
