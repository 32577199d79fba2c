"""Where a page left off: JSON under a key, with the number of its format."""

import json
from contextlib import suppress
from typing import Any

from calcmath.records.learner import Learner


class Save:
    """One page's hold on a key. Other tabs may hold the same key."""

    def __init__(self, learner: Learner, key: str, format: int = 1) -> None:
        self._learner, self._key, self._format = learner, key, format
        self._text: str | None = None
        self._is_rejected = False

    @property
    def changed_elsewhere(self) -> bool:
        """Whether it has been rewritten or deleted since this page last read or wrote it."""
        return self._learner.load(self._key) != self._text

    def read(self) -> dict[str, Any]:
        """Empty if nothing is stored, or if it is damaged or comes from a newer calcmath."""
        self._text, self._is_rejected = self._learner.load(self._key), False
        with suppress(KeyError, TypeError, ValueError):
            state: dict[str, Any] = json.loads(self._text or "")
            if state["format"] <= self._format:
                return state
        self.reject()
        return {}

    def reject(self) -> None:
        """What was read is of no use. The next write sets it aside, rather than destroy it."""
        self._is_rejected = True

    def write(self, state: dict[str, Any]) -> None:
        text = json.dumps({**state, "format": self._format}, separators=(",", ":"))
        if text != self._text and (state or self._text):
            if self._is_rejected and self._text:
                self._learner.keep(f"{self._key}-damaged", self._text)
            self._learner.keep(self._key, text)
            self._text, self._is_rejected = text, False
