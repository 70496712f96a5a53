"""The Debian package and the portable archive."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import time
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from workshop import (
    AUTHORS,
    DIST,
    ICONS,
    IDENTIFIER,
    PACKAGING,
    PROGRAM,
    ROOT,
    VERSION,
    BuildError,
    add_notices,
    call,
    emptied,
)

TOOLS = {
    "objdump": "the Debian package binutils",
    "strip": "the Debian package binutils",
    "dpkg-deb": "the Debian package dpkg",
    "dpkg-shlibdeps": "the Debian package dpkg-dev",
    "xz": "the Debian package xz-utils",
    "desktop-file-validate": "the Debian package desktop-file-utils",
    "appstreamcli": "the Debian package appstream",
}
TEMPLATES = PACKAGING / "linux"
# Qt uses it for GNOME's own dialogs where GTK is installed, and does without it elsewhere.
_OPTIONAL_PLUGIN = "libqgtk3.so"
# Many desktops lack these small libraries, and an archive cannot ask for them.
_CARRIED = re.compile(r"\s*(libxcb-(?:cursor|icccm|image|keysyms|render-util|util)\.\S+) => (\S+)")


def pack(frozen: Path) -> list[Path]:
    return [*pack_deb(frozen), _archive(frozen / PROGRAM)]


def pack_deb(frozen: Path) -> list[Path]:
    folder = frozen / PROGRAM
    # A Python that was compiled by hand is mostly debugging symbols.
    call("strip", *folder.rglob("libpython*.so*"), *folder.rglob("lib-dynload/*.so"))
    _check_libraries(folder)
    return [_package(folder, frozen.with_name("package"))]


def debian_version(version: str) -> str:
    """A tilde makes a pre-release sort before its release."""
    return re.sub(r"\.?(a|b|rc|dev)(?=\d)", r"~\1", version)


def filled(name: str, **values: str) -> str:
    moment = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    return Template((TEMPLATES / name).read_text(encoding="utf-8")).substitute(
        values,
        identifier=IDENTIFIER,
        authors=AUTHORS,
        maintainer=f"{AUTHORS} <{os.environ.get('DEBEMAIL', 'nobody@juste-mot.invalid')}>",
        version=debian_version(VERSION),
        day=moment.date().isoformat(),
        moment=format_datetime(moment),
    )


def write_shared_files(share: Path, icons: Path) -> None:
    """The menu entry, the icons, the software centre's description and the documents."""
    texts = {
        f"applications/{PROGRAM}.desktop": filled(f"{PROGRAM}.desktop"),
        f"metainfo/{IDENTIFIER}.metainfo.xml": filled("metainfo.xml"),
        f"doc/{PROGRAM}/copyright": filled("copyright", licence=(ROOT / "LICENSE").read_text()),
        f"doc/{PROGRAM}/changelog.gz": filled("changelog"),
        f"doc/{PROGRAM}/NOTICES.md.gz": (ROOT / "NOTICES.md").read_text(encoding="utf-8"),
    }
    files = {name: text.encode() for name, text in texts.items()}
    drawing = ROOT / "resources" / "icons" / f"{PROGRAM}.svg"
    files[f"icons/hicolor/scalable/apps/{drawing.name}"] = drawing.read_bytes()
    for icon in icons.glob("*.png"):
        files[f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{PROGRAM}.png"] = icon.read_bytes()
    for name, content in files.items():
        path = share / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _binaries(folder: Path) -> list[Path]:
    libraries = [path for path in _files(folder) if ".so" in path.suffixes]
    return [folder / PROGRAM, *(path for path in libraries if path.name != _OPTIONAL_PLUGIN)]


def _linked(folder: Path) -> list[str]:
    search = {"LD_LIBRARY_PATH": str(folder / "_internal"), "LC_ALL": "C"}
    return call("ldd", *_binaries(folder), capture=True, variables=search).splitlines()


def _check_libraries(folder: Path) -> None:
    if missing := sorted({line.split()[0] for line in _linked(folder) if "not found" in line}):
        raise BuildError(
            f"These libraries are missing: {', '.join(missing)}. "
            "Install the packages listed in packaging/linux/build-packages.txt."
        )


def _dependencies(folder: Path, desk: Path) -> str:
    """The packages that hold the libraries which the program links to, with their versions."""
    # dpkg-shlibdeps works only in what looks like a source package.
    (emptied(desk / "debian") / "control").touch()
    found = call(
        *("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info"),
        f"-l{folder / '_internal'}",
        *_binaries(folder),
        capture=True,
        folder=desk,
    )
    return found.strip().removeprefix("shlibs:Depends=")


def _set_modes(root: Path) -> None:
    """Whatever the builder's umask, and the wheels' habit of marking everything executable."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name == PROGRAM else 0o644)


def _package(frozen: Path, desk: Path) -> Path:
    root = emptied(desk) / "root"
    folder, share = root / "usr" / "lib" / PROGRAM, root / "usr" / "share"
    shutil.copytree(frozen, folder, symlinks=True)
    (emptied(root / "usr" / "bin") / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    write_shared_files(share, ICONS)
    call("desktop-file-validate", *share.glob("applications/*"))
    call("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*"))
    files, notes = _files(root), emptied(root / "DEBIAN")
    architecture = call("dpkg", "--print-architecture", capture=True).strip()
    control = filled(
        "control",
        architecture=architecture,
        kilobytes=str(sum(path.stat().st_size // 1024 + 1 for path in files)),
        depends=_dependencies(folder, desk),
    )
    (notes / "control").write_text(control, encoding="utf-8")
    sums = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )
    (notes / "md5sums").write_text("".join(sums), encoding="utf-8")
    _set_modes(root)
    package = DIST / f"{PROGRAM}_{VERSION}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package, capture=True)
    return package


def _archive(frozen: Path) -> Path:
    folder = frozen.with_name(f"{PROGRAM}-{VERSION}")
    shutil.copytree(frozen, folder, symlinks=True)
    add_notices(folder)
    carried = {match[1]: Path(match[2]) for match in map(_CARRIED.match, _linked(folder)) if match}
    for name, library in carried.items():
        shutil.copyfile(library, folder / "_internal" / name)
        owner = call("dpkg", "--search", f"*/{name}", capture=True).partition(":")[0]
        shutil.copyfile(f"/usr/share/doc/{owner}/copyright", folder / "licences" / f"{owner}.txt")
    _set_modes(folder)
    archive = DIST / f"{PROGRAM}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ("--use-compress-program=xz --threads=0", "--owner=0", "--group=0", "--sort=name")
    call("tar", "-cf", archive, *options, folder.name, folder=folder.parent)
    return archive
