"""The practice page."""

from calcmath.views.practice.practice import Practice

__all__ = ["Practice"]
