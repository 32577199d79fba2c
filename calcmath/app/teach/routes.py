"""Every page under `/teach`."""

from typing import Any

from calcmath.app.teach import classes, lesson_adding, lessons, site, visit

ROUTES: list[Any] = [
    *visit.ROUTES,
    *classes.ROUTES,
    *lessons.ROUTES,
    *lesson_adding.ROUTES,
    *site.ROUTES,
]
