import tomllib
from importlib import metadata

import pytest
import wine
import workshop
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = tomllib.loads((workshop.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
EXTRAS = PROJECT["project"]["optional-dependencies"]
DECLARED = [
    *PROJECT["build-system"]["requires"],
    *PROJECT["project"]["dependencies"],
    *(each for extra in EXTRAS.values() for each in extra if not each.startswith("juste-mot")),
]
PINS = map(Requirement, workshop.LOCK.read_text(encoding="utf-8").splitlines()[1:])
LOCKED = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in PINS}


@pytest.mark.parametrize("declared", sorted(set(DECLARED)))
def test_a_range_holds_its_locked_version_and_no_later_series(declared):
    wanted = Requirement(declared)
    locked = LOCKED[canonicalize_name(wanted.name)]
    major, minor, *_ = locked.split(".")
    assert locked in wanted.specifier
    assert f"{major}.{int(minor) + 1}" not in wanted.specifier


def test_whatever_the_game_and_its_tests_need_is_locked():
    names = [Requirement(each).name for each in PROJECT["project"]["dependencies"] + EXTRAS["test"]]
    for name in names:
        needs = map(Requirement, metadata.requires(name) or ())
        names += [
            each.name
            for each in needs
            if (not each.marker or each.marker.evaluate({"extra": ""})) and each.name not in names
        ]
    assert "shiboken6" in names
    assert [name for name in names if canonicalize_name(name) not in LOCKED] == []


def test_the_build_under_wine_is_given_what_only_windows_needs():
    assert f"pefile=={LOCKED['pefile']}" in wine.windows_only()
    assert not any(pin.startswith("macholib") for pin in wine.windows_only())
