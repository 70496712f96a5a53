"""How much a device on the network may ask of the game. ``docs/phones.md`` states them."""

from dataclasses import dataclass

MOST_CONNECTIONS = 96
MOST_FROM_ONE_ADDRESS = 48
# In bytes.
LONGEST_REQUEST = 8192
LONGEST_MESSAGE = 512
LONGEST_BACKLOG = 1 << 18
# In seconds: to send a first request, and then between two requests of a phone that is in.
TO_INTRODUCE = 5
LONGEST_SILENCE = 8
# In seconds: a request for news is answered after this long, even with none.
LONGEST_HOLD = 2

MOST_PHONES = 16
MOST_WRONG_CODES = 10
# In seconds: a phone that has not been seen for this long has to scan the code again.
REMEMBERED_FOR = 12 * 3600


@dataclass
class Allowance:
    """A rate limit: ``most`` at once, which comes back at ``per_second``."""

    most: float
    per_second: float
    _spent: float = 0.0
    _when: float = 0.0

    def spend(self, now: float, cost: float = 1) -> bool:
        """False, with nothing spent, if that is more than is left."""
        self._spent = max(0.0, self._spent - (now - self._when) * self.per_second)
        self._when = now
        if self._spent + cost > self.most:
            return False
        self._spent += cost
        return True


def for_connections() -> Allowance:
    """Of one address. A page takes twenty to load, and a family may be behind one repeater."""
    return Allowance(most=160, per_second=30)


def for_messages() -> Allowance:
    """Of one phone."""
    return Allowance(most=80, per_second=30)


def for_moves() -> Allowance:
    """Of one phone, for what has the whole table saved and drawn again."""
    return Allowance(most=20, per_second=3)
