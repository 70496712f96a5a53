"""Whatever a reader is given, it refuses it, or gives a value that can be used and saved."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from juste_mot_qt.storage.evenings import LATEST
from juste_mot_qt.storage.records.roster import ROSTER

from juste_mot_qt.exchange.backup import INDEX, Backup, BackupError
from juste_mot_qt.exchange.restore import restoring
from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.storage.household import HOUSE, OWN_DICE
from juste_mot_qt.storage.settings import SETTINGS
from juste_mot_qt.storage.stored_game import GAME
from juste_mot_qt.storage.summary import summarise
from tests.storage.homes import SAMPLES, files_under, home

fuzzing = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=HealthCheck,
)
FORMATS = {each.name: each for each in (GAME, SETTINGS, HOUSE, OWN_DICE, ROSTER, LATEST)}
ODD = [None, True, -1, 0, 1, 7, 2**70, 1.0, float("inf"), "", "\ud800", "x" * 3000, [], [[]], {}]
VALUES = st.sampled_from(ODD) | st.recursive(
    st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
BACKUP = SAMPLES / "backup-1.justemot"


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


@pytest.mark.parametrize("name", [*(f"{name}-1" for name in FORMATS), "game-2", "settings-2"])
@fuzzing
@given(st.data(), st.sampled_from([reshaped, reshaped, spliced]))
def test_stored_files(name, data, change):
    file_format = FORMATS[name.partition("-")[0]]
    changed = change(data.draw, (SAMPLES / f"{name}.json").read_bytes())
    try:
        value = file_format.decode(changed)
    except ValueError:
        return
    assert file_format.decode(file_format.encode(value)) == value
    if file_format is GAME:
        assert [each.total for each in summarise(value).columns] == value.history.game.totals


@settings(fuzzing, max_examples=30)
@given(st.data(), st.booleans())
def test_backups(tmp_path, data, inside):
    path = tmp_path / "fuzzed.justemot"
    if inside:
        with ZipFile(BACKUP) as source, ZipFile(path, "w") as target:
            chosen = data.draw(st.sampled_from(source.namelist()))
            for name in source.namelist():
                content = source.read(name)
                target.writestr(name, reshaped(data.draw, content) if name == chosen else content)
    else:
        path.write_bytes(spliced(data.draw, BACKUP.read_bytes()))
    shutil.rmtree(tmp_path / "homes", ignore_errors=True)
    household = home(tmp_path / "homes")
    try:
        restored = restoring(household, path).finish()
    except BackupError:
        assert files_under(tmp_path / "homes") == {}
        return
    again = home(tmp_path / "homes")
    assert list(again.evenings.stamps()) == restored.added
    assert results_csv(RecordBook(again).games(), "fr") == results_csv(
        RecordBook(household).games(), "fr"
    )
    assert household.troubles == again.troubles == []


@settings(fuzzing, max_examples=150)
@given(st.data())
def test_any_fields_in_a_backups_headers(tmp_path, data):
    content, path = bytearray(BACKUP.read_bytes()), tmp_path / "fuzzed.justemot"
    headers = [match.start() for match in re.finditer(rb"PK(\x01\x02|\x03\x04|\x05\x06)", content)]
    extremes = st.sampled_from([bytes(4), b"\xff" * 2, b"\xff" * 4, b"\x01\0", b"\0\x08"])
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.sampled_from(headers)) + data.draw(st.integers(4, 50))
        noise = data.draw(extremes | st.binary(min_size=1, max_size=4))
        content[place : place + len(noise)] = noise
    path.write_bytes(content)
    try:
        backup = Backup(path)
    except BackupError:
        return
    sound = Backup(BACKUP)
    assert backup.index == sound.index
    for member in ((SETTINGS,), (HOUSE,), (ROSTER,), *((GAME, key) for key in sound.index.games)):
        assert backup.content(*member) in (b"", sound.content(*member))


def test_no_damaged_byte_of_a_backups_directory_changes_what_is_read(tmp_path):
    data, path = BACKUP.read_bytes(), tmp_path / "damaged.justemot"
    sound = Backup(BACKUP)
    directory = data.index(b"PK\x01\x02")
    for place in (
        *range(60),
        *range(directory, directory + 150),
        *range(len(data) - 22, len(data)),
    ):
        path.write_bytes(data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
        try:
            backup = Backup(path)
        except BackupError:
            continue
        assert backup.read(INDEX) == sound.index
        assert backup.read(SETTINGS) in (None, sound.read(SETTINGS))
