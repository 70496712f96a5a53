from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.ui.dialogs.records.progress import ProgressPanel
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.rules.playing import GOOD, play
from tests.storage.homes import back_up, dealt, home, keep_game, key, store
from tests.ui.dialogs.records.visits import click_for_file, launch, open_book, rows, two_evenings


def run(family, caption, path):
    click_for_file(family, caption, path)
    family.qtbot.waitUntil(lambda: isinstance(family.panel, Message))
    told = family.reads()
    family.press("Esc")
    family.qtbot.waitUntil(lambda: family.panel.ready)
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
    assert "1 game added.\n1 house word added." in told
    family.click("Games")
    assert rows(family.panel.games.list)[0].endswith("Mamie · 215 points · French words")
    family.press("Esc")
    assert family.button("Continue the evening").isEnabled()


def test_a_foreign_file_is_refused(family, tmp_path):
    (tmp_path / "notes.txt").write_text("bonjour")
    open_book(launch(family), "Backup")
    assert "is not a backup" in run(family, "Restore…", tmp_path / "notes.txt")


def test_the_table_follows_a_backup_that_had_played_further(family, tmp_path):
    begun = store(two_evenings(family), key(9), play(dealt(key(9), "Zoé"), GOOD[:2]))
    other = home(tmp_path)
    further = store(other, key(9), play(begun, GOOD[2:5]))
    launch(family).window.resume(key(9))
    open_book(family, "Backup")
    assert "1 game brought up to date." in run(family, "Restore…", back_up(other))
    assert family.game == further.game
    family.quit()
    assert family.services.household.evenings.load(key(9)).history.game == further.game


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
