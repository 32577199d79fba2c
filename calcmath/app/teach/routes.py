"""Every page under `/teach`."""

from typing import Any

from calcmath.app.teach import classes, visit

ROUTES: list[Any] = [
    *visit.ROUTES,
    *classes.ROUTES,
]
