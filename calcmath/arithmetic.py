"""Arithmetic on a clock whose hours run from 1 to its size, so that a king is 13, never 0."""

from functools import lru_cache
from math import gcd


def wrap(number: int, size: int) -> int:
    """The hour on which `number` lands."""
    return (number - 1) % size + 1


@lru_cache(maxsize=256)
def sequence(step: int, size: int) -> tuple[int, ...]:
    """The hours that hops of `step` visit, up to their first return to the top of the clock."""
    hops = size // gcd(step, size)
    return tuple(wrap(step * hop, size) for hop in range(1, hops + 1))


def never_visited(step: int, size: int) -> tuple[int, ...]:
    """The hours that hops of `step` miss, however long they go on."""
    visited = set(sequence(step, size))
    return tuple(hour for hour in range(1, size + 1) if hour not in visited)


def working_steps(size: int) -> tuple[int, ...]:
    """The steps that visit every hour."""
    return tuple(step for step in range(1, size) if gcd(step, size) == 1)


def place(hour: int, step: int, size: int) -> int:
    """Which hop lands on `hour`: a division on the clock. The step must visit every hour."""
    return wrap(hour * pow(step, -1, size), size)


def hop_sum(start: int, step: int, size: int) -> str:
    """The sum behind one hop, such as `4+2=6` or `12+2−13=1`."""
    taken_away = f"−{size}" if start + step > size else ""
    return f"{start}+{step}{taken_away}={wrap(start + step, size)}"
