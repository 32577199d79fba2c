"""Slots: the places on the foundations. A slot is one foundation's turn for one rank.

Slot `4 * (rank - 1) + foundation` is also that bit of a mask, so a set of slots is an integer.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from calcmath.game import Move, Position, Rules
from calcmath.game.moves import HAND, foundation_spot, pile_spot
from calcmath.game.rules import FOUNDATIONS
from calcmath.game.words import FULL_DECK_RANKS

SLOTS = FOUNDATIONS * FULL_DECK_RANKS
NO_SLOT = -1

Labelling = tuple[tuple[int, ...], ...]
"""The slot that each parked card waits for, laid out like `Position.piles`."""


def slot_of(rank: int, foundation: int) -> int:
    return FOUNDATIONS * (rank - 1) + foundation


def rank_of(slot: int) -> int:
    return slot // FOUNDATIONS + 1


def foundation_of(slot: int) -> int:
    return slot % FOUNDATIONS


def mask_of(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


class Layout:
    """How a rule set strings the slots together. Its lists are indexed by slot."""

    def __init__(self, rules: Rules) -> None:
        self.chains = [
            [slot_of(rank, foundation) for rank in order]
            for foundation, order in enumerate(rules.orders)
        ]
        self.height = [0] * SLOTS  # Cards beneath this one on its foundation.
        self.to_go = [0] * SLOTS  # Cards that follow it there.
        self.onwards = [0] * SLOTS  # This slot and those that follow it, as a mask.
        self.earlier = [0] * SLOTS
        self.next = [NO_SLOT] * SLOTS
        self.previous = [NO_SLOT] * SLOTS
        for chain in self.chains:
            for height, slot in enumerate(chain):
                self.height[slot], self.to_go[slot] = height, len(chain) - height - 1
                self.onwards[slot] = mask_of(chain[height:])
                self.earlier[slot] = mask_of(chain[:height])
            for first, second in pairwise(chain):
                self.next[first], self.previous[second] = second, first
        # The networks know each slot of the classic steps; others go by their distance to the end.
        classic = rules.orders == Rules().orders
        self.name = [slot if classic else SLOTS + self.to_go[slot] for slot in range(SLOTS)]

    def unfilled(self, heights: Iterable[int]) -> int:
        """The slots that have no card yet, as a mask."""
        return sum(
            self.onwards[chain[height]]
            for chain, height in zip(self.chains, heights, strict=True)
            if height < len(chain)
        )


SLOT_NAMES = SLOTS + FULL_DECK_RANKS
layout_of = lru_cache(maxsize=64)(Layout)


class Choice(NamedTuple):
    """A move, and the plan behind it."""

    move: Move
    chance: float
    labelling: Labelling
    hand_slot: int = NO_SLOT


def hand_move(rules: Rules, slot: int, place: int) -> Move:
    """The hand card's move to a pile or, if `place` is past the piles, to its foundation."""
    is_home = place == rules.piles
    return Move(HAND, foundation_spot(foundation_of(slot)) if is_home else pile_spot(place))


def due_lift(position: Position, labelling: Labelling) -> Move | None:
    """The move for a pile's top card whose turn has come."""
    heights = layout_of(position.rules).height
    for pile, slots in enumerate(labelling):
        if slots and heights[slots[-1]] == position.heights[foundation_of(slots[-1])]:
            return Move(pile_spot(pile), foundation_spot(foundation_of(slots[-1])))
    return None
