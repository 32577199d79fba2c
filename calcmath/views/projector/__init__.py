"""The window that the teacher puts on the board."""

from calcmath.views.projector.projector import show_projector

__all__ = ["show_projector"]
