import builtins
import subprocess
import sys
from pathlib import Path

import pytest

from juste_mot_qt.ui.app.bytecode import FILE_NAME, keeping_bytecode

PYSIDE = """
import sys
from pathlib import Path
from juste_mot_qt.ui.app.tuning import import_pyside
compiled = []
sys.addaudithook(lambda event, what: event == "compile" and compiled.append(str(what[1])))
import_pyside(Path(sys.argv[1]))
from PySide6.QtCore import QSize
print(any("shibokensupport" in name for name in compiled), __import__.__name__, QSize(3, 4).width())
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Gives what a module's source works out, and whether it had to be compiled."""
    compiled, plain = [], compile
    monkeypatch.setattr(builtins, "compile", lambda *a, **k: compiled.append(a) or plain(*a, **k))

    def start(source=b"answer = 6 * 7"):
        compiled.clear()
        names, before = {}, builtins.compile
        with keeping_bytecode(tmp_path / "cache"):
            exec(compile(source, "module.py", "exec"), names)
        assert builtins.compile is before
        return names["answer"], bool(compiled)

    return start


def test_a_source_is_compiled_again_only_if_it_or_python_changes(start, monkeypatch):
    assert [start(), start()] == [(42, True), (42, False)]
    assert [start(b"answer = 1"), start(b"answer = 1")] == [(1, True), (1, False)]
    monkeypatch.setattr(sys, "version", "4.0")
    assert start(b"answer = 1") == (1, True)


def test_no_damage_to_the_file_is_believed(start, tmp_path):
    start()
    path = tmp_path / "cache" / FILE_NAME
    sound = path.read_bytes()
    flips = (sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(len(sound)))
    for damaged in (b"", sound[:4], sound[:-1], bytes(len(sound)), *flips):
        path.write_bytes(damaged)
        assert start() == (42, True)
    assert start() == (42, False)


def test_a_folder_that_cannot_be_written_is_done_without(start, tmp_path):
    (tmp_path / "cache").touch()
    assert [start(), start()] == [(42, True), (42, True)]


def test_pyside_is_not_compiled_twice_and_does_not_keep_the_import_statement(tmp_path):
    for _ in range(2):
        command = [sys.executable, "-c", PYSIDE, tmp_path]
        printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert printed == "False __import__ 3\n"
