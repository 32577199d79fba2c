"""The end of a game: when it plays itself out, and what is stuck when it is lost."""

from typing import NamedTuple

from calcmath.game.moves import Move
from calcmath.game.position import Position


class Buried(NamedTuple):
    """The nearest copy of the card that a foundation wants."""

    foundation: int
    rank: int
    pile: int
    covered_by: int


def obvious_finish(position: Position) -> list[Move]:
    """The moves that win with no thought: the stock is dealt, and whatever fits goes up."""
    moves = []
    while position.hand is None and (legal := position.legal_moves()):
        moves.append(legal[0])
        position = position.after(legal[0])
    return moves if position.status == "won" else []


def buried_cards(position: Position) -> list[Buried]:
    """For each foundation whose next card is parked, where the least covered copy lies."""
    found = []
    for foundation in range(len(position.heights)):
        copies = [
            Buried(foundation, rank, index, covered_by)
            for index, pile in enumerate(position.piles)
            for covered_by, rank in enumerate(reversed(pile))
            if rank == position.wanted(foundation)
        ]
        if copies:
            found.append(min(copies, key=lambda copy: copy.covered_by))
    return found
