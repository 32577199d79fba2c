"""Learn clock arithmetic by playing Calculation solitaire."""

from calcmath.coach import advise
from calcmath.game import Game, Rules

__all__ = ["Game", "Rules", "advise"]
