"""Le juste mot, the word game with letter dice and an hourglass.

The command line is the only interface offered to other programs. Every module of this
package is internal and may change in any release.
"""

__version__ = "1.2.0"

__all__ = ["__version__"]
