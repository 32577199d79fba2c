"""Voilà's own front end, which a page loads only for outputs that it cannot draw itself.

Stock ipywidgets need it. It speaks Jupyter's kernel protocol, of which this passes on just the
widget messages, and only for the browser whose page it is.
"""

from typing import TYPE_CHECKING, Any

from jupyter_client.session import json_packer, json_unpacker
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.web import HTTPError
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_page_config

from calcmath.app.handlers import AppHandler
from calcmath.app.jupyter.kernel import PARTS, Message
from calcmath.app.open_page import OpenPage
from calcmath.app.sockets import Socket
from calcmath.app.visitors import NO_COOKIES

if TYPE_CHECKING:
    from calcmath.app.server import Server

EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MAX_PARTS = 1000
_ALLOWED = {"comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"}


def routes(server: "Server") -> list[Any]:
    return [
        (r"api/kernels/([\w-]+)", _KernelHandler),
        (r"api/kernels/([\w-]+)/channels", _KernelSocket),
        ("voila/config", _ConfigHandler),
        ("voila/static/(.*)", MultiStaticFileHandler, {"paths": server.static_paths}),
        ("voila/labextensions/(.*)", MultiStaticFileHandler, {"paths": server.labextensions_path}),
    ]


def _own_page(handler: AppHandler, page_id: str) -> OpenPage:
    visitor = handler.server.identify(handler)
    for page in handler.server.open_pages.values():
        if page.id == page_id and page.needs_voila and page.visitor in (visitor, NO_COOKIES):
            return page
    raise HTTPError(404)


class _ConfigHandler(AppHandler):
    def get(self) -> None:
        server = self.server
        self.finish(
            get_page_config(server.base_url, self.settings, server.log, server.voila_configuration)
        )


class _KernelHandler(AppHandler):
    def get(self, page_id: str) -> None:
        self.finish({"id": _own_page(self, page_id).id, "name": "python3"})


class _KernelSocket(Socket):
    def prepare(self) -> None:
        self.page = _own_page(self, self.path_args[0])

    def open(self, *_: str, **__: str) -> None:
        assert self.page
        self.set_nodelay(True)
        if self.page.voila_line:
            self.page.voila_line.close()
        self.page.voila_line = self

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return _PROTOCOL if _PROTOCOL in subprotocols else None

    def receive(self, message: str | bytes) -> None:
        # The message opens with its count of parts, which Jupyter's reader would believe.
        if isinstance(message, str) or int.from_bytes(message[:8], "little") > _MAX_PARTS:
            raise ValueError("not a kernel message")
        _, parts = deserialize_msg_from_ws_v1(message)
        request = dict(zip(PARTS, map(json_unpacker, parts[: len(PARTS)]), strict=True))
        match request["header"]:
            case {"msg_type": str(kind), "msg_id": str()} if self.page and kind in _ALLOWED:
                request["header"].pop("subshell_id", None)
                self.page.forward({**request, "buffers": parts[len(PARTS) :]})

    def tell(self, message: Message) -> None:
        # Tracebacks and warnings are for the log.
        if message["msg_type"] != "error" and message["content"].get("name") != "stderr":
            parts = [json_packer(message[part]) for part in PARTS] + message["buffers"]
            self.write_quietly(serialize_msg_to_ws_v1(parts, message["channel"]))

    def on_close(self) -> None:
        if self.page and self.page.voila_line is self:
            self.page.voila_line = None
