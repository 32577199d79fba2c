"""Slowing wrong guesses. Each count belongs to one device, so a guesser delays only themselves."""

import math
import time
from collections.abc import Callable, Hashable

_MOST_REMEMBERED = 10_000


class Allowance:
    """`free` tries at once, and then one more every `seconds`."""

    def __init__(
        self, free: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._free, self._seconds, self._clock = free, seconds, clock
        self._whole_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable) -> int:
        """Seconds until the next try, or 0."""
        owed = self._whole_at.get(key, -math.inf) - self._clock()
        return math.ceil(max(0, owed - (self._free - 1) * self._seconds))

    def spend(self, key: Hashable) -> None:
        now = self._clock()
        self._whole_at[key] = max(now, self._whole_at.pop(key, now)) + self._seconds
        if len(self._whole_at) > _MOST_REMEMBERED:
            del self._whole_at[next(iter(self._whole_at))]


class Guesses:
    """The allowances are generous, because some networks give a whole room one address."""

    def __init__(self) -> None:
        self.codes = Allowance(60, 2)  # by address
        self.passcodes = Allowance(40, 10)  # by address
        self.one_passcode = Allowance(4, 30)  # by address and pupil
        self.new_names = Allowance(40, 60)  # by address
