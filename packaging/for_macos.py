"""The macOS application's description, and its disk image."""

import platform
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from workshop import (
    AUTHORS,
    DIST,
    IDENTIFIER,
    PROGRAM,
    TITLE,
    VERSION,
    BuildError,
    add_notices,
    call,
    emptied,
)

_XCODE = "Apple's command line tools (xcode-select --install)"
TOOLS = dict.fromkeys(("hdiutil", "ditto", "codesign", "lipo", "install_name_tool"), _XCODE)
_WAITS = (5, 10, 20, 40)
# Apple allows no underscore.
BUNDLE_IDENTIFIER = IDENTIFIER.replace("_", "-")


def info_plist(languages: tuple[str, ...]) -> dict[str, object]:
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without these, the system's file and print dialogs stay in English.
        "CFBundleLocalizations": list(languages),
        "CFBundleAllowMixedLocalizations": True,
        "LSApplicationCategoryType": "public.app-category.word-games",
        "LSMinimumSystemVersion": "15.0",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": f"© {AUTHORS}",
        "NSPrincipalClass": "NSApplication",
        "NSRequiresAquaSystemAppearance": False,
    }


def pack(frozen: Path) -> list[Path]:
    volume = emptied(frozen.with_name("volume"))
    application = volume / f"{TITLE}.app"
    # Unlike a plain copy, ditto keeps the links and attributes that the signature covers.
    call("ditto", frozen / application.name, application)
    call("codesign", "--verify", "--deep", "--strict", application)
    (volume / "Applications").symlink_to("/Applications")
    add_notices(emptied(volume / "Licences"))
    image = DIST / f"{PROGRAM}-{VERSION}-{platform.machine()}.dmg"
    options = ("-volname", TITLE, "-fs", "HFS+", "-format", "ULMO", "-ov")
    create = partial(call, "hdiutil", "create", *options, "-srcfolder", volume, image)
    # It fails now and then with "Resource busy", while the system scans the new volume.
    for seconds in _WAITS:
        with suppress(BuildError):
            create()
            return [image]
        time.sleep(seconds)
    create()
    return [image]
