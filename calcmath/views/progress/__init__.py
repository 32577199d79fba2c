"""The progress page, and the parts of it that other pages borrow."""

from calcmath.views.progress.report import ProgressReport

__all__ = ["ProgressReport"]
