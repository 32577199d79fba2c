"""What a coach says."""

from dataclasses import dataclass

from calcmath.game import Move


@dataclass(frozen=True)
class Advice:
    """A legal move and a reason that is true of the position. A finished game has no move."""

    move: Move | None
    reason: str
