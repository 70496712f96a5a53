"""Whatever a reader is given, it refuses it, or gives a value that can be used and saved."""

import json
import re
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from tests.exchange.archives import rows
from tests.storage.homes import SAMPLES, back_up, home, key, restore

fuzzing = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=HealthCheck,
)
OLD_FILES = {
    "settings-2": "config/settings.json",
    **{f"{name}-1": f"data/{name}.json" for name in ("house", "dice", "roster", "latest")},
    **{
        f"game-{name}": f"data/{key(5, number).path}"
        for number, name in enumerate(("1", "2", "2-seating", "2-real-dice"), 1)
    },
}
ODD = [None, True, -1, 0, 1, 7, 2**70, 1.0, float("inf"), "", "\ud800", "x" * 3000, [], [[]], {}]
VALUES = st.sampled_from(ODD) | st.recursive(
    st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
BACKUP = SAMPLES / "backup-3.justemot"


def places(content):
    for name in content if isinstance(content, dict) else range(len(content)):
        yield content, name
        if isinstance(content[name], dict | list):
            yield from places(content[name])


def reshaped(draw, data):
    content = json.loads(data)
    everywhere = list(places(content))
    holder, name = draw(st.sampled_from(everywhere))
    if draw(st.integers(0, 4)):
        other, its_name = draw(st.sampled_from(everywhere))
        holder[name] = draw(VALUES | st.just(json.loads(json.dumps(other[its_name]))))
    else:
        del holder[name]
    return json.dumps(content).encode()


def spliced(draw, data):
    # Counted from the end, where an archive keeps its directory.
    place = len(data) - draw(st.integers(0, len(data)))
    noise = draw(st.binary(max_size=4))
    return data[:place] + noise + data[place + draw(st.sampled_from([len(noise), 0, 50])) :]


def check_usable(household):
    """Each game opens to the totals that the book gives it, and all of it can be backed up."""
    games = RecordBook(household).games()
    for record in games:
        game = household.games.load(record.key).history.game
        played = {game.players[seat].name: game.totals[seat] for seat in game.seats}
        assert {result.name: result.total for result in record.results} == played
    assert results_csv(games, "fr").count(b"\r\n") > len(games)
    assert reading_backup(back_up(household)).finish().damaged == 0


@settings(fuzzing, max_examples=50)
@given(st.data(), st.sampled_from(list(OLD_FILES)), st.sampled_from([reshaped, reshaped, spliced]))
def test_old_files(tmp_path, data, chosen, change):
    root = Path(mkdtemp(dir=tmp_path))
    for name, place in OLD_FILES.items():
        content = (SAMPLES / f"{name}.json").read_bytes()
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).write_bytes(change(data.draw, content) if name == chosen else content)
    household = Household(Folders.under(root))
    left_out = [notice.path for notice in household.database.notices]
    assert left_out in ([], [root / OLD_FILES[chosen]])
    assert len(household.games.summaries()) == 4 - sum("game" in path.name for path in left_out)
    check_usable(household)


@pytest.mark.parametrize("version", [2, 3])
@fuzzing
@given(st.data(), st.sampled_from([True, True, False]))
def test_backups(tmp_path, version, data, inside):
    root, sound = Path(mkdtemp(dir=tmp_path)), SAMPLES / f"backup-{version}.justemot"
    path = root / "fuzzed.justemot"
    if inside:
        with ZipFile(sound) as source, ZipFile(path, "w") as target:
            chosen = data.draw(st.sampled_from(source.namelist()))
            for name in source.namelist():
                content = source.read(name)
                target.writestr(name, reshaped(data.draw, content) if name == chosen else content)
    else:
        path.write_bytes(spliced(data.draw, sound.read_bytes()))
    household = home(root)
    if data.draw(st.booleans()):
        restore(household, sound)
    before = rows(household)
    try:
        restore(household, path)
    except FileError:
        assert rows(household) == before
        return
    after = rows(household)
    restore(household, path)
    assert rows(household) == after
    check_usable(home(root))


@pytest.fixture(scope="module")
def sound():
    return reading_backup(BACKUP).finish().contents


def check_refused_or_faithful(path, sound):
    """Damage to the archive may cost parts, which are then counted. It never alters one."""
    try:
        backup = reading_backup(path).finish()
    except FileError:
        return
    read = backup.contents
    assert read.members == sound.members and set(read.games) <= set(sound.games)
    assert read.houses.items() <= sound.houses.items()
    lost = len(sound.games) - len(read.games) + len(sound.houses) - len(read.houses)
    assert backup.damaged == lost + (read.dice != sound.dice) + (read.settings != sound.settings)


@settings(fuzzing, max_examples=60)
@given(st.data())
def test_any_fields_in_a_backups_headers(tmp_path, sound, data):
    content, path = bytearray(BACKUP.read_bytes()), tmp_path / "fuzzed.justemot"
    headers = [match.start() for match in re.finditer(rb"PK(\x01\x02|\x03\x04|\x05\x06)", content)]
    extremes = st.sampled_from([bytes(4), b"\xff" * 2, b"\xff" * 4, b"\x01\0", b"\0\x08"])
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.sampled_from(headers)) + data.draw(st.integers(4, 50))
        noise = data.draw(extremes | st.binary(min_size=1, max_size=4))
        content[place : place + len(noise)] = noise
    path.write_bytes(content)
    check_refused_or_faithful(path, sound)


def test_no_damaged_byte_of_a_backups_directory_changes_what_is_read(tmp_path, sound):
    data, path = BACKUP.read_bytes(), tmp_path / "damaged.justemot"
    directory = data.index(b"PK\x01\x02")
    names = range(data.rindex(b"house-en.json"), data.rindex(b"dice.json"))
    ends = *range(60), *range(len(data) - 22, len(data))
    for place in (*ends, *range(directory, directory + 70), *names):
        path.write_bytes(data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
        check_refused_or_faithful(path, sound)
