"""Voilà's own front end, which a page loads only for outputs that it cannot draw itself.

Stock ipywidgets need it. It speaks Jupyter's kernel protocol, of which this passes on just the
widget messages, and only for the browser whose page it is.
"""

import json
from typing import TYPE_CHECKING, Any

from jupyter_client.jsonutil import json_default
from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    serialize_binary_message,
)
from tornado.web import HTTPError
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_page_config

from calcmath.app.handlers import AppHandler
from calcmath.app.kernels.kernel import Message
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
        if page.id == page_id and page.visitor in (visitor, NO_COOKIES):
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

    def receive(self, message: str | bytes) -> None:
        read: Any = deserialize_binary_message if isinstance(message, bytes) else json.loads
        match read(message):
            case {"header": {"msg_type": str(kind), "msg_id": str()} as header} as request:
                if self.page and kind in _ALLOWED:
                    header.pop("subshell_id", None)
                    self.page.forward(request)
            case _:
                raise ValueError("not a kernel message")

    def tell(self, message: Message) -> None:
        # Tracebacks and warnings are for the log.
        if message["msg_type"] == "error" or message["content"].get("name") == "stderr":
            return
        if message["buffers"]:
            self.write_quietly(serialize_binary_message(message))
        else:
            self.write_quietly(json.dumps(message, default=json_default))

    def on_close(self) -> None:
        if self.page and self.page.voila_line is self:
            self.page.voila_line = None
