"""While a class is paused, nothing that a pupil does reaches their kernel."""

import json
from typing import Any

from calcmath.app.classroom.room import is_teacher
from calcmath.app.sockets import Socket

_PAUSED = "Your teacher paused the class, so that did not count. Please do it again."
_ONLY_READS = ("request_state", "request_states")


def made_to_pause(route: tuple[Any, ...]) -> tuple[Any, ...]:
    pattern, handler, *rest = route
    if issubclass(handler, Socket):
        handler = type(handler.__name__, (_Pausing, handler), {})
    return (pattern, handler, *rest)


class _Pausing(Socket):
    def receive(self, message: str | bytes) -> None:
        is_pupil = self.page and not is_teacher(self.page.visitor)
        if not (is_pupil and self.settings["voila"].room.is_paused and self._withheld(message)):
            super().receive(message)

    def _withheld(self, message: str | bytes) -> bool:
        """Lets through only what a page needs in order to load or to leave."""
        assert self.page
        match json.loads(message) if isinstance(message, str) else None:
            case "leaving" if self.page.line is self:
                return False
            case {"serial": int(serial), "model": str(model)} if self.page.line is self:
                trouble = {"method": "custom", "content": {"trouble": _PAUSED}}
                self.tell({"type": "view", "model": model, "data": trouble})
                self.tell({"type": "done", "serial": serial})
            case {"header": {"msg_type": kind}, "content": content} if self.page.line is not self:
                return kind == "comm_msg" and content["data"]["method"] not in _ONLY_READS
        return True
