"""Refreshes requirements.lock: the newest version of each package that pyproject.toml allows.

The one file serves every system and every Python, so a line may carry a condition.
"""

import subprocess
import sys
import tomllib

from tools.run import LOCK, ROOT

_HEADING = "# Every install takes these versions. To refresh them: python3 tools/run.py lock\n"


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    oldest_python = project["project"]["requires-python"].partition(",")[0].lstrip(">=")
    groups = project["project"]["optional-dependencies"].values()
    wanted = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    wanted += [each for group in groups for each in group if not each.startswith("juste-mot")]
    # Hatchling asks for it only when it installs in place, so nothing declares it.
    wanted.append("editables")
    resolved = subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "compile", "-", "--universal", "--system-certs"),
            *("--python-version", oldest_python, "--no-header", "--no-annotate", "--quiet"),
        ],
        input="\n".join(wanted),
        stdout=subprocess.PIPE,
        text=True,
    )
    if not resolved.returncode:
        LOCK.write_text(_HEADING + resolved.stdout, encoding="utf-8", newline="\n")
    return resolved.returncode


if __name__ == "__main__":
    sys.exit(main())
