"""The wrong answers that pupils are likely to give, and what to say to each."""

from collections.abc import Iterable
from typing import NamedTuple

from calcmath.arithmetic import wrap
from calcmath.game.words import FULL_DECK_RANKS

_MOST_LAPS = 30


class Mistake(NamedTuple):
    name: str  # for the teacher: the same whatever the numbers, so that it can be counted
    reply: str  # for the pupil: a nudge that does not give the answer away


def likely(answer: int, guesses: Iterable[tuple[int, str, str]]) -> dict[int, Mistake]:
    """Mistakes from (wrong answer, name, reply). The first wins a tie; a right one is left out."""
    mistakes: dict[int, Mistake] = {}
    for value, name, reply in guesses:
        if value != answer:
            mistakes.setdefault(value, Mistake(name, reply))
    return mistakes


def hop_mistakes(start: int, step: int, size: int = FULL_DECK_RANKS) -> dict[int, Mistake]:
    """For "start here and hop on by `step`". A negative step hops backwards."""
    total, answer = start + step, wrap(start + step, size)
    guesses = _zero_for_the_top(answer, size)
    if total > size:
        reply = f"Good adding! But this clock stops at {size}. What do you take away?"
        guesses.append((total, f"forgot to take away {size}", reply))
    if total < 1:
        reply = f"You went back past 1. On this clock, the number before 1 is {size}."
        guesses.append((total, f"forgot to add {size}", reply))
    if size < total < 2 * size:
        reply = f"Did you take away {size - 1}? One lap of this clock is {size}."
        guesses.append((total - size + 1, f"took away {size - 1}", reply))
    one_short = wrap(total - (1 if step > 0 else -1), size)
    guesses += [
        (one_short, "counted the starting place", f"So close! Don’t count {start} itself."),
        (wrap(start - step, size), "went the wrong way", "That is the other way round the clock."),
    ]
    return likely(answer, guesses)


def card_mistakes(total: int, size: int = FULL_DECK_RANKS) -> dict[int, Mistake]:
    """For "on which card does `total` land?", where a whole number of laps is the top card."""
    answer = wrap(total, size)
    return likely(answer, [*_zero_for_the_top(answer, size), *_division_slips(total, size)])


def remainder_mistakes(total: int, size: int = FULL_DECK_RANKS) -> dict[int, Mistake]:
    """For "what is the remainder when `total` is divided by `size`?"."""
    reply = f"If {size} were left over, you could take away one more {size}."
    guesses = [(size, f"{size} for remainder 0", reply)] if total % size == 0 else []
    return likely(total % size, [*guesses, *_division_slips(total, size)])


def _zero_for_the_top(answer: int, size: int) -> list[tuple[int, str, str]]:
    name = "0 for the king" if size == FULL_DECK_RANKS else "0 for the top of the clock"
    reply = "Nothing is left over, true. But there is no 0 here. What is at the top of the clock?"
    return [(0, name, reply)] if answer == size else []


def _division_slips(total: int, size: int) -> list[tuple[int, str, str]]:
    if total <= size:
        return []
    slips = [
        (total, f"forgot to take away {size}", f"Right so far. Now take away laps of {size}."),
        (
            total // size,
            "quotient for remainder",
            f"That is how many {size}s fit in. What is left over?",
        ),
    ]
    slips += [
        (left, "stopped too soon", f"Keep going: another {size} can come off.")
        for left in range(wrap(total, size) + size, total, size)[:_MOST_LAPS]
    ]
    if size == FULL_DECK_RANKS:
        reply = "Did you take away 12s? One lap of this clock is 13."
        slips.append((wrap(total, size - 1), "took away 12", reply))
    return slips
