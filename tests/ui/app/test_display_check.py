from pathlib import Path

import PySide6
import pytest

from juste_mot_qt.ui.app.display_check import debian_package, missing_libraries


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libX11.so.6", "libx11-6"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_traced_to_its_package(library, package):
    assert debian_package(library) == package


@pytest.mark.only_on("linux")
def test_every_library_that_a_plugin_lacks_is_found(tmp_path):
    real = Path(PySide6.__file__).parent / "Qt/plugins/platforms/libqxcb.so"
    needy = real.read_bytes().replace(b"libxcb-cursor", b"libxcb-absent")
    (tmp_path / "plugin.so").write_bytes(needy.replace(b"libxcb-icccm", b"libxcb-later"))
    missing = missing_libraries(tmp_path / "plugin.so")
    assert {"libxcb-absent.so.0", "libxcb-later.so.4"} <= set(missing)
    assert "libc.so.6" not in missing
