"""Keeping pupils' pages in step with the class's file, and telling the teacher who is here.

The teacher's page only writes to that file, so a pause or a removal outlives a restart.
"""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from calcmath.app.open_page import OpenPage
from calcmath.app.visitors import Visitor
from calcmath.classes.pupils import sessions_of
from calcmath.classes.store import ClassSettings
from calcmath.records.database import StorageError

if TYPE_CHECKING:
    from calcmath.app.classroom.server import ClassServer

_ADDRESS_SECONDS = 5  # The teacher may join the room's network after starting.


def is_teacher(visitor: Visitor) -> bool:
    return visitor.role == "teacher"


class Room:
    def __init__(self, server: "ClassServer") -> None:
        self._server = server
        self._told: WeakKeyDictionary[Any, dict[str, Any]] = WeakKeyDictionary()  # by socket
        self._opened: WeakKeyDictionary[OpenPage, float] = WeakKeyDictionary()
        self._written = ""
        self._urls: list[str] = []
        self._urls_at = self._paused_at = 0.0

    @property
    def file(self) -> Path:
        """Who is here is no part of the records, so it goes when the server does."""
        return Path(self._server.root_dir, "room.json")

    @property
    def is_paused(self) -> bool:
        with suppress(StorageError):
            return bool(self._server.school_class and self._server.school_class.settings.paused)
        return False

    @staticmethod
    def orders(settings: ClassSettings) -> dict[str, Any]:
        return {
            "type": "class",
            "paused": bool(settings.paused),
            "task": settings.current_task,
            "sentAt": settings.sent_at,
        }

    def watch(self) -> None:
        school_class = self._server.school_class
        if school_class is None:
            return
        # A fault in either file is reported by whoever next tries to use it.
        with suppress(StorageError, OSError):
            orders, sessions = self.orders(school_class.settings), sessions_of(school_class)
            for page in self._pupils_pages():
                if getattr(page.visitor, "session", "") not in sessions:
                    page.end()
                elif page.line and self._told.get(page.line) != orders:
                    self._told[page.line] = orders
                    page.tell(orders)
            if orders["paused"]:
                self._paused_at = round(time.time(), -1)
            self._write()

    def _pupils_pages(self) -> list[OpenPage]:
        return [page for page in self._server.open_pages.values() if not is_teacher(page.visitor)]

    def _write(self) -> None:
        now = time.time()
        if abs(now - self._urls_at) > _ADDRESS_SECONDS:
            self._urls, self._urls_at = self._server.room_urls(), now
        # Of a pupil's pages, the one that they used last comes last, and so counts.
        pages = sorted(self._pupils_pages(), key=lambda page: (bool(page.line), page.used_at))
        here = {
            page.visitor.learner_id: {
                "route": page.page.route,
                "since": self._opened.setdefault(page, now),
                "connected": bool(page.line),
            }
            for page in pages
        }
        room: dict[str, Any] = {"urls": self._urls, "own_url": self._server.own_url, "here": here}
        room["resumed"] = self._paused_at
        text = json.dumps(room, sort_keys=True)
        if text != self._written:
            draft = self.file.with_suffix(".draft")
            draft.write_text(text, encoding="utf-8")
            draft.replace(self.file)
            self._written = text
