"""Advice on a position, which never depends on the order of the stock; and what builds on it.

Importing this package loads neither numpy nor the weights: the first advice does.
"""

from calcmath.coach.advice import Advice, Job
from calcmath.coach.comparing import Comparison, in_percent, why_not
from calcmath.coach.jobs import Jobs
from calcmath.coach.method import LowerOnHigher, Method, careless
from calcmath.coach.player import advise, warm_up
from calcmath.coach.puzzles import DIFFICULTIES, Puzzle, puzzle
from calcmath.coach.reviewing import Mistake, Review, review
from calcmath.coach.solver import Solution, solve
from calcmath.coach.tutor import Tutor

__all__ = [
    "DIFFICULTIES",
    "Advice",
    "Comparison",
    "Job",
    "Jobs",
    "LowerOnHigher",
    "Method",
    "Mistake",
    "Puzzle",
    "Review",
    "Solution",
    "Tutor",
    "advise",
    "careless",
    "in_percent",
    "puzzle",
    "review",
    "solve",
    "warm_up",
    "why_not",
]
