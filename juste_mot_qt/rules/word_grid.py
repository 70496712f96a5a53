"""Many words laid out so that all of them can be counted at once."""


class WordGrid:
    """The words are the rows. In a sum each has one byte of a long integer, so that adding a
    column adds to them all at once. Twelve digits cannot overflow a byte.
    """

    def __init__(self, words: list[str]) -> None:
        self.height = len(words)
        width = max(map(len, words), default=0)
        rows = "".join([word.ljust(width) for word in words]).encode("ascii")
        self._columns = [rows[column::width] for column in range(width)]
        self._uses: dict[str, bytes] = {}

    def row_sums(self, values: bytes | bytearray) -> int:
        """``values`` gives a number to each of the 256 codes that a letter may have."""
        return sum(int.from_bytes(column.translate(values)) for column in self._columns)

    def uses(self, letter: str) -> bytes:
        """How many times each word has the letter."""
        if letter not in self._uses:
            only_this = (bytes(ord(letter)) + b"\1").ljust(256, b"\0")
            self._uses[letter] = self.row_sums(only_this).to_bytes(self.height)
        return self._uses[letter]
