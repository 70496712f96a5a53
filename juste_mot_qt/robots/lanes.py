"""Rows of fixed-point numbers, each row held in one integer.

One operation on long integers then adds or compares a whole row, many times faster than a loop.
"""

import struct
from collections.abc import Sequence

LANE_BITS = 64
# The 32 bits below the point keep eight rounds of rounding under a billionth of a point each.
UNIT = 1 << 32


def pack(numbers: Sequence[int]) -> int:
    """The first number is in the lowest lane. Each must leave its lane's top bit clear."""
    return int.from_bytes(struct.pack(f"<{len(numbers)}Q", *numbers), "little")


class Lanes:
    """Arithmetic on packed rows of one width. Plain ``+`` adds two rows, and ``*`` scales one."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.ones = pack([1] * width)
        self._whole = (1 << LANE_BITS * width) - 1
        self._tops = self.ones << LANE_BITS - 1

    def unpack(self, row: int) -> tuple[int, ...]:
        return struct.unpack(f"<{self.width}Q", row.to_bytes(self.width * LANE_BITS // 8, "little"))

    def window(self, longer: int, start: int) -> int:
        """The row that begins at this lane of a longer one."""
        return (longer >> LANE_BITS * start) & self._whole

    def greater(self, first: int, second: int) -> int:
        """The greater number of each lane."""
        # A lane's borrowed top bit survives the subtraction only where the first is the greater.
        lead = (first | self._tops) - second
        ahead = lead & self._tops
        if not ahead:
            return second
        if ahead == self._tops:
            return first
        return second + (lead & (ahead - (ahead >> LANE_BITS - 1)))
