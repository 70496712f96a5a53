"""PyInstaller's recipe, for the three systems. make.py runs it once the icons are drawn."""

import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(SPECPATH)

import contents
import for_macos
import for_windows
from juste_mot_qt.language import LANGUAGES
from workshop import ICONS, PACKAGING, PROGRAM, TITLE, VERSION

LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

analysis = Analysis(
    [str(PACKAGING / "start.py")],
    datas=collect_data_files("juste_mot_qt"),
    hiddenimports=collect_submodules("juste_mot_qt"),
    excludes=list(contents.UNUSED_MODULES),
    # Loose modules let xz compress them together, which saves a megabyte of the largest installer.
    noarchive=LINUX,
)


def kept(entries):
    return [
        (destination, source, kind)
        for destination, source, kind in entries
        if contents.wanted(destination, LANGUAGES)
        and not (LINUX and kind == "BINARY" and contents.from_the_system(destination, source))
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = for_windows.four_numbers(VERSION)
    strings = [info.StringStruct(*each) for each in for_windows.DESCRIPTION.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=PROGRAM,
    console=LINUX,
    upx=False,
    icon=str(ICONS / f"{PROGRAM}.ico") if WINDOWS else None,
    version=windows_version() if WINDOWS else None,
)
folder = COLLECT(program, kept(analysis.binaries), kept(analysis.datas), name=PROGRAM, upx=False)

if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ICONS / f"{PROGRAM}.icns"),
        bundle_identifier=for_macos.BUNDLE_IDENTIFIER,
        version=VERSION,
        info_plist=for_macos.info_plist(LANGUAGES),
    )
