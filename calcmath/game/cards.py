"""Which physical card lies where. The rules know only ranks; pictures need suits as well."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calcmath.game.moves import HAND, Move, foundation_spot, pile_spot
from calcmath.game.position import Position

SUITS = ("spades", "hearts", "clubs", "diamonds")


class Card(NamedTuple):
    rank: int
    suit: str


def lay_out(positions: Sequence[Position], moves: Sequence[Move]) -> dict[str, list[Card]]:
    """The cards on each spot, top card last, once `moves` have led through `positions`."""
    copies_seen: Counter[int] = Counter()

    def turn_up(rank: int) -> Card:
        # A suit follows from what has been seen already, so it gives nothing away.
        copies_seen[rank] += 1
        return Card(rank, SUITS[(rank + copies_seen[rank] - 2) % len(SUITS)])

    start = positions[0]
    ranks: dict[str, Sequence[int]] = {}
    for index, order in enumerate(start.rules.orders):
        ranks[foundation_spot(index)] = order[: start.heights[index]]
    for index, pile in enumerate(start.piles):
        ranks[pile_spot(index)] = pile
    ranks[HAND] = [] if start.hand is None else [start.hand]
    spots = {spot: [turn_up(rank) for rank in stack] for spot, stack in ranks.items()}
    for move, position in zip(moves, positions[1:], strict=True):
        spots[move.target].append(spots[move.source].pop())
        if move.source == HAND and position.hand is not None:
            spots[HAND].append(turn_up(position.hand))
    return spots
