"""The card table."""

from calcmath.views.table.table import Table

__all__ = ["Table"]
