"""What a tap means. Whether the move is allowed is the position's business."""

from calcmath.game import IllegalMove, Move, Position
from calcmath.game.moves import HAND
from calcmath.game.words import rank_name


def moves_for_tap(position: Position, spot: str, asked_about: str | None) -> list[Move]:
    """One move, or several for the player to choose from.

    `asked_about` is the spot whose card the player has just been asked to find a place for.
    """
    from_hand = Move.parse(f"{HAND}-{spot}")
    if from_hand.to_foundation is not None:
        return [Move(asked_about or HAND, from_hand.target)]
    if from_hand.to_pile is not None and position.hand is not None:
        return _builds(position, spot) or [from_hand]
    return moves_up(position, spot)


def moves_up(position: Position, spot: str) -> list[Move]:
    """The ways for a spot's card to reach a foundation. If there are none, say why."""
    if builds := _builds(position, spot):
        return builds
    rank = position.face_up().get(spot)
    if rank is None:
        raise IllegalMove("There is no card there.")
    name = rank_name(rank, position.rules.ranks)
    advice = " Park it on a pile." if spot == HAND else ""
    raise IllegalMove(f"No foundation wants the {name} yet.{advice}")


def _builds(position: Position, spot: str) -> list[Move]:
    return [m for m in position.legal_moves() if m.source == spot and m.to_foundation is not None]
