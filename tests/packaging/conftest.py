import sys
from pathlib import Path

# The folder cannot be imported as a package: pytest itself needs another one called “packaging”.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
