"""The widgets. Each sends the browser what to draw and hears what the player did."""

from calcmath.views.table import Table

__all__ = ["Table"]
