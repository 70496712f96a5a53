"""Imports point one way, only the window uses Qt, and nothing reaches for the network."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = "juste_mot_qt"
ROOT = Path(__file__).parents[1] / PACKAGE
SHARED = {"", "language", "shipped", "wording"}
BELOW_THE_TOP = SHARED | {"rules", "words", "robots", "storage"}
# What each part may import besides itself. "" is the package, which holds the version.
MAY_IMPORT = {
    "": set(),
    "language": set(),
    "shipped": set(),
    "rules": set(),
    "wording": {"language", "rules"},
    "words": SHARED | {"rules"},
    "robots": SHARED | {"rules", "words"},
    "storage": SHARED | {"rules", "words"},
    "ui": BELOW_THE_TOP,
    "commands": BELOW_THE_TOP,
    "cli": BELOW_THE_TOP | {"commands", "ui"},
    "__main__": {"cli"},
}
OUTSIDE_PACKAGES = {"storage": {"appdirs"}, "ui": {"PySide6", "shiboken6"}}
NETWORK = (
    *("socket", "socketserver", "ssl", "http", "urllib.request", "ftplib", "smtplib", "poplib"),
    *("imaplib", "telnetlib", "xmlrpc", "asyncio", "PySide6.QtWebEngineCore"),
    *("PySide6.QtWebEngineWidgets", "PySide6.QtWebSockets", "PySide6.QtNetwork"),
)
# These two only let a second launch wake the first, through a pipe on the same computer.
LOCAL_ONLY = {"PySide6.QtNetwork.QLocalServer", "PySide6.QtNetwork.QLocalSocket"}


def imported(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def part_of(names):
    return "" if not names or names[0] in ("__init__", "__version__") else names[0]


def allowed(part, name):
    top, *rest = name.split(".")
    if name not in LOCAL_ONLY and any(f"{name}.".startswith(f"{each}.") for each in NETWORK):
        return False
    if top == PACKAGE:
        return part_of(rest) in {part, *MAY_IMPORT[part]}
    return top in sys.stdlib_module_names or top in OUTSIDE_PACKAGES.get(part, ())


def faults(path, source):
    part = part_of(path.with_suffix("").parts)
    package = ".".join([PACKAGE, *path.parent.parts])
    return [name for name in imported(source, package) if not allowed(part, name)]


def test_every_module_keeps_to_its_layer():
    paths = [path.relative_to(ROOT) for path in ROOT.rglob("*.py")]
    assert Path("rules/game.py") in paths
    found = {path: faults(path, (ROOT / path).read_bytes()) for path in paths}
    assert {path.as_posix(): names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("rules/game.py", "from juste_mot_qt.language import tr"),
        ("rules/game.py", "import appdirs"),
        ("words/house.py", "from ..storage import shapes"),
        ("storage/backup.py", "from juste_mot_qt import robots"),
        ("cli.py", "def late():\n    from PySide6.QtCore import Qt"),
        ("ui/window.py", "from urllib import request"),
        ("ui/window.py", "from PySide6.QtNetwork import QTcpSocket"),
    ],
)
def test_a_wrong_import_is_caught(path, source):
    assert len(faults(Path(path), source)) == 1
