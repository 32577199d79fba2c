"""The teacher's page."""

from calcmath.views.teacher.page import TeachersPage

__all__ = ["TeachersPage"]
