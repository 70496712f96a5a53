"""The first start after 1.0 or 1.1. The expected figures are those that the release itself gave."""

import errno
import io
import shutil
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.setup import Handicap, Player
from juste_mot_qt.storage import atomic
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.notices import Mishap, Notice
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import GameKey, Progress, Sand, SavedDraft
from juste_mot_qt.words.house import Ruling
from tests.command_line import run
from tests.languages import for_french
from tests.play.sitting import Sitting, latest_game
from tests.rules.playing import CHALET, DICE
from tests.storage.homes import (
    NOW,
    PowerCutError,
    failing_disk,
    files_under,
    full_disk,
    key,
    released_home,
    totals,
)
from tests.storage.old_homes import (
    correction,
    document,
    old_game,
    old_roster,
    read_json,
    renaming,
    without_id,
    write_json,
)

FIRST_EVENING = [
    {"Léa": 215, "Papa": 194, "Mamie": 0, "Robot": 194},
    {"Léa": 194, "Papa": 215, "Former player 3": 217},
]
LAST_EVENING = [{"Léa": 194, "Papa": 215, "Zoé": 0}, {"Léa": 100, "Papa": 79, "Zoé": 100}]
TOTALS = {
    "1.0": [*FIRST_EVENING, {"Léa": 215, "Papa": 194}, *LAST_EVENING],
    "1.1": [*FIRST_EVENING, {"Léa": 215, "Papa": 32}, {"Léa": 215}, *LAST_EVENING],
}
OTHERS = {"Mamie": (1, 0, 0), "Zoé": (1, 0, 0), "Robot": (1, 0, 194)}
GAMES_WINS_AND_MEANS = {
    "1.0": {"Léa": (4, 2, 204.5), "Papa": (4, 1, 204.5), **OTHERS},
    "1.1": {"Léa": (5, 2, 206.6), "Papa": (4, 1, 208), **OTHERS},
}
SETTINGS = Settings(hourglass_seconds=90, look="dark", volume=35, guide_seen=True)
DAHU, ZUT = Ruling("dahu", WordKind.ANIMAL, True), Ruling("zut", WordKind.WORD, False)
LATER = NOW + timedelta(hours=1)
each_release = pytest.mark.parametrize("release", TOTALS)


@pytest.fixture
def folders(tmp_path):
    return released_home(tmp_path, "1.1")


def with_ending(path, ending):
    return path.with_name(path.name + ending)


def scores(household):
    players = RecordBook(household).players()
    return {each.name: [played.result.total for played in each.progress] for each in players}


@each_release
def test_everything_arrives_and_the_old_files_stay_as_they_were(tmp_path, release):
    folders = released_home(tmp_path, release)
    before = files_under(tmp_path)
    first = Household(folders)
    assert (first.database.notices, first.is_new) == ([], False)
    assert files_under(tmp_path).items() > before.items()
    for path in before:
        path.unlink()
    household = Household(folders)
    book = RecordBook(household)
    assert totals(household) == TOTALS[release]
    figures = {
        each.name: (each.games, each.wins, each.mean) for each in book.players() if each.games
    }
    assert figures == GAMES_WINS_AND_MEANS[release]
    assert [each.name for each in book.deleted_players()] == ["Oncle"]
    assert (household.settings, household.house("fr").rulings) == (SETTINGS, (DAHU, ZUT))
    assert household.own_dice == for_french(replace(DICE, name="Boîte de Mamie"))
    zoe = Player("Zoé", handicap=Handicap(30, young=release == "1.1"))
    seating = household.players.roster.last_seating
    assert list(map(without_id, seating)) == [Player("Léa"), Player("Papa"), zoe]
    assert seating == latest_game(household).history.game.players


def test_what_only_1_1_kept_arrives_too(folders):
    household = Household(folders)
    [removed] = RecordBook(household).removed_games()
    assert removed.key == key(2, 2)
    assert {each.name: each.total for each in removed.results} == {"Léa": 0, "Mamie": 215}
    assert household.house("en").rulings == (Ruling("yeet", WordKind.WORD, True),)
    assert household.games.load(key(3)).language == "en"
    offered = [player.name for player in household.players.roster.known]
    assert offered == ["Léa", "Papa", "Zoé", "Mamie", "Lae"]


@pytest.mark.parametrize(
    ("release", "progress", "seconds"),
    [
        ("1.0", Progress({5: Sand(90_000, 41_000)}), 90),
        ("1.1", Progress({5: Sand(180_000, 101_000)}, {}, {1: SavedDraft("saut", True)}), 180),
    ],
)
def test_the_game_in_play_goes_on_where_it_was_left(tmp_path, release, progress, seconds):
    saved = latest_game(Household(released_home(tmp_path, release)))
    game = saved.history.game
    assert (saved.key, saved.progress) == (key(4, 2), progress)
    assert (game.pending(0).word, game.next_rules.hourglass_seconds) == ("Arles", seconds)
    sitting = Sitting(tmp_path)
    sitting.play_to_the_end()
    games = RecordBook(sitting.household).evenings()[0].games
    assert [(each.key, each.counted) for each in games] == [(key(4), True), (key(4, 2), True)]
    assert sitting.game.sheet(0).entry(Classic.CITY).word == "Arles"


def test_the_evening_last_played_is_offered_even_if_it_is_not_the_newest(folders):
    write_json(folders.data / "latest.json", document("latest", 1, evening=key(1).evening))
    assert Household(folders).games.latest().key == key(1, 2)


def test_the_old_files_are_read_only_once(folders):
    Household(folders)
    old_game(folders, key(9), {"Max": 10})
    assert totals(Household(folders)) == TOTALS["1.1"]


@each_release
@pytest.mark.parametrize("spoil", [lambda path: path.write_text("{"), lambda path: path.unlink()])
def test_spares_stand_in_for_damaged_and_missing_files(tmp_path, release, spoil):
    folders = released_home(tmp_path, release)
    for path in list(tmp_path.rglob("*.json")):
        spoil(path)
    household = Household(folders)
    assert (totals(household), household.database.notices) == (TOTALS[release], [])
    assert (household.settings, household.house("fr").rulings) == (SETTINGS, (DAHU, ZUT))
    assert len(household.own_dice) == 1


@pytest.mark.parametrize(
    ("copies", "total"),
    [
        ({"": 1, ".spare": 2}, 1),
        ({"": 1, ".spare": 2, ".pending": 3}, 3),
        ({"": 1, ".spare": 2, ".pending": None}, 2),
        ({"": 1, ".pending": None}, 1),
        ({".pending": 3}, 3),
    ],
)
def test_the_newest_sound_copy_of_a_file_is_taken(tmp_path, copies, total):
    folders, draft = Folders.under(tmp_path), Folders.under(tmp_path / "draft")
    (folders.data / key(1).path).parent.mkdir(parents=True)
    for ending, points in copies.items():
        old_game(draft, key(1), {"Léa": points})
        (draft.data / key(1).path).rename(with_ending(folders.data / key(1).path, ending))
    household = Household(folders)
    assert (totals(household), household.database.notices) == ([{"Léa": total}], [])


@pytest.mark.parametrize(("written", "volume", "zut"), [(LATER, 5, True), (NOW, 35, False)])
def test_side_files_are_merged_and_the_later_word_stands(folders, written, volume, zut):
    for path in (folders.config / "settings.json", folders.data / "house.json"):
        write_json(path, read_json(path), NOW + timedelta(minutes=30))
    rulings = [{"word": word, "kind": "word", "accepted": True} for word in ("wesh", "zut")]
    [dice] = read_json(folders.data / "dice.json")["sets"]
    alias = {"written": "mamie", "robot": None, "name": "Mémé", "deleted": False}
    aliases = [alias | {"evenings": [key(1).evening]}]
    sides = {
        folders.config / "settings.v2.json": document("settings", 2, volume=5, muted=True),
        folders.data / "house.v1.json.spare": document("house", 1, rulings=rulings),
        folders.data / "dice.v2-2.json": document(
            "dice", 2, sets=[dice, dice | {"language": "en"}]
        ),
        folders.data / "roster.v1.json.pending": document("roster", 1, aliases=aliases),
    }
    for path, content in sides.items():
        write_json(path, content, written)
    household = Household(folders)
    assert household.settings == replace(SETTINGS, volume=volume, muted=True)
    wesh = Ruling("wesh", WordKind.WORD, True)
    assert household.house("fr").rulings == (DAHU, wesh, ZUT._replace(accepted=zut))
    assert sorted(each.language for each in household.own_dice) == ["en", "fr"]
    assert list(totals(household)[0]) == ["Léa", "Papa", "Mémé", "Robot"]


def test_a_side_file_that_1_1_had_merged_does_not_bring_back_a_removed_word(folders):
    wesh = {"word": "wesh", "kind": "word", "accepted": True}
    write_json(folders.data / "house.v1.json.merged-1", document("house", 1, rulings=[wesh]))
    assert Household(folders).house("fr").rulings == (DAHU, ZUT)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:99],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"seat": 0', b'"seat": 7'),
        lambda data: data.replace(b'"version": 2', b'"version": 3'),
        lambda data: data.replace(b'"round": 5', b'"round": Infinity'),
    ],
)
def test_a_file_with_no_sound_copy_is_named_and_the_rest_arrives(folders, tmp_path, spoil):
    path = folders.data / key(4, 2).path
    for copy in (path, with_ending(path, ".spare")):
        copy.write_bytes(spoil(copy.read_bytes()))
    before = files_under(tmp_path)
    household = Household(folders)
    assert household.database.notices == [Notice(Mishap.LEFT_OUT, path)]
    assert totals(household) == TOTALS["1.1"][:-1]
    assert files_under(tmp_path).items() > before.items()


def test_a_file_that_another_program_holds_is_named_with_the_reason(folders, monkeypatch):
    def opening(path, real=io.FileIO):
        if path.name.startswith("dice.json"):
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path)

    monkeypatch.setattr(atomic, "_PAUSE", 0)
    monkeypatch.setattr(io, "FileIO", opening)
    [notice] = Household(folders).database.notices
    assert (notice.path.name.split(".")[0], notice.errno) == ("dice", errno.EACCES)


def test_a_power_cut_at_any_step_costs_nothing(tmp_path):
    for cut in count():
        folders = released_home(tmp_path / str(cut), "1.1")
        before = files_under(tmp_path / str(cut))
        try:
            with failing_disk(lambda _, place, cut=cut: place >= cut and PowerCutError()) as steps:
                Household(folders)
        except PowerCutError:
            household = Household(folders)
        else:
            break
        assert (totals(household), household.database.notices) == (TOTALS["1.1"], [])
        assert (household.settings, household.database.fault) == (SETTINGS, None)
        assert files_under(tmp_path / str(cut)).items() > before.items()
    assert {"write", "sync", "replace"} <= set(steps)


def test_on_a_full_disk_the_games_are_there_and_move_in_once_there_is_room(folders, tmp_path):
    before = files_under(tmp_path)
    with full_disk():
        household = Household(folders)
        assert (totals(household), files_under(tmp_path)) == (TOTALS["1.1"], before)
    assert household.database.catch_up()
    shutil.rmtree(folders.data / "evenings")
    assert totals(Household(folders)) == TOTALS["1.1"]


@each_release
def test_every_computer_derives_these_ids_and_this_trail(tmp_path, release):
    """The two samples begin with the same game, each in its release's format."""
    household = Household(released_home(tmp_path, release))
    game = household.games.load(key(1))
    assert game.id == "0cd07ffda10c49b2"
    assert {player.name: player.id for player in game.history.players} == {
        "Léa": "d937282740c22bff",
        "Papa": "0864ef0fb12aa7bf",
        "Mamie": "c951538192e3471e",
        "Robot": "a631fa8a265d6f3a",
    }
    assert game.trail == (
        "0cd07ffd3cadc8ef67aa94e10a01f59eff6384380b70ac0fb5d3d4ae8452e4e7a59abe61"
        "0cb34b26a75e43df4f0805517851bcbdb170fc838bfcc7e1bc5ae2732ec1539884291825"
        "c20d54562b9d659d10b17edbe20c3a3d54f406f134c0a05b102aeb57"
    )


def test_a_correction_continues_the_trail_and_a_rename_is_no_part_of_it(tmp_path):
    def moved_in(name, *moves):
        old_game(Folders.under(tmp_path / name), key(1), {"Léa": 10}, *moves)
        return Household(Folders.under(tmp_path / name)).games.load(key(1))

    plain, renamed = moved_in("plain"), moved_in("renamed", renaming(0, "Mamie"))
    one, other = moved_in("one", correction(0, 1)), moved_in("other", correction(0, 2))
    assert plain.id == renamed.id == one.id == other.id
    assert plain.trail == renamed.trail == one.trail[:-8] == other.trail[:-8]
    assert one.trail != other.trail


def test_two_courses_that_1_1_kept_side_by_side_still_count_once(tmp_path):
    folders = Folders.under(tmp_path)
    old_game(folders, key(1), {"Léa": 10}, correction(0, 1))
    old_game(folders, GameKey(f"{key(1).evening}-2"), {"Léa": 10}, correction(0, 2))
    household = Household(folders)
    assert (totals(household), scores(household)) == ([{"Léa": 11}, {"Léa": 12}], {"Léa": [11]})


@pytest.mark.parametrize(
    ("where", "names", "renames", "expected"),
    [
        (key(2), ["Léa", "Tom"], [(0, "Mamie")], {"Mamie": [1, 3], "Tom": [2, 4]}),
        (key(2), ["Léa", "Tom"], [(0, "LÉA")], {"LÉA": [1, 3], "Tom": [2, 4]}),
        (
            key(2),
            ["Léa", "Tom"],
            [(0, "x"), (1, "Léa"), (0, "Tom")],
            {"Léa": [1, 4], "Tom": [2, 3]},
        ),
        (key(2), ["Léa", "Tom"], [(1, "Max"), (0, "Tom")], {"Léa": [1], "Max": [2, 4], "Tom": [3]}),
        (key(1, 2), ["Tom"], [(0, "Léa")], {"Léa": [1, 3], "Tom": [2]}),
    ],
)
def test_renames_at_the_table_reach_as_far_as_in_1_1(tmp_path, where, names, renames, expected):
    folders = Folders.under(tmp_path)
    old_game(folders, key(1), {"Léa": 1, "Tom": 2})
    old_game(folders, where, dict(zip(names, count(3))), *(renaming(*each) for each in renames))
    assert scores(Household(folders)) == expected


def test_a_name_that_the_book_had_freed_is_somebody_elses(tmp_path):
    folders = Folders.under(tmp_path)
    old_game(folders, key(1), {"Tom": 1})
    old_game(folders, key(2), {"Tom": 2})
    old_roster(folders, "Tom", "Papa", key(1))
    assert scores(Household(folders)) == {"Papa": [1], "Tom": [2]}


@each_release
def test_commands_read_the_old_files_and_write_nothing(tmp_path, release):
    folders = released_home(tmp_path, release)
    struck = {"word": "salut", "kind": "word", "accepted": False}
    write_json(folders.data / "house.json", document("house", 1, rulings=[struck]))
    before = files_under(tmp_path)
    games = run(folders, "results", "--json", "--rounds").json
    assert [game["totals"] for game in games] == TOTALS[release]
    assert list(games[0]["rounds"][0]["entries"]) == list(TOTALS[release][0])
    assert "struck" in run(folders, "score", str(CHALET), "5", "salut").out
    assert files_under(tmp_path) == before


def test_a_command_names_an_old_file_that_it_cannot_read(folders):
    for path in folders.data.glob("house.json*"):
        path.write_text("{")
    status, out, err = run(folders, "score", str(CHALET), "5", "salut")
    assert (status, out) == (0, "salut: 13 points\n")
    assert err.endswith(f"is left out: {folders.data / 'house.json'}\n")
