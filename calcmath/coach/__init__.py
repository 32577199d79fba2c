"""Advice on a position, which never depends on the order of the stock."""

from calcmath.coach.advice import Advice
from calcmath.coach.tips import follow_tips as advise

__all__ = ["Advice", "advise"]
