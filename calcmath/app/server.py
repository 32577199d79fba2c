"""Voilà, narrowed to calcmath's pages. A subclass changes who may see what."""

import asyncio
import contextlib
import logging
import socket
import tempfile
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.web import Application, HTTPError, RequestHandler
from traitlets import Instance, Integer, default
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from calcmath.app import frame, pages, system, voila_front_end
from calcmath.app.frame import MAX_MESSAGE_BYTES
from calcmath.app.handlers import AssetHandler, PageHandler, StrangerHandler
from calcmath.app.jupyter.kernel import OwnKernelSpec, UnwatchedKernels
from calcmath.app.jupyter.pool import Pool
from calcmath.app.limits import MAX_PAGES
from calcmath.app.open_page import OpenPage
from calcmath.app.people import PeopleHandler
from calcmath.app.sockets import PageSocket
from calcmath.app.visitors import Visitor, visitor_by_cookie
from calcmath.learn.folders import LESSONS, NOTEBOOKS

PAGES_PER_VISITOR = 6
_BEAT_SECONDS = 1
_BLINK_SECONDS = 30
_ALONE = 2  # warm kernels: one for the open page, and one for the next


class Server(Voila):  # type: ignore[misc]
    lessons_folder = Instance(Path, args=(LESSONS,))
    warm = Integer(_ALONE)
    max_pages = Integer(MAX_PAGES)
    spare = 1  # kernels kept ready, however many are in use
    ssl_options: Any = None
    port: int

    # What a subclass overrides, along with `init_handlers` and `init_settings`.

    def admits(self, request: HTTPServerRequest) -> bool:
        """Whether to answer a request at all."""
        return request.host_name in ("127.0.0.1", "localhost", "[::1]")

    def identify(self, handler: RequestHandler) -> Visitor | None:
        """Who is asking for a page or opening its socket. None gets no page and no kernel."""
        return visitor_by_cookie(handler)

    def turn_away(self, handler: RequestHandler) -> None:
        """Answer someone whom `identify` did not know."""
        raise HTTPError(403)

    def find_notebook(self, route: str, visitor: Visitor) -> Path | None:
        return pages.find_notebook(route, NOTEBOOKS, self.lessons_folder)

    def page_additions(self, visitor: Visitor, route: str) -> str:
        """Trusted HTML for the end of a notebook's page, such as a script."""
        return ""

    def announce(self) -> None:
        print(f"calcmath is running at {self.connection_url}\nPress Ctrl-C to stop it.", flush=True)
        if self.open_browser:
            Thread(target=webbrowser.open, args=[self.connection_url], daemon=True).start()

    # Pages

    def page_names(self) -> list[str]:
        return list(pages.notebooks_in(NOTEBOOKS))

    def version_of(self, page: pages.Page) -> str:
        return page.version + frame.assets_version()

    def open_page(
        self, tab: str, page: pages.Page, visitor: Visitor, query: dict[str, str]
    ) -> OpenPage | None:
        """Run a notebook for a browser's tab, unless the class is full."""
        if not self._make_room(visitor):
            return None
        visit = {
            "folder": str(page.file.parent),
            "database": visitor.database and str(visitor.database.absolute()),
            "learner_id": visitor.learner_id,
            "role": visitor.role,
            "room": visitor.room and str(visitor.room),
            "page": page.route,
            "query": query,
            "lessons_folder": str(self.lessons_folder),
            "addresses": self._addresses(visitor),
        }
        opened = OpenPage(page, visitor, visit, self._pool, lambda: self.open_pages.pop(tab))
        self.open_pages[tab] = opened
        return opened

    def _addresses(self, visitor: Visitor) -> dict[str, str]:
        lessons = (f"lessons/{name}" for name in pages.notebooks_in(self.lessons_folder))
        routes = ["", *self.page_names(), *lessons, *(["people"] if visitor.may_switch else [])]
        return {route: self.base_url + quote(route) for route in routes}

    def _make_room(self, visitor: Visitor) -> bool:
        by_age = sorted(self.open_pages.values(), key=lambda page: page.used_at)
        own = [page for page in by_age if page.visitor == visitor and visitor.database]
        if len(own) >= PAGES_PER_VISITOR:
            own[0].end("resting")
        if len(self.open_pages) >= self.max_pages:
            # A pupil whose network has only blinked keeps their place.
            gone = [page for page in by_age if page.seconds_away > _BLINK_SECONDS]
            for page in [*(page for page in own if not page.line), *gone][:1]:
                page.end()
        return len(self.open_pages) < self.max_pages

    # Voilà's set-up

    @default("ip")
    def _loopback(self) -> str:
        return "127.0.0.1"

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "xsrf_cookies": True,
            "websocket_max_message_size": MAX_MESSAGE_BYTES,
            "websocket_ping_interval": 20,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        """None of Voilà's routes to files or kernels. The last route matches everything."""
        routes = [
            ("api/page", PageSocket),
            ("people", PeopleHandler),
            (r"assets/\w+/(.+)", AssetHandler),
            *voila_front_end.routes(self),
            ("(.*)", PageHandler),
        ]
        return [(self.base_url + pattern, *rest) for pattern, *rest in routes]

    def run(self) -> None:
        """Serve until Ctrl-C. The user's Jupyter and Voilà settings are not read."""
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
        self.log_level = logging.ERROR
        self.config = Config(
            KernelManager={"autorestart": False},
            # Other users of this computer could otherwise listen in on a kernel.
            MappingKernelManager={"transport_encryption": "auto"},
        )
        self.voila_configuration = VoilaConfiguration(
            parent=self,
            kernel_spec_manager_class=OwnKernelSpec,
            multi_kernel_manager_class=UnwatchedKernels,
            extension_allowlist=voila_front_end.EXTENSIONS,
        )
        self.setup_template_dirs()
        self._init_asyncio_patch()
        system.allow_many_open_files()
        listeners = self.bind()
        with tempfile.TemporaryDirectory(prefix="calcmath-", ignore_cleanup_errors=True) as folder:
            self.root_dir = self.connection_dir = folder
            asyncio.run(self._serve(listeners))

    def bind(self) -> list[socket.socket]:
        listeners = system.listen(self.ip, self.port)
        self.port = listeners[0].getsockname()[1]
        return listeners

    def _warm_up(self) -> dict[str, Any]:
        """Someone alone wants their first page soon. A class wants no page to start cold."""
        modules = pages.imports_of(NOTEBOOKS)
        if self.warm <= _ALONE:
            return {"modules": modules, "coach": False}
        return {"modules": modules + pages.imports_of(self.lessons_folder), "coach": True}

    async def _serve(self, listeners: list[socket.socket]) -> None:
        self.open_pages: dict[str, OpenPage] = {}
        self.app = _GuardedApplication(**self.init_settings())
        self.app.add_handlers(".*", self.init_handlers())
        self._pool = Pool(self.kernel_manager, self.warm, self.spare, self._warm_up())
        http = HTTPServer(self.app, ssl_options=self.ssl_options, max_body_size=MAX_MESSAGE_BYTES)
        http.add_sockets(listeners)
        stopping = system.interruption()
        self.announce()
        try:
            while not stopping.is_set():
                await self._pool.tend()
                for page in list(self.open_pages.values()):
                    page.tell({"type": "beat"})
                    page.tend()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(stopping.wait(), _BEAT_SECONDS)
        finally:
            http.stop()
            for page in list(self.open_pages.values()):
                page.end("lost")
            await self._pool.close()


class _GuardedApplication(Application):
    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        if self.settings["voila"].admits(request):
            return super().find_handler(request, **kwargs)
        return self.get_handler_delegate(request, StrangerHandler)
