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

# Each task's optional dependencies, and the modules that it runs with their arguments.
TASKS: dict[str, tuple[str, list[str]]] = {
    "play": ("", ["juste_mot_qt"]),
    "test": ("test", ["pytest -q -n auto"]),
    "lint": ("dev", ["ruff check .", "ruff format --check .", "mypy"]),
    "words": ("dev", ["tools.wordlists"]),
    "definitions": ("", ["tools.definitions"]),
    "dice": ("dev", ["tools.dice_search"]),
    "sounds": ("", ["tools.sounds"]),
    "translations": ("", ["tools.translations"]),
    "screens": ("dev", ["tools.screens"]),
    "benchmark": ("dev", ["tools.benchmark"]),
    "soak": ("dev", ["tools.soak"]),
}


def install(extra: str) -> None:
    """Install the project in place, unless nothing that it is built from has changed."""
    inputs = [ROOT / "pyproject.toml", *sorted((ROOT / "resources" / "words").rglob("*.*"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}"
    generated = ROOT / "resources" / "generated"
    if generated.is_dir() and stamp.is_file() and stamp.read_text() == digest:
        if not any(generated.glob("definitions-*.bin")):
            print("To fetch the missing definitions: python3 tools/run.py definitions", flush=True)
        return
    print("Setting up .venv; the first time takes a minute or two.", flush=True)
    if not (PYTHON.parent / ("pip.exe" if os.name == "nt" else "pip")).exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", project], cwd=ROOT, check=True)
    stamp.write_text(digest)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Le juste mot needs Python 3.11 or later.")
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
