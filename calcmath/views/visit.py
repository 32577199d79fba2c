"""Who is looking at this page. The server says so before the notebook's first cell runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from calcmath.records.database import Database
from calcmath.records.learner import Learner


@dataclass(frozen=True)
class Visit:
    learner: Learner
    page: str = ""  # the route, such as "play" or "lessons/01-the-13-clock"
    query: Mapping[str, str] = field(default_factory=dict)  # the browser's claim: check it
    base_url: str = "/"
    in_app: bool = False
    lessons_folder: Path | None = None
    pages: tuple[str, ...] = ()  # the routes of the app's own pages, such as "play"
    facts: Mapping[str, Any] = field(default_factory=dict)  # the server's word on the visitor


_visit: Visit | None = None


def begin_visit(visit: Visit | None) -> None:
    global _visit
    _visit = visit


def current_visit() -> Visit:
    """The app's visitor. In JupyterLab there is none, and work lasts as long as the kernel."""
    global _visit
    if _visit is None:
        _visit = Visit(Learner.enrolled(Database(), "notebook"))
    return _visit
