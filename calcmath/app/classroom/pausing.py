"""While a class is paused, nothing that a pupil does reaches their kernel."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

from calcmath.app.classroom.room import is_teacher
from calcmath.app.sockets import PageSocket, Socket

_PAUSED = "Your teacher paused the class, so that did not count. Please do it again."
_PARTS_WITHOUT_BUFFERS = 6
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
        if isinstance(message, bytes):
            return not _only_reads(message)
        match json.loads(message):
            case "leaving":
                return False
            case {"serial": int(serial), "model": str(model)} if isinstance(self, PageSocket):
                trouble = {"method": "custom", "content": {"trouble": _PAUSED}}
                self.tell({"type": "view", "model": model, "data": trouble})
                self.tell({"type": "withheld"})
                self.tell({"type": "done", "serial": serial})
        return True


def _only_reads(message: bytes) -> bool:
    """Of a message from Voilà's own front end, which opens with its count of parts."""
    if int.from_bytes(message[:8], "little") > _PARTS_WITHOUT_BUFFERS:
        return False
    _, (header, _, _, content) = deserialize_msg_from_ws_v1(message)
    is_for_a_widget = json.loads(header)["msg_type"] == "comm_msg"
    return not is_for_a_widget or json.loads(content)["data"]["method"] in _ONLY_READS
