"""Runs the tests on Linux with a Windows Python, under Wine, and the installers' PySide.

python3 packaging/wine_tests.py [pytest's arguments]
"""

import sys

import make
import wine
from workshop import BuildError, call, require


def main(words: list[str]) -> int:
    try:
        require(wine.TOOLS)
        print("Setting up a Windows Python in build/wine", flush=True)
        python, wheel = make.prepare()
        windows_python = wine.prepare(python, f"{wheel}[test]")
        call(*windows_python, "-m", "pytest", "-q", "-rfEs", "-n", "auto", *words)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
