"""Learn clock arithmetic by playing Calculation solitaire."""

from calcmath.coach import advise
from calcmath.game import Game, Rules
from calcmath.learn.answers import read_answer

__all__ = ["Game", "Rules", "advise", "read_answer"]
