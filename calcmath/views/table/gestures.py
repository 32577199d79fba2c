"""What a tap means. Whether the move is allowed is the position's business."""

from typing import NamedTuple

from calcmath.game import Move, Position
from calcmath.game.moves import HAND
from calcmath.views.table.replies import Reply


class Gesture(NamedTuple):
    spot: str  # where the finger came down, or the card was let go
    moves: list[Move]  # none if the spot's card has nowhere to go; several if there is a choice
    is_aimed: bool = False  # whether the player, not the table, found the target


def tap(position: Position, spot: str, on_screen: Reply) -> Gesture:
    """A foundation takes the card that the table points from, or else the hand card."""
    from_hand = Move.parse(f"{HAND}-{spot}")
    spot = from_hand.target
    if from_hand.to_foundation is not None:
        is_answer = spot in on_screen.targets or on_screen.tone == "question"
        return Gesture(spot, [Move((is_answer and on_screen.source) or HAND, spot)], True)
    if from_hand.to_pile is not None and position.hand is not None:
        return Gesture(spot, position.builds(spot) or [from_hand])
    return Gesture(spot, position.builds(spot))


def send_up(position: Position, spot: str) -> Gesture:
    spot = Move.parse(f"{HAND}-{spot}").target
    return Gesture(spot, position.builds(spot))


def carry(move: Move) -> Gesture:
    """A drag, a Park button or its key."""
    return Gesture(move.target, [move], True)
