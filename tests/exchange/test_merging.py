"""Restoring where there is a past: which copy of a game stands, and who is who."""

from dataclasses import replace
from datetime import timedelta

import pytest

from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.restore import Restore
from juste_mot_qt.play import events
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.moves import Joined
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from tests.exchange.archives import edited, rows
from tests.play.sitting import Sitting
from tests.rules.playing import FAIR, GOOD, edit, play, somebody
from tests.storage.homes import (
    NOW,
    SAMPLES,
    back_up,
    home,
    id_of,
    keep_game,
    key,
    released_home,
    restore,
    store,
    totals,
)
from tests.storage.old_homes import correction, old_backup, old_game, old_roster

OUR_TOM, THEIR_TOM = Player("Tom", id="ours"), Player("Tom", id="theirs")
ROBOT = Player("Robot", Level.STRONG)
HOUR = timedelta(hours=1)


@pytest.fixture
def ours(tmp_path):
    return home(tmp_path)


@pytest.fixture
def theirs(tmp_path):
    return home(tmp_path, "Mamie")


@pytest.fixture
def here(tmp_path):
    """Folders for 1.1's files, and so is ``there``."""
    return Folders.under(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Folders.under(tmp_path / "there")


def history(household, where):
    return household.games.load(where).history


def correct(household, where, points):
    store(household, where, edit(history(household, where), 0, "3", str(points)))


def scores(household):
    players = RecordBook(household).players()
    return {each.name: [played.result.total for played in each.progress] for each in players}


def questions(household, path):
    asked = Restore(household, reading_backup(path).finish()).newcomers.questions
    return [(each.theirs.name, each.ours.name) for each in asked]


def brings_nothing(household, path):
    before = rows(household)
    asked, said = questions(household, path), restore(household, path).sentences()
    return (asked, said[0], rows(household)) == ([], "This backup holds nothing new.", before)


def test_a_correction_that_was_taken_back_does_not_return(ours, theirs):
    keep_game(ours, key(1), {"Tom": FAIR, "Léa": GOOD})
    correct(ours, key(1), 90)
    older = back_up(ours)
    restore(theirs, older)
    store(ours, key(1), history(ours, key(1)).undo())
    assert brings_nothing(ours, older)
    assert restore(theirs, back_up(ours)).advanced == [key(1)]
    assert totals(ours) == totals(theirs) == [{"Tom": 194, "Léa": 215}]


def test_the_further_played_copy_wins_either_way(ours, theirs):
    keep_game(theirs, key(1), {"Léa": GOOD[:4]})
    early = back_up(theirs)
    restore(ours, early)
    further = store(ours, key(1), play(history(ours, key(1)), GOOD[4:]))
    assert brings_nothing(ours, early)
    assert restore(theirs, back_up(ours)).sentences() == ["1 game(s) brought up to date."]
    assert history(theirs, key(1)) == further


def test_a_game_that_was_only_opened_here_is_brought_up_to_date(tmp_path, ours, theirs):
    keep_game(theirs, key(1), {"Léa": GOOD[:4], ROBOT: GOOD[:4]})
    restore(ours, back_up(theirs))
    opened = Sitting(ours.folders.data.parent)
    opened.change_rules(hourglass_seconds=120)
    opened.send(events.Rename(0, "Mamie"), events.Advance())
    opened.wait(30)
    assert opened.game.pending(1) and len(history(ours, key(1)).game.throws) == 5
    store(theirs, key(1), play(history(theirs, key(1)), GOOD[4:], GOOD[4:]))
    keep_game(theirs, key(1, 2), {"Léa": FAIR})
    restored = restore(home(tmp_path), back_up(theirs))
    assert (restored.advanced, restored.added) == ([key(1)], [key(1, 2)])
    assert totals(home(tmp_path)) == [{"Mamie": 215, "Robot": 215}, {"Mamie": 194}]


def test_two_courses_are_both_kept_and_only_the_first_counts(ours, theirs):
    keep_game(theirs, key(1), {"Léa": GOOD})
    restore(ours, back_up(theirs))
    correct(ours, key(1), 11)
    correct(theirs, key(1), 12)
    path = back_up(theirs)
    # Ours stays first even if theirs had an earlier place in their order of play.
    edited(path, "game-001.json", "sequence", value=0)
    said = restore(ours, path).sentences()
    assert said == ["1 game(s) went another way in the backup. Both are kept."]
    assert brings_nothing(ours, path)
    restore(theirs, back_up(ours))
    assert totals(ours) == totals(theirs)[::-1] == [{"Léa": 216}, {"Léa": 217}]
    assert (scores(ours), scores(theirs)) == ({"Léa": [216]}, {"Léa": [217]})


def test_a_course_that_was_finished_counts_before_one_that_was_not(ours, theirs):
    begun = keep_game(theirs, key(1), {"Léa": GOOD[:1]})
    restore(ours, back_up(theirs))
    store(ours, key(1), play(begun, GOOD[1:2]))
    store(theirs, key(1), play(begun, FAIR[1:]))
    assert restore(ours, back_up(theirs)).forked == 1
    assert (len(totals(ours)), scores(ours)) == (2, {"Léa": [194]})


def test_an_evening_that_went_on_at_both_computers_stays_one(ours, theirs):
    keep_game(theirs, key(1), {"Léa": GOOD})
    restore(ours, back_up(theirs))
    keep_game(ours, key(1, 2), {"Léa": GOOD})
    keep_game(theirs, key(1, 2), {"Léa": FAIR})
    assert restore(ours, back_up(theirs)).added == [key(1, 3)]
    [evening] = RecordBook(ours).evenings()
    assert [row.points for row in evening.standings] == [215 + 215 + 194]


def test_whether_a_game_that_is_here_counts_is_ours_to_say(ours, theirs):
    for number in (1, 2):
        keep_game(theirs, key(1, number), {"Léa": GOOD[:2]})
    restore(ours, back_up(theirs))
    ours.games.set_removed(key(1, 1), True)
    keep_game(theirs, key(1, 3), {"Léa": GOOD})
    for number in (1, 2):
        store(theirs, key(1, number), play(history(theirs, key(1, number)), GOOD[2:]))
        theirs.games.set_removed(key(1, number + 1), True)
    restore(ours, back_up(theirs))
    removed = [(game.key, game.finished) for game in RecordBook(ours).removed_games()]
    assert (removed, scores(ours)) == ([(key(1, 1), True), (key(1, 3), True)], {"Léa": [215]})


def test_a_restore_renames_merges_and_deletes_nobody(ours, theirs):
    keep_game(theirs, key(1), {"Tom": GOOD, "Léa": FAIR})
    keep_game(theirs, key(2), {"Tommy": FAIR})
    restore(ours, back_up(theirs))
    book = RecordBook(theirs)
    book.merge(id_of(theirs, "Tommy"), id_of(theirs, "Tom"))
    book.rename(id_of(theirs, "Tom"), "Papa")
    book.delete(id_of(theirs, "Léa"))
    keep_game(theirs, key(3), {"Tom": FAIR})
    restore(ours, back_up(theirs))
    assert scores(ours) == {"Léa": [194], "Tom": [215, 194], "Tommy": [194]}


def test_our_own_backup_takes_back_no_change_of_the_book(ours):
    keep_game(ours, key(1), {"Bernrad": GOOD, "Léa": FAIR})
    keep_game(ours, key(2), {"Lila": FAIR, "Tom": FAIR})
    older, book = back_up(ours), RecordBook(ours)
    book.rename(id_of(ours, "Bernrad"), "Bernard")
    book.merge(id_of(ours, "Lila"), id_of(ours, "Léa"))
    book.delete(id_of(ours, "Tom"))
    assert brings_nothing(ours, older)


def test_another_tom_who_became_papa_is_not_ours(ours, theirs):
    keep_game(ours, key(1), {OUR_TOM: GOOD})
    keep_game(theirs, key(2), {THEIR_TOM: FAIR})
    RecordBook(theirs).rename(THEIR_TOM.id, "Papa")
    assert questions(ours, back_up(theirs)) == []
    restore(ours, back_up(theirs))
    assert scores(ours) == {"Papa": [194], "Tom": [215]}


@pytest.mark.parametrize(
    ("same", "expected"),
    [(["Tom"], {"Tom": [215, 194, 194]}), ([], {"Tom": [215], "Tom (2)": [194, 194]})],
)
def test_a_namesake_is_asked_about_once(ours, theirs, same, expected):
    keep_game(ours, key(1), {OUR_TOM: GOOD})
    keep_game(theirs, key(2), {THEIR_TOM: FAIR})
    before = rows(ours)
    assert (questions(ours, back_up(theirs)), rows(ours)) == ([("Tom", "Tom")], before)
    assert restore(ours, back_up(theirs), same).numbered == ["Tom (2)"] * (not same)
    keep_game(theirs, key(3), {THEIR_TOM: FAIR})
    assert questions(ours, back_up(theirs)) == []
    restore(ours, back_up(theirs))
    assert scores(ours) == expected


def test_two_computers_that_each_joined_the_other_agree(ours, theirs):
    keep_game(ours, key(1), {OUR_TOM: GOOD})
    keep_game(theirs, key(2), {THEIR_TOM: FAIR})
    restore(ours, back_up(theirs), ["Tom"])
    assert questions(theirs, back_up(ours)) == [("Tom", "Tom")]
    restore(theirs, back_up(ours), ["Tom"])
    assert brings_nothing(ours, back_up(theirs))
    assert scores(ours) == scores(theirs) == {"Tom": [215, 194]}


@pytest.mark.parametrize(
    ("names", "asked"), [(["ZOE"], "ZOE"), (["Zoe", "Zoé"], "Zoé"), (["Zoé", "Zoe"], "Zoé")]
)
def test_the_nearest_spelling_is_asked_about(ours, theirs, names, asked):
    keep_game(ours, key(1), {"Zoé": GOOD})
    keep_game(theirs, key(2), {Player(name, id=str(n)): FAIR for n, name in enumerate(names)})
    assert questions(ours, back_up(theirs)) == [(asked, "Zoé")]


def test_a_namesake_whom_another_window_has_seated_is_asked_about(ours, theirs, tmp_path):
    assert scores(ours) == {}
    keep_game(home(tmp_path), key(1), {OUR_TOM: GOOD})
    keep_game(theirs, key(2), {THEIR_TOM: FAIR})
    assert questions(ours, back_up(theirs)) == [("Tom", "Tom")]


def test_two_who_sat_at_one_table_are_not_asked_about(ours, theirs):
    keep_game(ours, key(1), {OUR_TOM: GOOD})
    keep_game(theirs, key(2), {THEIR_TOM: FAIR, replace(OUR_TOM, name="Cousin"): GOOD})
    assert questions(ours, back_up(theirs)) == []
    restore(ours, back_up(theirs))
    assert scores(ours) == {"Tom": [215, 215], "Tom (2)": [194]}


def test_robots_of_one_name_and_level_are_joined_without_a_question(ours, theirs):
    keep_game(ours, key(1), {"Léa": GOOD, ROBOT: GOOD})
    keep_game(theirs, key(2), {"Léa": GOOD, replace(ROBOT, id="theirs"): FAIR})
    keep_game(theirs, key(3), {"Léa": GOOD, replace(ROBOT, robot=Level.CASUAL): FAIR})
    assert questions(ours, back_up(theirs)) == []
    restore(ours, back_up(theirs))
    robots = {each.robot: each.games for each in RecordBook(ours).players() if each.robot}
    assert robots == {Level.STRONG: 2, Level.CASUAL: 1}


@pytest.mark.parametrize("joining", [ROBOT, Player("Max")])
def test_those_who_joined_two_courses_of_a_game_are_not_each_other(ours, theirs, joining):
    begun = keep_game(theirs, key(1), {"Léa": GOOD[:1]})
    restore(ours, back_up(theirs))
    store(ours, key(1), begun.play(Joined(somebody("Zoé"))))
    store(theirs, key(1), begun.play(Joined(somebody(joining))))
    asked = questions(ours, back_up(theirs))
    restore(ours, back_up(theirs))
    assert ([list(game)[1] for game in totals(ours)], asked) == (["Zoé", joining.name], [])


def test_players_with_no_game_come_after_ours_and_only_under_a_new_name(ours, theirs):
    ours.players.seat([OUR_TOM])
    theirs.players.seat([somebody("Papi"), THEIR_TOM])
    assert restore(ours, back_up(theirs)).sentences() == ["1 player(s) added."]
    assert ours.players.roster.known == (OUR_TOM, somebody("Papi"))


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_our_own_old_backup_holds_nothing_new_after_moving_in(tmp_path, release):
    folders = released_home(tmp_path, release)
    path, household = old_backup(folders), Household(folders)
    assert brings_nothing(household, path)
    correct(household, key(1), 1)
    Sitting(tmp_path).play_to_the_end()
    book = RecordBook(household)
    book.rename(id_of(household, "Papa"), "Thomas")
    for player in household.players.roster.known[2:]:
        book.delete(player.id)
    assert brings_nothing(household, path)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_an_old_backup_gives_a_new_computer_what_moving_in_gives(tmp_path, theirs, release):
    folders = released_home(tmp_path / "old", release)
    restore(theirs, old_backup(folders))
    household = Household(folders)
    assert (totals(theirs), scores(theirs)) == (totals(household), scores(household))
    assert theirs.players.roster.last_seating == household.players.roster.last_seating
    assert brings_nothing(theirs, back_up(household))
    assert brings_nothing(household, back_up(theirs))


def test_a_correction_taken_back_in_1_1_does_not_return(here):
    old_game(here, key(1), {"Léa": 10}, correction(0, 5))
    older = old_backup(here)
    old_game(here, key(1), {"Léa": 10}, written=NOW + HOUR)
    assert brings_nothing(Household(here), older)


def test_a_correction_of_1_1_taken_back_here_does_not_return(here):
    old_game(here, key(1), {"Léa": 10}, correction(0, 5))
    household = Household(here)
    store(household, key(1), history(household, key(1)).undo())
    assert brings_nothing(household, old_backup(here))


def test_a_later_correction_in_1_1_brings_the_game_up_to_date(here, there):
    old_game(here, key(1), {"Léa": 10})
    old_game(there, key(1), {"Léa": 10}, correction(0, 5))
    household = Household(here)
    assert restore(household, old_backup(there, NOW + HOUR)).advanced == [key(1)]
    assert totals(household) == [{"Léa": 15}]


def test_an_old_course_that_went_another_way_is_kept_and_does_not_count(here, there):
    old_game(here, key(1), {"Léa": 10}, correction(0, 1))
    old_game(there, key(1), {"Léa": 10}, correction(0, 2))
    household = Household(here)
    assert restore(household, old_backup(there)).forked == 1
    assert (totals(household), scores(household)) == ([{"Léa": 11}, {"Léa": 12}], {"Léa": [11]})
    assert brings_nothing(household, old_backup(there))


def test_an_old_backups_rename_does_not_reach_our_namesake(here, there):
    old_game(here, key(1), {"Tom": 1})
    old_game(there, key(1), {"Tom": 2, "Max": 3})
    old_roster(there, "Tom", "Papa", key(1))
    household = Household(here)
    restore(household, old_backup(there))
    assert scores(household) == {"Max": [3], "Papa": [2], "Tom": [1]}


@pytest.mark.parametrize(
    ("same", "expected"), [(["Tom"], {"Papa": [1, 7]}), ([], {"Papa": [7], "Tom": [1]})]
)
def test_whoever_had_our_players_seat_in_an_old_game_is_asked_about(here, there, same, expected):
    """Their past starts earlier, so the two computers have given one seat two ids."""
    old_game(here, key(2), {"Tom": 2})
    old_roster(here, "Tom", "Papa", key(2))
    old_game(there, key(1), {"Tom": 1})
    old_game(there, key(2), {"Tom": 2}, correction(0, 5))
    household, path = Household(here), old_backup(there, NOW + HOUR)
    assert questions(household, path) == [("Tom", "Papa")]
    restore(household, path, same)
    assert scores(household) == expected


def test_a_merge_made_elsewhere_in_1_1_takes_no_game_from_our_player(here, there):
    for folders, moves in ((here, []), (there, [correction(0, 5)])):
        old_game(folders, key(1), {"Tom": 1})
        old_game(folders, key(2), {"Tommy": 2}, *moves)
    old_roster(there, "Tommy", "Tom", key(2))
    household = Household(here)
    restore(household, old_backup(there, NOW + HOUR))
    assert scores(household) == {"Tom": [1], "Tommy": [7]}


def test_a_game_stays_legal_if_our_player_joined_their_copy_of_it(here, there):
    joining = {"move": "join", "name": "Tom", "robot": None, "extra_seconds": 0, "boost": 0}
    for folders, moves in ((here, []), (there, [joining])):
        old_game(folders, key(1), {"Tom": 1})
        old_game(folders, key(2), {"Tommy": 2}, *moves)
    old_roster(here, "Tommy", "Tom", key(2))
    household = Household(here)
    assert restore(household, old_backup(there, NOW + HOUR)).advanced == [key(2)]
    assert [player.name for player in history(household, key(2)).game.players] == ["Tommy", "Tom"]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("same", "name"), [(["Léa B."], "Léa B."), ([], "Léa B. (2)")])
def test_a_namesake_in_a_released_backup_is_asked_about_once(ours, version, same, name):
    keep_game(ours, key(1), {"Léa B.": GOOD})
    path = SAMPLES / f"backup-{version}.justemot"
    assert questions(ours, path) == [("Léa B.", "Léa B.")]
    restore(ours, path, same)
    assert totals(ours)[:2] == [{"Léa B.": 215}, {name: 50, "Former player 2": 34}]
    assert brings_nothing(ours, path)


def test_the_backups_of_both_releases_know_their_common_game(ours):
    first, second = (SAMPLES / f"backup-{version}.justemot" for version in (1, 2))
    restore(ours, first)
    assert questions(ours, second) == []
    restored = restore(ours, second)
    assert (restored.already_here, restored.added) == (1, [key(5, 2)])
    assert brings_nothing(ours, first)
