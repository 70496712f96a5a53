"""Every kind of bad file, for every stored format."""

import json
import re
from collections import namedtuple

import pytest

from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.evenings import LATEST
from juste_mot_qt.storage.game_format import GAME
from juste_mot_qt.storage.household import HOUSE, OWN_DICE
from juste_mot_qt.storage.records.roster import ROSTER
from juste_mot_qt.storage.settings import SETTINGS
from tests.rules.playing import GOOD, begin, play
from tests.storage.homes import SAMPLES, files_under, home, key, mishaps, store

Stored = namedtuple("Stored", "format place value")
STORED = {
    "settings": Stored(SETTINGS, "config/settings.json", lambda home: home.settings),
    "house": Stored(HOUSE, "data/house.json", lambda home: home.house("fr")),
    "dice": Stored(OWN_DICE, "data/dice.json", lambda home: home.own_dice),
    "roster": Stored(ROSTER, "data/roster.json", lambda home: home.roster),
    "latest": Stored(LATEST, "data/latest.json", lambda home: home.evenings.latest()),
    "game": Stored(
        GAME,
        f"data/evenings/{key(5).evening}/game-001.json",
        lambda home: home.evenings.load(key(5)),
    ),
}


def with_content(data, value):
    kept = ("format", "version")
    content = {name: old if name in kept else value for name, old in json.loads(data).items()}
    return json.dumps(content).encode()


def with_version(data, version):
    return re.sub(rb'"version": 1', b'"version": ' + version, data)


DAMAGE = {
    "empty": lambda data, limit: b"",
    "cut": lambda data, limit: data[: len(data) // 2],
    "zeroed": lambda data, limit: bytes(len(data)),
    "zeroed-end": lambda data, limit: data[:-9] + bytes(9),
    "binary": lambda data, limit: bytes(range(256)),
    "list": lambda data, limit: b"[1, 2]",
    "foreign": lambda data, limit: b'{"name": "another program"}',
    "other-format": lambda data, limit: data.replace(b"juste-mot/", b"juste-mot/other-"),
    "wrong-shape": lambda data, limit: with_content(data, [{"a": None}]),
    "nulls": lambda data, limit: with_content(data, None),
    "huge-number": lambda data, limit: with_content(data, 10**40),
    "not-a-number": lambda data, limit: with_content(data, float("nan")),
    "endless-number": lambda data, limit: with_version(data, b"9" * 50_000),
    "negative-version": lambda data, limit: with_version(data, b"-1"),
    "deep": lambda data, limit: with_version(data, b"[" * 100_000 + b"]" * 100_000),
    "too-large": lambda data, limit: data + b" " * limit,
}
OTHER = play(begin("Tom"), GOOD[:1])
each_format = pytest.mark.parametrize("stored", STORED.values(), ids=STORED)


def install(root, stored):
    """A home with two other evenings, and the sample of a format with its spare."""
    household = home(root)
    store(household, key(1), OTHER)
    store(household, key(2), OTHER)
    path = root / "Hélène Dupont" / stored.place
    path.parent.mkdir(parents=True, exist_ok=True)
    data = (SAMPLES / f"{stored.format.name}-1.json").read_bytes()
    for each in (path, spare_of(path)):
        each.write_bytes(data)
    return path, data


def spare_of(path):
    return path.with_name(path.name + ".spare")


def start(root, stored):
    household = home(root)
    return household, stored.value(household)


@each_format
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_is_set_aside_and_the_last_good_one_used(tmp_path, stored, damage):
    path, data = install(tmp_path, stored)
    _, good = start(tmp_path, stored)
    bad = damage(data, stored.format.limit)
    path.write_bytes(bad)
    household, value = start(tmp_path, stored)
    assert (value, mishaps(household)) == (good, [Mishap.RESTORED])
    aside = household.troubles[0].path
    assert (aside.name, aside.read_bytes() == bad) == (path.name + ".damaged-1", True)
    aside.unlink()
    household, value = start(tmp_path, stored)
    assert (value, household.troubles) == (good, [])


@each_format
def test_with_no_good_copy_it_starts_and_loses_no_other_evening(tmp_path, stored):
    path, data = install(tmp_path, stored)
    _, good = start(tmp_path, stored)
    for time in (1, 2):
        for each in (path, spare_of(path)):
            each.write_bytes(data[:-9])
        household, value = start(tmp_path, stored)
        assert mishaps(household) == [Mishap.DAMAGED]
        assert household.troubles[0].path.name == f"{path.name}.damaged-{time}"
        assert value != good
        assert household.evenings.load(key(1)).history == OTHER


@each_format
def test_a_newer_file_is_reported_and_never_touched(tmp_path, stored):
    path, data = install(tmp_path, stored)
    for each in (path, spare_of(path)):
        each.write_bytes(with_version(data, b"3"))
    household, _ = start(tmp_path, stored)
    assert [(each.mishap, each.path) for each in household.troubles] == [(Mishap.NEWER, path)]
    household.change_settings(volume=1)
    household.keep_house("fr", household.house("fr"))
    household.keep_own_dice(())
    household.keep_roster(ROSTER.decode((SAMPLES / "roster-1.json").read_bytes()))
    store(household, household.evenings.next_game(key(5)), OTHER)
    after = files_under(tmp_path)
    assert after[path] == after[spare_of(path)] == with_version(data, b"3")
    assert home(tmp_path).settings.volume == 1


def test_the_file_kept_beside_a_newer_one_survives_damage_too(tmp_path):
    path, data = install(tmp_path, STORED["settings"])
    path.write_bytes(with_version(data, b"3"))
    home(tmp_path).change_settings(volume=1)
    path.with_name("settings.v2.json").write_bytes(b"")
    household = home(tmp_path)
    assert (household.settings.volume, mishaps(household)) == (1, [Mishap.NEWER, Mishap.RESTORED])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_is_sound(tmp_path, encoding):
    path, data = install(tmp_path, STORED["settings"])
    good = home(tmp_path).settings
    path.write_bytes(data.decode().replace("\n", "\r\n").encode(encoding))
    household = home(tmp_path)
    assert (household.settings, household.troubles) == (good, [])


def test_a_damaged_game_gives_way_to_the_one_before_it(tmp_path):
    household = home(tmp_path)
    store(household, key(1), OTHER)
    household.evenings.path(key(1, 2)).write_bytes(b"{")
    assert home(tmp_path).evenings.latest()[0] == key(1)
