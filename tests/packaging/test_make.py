import configparser
import plistlib
import sys
from xml.etree import ElementTree

import for_linux
import for_macos
import for_windows
import make
import pytest
import wine
import workshop

from juste_mot_qt import __version__
from juste_mot_qt.terminal import APPLICATION


@pytest.mark.parametrize(
    ("here", "system", "named"),
    [
        ("linux", "linux", ["dpkg-shlibdeps: install the Debian package dpkg-dev", "appstreamcli"]),
        ("linux", "windows", ["makensis: install NSIS", "wine:", "micromamba:"]),
        ("windows", "windows", ["makensis: install NSIS"]),
        ("macos", "macos", ["hdiutil:", "codesign:"]),
        ("linux", "macos", ["cannot be built on linux"]),
    ],
)
def test_a_build_names_what_it_lacks_before_it_starts(monkeypatch, capsys, here, system, named):
    monkeypatch.setattr(make, "HERE", here)
    monkeypatch.setattr(workshop.shutil, "which", lambda _tool: None)
    assert make.main([system]) == 1
    told = capsys.readouterr()
    assert [each for each in named if each not in told.err] == []
    assert told.out == ""


def test_a_tool_that_fails_or_is_absent_stops_the_build():
    with pytest.raises(workshop.BuildError, match="status 7"):
        workshop.call(sys.executable, "-c", "raise SystemExit(7)")
    with pytest.raises(workshop.BuildError, match="missing: no-such-tool"):
        workshop.call("no-such-tool")


def test_a_build_that_cannot_get_the_definitions_fails(monkeypatch, tmp_path, capsys):
    def call(*command):
        if command[1:] == ("-m", "tools.definitions"):
            raise workshop.BuildError("pip cannot fetch the definitions")

    monkeypatch.setattr(make, "BUILD", tmp_path)
    monkeypatch.setattr(make, "require", lambda _tools: None)
    monkeypatch.setattr(make, "call", call)
    assert make.main([]) == 1
    assert "cannot fetch the definitions" in capsys.readouterr().err


def test_an_installer_over_50_megabytes_is_refused(tmp_path):
    path = tmp_path / "setup.exe"
    with path.open("wb") as file:
        file.truncate(50_000_000)
        assert make.check_size(path).endswith("50.0 MB")
        file.truncate(50_000_001)
    with pytest.raises(workshop.BuildError, match="over the limit"):
        make.check_size(path)


@pytest.mark.parametrize(
    ("version", "debian", "windows"),
    [
        ("1.2.3", "1.2.3", (1, 2, 3, 0)),
        ("2.10", "2.10", (2, 10, 0, 0)),
        ("1.1.0rc2", "1.1.0~rc2", (1, 1, 0, 0)),
        ("1.1.0.dev4", "1.1.0~dev4", (1, 1, 0, 0)),
    ],
)
def test_the_version_takes_each_systems_form(version, debian, windows):
    assert for_linux.debian_version(version) == debian
    assert for_windows.four_numbers(version) == windows


def test_the_menu_entry_its_icons_and_its_description_agree(tmp_path):
    (tmp_path / "48.png").write_bytes(b"a picture")
    share = tmp_path / "share"
    for_linux.write_shared_files(share, tmp_path)
    component = ElementTree.parse(next(share.glob("metainfo/*")))
    assert component.find("releases/release").get("version") == for_linux.debian_version(
        __version__
    )
    # Wayland finds a window's icon by the name that the program gives it.
    assert component.findtext("launchable") == f"{APPLICATION}.desktop"
    entry = configparser.ConfigParser()
    entry.read(share / "applications" / f"{APPLICATION}.desktop", encoding="utf-8")
    icon = entry["Desktop Entry"]["Icon"]
    assert (share / f"icons/hicolor/48x48/apps/{icon}.png").read_bytes() == b"a picture"
    assert (share / f"icons/hicolor/scalable/apps/{icon}.svg").is_file()
    assert entry["Desktop Entry"]["Exec"] == workshop.PROGRAM


def test_the_mac_application_declares_its_languages():
    described = plistlib.loads(plistlib.dumps(for_macos.info_plist(("fr", "en"))))
    assert described["CFBundleLocalizations"] == ["fr", "en"]
    assert described["CFBundleVersion"] == __version__
    assert "_" not in for_macos.BUNDLE_IDENTIFIER


def test_the_stand_in_for_icu_forwards_what_qt_imports():
    qt_core = b"\x05\x00ucnv_open\0\x07\x00UCNV_TO_U_CALLBACK_SUBSTITUTE\0ucnv_open failed\0"
    assert wine.forwarding(qt_core, "78").splitlines()[2:] == [
        "UCNV_TO_U_CALLBACK_SUBSTITUTE = icuuc78.UCNV_TO_U_CALLBACK_SUBSTITUTE_78",
        "ucnv_open = icuuc78.ucnv_open_78",
    ]
