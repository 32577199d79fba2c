"""Loops: cards that each have to go up before the next, all the way round."""

from collections import deque

from calcmath.coach.advice import Job, job_of
from calcmath.coach.reasons import card_name, owner
from calcmath.coach.slots import layout_of, slot_of
from calcmath.game import Position

Loop = tuple[Job, ...]
"""The first card covers the second, which its foundation needs before the third, which covers
the fourth, and so on. The last is needed before the first."""


def loop_from_parking(position: Position, plan: tuple[Job, ...], pile: int) -> Loop:
    """The shortest loop that parking here makes in the plan; none if some job avoids them all."""
    assert position.hand is not None
    rules, depth = position.rules, len(position.piles[pile])
    free = layout_of(rules).unfilled(position.heights)
    free -= sum(1 << slot_of(job.rank, job.foundation) for job in plan)
    slots = range(slot_of(position.hand, 0), slot_of(position.hand + 1, 0))
    loops = [_loop(job_of(rules, pile, depth, slot), plan) for slot in slots if free >> slot & 1]
    return min(loops, key=len)


def _loop(hand: Job, plan: tuple[Job, ...]) -> Loop:
    paths: deque[Loop] = deque([(hand,)])
    reached = set()
    while paths:
        path = paths.popleft()
        for below in plan[::-1]:
            if below.pile != path[-1].pile or below.depth >= path[-1].depth:
                continue
            for later in hand, *plan:
                if later.foundation == below.foundation and later.turn > below.turn:
                    if later == hand:
                        return *path, below
                    if later not in reached:
                        reached.add(later)
                        paths.append((*path, below, later))
    return ()


def loop_in_words(position: Position, loop: Loop) -> str:
    names = [card_name(position, job.rank) for job in (*loop, loop[0])]
    sentences = []
    for at in range(0, len(loop), 2):
        upper, lower, later = names[at : at + 3]
        covers = f"That {upper} covers" if at else f"The {upper} would cover"
        whose = "that" if at + 2 == len(loop) else "the"
        place = "" if at + 2 == len(loop) else f" in pile {loop[at + 2].pile + 1}"
        sentences.append(
            f"{covers} the {lower}, which the {owner(position, loop[at + 1].foundation)} "
            f"need before {whose} {'first ' * (at > 0 and whose == 'that')}{later}{place}."
        )
    return " ".join(sentences)
