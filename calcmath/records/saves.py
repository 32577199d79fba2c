"""Where a page left off: JSON under a key, with the number of its format."""

import json
from typing import Any

from calcmath.records.learner import Learner


class Save:
    """One page's hold on a key. Other tabs may hold the same key."""

    def __init__(self, learner: Learner, key: str, format: int = 1) -> None:
        self._learner, self._key, self._format = learner, key, format
        self._text: str | None = None

    @property
    def changed_elsewhere(self) -> bool:
        """Whether it has been rewritten or deleted since this page last read or wrote it."""
        return self._learner.load(self._key) != self._text

    def read(self) -> dict[str, Any]:
        """Empty if nothing is stored, or if it is damaged or comes from a newer calcmath."""
        self._text = self._learner.load(self._key)
        try:
            state: dict[str, Any] = json.loads(self._text or "")
            return state if state["format"] <= self._format else {}
        except (KeyError, TypeError, ValueError):
            return {}

    def write(self, state: dict[str, Any]) -> None:
        text = json.dumps({"format": self._format, **state}, separators=(",", ":"))
        if text != self._text:
            self._learner.keep(self._key, text)
            self._text = text
