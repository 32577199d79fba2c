"""Learn clock arithmetic by playing Calculation solitaire."""

from typing import Any

from calcmath.coach import advise, solve
from calcmath.game import Game, Rules
from calcmath.learn.answers import read_answer

__all__ = ["Game", "Rules", "advise", "read_answer", "solve"]


def __getattr__(name: str) -> Any:
    """`calcmath.Table`, imported on first use so that a program without widgets starts fast."""
    if name != "Table":
        raise AttributeError(f"module 'calcmath' has no attribute {name!r}")
    from calcmath.views import Table

    return Table
