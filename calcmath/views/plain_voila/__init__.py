"""A host under plain Voilà, made from what Voilà puts in a kernel's environment."""

from calcmath.views.plain_voila.page import voila_details

__all__ = ["voila_details"]
