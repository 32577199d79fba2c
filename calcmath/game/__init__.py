"""The rules of Calculation. They live here and nowhere else."""

from calcmath.game.game import Game
from calcmath.game.moves import IllegalMove, Move
from calcmath.game.position import Position
from calcmath.game.rules import Rules

__all__ = ["Game", "IllegalMove", "Move", "Position", "Rules"]
