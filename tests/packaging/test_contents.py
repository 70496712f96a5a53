import ast
import re
from pathlib import Path

import contents
import pytest

ROOT = Path(__file__).parents[2]
FRAMEWORK = "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}"


def imported_modules():
    for path in (ROOT / "juste_mot_qt").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def test_nothing_that_the_game_imports_is_left_out():
    modules = set(imported_modules())
    qt = {name.removeprefix("PySide6.Qt") for name in modules if name.startswith("PySide6.Qt")}
    assert "Multimedia" in qt
    assert qt <= contents.QT_LIBRARIES
    assert {name.split(".")[0] for name in modules}.isdisjoint(contents.UNUSED_MODULES)


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Multimedia.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/QtPrintSupport.abi3.so",
        "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/translations/qtbase_fr.qm",
        r"PySide6\Qt6Svg.dll",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"juste_mot_qt\resources\translations\juste_mot_fr.qm",
        "libQt6XcbQpa.so.6",
        "VCRUNTIME140.dll",
        FRAMEWORK.format("DBus"),
    ],
)
def test_what_the_game_uses_is_kept(name):
    assert contents.wanted(name, ("fr", "en"))


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/lib/libQt6MultimediaWidgets.so.6",
        "PySide6/Qt/lib/libQt6FFmpegStub-va.so.2",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\opengl32sw.dll",
        r"PySide6\swresample-5.dll",
        "QtQml",
        "icuuc.dll",
        "libcrypto-3-x64.dll",
        "icudt78.dll",
        "api-ms-win-crt-time-l1-1-0.dll",
        FRAMEWORK.format("Pdf"),
    ],
)
def test_the_rest_is_left_out(name):
    assert not contents.wanted(name, ("fr", "en"))


@pytest.mark.parametrize(
    ("source", "system"),
    [
        ("/lib/x86_64-linux-gnu/libstdc++.so.6", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", False),
        ("/build/environment/lib/python3.11/site-packages/PySide6/Qt/lib/libicuuc.so.73", False),
    ],
)
def test_linux_supplies_its_own_libraries(source, system):
    assert contents.from_the_system(source.rpartition("/")[2], source) is system


def test_the_notices_name_every_licence_file_and_no_other():
    folder = ROOT / "resources" / "licences"
    named = set(re.findall(r"`([\w-]+\.txt)`", (ROOT / "NOTICES.md").read_text(encoding="utf-8")))
    assert named | {"juste-mot.txt"} == {path.name for path in folder.iterdir()}
    assert (folder / "juste-mot.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
