from zipfile import ZipFile

import pytest

from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.dialogs.progress import ProgressPanel
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.rules.playing import FAIR, GOOD, play
from tests.storage.homes import (
    back_up,
    dealt,
    full_disk,
    home,
    keep_game,
    key,
    restore,
    store,
    totals,
)
from tests.ui.dialogs.records.visits import click_for_file, launch, open_book, two_evenings
from tests.ui.painted import rows


def run(family, caption, path):
    click_for_file(family, caption, path)
    family.qtbot.waitUntil(lambda: isinstance(family.panel, Message))
    told = family.reads()
    family.press("Esc")
    family.wait(0)
    return told


def test_the_results_are_exported(family, tmp_path):
    keep_game(two_evenings(family), key(9), {"=1+1": GOOD})
    open_book(launch(family), "Backup")
    assert "“out.csv” is saved" in run(family, "Export…", tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert len(lines) == 1 + 8
    assert ",'=1+1,,215," in lines[-1]
    assert "could not be saved" in run(family, "Export…", tmp_path / "out.csv" / "in.csv")


def test_a_backup_restored_where_it_was_made_adds_nothing(family, tmp_path):
    two_evenings(family)
    open_book(launch(family), "Backup")
    assert "with 4 games" in run(family, "Back up…", tmp_path / "all.justemot")
    told = run(family, "Restore…", tmp_path / "all.justemot")
    assert "nothing new.\n4 games were already here." in told
    assert "could not be made" in run(family, "Back up…", tmp_path / "all.justemot" / "x.justemot")


def test_a_restore_brings_games_and_words_into_the_open_window(family, tmp_path):
    other = home(tmp_path)
    keep_game(other, key(1), {"Mamie": GOOD})
    other.keep_house("fr", HouseDictionary([Ruling("dahu", WordKind.ANIMAL, True)]))
    open_book(launch(family), "Backup")
    assert not family.services.vocabulary("fr").house.rulings
    told = run(family, "Restore…", back_up(other))
    assert [ruling.spelling for ruling in family.services.vocabulary("fr").house.rulings] == [
        "dahu"
    ]
    assert "1 game added.\n1 player added.\n1 house word added." in told
    family.click("Games")
    assert rows(family.panel.games.list)[0].endswith("Mamie · 215 points French words")
    family.press("Esc")
    assert family.button("Continue the evening").isEnabled()


def test_a_foreign_file_is_refused(family, tmp_path):
    (tmp_path / "notes.txt").write_text("bonjour")
    open_book(launch(family), "Backup")
    assert "is not a backup" in run(family, "Restore…", tmp_path / "notes.txt")


def test_an_evening_opened_here_and_finished_elsewhere_is_brought_up_to_date(family, tmp_path):
    other = home(tmp_path)
    begun = store(other, key(9), play(dealt(key(9), "Zoé"), GOOD[:2]))
    restore(Household(family.folders), back_up(other))
    store(other, key(9), play(begun, GOOD[2:]))
    keep_game(other, key(9, 2), {"Zoé": FAIR}, seed=2)
    launch(family).click("Continue the game")
    family.throw()
    open_book(family, "Backup")
    told = run(family, "Restore…", back_up(other))
    assert "1 game added.\n1 game brought up to date." in told
    assert family.cell(Sum.TOTAL, 0) == "215"
    family.click("Evenings")
    assert len(rows(family.panel.evenings.list)) == 1
    family.quit()
    assert totals(Household(family.folders)) == [{"Zoé": 215}, {"Zoé": 194}]


def test_a_correction_that_was_taken_back_does_not_return_with_a_backup(family, tmp_path):
    keep_game(Household(family.folders), key(1), {"Léa": FAIR, "Tom": GOOD})
    book = open_book(launch(family))
    family.click("Correct…")
    family.press("Ctrl+A")
    family.type("99")
    family.press("Return")
    family.click("Keep these points")
    assert "Léa wins" in family.reads()
    family.click("Backup")
    run(family, "Back up…", tmp_path / "all.justemot")
    family.click("Games")
    family.click(book.games.take_back)
    family.click("Undo the correction")
    family.click("Backup")
    assert "nothing new" in run(family, "Restore…", tmp_path / "all.justemot")
    family.click("Games")
    assert "Tom wins with 215 points" in family.reads()


def another_house(tmp_path, name):
    """The backup of a house whose Tom has been given this name."""
    other = home(tmp_path)
    store(other, key(9), play(dealt(key(9), Player("Tom", id="another")), GOOD))
    other.players.rename("another", name)
    return back_up(other)


def players_in_the_book(family):
    family.click("Players")
    return [row.partition(" game")[0] for row in rows(family.panel.players.list)]


def test_a_rename_in_another_house_renames_nobody_here(family, tmp_path):
    keep_game(Household(family.folders), key(1), {"Tom": FAIR})
    open_book(launch(family), "Backup")
    assert "1 player added." in run(family, "Restore…", another_house(tmp_path, "Papa"))
    assert players_in_the_book(family) == ["Papa 1", "Tom 1"]


@pytest.mark.parametrize(
    ("answer", "button", "players"),
    [
        ("The same person", "Restore", ["Tom 2"]),
        ("Somebody else", "Restore", ["Tom 1", "Tom (2) 1"]),
        ("The same person", "Cancel", ["Tom 1"]),
    ],
)
def test_a_restore_asks_before_it_joins_two_players(family, tmp_path, answer, button, players):
    keep_game(Household(family.folders), key(1), {"Tom": FAIR})
    open_book(launch(family), "Backup")
    click_for_file(family, "Restore…", another_house(tmp_path, "Tom"))
    family.qtbot.waitUntil(lambda: "Is Tom in the backup the Tom who plays here?" in family.reads())
    assert not family.button("Restore").isEnabled()
    family.click(answer)
    family.click(button)
    if button == "Restore":
        assert "1 game added." in family.reads()
        family.press("Esc")
    assert players_in_the_book(family) == players


def test_a_backup_with_a_damaged_game_is_restored_only_once_that_is_said(family, tmp_path):
    other, spoilt = home(tmp_path), tmp_path / "spoilt.justemot"
    for day in (1, 2):
        keep_game(other, key(day), {"Mamie": GOOD}, seed=day)
    with ZipFile(back_up(other)) as sound, ZipFile(spoilt, "w") as archive:
        for name in sound.namelist():
            archive.writestr(name, b"{" if name == key(1).path else sound.read(name))
    open_book(launch(family), "Backup")
    click_for_file(family, "Restore…", spoilt)
    family.qtbot.waitUntil(lambda: "1 part of this backup cannot be read." in family.reads())
    family.click("Restore")
    assert "1 game added." in family.reads()


def test_a_restore_on_a_full_disk_says_so_and_adds_nothing(family, tmp_path):
    backup = another_house(tmp_path, "Papa")
    open_book(launch(family), "Backup")
    with full_disk():
        assert "Nothing was restored, because the disk is full." in run(family, "Restore…", backup)
    family.click("Games")
    assert "No game yet" in family.reads()


def test_long_work_shows_its_progress_and_can_be_stopped(family):
    def endless():
        while True:
            yield 1, 4

    told = []
    launch(family).window.panels.present(ProgressPanel("Work", LongJob(endless()), told.append))
    family.qtbot.waitUntil(lambda: "25%" in family.reads())
    family.press("Esc")
    assert family.panel is None
    assert told == ["It was stopped before the end. Start it again to finish."]
