"""Imports point one way, only the window uses Qt, and only the phones' server uses the network."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = "juste_mot_qt"
ROOT = Path(__file__).parents[1] / PACKAGE
SHARED = {"", "collector", "language", "long_jobs", "network", "shipped", "terminal", "wording"}
BELOW_THE_TOP = SHARED | {"rules", "words", "robots", "storage", "records", "exchange"}
# What each part may import besides itself. "" is the package, which holds the version.
MAY_IMPORT = {
    "": set(),
    "collector": set(),
    "language": set(),
    "long_jobs": {"collector"},
    "network": set(),
    "shipped": set(),
    "terminal": set(),
    "rules": set(),
    "wording": {"language", "rules"},
    "words": SHARED | {"rules"},
    "robots": SHARED | {"rules", "words"},
    "storage": SHARED | {"rules", "words"},
    "records": SHARED | {"rules", "words", "storage"},
    "exchange": BELOW_THE_TOP,
    "play": BELOW_THE_TOP,
    "ui": BELOW_THE_TOP | {"play"},
    "commands": BELOW_THE_TOP | {"play"},
    "cli": BELOW_THE_TOP | {"commands", "ui"},
    "__main__": {"cli"},
}
OUTSIDE_PACKAGES = {
    "storage": {"appdirs", "cattrs"},
    "exchange": {"bs4", "python_calamine"},
    "ui": {"PySide6", "shiboken6"},
}
NETWORK = (
    *("socket", "socketserver", "ssl", "http", "urllib.request", "ftplib", "smtplib", "poplib"),
    *("imaplib", "telnetlib", "xmlrpc", "asyncio", "PySide6.QtWebEngineCore"),
    *("PySide6.QtWebEngineWidgets", "PySide6.QtWebSockets"),
)
# Only these may listen or connect, and only with these packages.
FOR_PHONES = ("ui/phones/", "ui/app/smoke_test/phone_driver.py")
PHONE_PACKAGES = ("PySide6.QtNetwork", "http.HTTPStatus", "segno", "h11")
# The parts of ui, from the bottom up. Each may import only itself and those on earlier lines.
UI_TIERS = (
    "look",
    "kit runtime",
    "choices dice sound",
    "sheet",
    "dialogs",
    "start table",
    "phones",
    "app",
)
TIER = {name: tier for tier, names in enumerate(UI_TIERS) for name in names.split()}


def imported(path, source):
    package = ".".join([PACKAGE, *path.parent.parts])
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def part_of(names):
    return "" if not names or names[0] in ("__init__", "__version__") else names[0]


def allowed(path, name):
    names = path.with_suffix("").parts
    part, (top, *rest) = part_of(names), name.split(".")
    if any(f"{name}.".startswith(f"{each}.") for each in PHONE_PACKAGES):
        return path.as_posix().startswith(FOR_PHONES)
    if any(f"{name}.".startswith(f"{each}.") for each in NETWORK):
        return False
    if top == PACKAGE and part == part_of(rest) == "ui":
        return rest[1] == names[1] or TIER[rest[1]] < TIER[names[1]]
    if top == PACKAGE:
        return part_of(rest) in {part, *MAY_IMPORT[part]}
    return top in sys.stdlib_module_names or top in OUTSIDE_PACKAGES.get(part, ())


def faults(path, source):
    return [name for name in imported(path, source) if not allowed(path, name)]


def test_every_module_keeps_to_its_layer():
    paths = [path.relative_to(ROOT) for path in ROOT.rglob("*.py")]
    assert Path("rules/game.py") in paths
    found = {path: faults(path, (ROOT / path).read_bytes()) for path in paths}
    assert {path.as_posix(): names for path, names in found.items() if names} == {}


def test_no_module_imports_itself_through_others():
    paths = [path.relative_to(ROOT) for path in ROOT.rglob("*.py")]
    needs = {
        ".".join([PACKAGE, *path.with_suffix("").parts]): {
            module
            for name in imported(path, (ROOT / path).read_bytes())
            for module in (name, name.rpartition(".")[0])
        }
        for path in paths
    }
    order = list(TopologicalSorter(needs).static_order())
    assert order.index(f"{PACKAGE}.rules.game") < order.index(f"{PACKAGE}.ui.app.window")


def test_no_module_lies_loose_at_the_top_of_ui():
    assert [path.name for path in (ROOT / "ui").glob("*.py")] == ["__init__.py"]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("rules/game.py", "from juste_mot_qt.language import tr"),
        ("rules/game.py", "import appdirs"),
        ("words/house.py", "from ..storage import tables"),
        ("storage/games.py", "from juste_mot_qt import robots"),
        ("storage/games.py", "from juste_mot_qt.records import book"),
        ("records/book.py", "from juste_mot_qt.exchange import backup"),
        ("play/table.py", "from PySide6.QtCore import QTimer"),
        ("cli.py", "def late():\n    from PySide6.QtCore import Qt"),
        ("ui/kit/panel.py", "from juste_mot_qt.ui.app.window import Window"),
        ("ui/dialogs/menu.py", "from ..table import page"),
        ("ui/app/window.py", "from urllib import request"),
        ("ui/app/window.py", "from PySide6.QtNetwork import QTcpSocket"),
        ("ui/phones/server.py", "from http.client import HTTPConnection"),
    ],
)
def test_a_wrong_import_is_caught(path, source):
    assert len(faults(Path(path), source)) == 1


def test_no_widget_reaches_past_the_controllers_views():
    """The table holds the seed and the hidden words."""
    reaching = [
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr == "_table")
        or (isinstance(node, ast.alias) and node.name in ("Table", "Evening"))
    ]
    assert set(reaching) == {"ui/runtime/controller.py"}
