"""Where a program without a console prints."""

import io
import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

MOST_BYTES = 500_000


class LogFile(io.TextIOBase):
    """Holds at most `MOST_BYTES`, with as much again in one older file beside it."""

    encoding = "utf-8"

    def __init__(self, file: Path) -> None:
        self._handler = _QuietHandler(
            file, maxBytes=MOST_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        self._handler.terminator = ""

    def write(self, text: str) -> int:
        self._handler.handle(logging.makeLogRecord({"msg": text[: MOST_BYTES // 10]}))
        return len(text)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        self._handler.close()


class _QuietHandler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk would be reported to the log, and so on for ever."""


def print_to(file: Path) -> None:
    sys.stdout = sys.stderr = LogFile(file)
