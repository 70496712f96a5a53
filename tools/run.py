"""Sets up a private Python environment in .venv, then plays, tests or runs one of the tools.

python3 tools/run.py play|test|lint|TOOL [arguments]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
# The variables that hold pip to the lock, in the project's isolated build too. pip would split a
# plain path at its spaces.
LOCKED = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), LOCK.as_uri())

# Each task's optional dependencies, and the modules that it runs with their arguments.
TASKS: dict[str, tuple[str, list[str]]] = {
    "play": ("", ["juste_mot_qt"]),
    "test": ("test", ["pytest -q -n auto --dist worksteal"]),
    "lint": ("dev", ["ruff check .", "ruff format --check .", "mypy"]),
    "words": ("dev", ["tools.wordlists"]),
    "definitions": ("", ["tools.definitions"]),
    "dice": ("dev", ["tools.dice_search"]),
    "sounds": ("", ["tools.sounds"]),
    "translations": ("", ["tools.translations"]),
    "screens": ("dev", ["tools.screens"]),
    "benchmark": ("dev", ["tools.benchmark"]),
    "soak": ("dev", ["tools.soak"]),
    "lock": ("lock", ["tools.lock"]),
}


def install(extra: str) -> None:
    """Install the project in place, unless nothing that it is built from has changed."""
    inputs = [ROOT / "pyproject.toml", LOCK, *sorted((ROOT / "resources" / "words").rglob("*.*"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}"
    generated = ROOT / "resources" / "generated"
    if generated.is_dir() and stamp.is_file() and stamp.read_text() == digest:
        if not any(generated.glob("definitions-*.bin")):
            print("To fetch the missing definitions: python3 tools/run.py definitions", flush=True)
        return
    print("Setting up .venv; the first time takes a minute or two.", flush=True)
    # Made afresh for another lock, so that it keeps no package of the last one.
    made_for = ENVIRONMENT / LOCK.name
    if not (made_for.is_file() and made_for.read_bytes() == LOCK.read_bytes()):
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        made_for.write_bytes(LOCK.read_bytes())
    project = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # A range that was just changed may shut out the lock that is about to be refreshed.
    variables = os.environ | ({} if extra == "lock" else LOCKED)
    subprocess.run([*pip, "--editable", project], cwd=ROOT, env=variables, check=True)
    stamp.write_text(digest)


def main(words: list[str]) -> int:
    if not (3, 11) <= sys.version_info < (3, 15):
        sys.exit("Le juste mot needs Python 3.11 to 3.14.")
    if not words or words[0] not in TASKS:
        print(f"usage: python3 tools/run.py {'|'.join(TASKS)} [arguments]", file=sys.stderr)
        return 2
    extra, commands = TASKS[words[0]]
    try:
        install(extra)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed: see above. Debian and Ubuntu need the package python3-venv.")
    for command in commands:
        if status := subprocess.call([str(PYTHON), "-m", *command.split(), *words[1:]], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
