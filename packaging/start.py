"""Where the frozen program begins."""

import sys

from juste_mot_qt.cli import main


def borrow_console() -> None:
    """On Windows the program has no console, so it prints to the one that started it, if any."""
    if sys.platform == "win32":
        import ctypes

        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            sys.stdout = sys.stdout or open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115, PTH123
            sys.stderr = sys.stderr or open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115, PTH123


if __name__ == "__main__":
    # Without arguments, closing that console must not close the game.
    if sys.argv[1:]:
        borrow_console()
    sys.exit(main())
