"""The latest faults in the log, for a teacher who has no terminal to read them in."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

_MOST = 10
_LONGEST = 4000
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Problem:
    text: str
    at: datetime
    times: int

    @property
    def summary(self) -> str:
        """A traceback starts with where, and ends with what."""
        first, *rest = self.text.splitlines()
        return f"{re.split(':( |$)', first)[0]}: {rest[-1].strip()}"[:300] if rest else first[:300]


class Problems(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._by_text: dict[str, Problem] = {}

    @property
    def latest_first(self) -> list[Problem]:
        return list(self._by_text.values())[::-1]

    def clear(self) -> None:
        self._by_text.clear()

    def emit(self, record: logging.LogRecord) -> None:
        text = _COLOURS.sub("", self.format(record)).strip()
        if len(text) > _LONGEST:
            text = f"{text[: _LONGEST // 2]}\n…\n{text[-_LONGEST // 2 :]}"
        if not text:
            return
        earlier = self._by_text.pop(text, None)
        self._by_text[text] = Problem(text, datetime.now(), earlier.times + 1 if earlier else 1)
        if len(self._by_text) > _MOST:
            del self._by_text[next(iter(self._by_text))]

    @contextmanager
    def listening(self) -> Iterator[None]:
        logs = [logging.getLogger(name) for name in ("calcmath", "tornado.application")]
        for log in logs:
            log.addHandler(self)
        try:
            yield
        finally:
            for log in logs:
                log.removeHandler(self)
