import sys

from juste_mot_qt.cli import main

if __name__ == "__main__":
    sys.exit(main())
